//! Tells a held key from fresh taps, on a keyboard that sends both alike.

use std::ops::Range;
use std::time::Duration;

use super::Key;

const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

/// How long keyboards wait before they first repeat.
const DELAY: Range<Duration> = ms(180)..ms(750);
/// Repeats come faster than a finger can tap. Keys that arrive together were typed ahead.
const RATE: Range<Duration> = ms(10)..ms(65);
/// A key that has been silent for this long has been let go.
const SILENCE: Duration = ms(130);

/// What a key event amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Fresh,
    /// A repeat, which shows that the stroke before it was one too, though it passed for fresh.
    SecondRepeat,
    Repeat,
}

#[derive(Clone, Copy, Default)]
pub struct Repeats {
    latest: Option<Latest>,
}

#[derive(Clone, Copy)]
struct Latest {
    key: Key,
    at: Duration,
    stroke: Stroke,
    after_delay: bool,
}

impl Repeats {
    pub fn classify(&mut self, key: Key, at: Duration) -> Stroke {
        let before = self.latest.filter(|latest| latest.key == key);
        let gap = before.map_or(Duration::MAX, |latest| at.saturating_sub(latest.at));
        let stroke = match before {
            Some(latest) if latest.stroke != Stroke::Fresh && gap < SILENCE => Stroke::Repeat,
            Some(latest) if latest.after_delay && RATE.contains(&gap) => Stroke::SecondRepeat,
            _ => Stroke::Fresh,
        };
        self.latest = Some(Latest { key, at, stroke, after_delay: DELAY.contains(&gap) });
        stroke
    }
}

impl Stroke {
    /// How long after this stroke its key counts as held. A fresh one must last until the first
    /// repeat, or a held key would stutter.
    pub const fn lasts(self) -> Duration {
        match self {
            Self::Fresh => ms(550),
            Self::SecondRepeat | Self::Repeat => SILENCE,
        }
    }
}
