//! The modes as one type, for programs that choose among them at run time.

use core::time::Duration;

use crate::sprint::{self, Sprint};
use crate::{Driver, Events, Game, Input, Outcome, Seed, Version};

/// The name of a mode.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Mode {
    /// See [`sprint`].
    Sprint,
}

impl Mode {
    /// The keys that act for as long as they are held. The rest act once a press.
    pub const fn level_keys(self) -> Input {
        match self {
            Self::Sprint => Input::DOWN,
        }
    }

    /// The rules that the mode has when nothing is chosen.
    pub fn default_rules(self) -> AnyRules {
        match self {
            Self::Sprint => AnyRules::Sprint(sprint::Rules::default()),
        }
    }
}

/// The rules of any mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each variant holds what its name says")]
pub enum AnyRules {
    Sprint(sprint::Rules),
}

/// A game of any mode.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant holds what its name says")]
pub enum AnyGame {
    Sprint(Sprint),
}

/// The careful driver of any mode. It presses nothing in a game of another mode.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each variant holds what its name says")]
pub enum AnyCareful {
    Sprint(sprint::Careful),
}

const _: () = assert!(size_of::<AnyGame>() <= 4096, "a snapshot is at most 4 KiB");

/// Evaluates `$body` on whichever variant `$value` is, and wraps the result in the variant of the
/// same name if a type is given for that.
macro_rules! each_mode {
    ($value:expr, $from:ident($inner:pat) => $($to:ident:)? { $body:expr }) => {
        match $value {
            $from::Sprint($inner) => $($to::Sprint)?($body),
        }
    };
}

impl AnyRules {
    /// The mode that these rules are for.
    pub const fn mode(self) -> Mode {
        match self {
            Self::Sprint(_) => Mode::Sprint,
        }
    }

    /// The version of the mode's tuning.
    pub const fn version(self) -> Version {
        each_mode!(self, Self(rules) => { rules.version() })
    }
}

impl Game for AnyGame {
    type Rules = AnyRules;
    type Careful = AnyCareful;

    fn new(rules: AnyRules, seed: Seed) -> Self {
        each_mode!(rules, AnyRules(rules) => Self: { Game::new(rules, seed) })
    }

    fn step(&mut self, input: Input) -> Events {
        each_mode!(self, Self(game) => { game.step(input) })
    }

    fn tick_length(&self) -> Duration {
        each_mode!(self, Self(game) => { game.tick_length() })
    }

    fn ticks(&self) -> u32 {
        each_mode!(self, Self(game) => { game.ticks() })
    }

    fn outcome(&self) -> Outcome {
        each_mode!(self, Self(game) => { game.outcome() })
    }

    fn score(&self) -> u32 {
        each_mode!(self, Self(game) => { game.score() })
    }

    fn checksum(&self) -> u64 {
        each_mode!(self, Self(game) => { game.checksum() })
    }

    fn rules(&self) -> AnyRules {
        each_mode!(self, Self(game) => AnyRules: { game.rules() })
    }

    fn seed(&self) -> Seed {
        each_mode!(self, Self(game) => { game.seed() })
    }

    fn careful(&self) -> AnyCareful {
        each_mode!(self, Self(game) => AnyCareful: { game.careful() })
    }
}

impl Driver<AnyGame> for AnyCareful {
    fn input(&mut self, game: &AnyGame) -> Input {
        match (self, game) {
            (Self::Sprint(driver), AnyGame::Sprint(game)) => driver.input(game),
        }
    }
}
