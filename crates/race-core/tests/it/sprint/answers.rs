//! Stored replays hold these figures, so a change here needs a new rules version.

use race_core::sprint::{Rules, Sprint};
use race_core::{Driver, Game};

#[test]
fn version_1_plays_as_it_always_has() {
    let mut race = Sprint::new(Rules::default().with_version(1).unwrap(), 1);
    race.careful().drive(&mut race, 300);
    let midway = race.checksum();
    race.careful().drive(&mut race, u32::MAX);
    assert_eq!(
        (midway, race.score(), race.checksum()),
        (0x177d383d9ab3f9de, 2250, 0x1537_3c75_ecae_0a84)
    );
}
