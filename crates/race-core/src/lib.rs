//! Arcade game rules in which a crash is always the driver's fault.
//!
//! Every mode is a plain value behind one trait, [`Game`]: rules and a seed go in, then one
//! [`Input`] a tick. The same inputs give the same game on every target.
//!
//! ```
//! use race_core::sprint::{Rules, Sprint};
//! use race_core::{Driver, Game, Input, Outcome};
//!
//! let mut race = Sprint::new(Rules::default(), 7);
//! race.step(Input::LEFT | Input::UP);
//! let saved = race.clone(); // a snapshot is a plain copy
//!
//! race.careful().drive(&mut race, u32::MAX);
//! assert_eq!(race.outcome(), Outcome::Finished);
//! assert_eq!(saved.ticks(), 1);
//! ```
//!
//! [`Clock`] turns your frame times into ticks, and [`fair`] puts the hazards of your own game
//! through the proof that Sprint's traffic passes.
//!
//! # What is absent, and why
//!
//! - No `std`, allocation or `unsafe`, so it runs anywhere and a snapshot is at most 4 KiB.
//! - No floats in state, so checksums agree between targets.
//! - No wall time, input devices, countdown or pause: the caller owns those.

#![no_std]
#![forbid(unsafe_code)]

mod any;
pub mod attack;
mod checksum;
mod clock;
pub mod endless;
mod error;
pub mod fair;
mod game;
mod masks;
mod random;
pub mod replay;
pub mod snake;
pub mod sprint;
mod version;

pub use any::{AnyCareful, AnyGame, AnyRules, Mode};
pub use clock::{Clock, Stall};
pub use error::RulesError;
pub use game::{Driver, Game, Outcome, Seed};
pub use masks::{Events, Input};
pub use version::Version;
