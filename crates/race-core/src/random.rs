//! Independent random streams from one seed.

use core::convert::Infallible;

use rand_core::{Rng, TryRng, utils};
use rand_pcg::Pcg32;

use crate::Seed;

/// Each concern draws from a stream of its own, so adding one moves no other. Stored replays
/// depend on these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Stream {
    /// For games outside this crate.
    Guest = 0,
    Coins = 1,
    Traffic = 2,
    Route = 3,
    Encounters = 4,
    Food = 5,
}

impl Stream {
    pub(crate) fn of(self, seed: Seed) -> Dice {
        Position { seed, stream: self, draws: 0 }.into()
    }
}

/// A small [`rand_core`] generator, PCG32, that is the same on every target and can live in a
/// snapshot. It is for games, not for secrets.
///
/// ```
/// use race_core::fair::Dice;
/// use race_core::fair::rand_core::Rng;
///
/// let mut dice = Dice::new(7);
/// assert_eq!(dice.clone().next_u32(), dice.next_u32());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(from = "Position", into = "Position")
)]
pub struct Dice {
    generator: Pcg32,
    position: Position,
}

/// What a snapshot holds of a generator, since `rand_pcg` gives its state away only with `std`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Position {
    seed: Seed,
    stream: Stream,
    draws: u64,
}

impl Dice {
    /// The generator of a seed.
    pub fn new(seed: Seed) -> Self {
        Stream::Guest.of(seed)
    }
}

impl From<Position> for Dice {
    fn from(position: Position) -> Self {
        let stream = position.stream as u64;
        // PCG streams that start from one state are alike, so the concern varies the state too.
        let state = (u64::from(position.seed) << 8 | stream).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mut generator = Pcg32::new(state, stream);
        generator.advance(position.draws);
        Self { generator, position }
    }
}

impl From<Dice> for Position {
    fn from(dice: Dice) -> Self {
        dice.position
    }
}

impl TryRng for Dice {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        // The generator's period is 2⁶⁴, so the count wraps when it does.
        self.position.draws = self.position.draws.wrapping_add(1);
        Ok(self.generator.next_u32())
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_u64_via_u32(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}
