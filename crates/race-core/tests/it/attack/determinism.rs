//! What no input can change.

use proptest::prelude::*;
use race_core::attack::{Attack, RUN_TICKS};
use race_core::{Driver, Game, Input};

use super::start;
use crate::support::seeded;

/// A whole run of keys, each held for up to three seconds.
fn held_keys() -> impl Strategy<Value = Vec<Input>> {
    let hold =
        (0u8..16, 1..180usize).prop_map(|(bits, n)| vec![Input::from_bits_truncate(bits); n]);
    prop::collection::vec(hold, 1..60)
        .prop_map(|holds| holds.concat().into_iter().cycle().take(RUN_TICKS as usize).collect())
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn spawn_timing_and_draws_are_the_same_under_any_input(
        seed: u32,
        first in held_keys(),
        second in held_keys(),
    ) {
        let (mut a, mut b) = (start(seed), start(seed));
        for (first, second) in first.into_iter().zip(second) {
            a.step(first);
            b.step(second);
            prop_assert_eq!(a.schedule(), b.schedule());
        }
        prop_assert_eq!(a.route(), b.route());
        prop_assert_eq!(a.schedule().spawn_attempts(), 113);
    }
}

/// The ticks at which a count goes up.
fn ticks_of(count: impl Fn(&Attack) -> u32) -> Vec<u32> {
    let mut race = start(1);
    let rises = |_: &u32| {
        let before = count(&race);
        race.step(Input::UP);
        count(&race) > before
    };
    (0..RUN_TICKS).filter(rises).collect()
}

#[test]
fn spawn_attempts_quicken_from_66_ticks_apart_to_33() {
    let ticks = ticks_of(|race| race.schedule().spawn_attempts());
    assert_eq!((ticks.len(), ticks[0]), (113, 0));
    assert!(ticks.windows(2).all(|pair| pair[1] - pair[0] == 33.max(66 - pair[0] / 160)));
}

#[test]
fn encounter_attempts_quicken_from_360_ticks_apart_to_270_and_210() {
    let ticks = ticks_of(|race| race.schedule().encounter_attempts());
    let mut intervals: Vec<u32> = ticks.windows(2).map(|pair| pair[1] - pair[0]).collect();
    intervals.dedup();
    assert_eq!((ticks[0], intervals), (180, vec![360, 270, 210]));
}

#[test]
fn a_single_tap_shows_in_every_later_checksum() {
    let (mut plain, mut tapped) = (start(1), start(1));
    plain.step(Input::UP);
    tapped.step(Input::UP | Input::LEFT);
    for until in (1..600).step_by(50) {
        for race in [&mut plain, &mut tapped] {
            (|_: &Attack| Input::UP).drive(race, until);
        }
        assert_ne!(plain.checksum(), tapped.checksum());
    }
}
