//! The terminal frontend: its screens as cells, and the real binary in a pseudo-terminal.

#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod play;
#[cfg(unix)]
mod pty;
mod screens;
mod usage;
