//! What the lab needs to know of each mode.

use race_app::flags::{RuleFlags, named};
use race_core::{Driver, Game, Mode, Seed};
use serde_json::Value;

use crate::bench::Timings;
use crate::prove::Claim;
use crate::seeds::Seeds;

pub trait Subject: Game<Rules: Sync, Careful: 'static> + 'static {
    /// The names that [`Self::driver`] knows, beside `careful`.
    const DRIVERS: &[&str];
    /// The look-aheads of the ladder's drivers, and their unit.
    const RUNGS: (&[u32], &str);

    fn driver(&self, name: &str) -> Option<Box<dyn Driver<Self>>>;

    /// The mode's own fields of the line that `drive` prints, as an object.
    fn figures(&self) -> Value;

    fn prove(rules: Self::Rules, seeds: Seeds) -> Vec<Claim>;

    /// Whether the ladder's driver with this look-ahead crashes.
    fn crashes(rules: Self::Rules, seed: Seed, look_ahead: u32) -> bool;

    fn bench() -> Timings;
}

/// Evaluates `$body` with `$game` naming the type of the mode that `$any_rules` are for.
macro_rules! with_subject {
    ($any_rules:expr, |$game:ident, $rules:pat_param| $body:expr) => {
        match $any_rules {
            race_core::AnyRules::Sprint($rules) => {
                type $game = race_core::sprint::Sprint;
                $body
            }
        }
    };
}
pub(crate) use with_subject;

/// The arguments of a command that examines one mode over many seeds.
#[derive(clap::Args)]
pub struct Survey {
    #[arg(value_parser = named::<Mode>(), ignore_case = true)]
    pub mode: Mode,
    /// The first and last seed
    #[arg(long, value_name = "A..B")]
    pub seeds: Seeds,
    #[command(flatten)]
    pub rules: RuleFlags,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}
