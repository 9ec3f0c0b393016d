//! The careful driver beside a search of every key through the real `step`.

use std::collections::HashMap;

use race_core::endless::{Careful, Endless, Rules};
use race_core::{Driver, Game, Input};

use super::{TIGHTEST_MM, opening};
use crate::support::play;

/// Long enough to meet two rows at the cap.
const HORIZON_TICKS: u32 = 90;

/// One run for each state of the car that some keys survive into on the next tick.
fn survivors(runs: &[Endless]) -> Vec<Endless> {
    let next = |run: &Endless| {
        [Input::empty(), Input::LEFT, Input::RIGHT].map(|key| play(run.clone(), [key]))
    };
    let alive = runs.iter().flat_map(next).filter(|run| !run.is_over());
    alive.map(|run| (run.car(), run)).collect::<HashMap<_, _>>().into_values().collect()
}

fn any_keys_survive(run: &Endless) -> bool {
    !(0..HORIZON_TICKS).fold(vec![run.clone()], |runs, _| survivors(&runs)).is_empty()
}

fn careful_survives(run: &Endless) -> bool {
    let mut driven = run.clone();
    run.careful().drive(&mut driven, run.ticks() + 10 * HORIZON_TICKS);
    !driven.is_over()
}

#[test]
fn the_careful_driver_survives_from_every_state_that_any_keys_survive_from() {
    let rules = Rules::default().with_least_gap_mm(TIGHTEST_MM).unwrap();
    let (mut doomed, mut saved_mid_change) = (0, 0);
    for (seed, from_tick) in [(1, 8000), (2, 24_000), (3, 30_000)] {
        let mut start = Endless::new(rules, seed);
        start.careful().drive(&mut start, from_tick);
        let mut runs = vec![start];
        for _ in 0..120 {
            runs = survivors(&runs);
            for run in &runs {
                let is_saved = careful_survives(run);
                assert!(is_saved || !any_keys_survive(run), "{run:?}");
                doomed += u32::from(!is_saved);
                saved_mid_change += u32::from(is_saved && !run.can_steer());
            }
        }
    }
    assert!(doomed > 1000 && saved_mid_change > 1000, "{doomed} and {saved_mid_change}");
}

#[test]
fn a_driver_of_any_sight_is_safe_to_ask() {
    let crashes = |metres| {
        let mut run = Endless::new(Rules::default(), 1);
        Careful::seeing(metres).drive(&mut run, 5000);
        run.is_over()
    };
    assert_eq!([0, u32::MAX].map(crashes), [true, false]);
}

#[test]
fn a_driver_steers_as_soon_as_the_row_is_within_its_sight() {
    let run = opening([(40_000, "..#..")]);
    let keys = |metres| Careful::seeing(metres).input(&run);
    assert_eq!([39, 40].map(keys), [Input::empty(), Input::LEFT]);
}
