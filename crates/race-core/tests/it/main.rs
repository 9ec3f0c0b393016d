//! The core, tested through its public interface.

mod attack;
mod clock;
mod contract;
mod endless;
mod fair;
mod replay;
mod snake;
mod sprint;
mod support;
