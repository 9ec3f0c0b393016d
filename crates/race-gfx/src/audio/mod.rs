//! Sound: one pure synthesiser, and a thin way out for each platform.

mod cues;
#[cfg(not(target_arch = "wasm32"))]
mod speaker;
mod synth;

#[cfg(not(target_arch = "wasm32"))]
pub use speaker::Speaker;
pub use synth::Synth;

/// Samples a second.
pub const SAMPLE_RATE: f32 = 48_000.0;
