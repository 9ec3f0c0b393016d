//! "Show the way out": the last seconds before a crash, with the escape that was open.

use std::time::Duration;

use race_core::{AnyGame, Driver, Events, Game, Input, Outcome};

use crate::modes::{Escape, Moment, shown};
use crate::stage::{Pilot, Stage};
use crate::view::{Banner, Scene, Tone, Waypoint};

/// How far back an escape is looked for, in ticks: all of a Sprint, ten seconds of Endless.
const SEARCHED_TICKS: usize = 600;
/// Game time shown before the way out closes.
const LEAD_IN: Duration = Duration::from_millis(1100);
const SLOW_MOTION: u32 = 2;
/// How long the picture stands when the way out closes, and again at the crash.
const HOLD: Duration = Duration::from_millis(1100);

pub struct WayOut {
    opening: Stage,
    showing: Stage,
    found: Option<Found>,
    on_this_tick: Duration,
}

struct Found {
    /// The last tick after which the crash could still be avoided.
    last_chance: u32,
    before_crash: Duration,
    trail: Vec<Waypoint>,
    needs_steering: bool,
}

impl WayOut {
    /// Looks back from a crash, if the mode makes a promise about crashes.
    pub fn find(crashed: &AnyGame, inputs: &[Input]) -> Option<Self> {
        let escape = shown(crashed).escape()?;
        let history = last_states(crashed, inputs);
        let found = history.iter().enumerate().rev().find_map(|(index, from)| {
            Some((index, survive(from, escape.clone(), crashed.ticks() + escape.ticks)?))
        });
        let closing = found.as_ref().map_or(history.len() - 1, |found| found.0);
        let mut lead_in = Duration::ZERO;
        let first = history[..closing].iter().rposition(|game| {
            lead_in += game.tick_length();
            lead_in >= LEAD_IN
        });
        let opening = Stage::new(history[first.unwrap_or(0)].clone(), Pilot::Tape, inputs.to_vec());
        let found = found.map(|(index, trail)| Found {
            last_chance: history[index].ticks(),
            before_crash: history[index..].iter().map(Game::tick_length).sum(),
            needs_steering: trail.iter().any(|point| (point.across - trail[0].across).abs() > 1.0),
            trail,
        });
        Some(Self { showing: opening.clone(), opening, found, on_this_tick: Duration::ZERO })
    }

    /// What the results say about it.
    pub fn verdict(&self) -> String {
        let Some(found) = &self.found else {
            return "There was no way out: this traffic makes no promise, and it closed the road."
                .into();
        };
        let way =
            if found.needs_steering { "The way out" } else { "Your own lane was the way out. It" };
        format!("{way} closed {:.2} s before the crash.", found.before_crash.as_secs_f32())
    }

    fn is_at_last_chance(&self) -> bool {
        self.found.as_ref().is_some_and(|found| self.showing.game().ticks() == found.last_chance)
    }

    pub fn advance(&mut self, elapsed: Duration) -> Events {
        let (tick, is_over) = (self.showing.game().ticks(), self.showing.game().is_over());
        self.on_this_tick += elapsed;
        if is_over && self.on_this_tick >= HOLD {
            (self.showing, self.on_this_tick) = (self.opening.clone(), Duration::ZERO);
            return Events::empty();
        }
        if self.is_at_last_chance() && self.on_this_tick < HOLD {
            return Events::empty();
        }
        // At most a tick at once, so that the last chance is never skipped.
        let slowed = (elapsed / SLOW_MOTION).min(self.showing.game().tick_length() / 2);
        let events = self.showing.advance_unattended(slowed);
        if self.showing.game().ticks() != tick {
            self.on_this_tick = Duration::ZERO;
        }
        events
    }

    pub fn scene(&self) -> Scene {
        let mut scene = self.showing.scene();
        if let (Scene::Road(road), Some(found)) = (&mut scene, &self.found) {
            road.show_way_out(&found.trail);
            shown(self.showing.game()).mark_text(road);
        }
        scene
    }

    pub fn banner(&self) -> Banner {
        let (caption, tone) = match &self.found {
            None => ("Replay: no way out", Tone::Bad),
            Some(_) if self.is_at_last_chance() => ("Last chance", Tone::Accent),
            Some(_) => ("Replay: the way out", Tone::Good),
        };
        Banner { text: String::new(), caption: caption.into(), tone, age: 0.0 }
    }
}

/// The game as it stood before each of its last ticks.
fn last_states(ended: &AnyGame, inputs: &[Input]) -> Vec<AnyGame> {
    let mut game = AnyGame::new(ended.rules(), ended.seed());
    let mut states = Vec::new();
    for (tick, &input) in inputs.iter().enumerate() {
        states.extend((tick + SEARCHED_TICKS >= inputs.len()).then(|| game.clone()));
        game.step(input);
    }
    states
}

/// The line that the escape's driver takes from `from` to tick `until`, unless it crashes.
fn survive(from: &AnyGame, mut escape: Escape, until: u32) -> Option<Vec<Waypoint>> {
    let waypoint = |game: &AnyGame| {
        let across = shown(game).aim(Input::empty()).unwrap_or_default();
        match shown(game).scene(Moment { across, ..Moment::default() }) {
            Scene::Road(road) => Some(road.player_waypoint()),
            Scene::Grid(_) => None,
        }
    };
    let (mut game, mut states) = (from.clone(), vec![from.clone()]);
    while !game.is_over() && game.ticks() < until {
        game.step(escape.driver.input(&game));
        states.push(game.clone());
    }
    (game.outcome() != Outcome::Crashed).then(|| states.iter().filter_map(waypoint).collect())
}
