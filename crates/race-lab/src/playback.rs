//! Timing `step` alone, on inputs that a driver chose beforehand.

use std::hint::black_box;

use race_core::{Driver, Game, Input};

use crate::bench::time_each;

pub struct Playback<G> {
    start: G,
    inputs: Vec<Input>,
}

impl<G: Game> Playback<G> {
    /// What `driver` presses in the `ticks` after `start`, or until the game is over.
    pub fn record(start: &G, mut driver: impl Driver<G>, ticks: u32) -> Self {
        let mut inputs = Vec::new();
        let mut recorder = |game: &G| *inputs.push_mut(driver.input(game));
        recorder.drive(&mut start.clone(), start.ticks() + ticks);
        Self { start: start.clone(), inputs }
    }

    /// The game after its last input.
    pub fn play(&self) -> G {
        let mut game = self.start.clone();
        for &input in &self.inputs {
            black_box(game.step(input));
        }
        game
    }
}

/// Nanoseconds for each step of the playbacks.
pub fn time_steps<G: Game>(playbacks: impl Iterator<Item = Playback<G>>) -> f64 {
    let playbacks: Vec<_> = playbacks.collect();
    let steps: usize = playbacks.iter().map(|playback| playback.inputs.len()).sum();
    time_each(&playbacks, Playback::play) * playbacks.len() as f64 / steps as f64
}
