//! Why rules were refused.

use core::ops::RangeInclusive;

/// Rules that no game can be played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A value lies outside its limits.
    #[error("{name} must be from {least} to {most}, not {value}")]
    OutOfRange {
        /// What the value sets.
        name: &'static str,
        /// The value given.
        value: u32,
        /// The least that is allowed.
        least: u32,
        /// The most that is allowed.
        most: u32,
    },
    /// A hazard would arrive before a player could get out of its way.
    #[error("a warning of {warning} ticks is too short: reacting and moving need {needed}")]
    WarningTooShort {
        /// The warning given, in ticks.
        warning: u32,
        /// The least that would do.
        needed: u32,
    },
    /// Rows of traffic would be too close together for one lane change at top speed.
    #[error("a gap of {gap_mm} mm is too short: one lane change at top speed needs {needed_mm} mm")]
    GapTooShort {
        /// The gap given.
        gap_mm: u32,
        /// The least that would do.
        needed_mm: u32,
    },
    /// This build has no tuning for the rules version.
    #[error("rules version {version} is unknown to this build, whose newest is version {newest}")]
    UnknownVersion {
        /// The version asked for.
        version: u8,
        /// The newest that this build has.
        newest: u8,
    },
}

pub(crate) fn check_range(
    name: &'static str,
    value: u32,
    limits: RangeInclusive<u32>,
) -> Result<u32, RulesError> {
    if limits.contains(&value) {
        return Ok(value);
    }
    Err(RulesError::OutOfRange { name, value, least: *limits.start(), most: *limits.end() })
}
