//! Ways through roads that are drawn by hand, a tick to a picture, with `#` for a blocked lane.

use race_core::fair::{self, LaneSet};

use crate::support::lanes;

fn open<const TICKS: usize>(road: [&str; TICKS]) -> [LaneSet; TICKS] {
    road.map(|blocked| LaneSet::all(blocked.len() as u8) - lanes(blocked))
}

#[test]
fn a_player_reaches_one_lane_further_a_tick_if_it_is_open_at_both_ends_of_the_move() {
    let road = open(["....", "....", "#.#.", "#...", "....", "####"]);
    let reach: Vec<_> = fair::reach(lanes("#..."), &road).collect();
    assert_eq!(reach, ["##..", ".#..", ".#..", ".##.", "...."].map(lanes));
}

#[test]
fn a_lane_is_viable_if_a_way_on_leads_from_it() {
    assert_eq!(fair::viable(&open(["....", "....", "###."])), lanes(".###"));
    assert_eq!(fair::viable(&open(["....", ".#..", "##.."])), lanes(".###"));
    assert_eq!(fair::viable(&open(["..#.", "..#.", "###."])), lanes("...#"));
    assert_eq!(fair::viable(&[]), LaneSet::EMPTY);
}

#[test]
fn a_goal_is_led_to_only_through_open_lanes() {
    assert_eq!(fair::leading_to(lanes("#..."), &open(["....", "...."])), lanes("###."));
    assert_eq!(fair::leading_to(lanes("#..."), &open(["....", "#..."])), LaneSet::EMPTY);
}

#[test]
fn a_plan_moves_early_and_ends_on_the_left() {
    let road = open(["...", "...", "...", "##.", "...", "...", "..."]);
    assert_eq!(fair::plan(1, &road), Some([1, 2, 2, 2, 2, 1, 0]));
}

#[test]
fn there_is_no_plan_through_a_wall_or_from_a_blocked_lane() {
    assert_eq!(fair::plan(0, &open(["..", "##"])), None);
    assert_eq!(fair::plan(0, &open(["#.", ".."])), None);
    assert_eq!(fair::plan(0, &[]), None);
}

#[test]
fn there_is_no_plan_from_off_the_road() {
    assert_eq!([2, 8, u8::MAX].map(|start| fair::plan(start, &open(["..", ".."]))), [None; 3]);
}
