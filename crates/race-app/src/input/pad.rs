//! The driving keys, as the game samples them once a tick.

use std::collections::VecDeque;
use std::time::Duration;

use race_core::{AnyGame, Game, Input};

use super::{Key, Stroke};
use crate::modes::shown;

/// Presses that no tick has taken yet, oldest first.
pub type Pulses = VecDeque<Input>;

/// What a player who can only tap has asked to be held for them.
#[derive(Clone, Copy, Default)]
pub struct Assist {
    /// −1 for the brake, 1 for the gas.
    pub pedal: i8,
    /// In half lanes from the middle of the road. At first it is wherever the car is.
    pub line: Option<i8>,
}

#[derive(Clone, Default)]
pub struct Pad {
    /// Present while the keyboard is one that reports no releases.
    assist: Option<Assist>,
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
        (self.tapped, self.assist) = (None, None);
    }

    /// Notes a stroke on a keyboard with no releases, of a driving key or any other.
    pub fn tap(&mut self, input: Option<Input>, stroke: Stroke, at: Duration) {
        self.assist.get_or_insert_default();
        self.tapped = input.map(|input| (input, stroke, at + stroke.lasts())).or(self.tapped);
    }

    /// Lets go of a tapped key whose time is over.
    pub fn expire(&mut self, now: Duration) {
        self.tapped.take_if(|&mut (.., until)| until <= now);
    }

    /// Takes a stroke of a driving key during play.
    pub fn strike(&mut self, input: Input, stroke: Stroke, game: &AnyGame) {
        let mode = shown(game);
        if let Some(assist) = &mut self.assist {
            mode.tap_assist(assist, input, stroke);
        }
        // A toggle that a repeat flipped by passing for a press is flipped back.
        let takes_back = stroke == Stroke::SecondRepeat && mode.toggle_keys().contains(input);
        if game.rules().mode().held_keys().contains(input) {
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
        let (down, assist) =
            (std::mem::take(&mut self.down), self.assist.map(|_| Assist::default()));
        *self = Self { assist, down, ..Self::default() };
    }

    pub fn release_all(&mut self) {
        self.down.clear();
        self.forget_strokes();
    }

    /// The input of the game's next tick.
    pub fn take(&mut self, game: &AnyGame) -> Input {
        if let Some(input) =
            self.assist.as_mut().and_then(|assist| shown(game).assisted_input(assist))
        {
            return input;
        }
        let levels =
            (self.held() | std::mem::take(&mut self.touched)) & game.rules().mode().held_keys();
        levels | shown(game).dequeue(&mut self.pulses)
    }

    fn held(&self) -> Input {
        self.down.iter().map(|held| held.1).chain(self.tapped.map(|tapped| tapped.0)).collect()
    }
}
