//! A game in motion: whoever drives it, every key that they pressed, and how it looks just now.

use std::time::Duration;

use race_core::{AnyCareful, AnyGame, Clock, Driver, Events, Game, Input, Stall};

use crate::input::Pad;
use crate::modes::{Moment, shown};
use crate::view::{Hud, Popup, Scene};

/// The time in which a car closes about two thirds of the way to its new lane.
const GLIDE: Duration = Duration::from_millis(26);

#[derive(Clone)]
pub enum Pilot {
    Player,
    Autopilot(AnyCareful),
    /// Plays the stage's own inputs.
    Tape,
}

impl Pilot {
    fn input(&mut self, game: &AnyGame, pad: &mut Pad, tape: &[Input]) -> Input {
        match self {
            Self::Player => pad.take(game),
            Self::Autopilot(driver) => driver.input(game),
            Self::Tape => tape.get(game.ticks() as usize).copied().unwrap_or_default(),
        }
    }
}

#[derive(Clone)]
pub struct Stage {
    game: AnyGame,
    pilot: Pilot,
    /// One for each tick from the start of the game.
    inputs: Vec<Input>,
    clock: Clock,
    moment: Moment,
    popups: Vec<Popup>,
}

impl Stage {
    /// A stage on which `game` has got as far as it has by the first of `inputs`.
    pub fn new(game: AnyGame, pilot: Pilot, inputs: Vec<Input>) -> Self {
        let across = shown(&game).aim(Input::empty()).unwrap_or_default();
        let moment = Moment { across, ..Moment::default() };
        Self { game, pilot, inputs, clock: Clock::default(), moment, popups: Vec::new() }
    }

    pub fn on_autopilot(game: AnyGame) -> Self {
        let pilot = Pilot::Autopilot(game.careful());
        Self::new(game, pilot, Vec::new())
    }

    /// Jumps to another moment of the same inputs.
    pub fn cut_to(&mut self, game: AnyGame) {
        *self = Self::new(game, Pilot::Tape, std::mem::take(&mut self.inputs));
    }

    /// The game as it stands, in the player's hands from here on.
    pub fn taken_over(&self) -> Self {
        Self::new(
            self.game.clone(),
            Pilot::Player,
            self.inputs[..self.game.ticks() as usize].to_vec(),
        )
    }

    pub const fn game(&self) -> &AnyGame {
        &self.game
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    pub const fn is_played_by_hand(&self) -> bool {
        matches!(self.pilot, Pilot::Player)
    }

    pub fn advance(&mut self, elapsed: Duration, pad: &mut Pad) -> Result<Events, Stall> {
        let Self { game, pilot, inputs, clock, .. } = self;
        let events = clock.advance(elapsed, game, &mut |game: &AnyGame| {
            let input = pilot.input(game, pad, inputs);
            if !matches!(pilot, Pilot::Tape) {
                inputs.push(input);
            }
            input
        })?;
        self.moment.fraction = self.clock.fraction(&self.game);
        self.glide(elapsed, pad);
        self.popups.retain_mut(|popup| popup.grow_older(elapsed));
        if let Some(popup) = shown(&self.game).popup(events) {
            // One that has not yet risen clear gives way to the new one.
            self.popups.retain(|older| older.age > 0.45);
            self.popups.push(popup);
        }
        Ok(events)
    }

    /// Advances a stage that nobody is playing, to which a stall does no harm.
    pub fn advance_unattended(&mut self, elapsed: Duration) -> Events {
        self.advance(elapsed, &mut Pad::default()).unwrap_or_default()
    }

    /// Slides the car toward where the next tick will put it, so a key shows before its tick is due.
    fn glide(&mut self, elapsed: Duration, pad: &Pad) {
        let mode = shown(&self.game);
        if mode.aim(Input::empty()).is_none() {
            return;
        }
        let upcoming = self.pilot.clone().input(&self.game, &mut pad.clone(), &self.inputs);
        let aim = mode.aim(upcoming.when(!self.game.is_over())).unwrap_or_default();
        let gap = (aim - self.moment.across) * (-elapsed.div_duration_f32(GLIDE)).exp();
        (self.moment.across, self.moment.drift) = (aim - gap, gap);
    }

    pub fn scene(&self) -> Scene {
        shown(&self.game).scene(self.moment)
    }

    pub fn hud(&self) -> Hud {
        Hud { popups: self.popups.clone(), ..shown(&self.game).hud() }
    }
}
