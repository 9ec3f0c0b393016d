//! Challenges and leaderboards.

mod daily;
pub mod wire;

pub use daily::{daily_id, daily_seed};
