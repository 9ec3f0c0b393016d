//! The centre line, its guide speeds and its previews.

use race_core::attack::{Angle, BendKind, Curvature, Length, mph, px};

use super::start;

#[test]
fn curvature_is_the_rate_at_which_the_heading_changes() {
    let race = start(1);
    for distance in (-1000..46_000).step_by(37).map(px) {
        let turn = race.route().heading(distance + px(5)) - race.route().heading(distance - px(5));
        let error = turn.radians() / 10.0 - race.route().curvature(distance).per_px();
        assert!(error.abs() < 2e-5, "{error} at {} px", distance.px());
    }
}

#[test]
fn each_bend_turns_to_its_side_and_joins_the_straights_smoothly() {
    let race = start(2);
    let route = race.route();
    for bend in route.bends() {
        assert!(route.curvature(bend.start + px(200)) * bend.side.sign() > Curvature::ZERO);
        for join in [bend.start + px(1), bend.end - px(1)] {
            assert!(route.heading(join).abs().radians() < 1e-4);
            assert!(route.curvature(join).abs().per_px() < 1e-5);
        }
        let late = route.heading(bend.end - px(400)) * bend.side.sign();
        assert_eq!(late < Angle::ZERO, bend.kind == BendKind::Chicane);
    }
}

#[test]
fn every_three_bends_hold_one_of_each_kind_and_they_outlast_any_run() {
    for race in (1..=50).map(start) {
        let bends = race.route().bends();
        assert!(bends.chunks(3).all(|it| (0..3).all(|i| it[i].kind != it[(i + 1) % 3].kind)));
        assert_eq!(bends[0].start, px(1800));
        assert!(bends.last().unwrap().end > px(90 * 5 * 90));
    }
}

#[test]
fn the_guide_speed_follows_the_greatest_curvature_within_220_px() {
    let race = start(3);
    for distance in (0..48_000).step_by(55) {
        let nearby = (-220..=220).map(|step| race.route().curvature(px(distance + step)).abs());
        let expected = (170.0 / nearby.max().unwrap().per_px()).sqrt().min(450.0);
        let guide = race.route().guide_speed(px(distance)).px_per_second();
        assert!((guide / expected - 1.0).abs() < 0.03, "{guide} against {expected} at {distance}");
    }
}

#[test]
fn the_preview_names_the_next_bend_until_it_is_over() {
    let race = start(4);
    let [first, second, ..] = *race.route().bends() else { unreachable!() };
    let preview = |distance| race.route().preview(distance).map(|it| (it.bend, it.lead)).unwrap();
    assert_eq!(preview(px(300)), (first, px(1500)));
    assert_eq!(preview(first.end - px(1)), (first, Length::ZERO));
    assert_eq!(preview(first.end), (second, second.start - first.end));
    for bend in race.route().bends().iter().skip(2) {
        let guide = race.route().preview(bend.start).unwrap().guide_speed;
        assert_eq!(guide < mph(60), bend.kind != BendKind::Sweep);
    }
}
