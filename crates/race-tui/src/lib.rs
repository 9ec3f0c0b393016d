//! Clearway's terminal frontend: terminal events in, cells out.

mod draw;
mod frames;
mod keyboard;
mod look;
mod screen;
mod session;
#[cfg(unix)]
mod signals;

pub use draw::{draw, size_needed};
pub use frames::play;
pub use look::Look;
pub use screen::Screen;
pub use session::Session;
