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

/// What the menus need to know about this frontend.
pub const FRONTEND: race_app::Frontend =
    race_app::Frontend { has_sound: false, can_quit: true, extra_keys: &[] };
