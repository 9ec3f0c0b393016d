//! The app, driven as a frontend drives it.

mod flow;
mod keys;
mod pictures;
mod player;
