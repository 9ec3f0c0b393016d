//! Sound: one pure synthesiser, and a thin way out for each platform.

mod cues;
mod speaker;
mod synth;

pub use speaker::Speaker;
