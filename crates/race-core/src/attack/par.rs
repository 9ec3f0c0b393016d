//! The score to beat, and medals against it.

use super::{Attack, RUN_TICKS, Racer, Rules};
use crate::{Driver, Game, Seed};

/// What the [`Racer`] scores on a seed. It drives the whole run, in a few milliseconds.
pub fn par(rules: Rules, seed: Seed) -> u32 {
    let mut race = Attack::new(rules, seed);
    Racer::default().drive(&mut race, RUN_TICKS);
    race.score()
}

/// How a score compares with [`par`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Medal {
    /// From 35% of par.
    Bronze,
    /// From 65% of par.
    Silver,
    /// From par.
    Gold,
}

impl Medal {
    /// The best medal that a score earns.
    pub fn earned(score: u32, par: u32) -> Option<Self> {
        [Self::Gold, Self::Silver, Self::Bronze].into_iter().find(|it| score >= it.threshold(par))
    }

    /// The least score that earns this medal.
    pub const fn threshold(self, par: u32) -> u32 {
        let percent = match self {
            Self::Bronze => 35,
            Self::Silver => 65,
            Self::Gold => 100,
        };
        (par as u64 * percent).div_ceil(100) as u32
    }
}
