//! How each mode looks, sounds and takes its keys. Nothing outside this module tells modes apart.

mod attack;
mod endless;
mod snake;
mod sprint;

use std::time::Duration;

use race_core::{AnyCareful, AnyGame, AnyRules, Events, Input, Mode};

use crate::input::{Assist, Pulses, Stroke};
use crate::sound::Engine;
use crate::view::{Hud, Line, Popup, RoadScene, Scene, Stat, Tone};

/// The instant between two ticks that is being drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// How much of the current tick has passed.
    pub fraction: f32,
    /// Where a car that [aims](Shown::aim) has glided to, and how far it has still to go.
    pub across: f32,
    pub drift: f32,
}

/// Who looks for the way out of a crash, and for how many ticks past it they must survive.
#[derive(Clone)]
pub struct Escape {
    pub driver: AnyCareful,
    pub ticks: u32,
}

/// A rule that the options let a player change.
pub struct RuleChoice {
    pub label: &'static str,
    pub hint: &'static str,
    /// Each value's name, with the rules as they would be under it.
    pub values: Vec<(String, AnyRules)>,
}

pub trait Shown {
    fn scene(&self, moment: Moment) -> Scene;

    fn hud(&self) -> Hud;

    /// How the score came about, for the results.
    fn summary(&self) -> Vec<Line>;

    /// The heading of the results after a crash.
    fn crash_heading(&self) -> &'static str {
        "Crashed"
    }

    /// The one thing to know, shown during the countdown.
    fn advice(&self) -> &'static str;

    /// What left and right, up, and down do, for the help. Empty if nothing.
    fn controls(&self) -> [&'static str; 3];

    /// Adds a press to those that are waiting, unless it is one too many.
    fn queue(&self, _pulses: &mut Pulses, _pulse: Input) {}

    /// Takes the presses that the next tick can use.
    fn dequeue(&self, pulses: &mut Pulses) -> Input {
        pulses.pop_front().unwrap_or_default()
    }

    /// Takes a tap, in a mode whose keys cannot be played by a keyboard that never says "released".
    fn tap_assist(&self, _assist: &mut Assist, _key: Input, _stroke: Stroke) {}

    /// The keys that such a mode holds on the tapping player's behalf.
    fn assisted_input(&self, _assist: &mut Assist) -> Option<Input> {
        None
    }

    /// The keys that switch something on and off.
    fn toggle_keys(&self) -> Input {
        Input::empty()
    }

    /// Where across the road `upcoming` will put a car that the rules move in jumps.
    fn aim(&self, _upcoming: Input) -> Option<f32> {
        None
    }

    fn popup(&self, _events: Events) -> Option<Popup> {
        None
    }

    fn engine(&self) -> Option<Engine> {
        None
    }

    fn escape(&self) -> Option<Escape> {
        None
    }

    /// Redraws the scene's text picture with whatever has been added to the scene.
    fn mark_text(&self, _scene: &mut RoadScene) {}
}

pub fn shown(game: &AnyGame) -> &dyn Shown {
    match game {
        AnyGame::Sprint(game) => game,
        AnyGame::Endless(game) => game,
        AnyGame::Attack(game) => game,
        AnyGame::Snake(game) => game,
    }
}

/// The mode's name, and a line that says what it is.
pub const fn describe(mode: Mode) -> (&'static str, &'static str) {
    match mode {
        Mode::Sprint => ("Sprint", "600 rows of traffic, 39 seconds, one tank of nitro."),
        Mode::Endless => ("Endless", "Five lanes, ever faster, until your first mistake."),
        Mode::Attack => ("Attack", "90 seconds on a winding road. Pass close, pass fast."),
        Mode::Snake => ("Snake", "Eat, grow, and keep out of your own way."),
    }
}

pub fn has_ghosts(mode: Mode) -> bool {
    mode != Mode::Snake
}

/// The mode's name, with whichever of its rules are not the usual ones.
pub fn title(rules: AnyRules) -> String {
    let usual = rules.mode().default_rules();
    let chosen = |rules| {
        rule_choices(rules)
            .into_iter()
            .map(move |choice| choice.values.into_iter().find(|value| value.1 == rules))
    };
    let unusual = chosen(rules).zip(chosen(usual)).map(|(this, usual)| {
        [this, usual].map(|value| value.map_or_else(|| "custom".into(), |value| value.0))
    });
    let mut words = vec![describe(rules.mode()).0.to_owned()];
    words.extend(unusual.filter(|[this, usual]| this != usual).map(|[this, _]| this));
    words.extend((rules.version() != usual.version()).then(|| format!("v{}", rules.version())));
    words.join(" ")
}

pub fn rule_choices(rules: AnyRules) -> Vec<RuleChoice> {
    match rules {
        AnyRules::Sprint(rules) => sprint::rule_choices(rules),
        AnyRules::Snake(rules) => snake::rule_choices(rules),
        AnyRules::Endless(_) | AnyRules::Attack(_) => Vec::new(),
    }
}

/// How far right of the middle of a road a lane is, counted in lanes from its left one.
fn from_middle(lane: f32, lanes: u8) -> f32 {
    lane - f32::from(lanes - 1) / 2.0
}

fn tenths(time: Duration) -> String {
    format!("{}.{}", time.as_secs(), time.subsec_millis() / 100)
}

/// A clock that turns red when time is short.
fn time_left(left: Duration) -> Stat {
    Stat::new("Time", tenths(left)).toned(if left.as_secs() < 5 { Tone::Bad } else { Tone::Plain })
}
