//! The terminal frontend: its screens as cells, and the real binary in a pseudo-terminal.

#[cfg(unix)]
mod data;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod modes;
#[cfg(unix)]
mod play;
#[cfg(unix)]
mod pty;
mod screens;
mod usage;
