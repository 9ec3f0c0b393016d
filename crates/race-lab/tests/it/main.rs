//! The real binary, as a script meets it.

mod endless;
mod snake;
mod sprint;
mod support;
