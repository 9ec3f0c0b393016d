//! Stored replays hold these figures, so a change here needs a new rules version.

use race_core::attack::{Attack, Racer, Rules};
use race_core::{Driver, Game, Seed};

use super::erratic;

fn result(seed: Seed, mut driver: impl Driver<Attack>) -> (u32, u64) {
    let mut race = Attack::new(Rules::default().with_version(1).unwrap(), seed);
    driver.drive(&mut race, u32::MAX);
    (race.score(), race.checksum())
}

#[test]
fn version_1_plays_as_it_always_has() {
    assert_eq!(result(1, erratic), (420, 0xe9cc_26ac_250f_f1e8));
    assert_eq!(result(2, Racer::default()), (24440, 0x7e66_29f4_9980_00f2));
}
