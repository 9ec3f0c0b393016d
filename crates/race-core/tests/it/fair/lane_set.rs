//! Every set of lanes beside a `BTreeSet`.

use std::collections::BTreeSet;

use race_core::fair::LaneSet;

use crate::support::lanes;

fn every_set() -> impl Iterator<Item = (LaneSet, BTreeSet<u8>)> {
    let twin = |bits: u8| (0..8).filter(|lane| bits & 1 << lane != 0).collect();
    (0..=u8::MAX).map(move |bits| (LaneSet::from_bits(bits), twin(bits)))
}

#[test]
fn a_set_knows_its_lanes() {
    for (set, twin) in every_set() {
        assert!(set.iter().eq(twin.iter().copied()));
        assert_eq!(twin.iter().chain(&twin).copied().collect::<LaneSet>(), set);
        assert_eq!((usize::from(set.len()), set.is_empty()), (twin.len(), twin.is_empty()));
        assert_eq!((set.first(), LaneSet::from_bits(set.bits())), (twin.first().copied(), set));
        for lane in (0..10).chain([u8::MAX]) {
            assert_eq!(set.contains(lane), twin.contains(&lane));
            assert_eq!(set.nearest(lane), twin.iter().copied().min_by_key(|l| l.abs_diff(lane)));
        }
    }
}

#[test]
fn operators_act_as_on_any_set() {
    for (a, twin_a) in every_set() {
        for (b, twin_b) in every_set().step_by(37) {
            let twins = [&twin_a | &twin_b, &twin_a & &twin_b, &twin_a - &twin_b];
            assert_eq!([a | b, a & b, a - b], twins.map(LaneSet::from_iter));
            assert_eq!(a.covers(b), twin_a.is_superset(&twin_b));
        }
    }
}

#[test]
fn widening_takes_in_the_lanes_within_so_many_steps() {
    for (set, twin) in every_set() {
        for steps in [0, 1, 2, 7, u32::MAX] {
            let is_near = |&lane: &u8| twin.iter().any(|l| u32::from(l.abs_diff(lane)) <= steps);
            assert_eq!(set.widened_by(steps), (0..8).filter(is_near).collect());
        }
    }
}

#[test]
fn a_set_prints_as_a_picture() {
    assert_eq!(format!("{:?}", lanes("#.##")), "#.##....");
    assert_eq!([None, Some(0), Some(2)].map(LaneSet::from), ["", "#", "..#"].map(lanes));
    assert_eq!([0, 3, 8].map(LaneSet::all), ["", "###", "########"].map(lanes));
}
