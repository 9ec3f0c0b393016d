//! Stored replays hold these figures, so a change here needs a new rules version.

use race_core::endless::{Endless, Rules};
use race_core::{Driver, Game};

#[test]
fn version_1_plays_as_it_always_has() {
    let mut run = Endless::new(Rules::default().with_version(1).unwrap(), 1);
    run.careful().drive(&mut run, 30_000);
    assert_eq!((run.score(), run.checksum()), (33_054, 7_149_222_857_606_595_645));
}
