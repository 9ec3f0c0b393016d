//! Attack as a road scene. One of its pixels is one world unit.

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

use glam::Vec2;
use race_core::Game;
use race_core::attack::{
    self, Attack, BARRIER, Body, DRAWN_AHEAD, DRAWN_BEHIND, KERB_EDGE, LANE_WIDTH, LANES, Length,
    Pedal, Pedestrian, Phase, SIGHT_AHEAD, SIGHT_BEHIND, Shape, Side, TICK_RATE, lane_centre,
};

use super::{is_skidding, side_name};
use crate::view::{Biome, CentreLine, Person, Place, RoadScene, Role, Sight, Vehicle, Warning};

/// Enough road for the corners of a wide screen at the widest zoom.
const LAID: Range<f32> = -1900.0..2300.0;
const FADE: f32 = 120.0;
const MAP_LENGTH: f32 = 4000.0;
/// Ticks for which a light is on, and then off.
const BLINK: u32 = 12;
const LANE_NAMES: [&str; LANES as usize] = ["left", "middle", "right"];

fn heading_at(race: &Attack) -> impl Fn(f32) -> f32 {
    |distance| race.route().heading(Length::from_px(distance)).radians()
}

/// Where a body will be after this much of a tick, measured from the start.
fn place_of(body: &Body, fraction: f32) -> Place {
    let seconds = fraction / TICK_RATE as f32;
    Place {
        along: body.distance.px() + body.speed.px_per_second() * seconds,
        across: body.offset.px() + body.sideways.px_per_second() * seconds,
    }
}

fn opacity(along: f32) -> f32 {
    ((DRAWN_AHEAD.px() - along).min(along + DRAWN_BEHIND.px()) / FADE).clamp(0.0, 1.0)
}

pub fn scene(race: &Attack, fraction: f32) -> RoadScene {
    let car = race.car();
    let travelled = place_of(&car.body, fraction).along;
    let place = |body: &Body| {
        let Place { along, across } = place_of(body, fraction);
        Place { along: along - travelled, across }
    };

    let mut player =
        Vehicle { angle: car.body.angle().radians(), ..Vehicle::player(place(&car.body)) };
    player.lights.brake = car.pedal == Pedal::Brake;
    (player.skidding, player.on_gravel, player.wrecked) =
        (is_skidding(race), car.is_on_gravel(), car.is_recovering());

    // A little over, for the outer lane of a bend.
    let sight = Sight {
        ahead: SIGHT_AHEAD.px() + 45.0,
        behind: SIGHT_BEHIND.px() + 65.0,
        aside: 440.0,
        tightest_zoom: 1.05,
    };
    let mut scene = RoadScene::straight(LANES, LANE_WIDTH.px(), travelled.into(), sight, player);
    scene.line = CentreLine::winding(travelled, LAID, 24.0, heading_at(race));
    scene.runoff = BARRIER.px() - KERB_EDGE.px();
    scene.biomes.first = Biome::nth(race.seed());
    scene.finish_lines = vec![60.0 - travelled];
    // The mean of the road in sight turns more gently than the road under the car.
    scene.camera_heading =
        (-1..7).map(|step| heading_at(race)(travelled + 80.0 * step as f32)).sum::<f32>() / 8.0;
    let traffic =
        race.vehicles().iter().map(|other| vehicle(other, place(&other.body), race.ticks()));
    scene.add_traffic(traffic.filter(|vehicle| vehicle.opacity > 0.0));
    let people = race.pedestrians().iter().map(|walker| person(walker, place(&walker.body)));
    scene.people = people.filter(|person| person.opacity > 0.0).collect();
    scene.warnings = if race.is_over() { Vec::new() } else { warnings(race) };
    scene
}

fn vehicle(other: &attack::Vehicle, place: Place, tick: u32) -> Vehicle {
    let shape = other.body.shape;
    let mut vehicle = Vehicle {
        role: if shape == Shape::OpenWheel { Role::Racer } else { Role::Traffic },
        angle: other.body.angle().radians(),
        size: Vec2::new(shape.width().px(), shape.length().px()),
        wrecked: other.hit,
        // A car that was hit does no more harm, so it must not look solid.
        opacity: opacity(place.along) * if other.hit { 0.55 } else { 1.0 },
        ..Vehicle::traffic(place, other.style.into())
    };
    vehicle.lights.brake = other.braking;
    let is_bright = (tick / BLINK).is_multiple_of(2);
    vehicle.lights.indicators =
        [Side::Left, Side::Right].map(|side| is_bright && other.indicator() == Some(side));
    vehicle
}

fn person(walker: &Pedestrian, place: Place) -> Person {
    let ticks_a_step = if walker.phase == Phase::Retreating { 8 } else { 4 };
    Person {
        place,
        size: Shape::Pedestrian.width().px(),
        facing: walker.walking().map_or(-walker.side.sign(), Side::sign) as f32 * FRAC_PI_2,
        style: walker.style.into(),
        stride: walker.walking().map_or(0, |_| u32::from(walker.phase_ticks) / ticks_a_step),
        is_hazard: !matches!(walker.phase, Phase::Watching | Phase::Startled),
        opacity: opacity(place.along),
    }
}

fn warnings(race: &Attack) -> Vec<Warning> {
    let sign = |along: f32, lane| Place { along, across: lane_centre(lane).px() };
    let pedestrian = race.pedestrian_warning().map(|warning| {
        let side = side_name(warning.side);
        let text = if warning.in_road {
            format!("Pedestrian in {side} lane")
        } else {
            format!("Pedestrian from {side}")
        };
        let along = warning.lead.px().min(SIGHT_AHEAD.px() - 60.0);
        Warning {
            text,
            signs: (!warning.in_road && warning.lead < DRAWN_AHEAD)
                .then(|| sign(along, warning.side.lane()))
                .into_iter()
                .collect(),
        }
    });
    let fast_car = race.fast_car_warning().map(|warning| {
        let lanes: Vec<_> =
            warning.lanes.iter().map(|lane| LANE_NAMES[usize::from(lane)]).collect();
        let what = if warning.yielding { "Fast car waiting" } else { "Fast car behind" };
        Warning {
            text: format!("{what}: {} lane", lanes.join(" and ")),
            signs: warning.lanes.iter().map(|lane| sign(40.0 - SIGHT_BEHIND.px(), lane)).collect(),
        }
    });
    pedestrian.into_iter().chain(fast_car).collect()
}

pub fn map(race: &Attack) -> Vec<Vec2> {
    const POINTS: u8 = 50;
    let step = MAP_LENGTH / f32::from(POINTS);
    let line =
        CentreLine::winding(race.car().body.distance.px(), 0.0..MAP_LENGTH, step, heading_at(race));
    (0..=POINTS)
        .map(|index| {
            line.locate(Place { along: f32::from(index) * step, across: 0.0 }).position / MAP_LENGTH
        })
        .collect()
}
