use race_core::endless::{CAR_LENGTH_MM, Endless, Rules};
use race_core::{Driver, Events, Game, Input};

use super::{approaching, coast, coasted, empty_road, opening};
use crate::support::play;

/// Steers left for `lanes` lanes, coasts past the row, and counts the near misses announced.
fn dodge(mut run: Endless, lanes: u32) -> (Endless, usize) {
    let events: Vec<_> = (0..40).map(|tick| run.step(Input::LEFT.when(tick < lanes * 8))).collect();
    (run, events.iter().filter(|events| events.contains(Events::NEAR_MISS)).count())
}

#[test]
fn leaving_a_cars_lane_within_6_ticks_of_contact_earns_10() {
    // The car is out of line on the fifth tick of its move.
    for (ticks_to_spare, near_misses) in [(0, 1), (6, 1), (7, 0)] {
        let (run, announced) = dodge(approaching("..#..", 5 + ticks_to_spare), 1);
        assert_eq!((run.rows_passed(), run.near_misses()), (1, near_misses));
        assert_eq!(announced, near_misses as usize);
        assert_eq!(run.score(), run.metres() + 10 * near_misses);
    }
}

#[test]
fn a_near_miss_is_judged_to_the_millimetre() {
    let clear = coasted(empty_road(), 100 + 5);
    let limit_mm = clear.distance_mm() as u32 + 6 * clear.speed_mm_per_tick();
    let near_misses = |tail_mm| dodge(coasted(opening([(tail_mm, "..#..")]), 100), 1).1;
    assert_eq!([limit_mm, limit_mm - 1].map(near_misses), [0, 1]);
}

#[test]
fn a_near_miss_needs_a_car_to_miss_and_a_free_lane_to_miss_it_in() {
    assert_eq!(dodge(approaching("...##", 6), 1).1, 0);
    let (into_another, announced) = dodge(approaching(".##..", 8), 1);
    assert_eq!((into_another.is_over(), announced), (true, 0));
    assert_eq!(dodge(approaching(".##..", 14), 2).1, 1);
}

#[test]
fn a_coin_earns_25_once_and_only_in_its_lane() {
    let mut outcomes = [0; 2];
    for run in (1..=60).map(|seed| Endless::new(Rules::default(), seed)) {
        let Some(coin) = run.next_row().coin().filter(|_| run.next_row().free().contains(2)) else {
            continue;
        };
        let mut run =
            coast(run, |run| run.distance_mm() + u64::from(run.speed_mm_per_tick()) >= coin.at_mm);
        let is_taken = coin.lane == 2;
        assert_eq!(run.coins_taken(), 0);
        assert_eq!(run.step(Input::empty()).contains(Events::PICKUP), is_taken);
        let run = coast(run, |run| run.rows_passed() == 1);
        assert_eq!(run.coins().any(|left| left == coin), !is_taken);
        assert_eq!(run.score(), run.metres() + 25 * u32::from(is_taken));
        outcomes[usize::from(is_taken)] += 1;
    }
    assert!(outcomes.iter().all(|&seen| seen > 0), "{outcomes:?}");
}

#[test]
fn a_coin_can_be_taken_until_the_cars_tail_has_passed_it() {
    let has_coin_alongside = |run: &Endless| {
        run.next_row().free().contains(2) && run.next_row().coin().is_some_and(|c| c.lane == 1)
    };
    let mut runs = (1..=60).map(|seed| Endless::new(Rules::default(), seed));
    let run = runs.find(has_coin_alongside).unwrap();
    let passed_mm = run.next_row().coin().unwrap().at_mm + u64::from(CAR_LENGTH_MM);
    let passed = coast(run.clone(), |run| run.distance_mm() >= passed_mm).ticks() as usize;
    // The car is in the coin's lane from the fourth tick of its move.
    let coins = |tick: usize| play(coasted(run.clone(), tick - 4), [Input::LEFT; 8]).coins_taken();
    assert_eq!([passed - 1, passed].map(coins), [1, 0]);
}

/// The state owns no memory beyond itself, so it cannot grow.
#[test]
fn ten_hours_overflow_nothing() {
    const TICKS: u32 = 10 * 60 * 60 * 60;
    const { assert!(!std::mem::needs_drop::<Endless>() && size_of::<Endless>() <= 256) };
    let mut run = Endless::new(Rules::default(), 1);
    run.careful().drive(&mut run, TICKS);
    let distance_mm = (1..=TICKS).map(|tick| u64::from(1042.min(450 + tick / 12))).sum();
    assert_eq!((run.is_over(), run.ticks(), run.distance_mm()), (false, TICKS, distance_mm));
    assert_eq!(run.score(), run.metres() + run.coin_points() + run.near_miss_points());
    assert!(run.rows_passed() > 40_000 && run.coins_taken() > 1000 && run.rows().len() == 8);
}
