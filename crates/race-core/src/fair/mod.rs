//! Hazards that a player can always get past. This module knows lanes and ticks, not cars.
//!
//! # The model
//!
//! At each tick some lanes are *open* and the rest are blocked. A player may stay in a lane that
//! is open at the next tick, or move to a neighbouring lane that is open at both ends of the move.
//! A lane is *viable* if a crash-free way on exists from it.
//!
//! [`reach`], [`viable`] and [`plan`] answer questions about a road that is already laid. A
//! [`Gate`] lays one: it refuses each hazard that could catch out a player who drove sensibly on
//! what they had seen.
//!
//! ```
//! use race_core::fair::{Gate, Terms};
//!
//! let mut gate = Gate::new(Terms {
//!     lanes: 2,
//!     warning: 15,
//!     reaction: 7,
//!     margin: 2,
//!     ticks_per_move: 1,
//!     spacing: 3,
//! })?;
//! assert!(gate.offer(0, 5));
//! gate.tick();
//! assert!(!gate.offer(1, 5), "that would wall off the road");
//! # Ok::<(), race_core::RulesError>(())
//! ```

mod gate;
mod lane_set;
mod layers;
mod routes;

pub use gate::{Gate, Terms};
pub use lane_set::LaneSet;
pub use routes::{leading_to, plan, reach, viable};

use rand_core::Rng;

/// Rolls one tick's hazard: with a chance of `permille` in 1,000, one of `lanes` lanes, and
/// otherwise none. It always takes two draws, so no later roll depends on this one.
///
/// # Panics
///
/// If `lanes` is 0.
#[inline(always)]
#[expect(clippy::inline_always, reason = "a call here costs more than the roll")]
pub fn roll(rng: &mut impl Rng, lanes: u8, permille: u16) -> Option<u8> {
    let (chance, lane) = (rng.next_u32() % 1000, rng.next_u32() % u32::from(lanes));
    core::hint::select_unpredictable(chance < permille.into(), Some(lane as u8), None)
}
