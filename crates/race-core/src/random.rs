//! Independent random streams from one seed.

use rand_pcg::Pcg32;

use crate::Seed;

/// Each concern draws from a stream of its own, so adding one moves no other. Stored replays
/// depend on these numbers.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Coins = 1,
    Traffic = 2,
    Route = 3,
    Encounters = 4,
    Food = 5,
}

impl Stream {
    pub(crate) fn of(self, seed: Seed) -> Pcg32 {
        // PCG streams that start from one state are alike, so the concern varies the state too.
        let state = (u64::from(seed) << 8 | self as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Pcg32::new(state, self as u64)
    }
}
