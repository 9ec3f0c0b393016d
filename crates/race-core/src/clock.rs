//! The fixed-step clock.

use core::time::Duration;

use crate::{Driver, Events, Game};

/// Turns the time between frames into whole ticks, so a game runs alike at any frame rate.
///
/// ```
/// use core::time::Duration;
/// use race_core::sprint::{Rules, Sprint};
/// use race_core::{Clock, Game, Input};
///
/// let mut race = Sprint::new(Rules::default(), 1);
/// let mut clock = Clock::default();
/// for _frame in 0..10 {
///     clock.advance(Duration::from_millis(16), &mut race, &mut |_: &Sprint| Input::empty())?;
/// }
/// assert_eq!(race.ticks(), 2); // of 70 ms each
/// # Ok::<(), race_core::Stall>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Clock {
    banked: Duration,
}

/// So long passed between two frames that the game should pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} ms passed between two frames", .0.as_millis())]
pub struct Stall(pub Duration);

impl Stall {
    /// Checks a frame's length where no [`Clock`] is running, as in a countdown.
    ///
    /// # Errors
    ///
    /// If `elapsed` is over [`Clock::STALL`].
    pub fn check(elapsed: Duration) -> Result<(), Self> {
        if elapsed > Clock::STALL { Err(Self(elapsed)) } else { Ok(()) }
    }
}

impl Clock {
    /// The most game time that one frame may run, unless a single tick is longer. The excess is
    /// dropped, so that a hiccup never drives the car blind.
    pub const LONGEST_FRAME: Duration = Duration::from_millis(100);

    /// A frame longer than this is a [`Stall`].
    pub const STALL: Duration = Duration::from_millis(500);

    /// Plays the ticks that fall due in `elapsed`, and returns all that happened in them.
    ///
    /// # Errors
    ///
    /// [`Stall`], with nothing played, if `elapsed` is over [`Self::STALL`].
    pub fn advance<G: Game>(
        &mut self,
        elapsed: Duration,
        game: &mut G,
        driver: &mut impl Driver<G>,
    ) -> Result<Events, Stall> {
        Stall::check(elapsed)?;
        self.banked += elapsed.min(Self::LONGEST_FRAME.max(game.tick_length()));
        let mut events = Events::empty();
        while !game.is_over() && self.banked >= game.tick_length() {
            self.banked -= game.tick_length();
            let input = driver.input(game);
            events |= game.step(input);
        }
        if game.is_over() {
            self.banked = Duration::ZERO;
        }
        Ok(events)
    }

    /// How much of the current tick has passed, from 0 up to 1, for drawing between ticks.
    pub fn fraction(&self, game: &impl Game) -> f32 {
        self.banked.div_duration_f32(game.tick_length())
    }
}
