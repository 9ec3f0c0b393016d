//! The driving keys, as the game samples them once a tick.

use std::collections::VecDeque;
use std::time::Duration;

use race_core::{AnyGame, Game, Input};

use super::{Key, Stroke};
use crate::modes::shown;

/// Presses that no tick has taken yet, oldest first.
pub type Pulses = VecDeque<Input>;

#[derive(Clone, Default)]
pub struct Pad {
    down: Vec<(Key, Input)>,
    /// The latest key of a keyboard with no releases, and until when it counts as held.
    tapped: Option<(Input, Stroke, Duration)>,
    /// Level keys pressed since the last tick, which count even if they are up again.
    touched: Input,
    pulses: Pulses,
}

impl Pad {
    /// Notes that a key is down, and says whether that is news.
    pub fn hold(&mut self, key: Key, input: Input) -> bool {
        let is_new = !self.down.contains(&(key, input));
        if is_new {
            self.down.push((key, input));
        }
        is_new
    }

    pub fn release(&mut self, key: Key) {
        self.down.retain(|&(held, _)| held != key);
        self.tapped = None;
    }

    pub fn tap(&mut self, input: Input, stroke: Stroke, at: Duration) {
        self.tapped = Some((input, stroke, at + stroke.lasts()));
    }

    /// Lets go of a tapped key whose time is over.
    pub fn expire(&mut self, now: Duration) {
        self.tapped.take_if(|&mut (.., until)| until <= now);
    }

    /// Takes a stroke of a driving key during play.
    pub fn strike(&mut self, input: Input, stroke: Stroke, game: &AnyGame) {
        let mode = shown(game);
        // A toggle that a repeat flipped by passing for a press is flipped back.
        let takes_back = stroke == Stroke::SecondRepeat && mode.toggle_keys().contains(input);
        if game.rules().mode().level_keys().contains(input) {
            self.touched |= input;
        } else if stroke == Stroke::Fresh || takes_back {
            mode.queue(&mut self.pulses, input);
        }
    }

    /// Counts each key that was held through the countdown as pressed now.
    pub fn start(&mut self, game: &AnyGame) {
        self.tapped.take_if(|&mut (_, stroke, _)| stroke == Stroke::Fresh);
        for input in self.held() {
            self.strike(input, Stroke::Fresh, game);
        }
    }

    /// Forgets all but the keys that are known to be down.
    pub fn forget_strokes(&mut self) {
        *self = Self { down: std::mem::take(&mut self.down), ..Self::default() };
    }

    /// The input of the game's next tick.
    pub fn take(&mut self, game: &AnyGame) -> Input {
        let levels =
            (self.held() | std::mem::take(&mut self.touched)) & game.rules().mode().level_keys();
        levels | shown(game).dequeue(&mut self.pulses)
    }

    fn held(&self) -> Input {
        self.down.iter().map(|held| held.1).chain(self.tapped.map(|tapped| tapped.0)).collect()
    }
}
