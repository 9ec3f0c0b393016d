//! Endless: five lanes, rows of standing traffic, and a car that speeds up to a cap.
//!
//! `LEFT` and `RIGHT` begin a lane change, which takes [`LANE_TICKS`] and cannot be interrupted.
//! One crash ends the run.
//!
//! Every row is proved passable before it is dealt: from each lane, a free lane lies within the
//! [lane changes that fit](Rules::steps) in the gap before it.
//!
//! ```
//! use race_core::endless::{Endless, Rules};
//! use race_core::{Driver, Game};
//!
//! let mut run = Endless::new(Rules::default(), 7);
//! run.careful().drive(&mut run, 3 * 60 * 60);
//! assert!(!run.is_over());
//! assert_eq!(run.speed_mm_per_tick(), run.rules().cap_mm_per_tick());
//! ```

mod budget;
mod car;
mod careful;
mod road;
mod row;
mod rules;
mod run;
mod traffic;
mod tuning;

use core::time::Duration;

pub use car::Car;
pub use careful::Careful;
pub use row::{Coin, Row};
pub use rules::Rules;
pub use run::Endless;
pub use traffic::Dealer;

/// The length of every tick: 60 to the second.
pub const TICK: Duration = Duration::from_nanos(16_666_667);
/// Lanes on the road, numbered from 0 on the left.
pub const LANES: u8 = 5;
/// The width of a lane, in the unit of sideways positions.
pub const LANE_WIDTH_MILLILANES: u32 = 1000;
/// The width of every car. It is over half a lane, so a car between two lanes can hit in both.
pub const CAR_WIDTH_MILLILANES: u32 = 620;
/// The length of every car.
pub const CAR_LENGTH_MM: u32 = 9000;
/// How far the player travels alongside a row: from nose at its tail to tail at its nose.
pub const PASSING_MM: u32 = 2 * CAR_LENGTH_MM;
/// How long a change to the next lane takes.
pub const LANE_TICKS: u32 = 8;
/// [`Endless::rows`] holds every row that is within this distance behind the player's tail.
pub const VIEW_BEHIND_MM: u32 = 35_000;
/// [`Endless::rows`] holds every row that is within this distance ahead of the player's nose.
pub const VIEW_AHEAD_MM: u32 = 170_000;
