//! Stored replays hold these figures, so a change here needs a new rules version.

use race_core::Game;
use race_core::snake::Rules;

use super::grown_to;

#[test]
fn version_1_plays_as_it_always_has() {
    let snake = grown_to(100, Rules::default().with_version(1).unwrap(), 1);
    assert_eq!((snake.ticks(), snake.checksum()), (3732, 5_258_319_617_618_223_134));
}
