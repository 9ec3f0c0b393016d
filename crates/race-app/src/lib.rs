//! All that a player of Clearway meets, minus pixels and key codes.

pub mod flags;
