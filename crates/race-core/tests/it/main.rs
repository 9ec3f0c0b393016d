//! The core, tested through its public interface.

mod clock;
mod contract;
mod gate;
mod sprint;
mod support;
