//! Attack's autopilots.

mod plan;
mod sight;

use heapless::Deque;

use self::plan::{Plan, Style};
use self::sight::Sight;
use super::{Attack, Length, REACTION_TICKS, SIGHT_AHEAD, mph, px};
use crate::{Driver, Input};

/// Ticks from one look at the screen to the next.
const GLANCE_TICKS: usize = 5;

/// Looks at the screen, and chooses keys that it will press only after its reaction time.
#[derive(Clone, Debug)]
struct Pilot {
    style: Style,
    sight: Length,
    reaction_ticks: usize,
    line: Option<Length>,
    /// Chosen, and not yet pressed.
    keys: Deque<Input, { REACTION_TICKS as usize + GLANCE_TICKS }>,
}

impl Pilot {
    /// Presses nothing until it has had time to react to its first look.
    fn new(style: Style, sight: Length, reaction_ticks: u32) -> Self {
        let mut keys = Deque::new();
        keys.extend((0..reaction_ticks).map(|_| Input::empty()));
        Self { style, sight, reaction_ticks: reaction_ticks as usize, line: None, keys }
    }

    fn input(&mut self, race: &Attack) -> Input {
        if self.keys.len() == self.reaction_ticks {
            self.choose_keys(&Sight::of(race, self.sight));
        }
        self.keys.pop_front().unwrap_or_default()
    }

    /// Imagines the car after the keys already chosen, and plans on from there.
    fn choose_keys(&mut self, sight: &Sight) {
        let mut car = sight.car;
        for &keys in &self.keys {
            sight.imagine(&mut car, keys);
        }
        let plan = Plan::new(&self.style, sight, &car, self.reaction_ticks as i32, self.line);
        self.line = Some(plan.line);
        self.keys.extend((0..GLANCE_TICKS).map(|_| {
            let keys = car.steer_toward(plan.line) | plan.pedal;
            sight.imagine(&mut car, keys);
            keys
        }));
    }
}

/// Keeps to the middle of a lane and leaves room. It knows only what was on the screen
/// [`REACTION_TICKS`] ago, its own car included, and the keys that it has pressed since.
#[derive(Clone, Debug)]
pub struct Careful(Pilot);

impl Default for Careful {
    fn default() -> Self {
        Self::seeing(SIGHT_AHEAD)
    }
}

impl Careful {
    /// A driver who sees this far ahead, and drives no slower for that.
    pub fn seeing(ahead: Length) -> Self {
        let style = Style {
            top: mph(78),
            grip_percent: 82,
            clearance: px(24),
            standoff: px(80),
            braking_percent: 55,
            shave: None,
        };
        Self(Pilot::new(style, ahead, REACTION_TICKS))
    }
}

impl Driver<Attack> for Careful {
    fn input(&mut self, race: &Attack) -> Input {
        self.0.input(race)
    }
}

/// Hunts near misses at full speed, with the same sight as [`Careful`] but no delay.
#[derive(Clone, Debug)]
pub struct Racer(Pilot);

impl Default for Racer {
    fn default() -> Self {
        let style = Style {
            top: mph(95),
            grip_percent: 92,
            clearance: px(3),
            standoff: px(30),
            braking_percent: 75,
            shave: Some(px(7)),
        };
        Self(Pilot::new(style, SIGHT_AHEAD, 0))
    }
}

impl Driver<Attack> for Racer {
    fn input(&mut self, race: &Attack) -> Input {
        self.0.input(race)
    }
}

/// Holds the gas and rides one offset, blind to everything. The scoring must not reward this.
#[derive(Clone, Copy, Debug)]
pub struct Rider(pub Length);

impl Driver<Attack> for Rider {
    fn input(&mut self, race: &Attack) -> Input {
        race.steer_toward(self.0) | Input::UP
    }
}
