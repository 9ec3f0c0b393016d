//! Why a replay was refused.

use core::fmt;

use super::{FORMAT, MOST_BYTES, MOST_TICKS, Standing};
use crate::RulesError;

/// What is wrong with a replay. Sizes are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum ReplayError {
    #[error("not a Clearway replay")]
    NotAReplay,
    #[error("it declares {declared} bytes, over the limit of {MOST_BYTES}")]
    TooLarge { declared: u32 },
    #[error("it is cut short or damaged: {found} bytes of {declared}")]
    CutShort { found: u64, declared: u32 },
    #[error("it is damaged or has bytes added: {found} where it declares {declared}")]
    ExtraBytes { found: u64, declared: u32 },
    #[error("it is damaged: its CRC does not match")]
    Damaged,
    #[error("it is in replay format {format}, and this build reads format {FORMAT}")]
    UnknownFormat { format: u8 },
    #[error("its {field} is missing or unknown to this build")]
    BadField { field: &'static str },
    #[error("it declares {ticks} ticks, over the limit of {MOST_TICKS}")]
    TooLong { ticks: u32 },
    #[error("it declares {ticks} ticks but has inputs for {inputs}")]
    WrongInputCount { ticks: u32, inputs: u64 },
    #[error(transparent)]
    Rules(RulesError),
    #[error("it claims {}", Difference(claimed, earned))]
    FalseClaim { claimed: Standing, earned: Standing },
}

struct Difference<'a>(&'a Standing, &'a Standing);

impl fmt::Display for Difference<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(claimed, earned) = self;
        if claimed.score != earned.score {
            write!(f, "a score of {}, but its inputs earn {}", claimed.score, earned.score)
        } else if claimed.ticks != earned.ticks {
            write!(f, "{} ticks, but its game ends after {}", claimed.ticks, earned.ticks)
        } else if claimed.outcome != earned.outcome {
            write!(f, "the outcome {}, but its inputs give {}", claimed.outcome, earned.outcome)
        } else {
            write!(
                f,
                "the checksum {:016x}, but its inputs give {:016x}",
                claimed.checksum, earned.checksum
            )
        }
    }
}
