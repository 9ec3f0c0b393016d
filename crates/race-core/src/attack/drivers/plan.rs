//! Choosing a line and a pedal from what is in sight.

use core::array;

use super::sight::{Hazard, Hazards, Sight, Span, lane_span};
use crate::Input;
use crate::attack::{
    Body, Car, Curvature, LANES, Length, Pedal, ROAD_EDGE, Shape, Speed, lane_centre, mph, px,
};

/// What tells one driver from another.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub top: Speed,
    /// The share of the grip limit at which it takes a bend.
    pub grip_percent: i32,
    /// The room that it leaves beside another car, and behind one.
    pub clearance: Length,
    pub standoff: Length,
    /// The share of the brake that it counts on.
    pub braking_percent: i32,
    /// The gap at which it tries to pass, if it hunts near misses.
    pub shave: Option<Length>,
}

/// A line is worth the distance that could be driven on it in this time.
const HORIZON_TICKS: i32 = 150;
/// The road ahead is read at points this far apart.
const STRIDE: Length = px(70);

/// The most that anything ahead is trusted to keep up: a fast car may soon meet traffic.
const TRAFFIC_PACE: Speed = mph(43);

pub struct Plan {
    pub line: Length,
    pub pedal: Input,
}

impl Plan {
    /// Plans for `car`, which is where the driver expects to be `late` ticks after the look.
    pub fn new(style: &Style, sight: &Sight, car: &Car, late: i32, held: Option<Length>) -> Self {
        let hazards = sight.hazards.iter().map(|hazard| expect(hazard, late)).collect();
        let bends =
            array::from_fn(|step| sight.curvature(car.body.distance + STRIDE * step as i32));
        let scene = Scene { style, sight, car, hazards, bends };

        let shaving = scene.shaving_lines().chain(held.filter(|_| style.shave.is_some()));
        let lines = (0..LANES).map(lane_centre).chain(shaving);
        let best = lines.filter(|&line| scene.is_open(line)).max_by_key(|&line| {
            let loyalty = if Some(line) == held { px(50) } else { Length::ZERO };
            scene.worth(line) + loyalty
        });
        // Boxed in, it stays put. To pick the spot afresh each time would let a bend carry it off.
        let here = car.resting_offset();
        let line = best.or(held.filter(|&held| (held - here).abs() < px(20))).unwrap_or(here);
        Self { line, pedal: pedal_for(car, scene.speed_limit(line)) }
    }
}

/// Where a hazard will be, on the gloomy side: brake lights stay on, and no car stays fast.
fn expect(hazard: &Hazard, ticks: i32) -> Hazard {
    let mut body = hazard.body;
    body.distance += body.speed.over(ticks);
    if hazard.braking {
        body.speed = (body.speed.min(TRAFFIC_PACE) - mph(10)).max(Speed::ZERO);
    }
    Hazard { body, ..*hazard }
}

/// Leaves a band of coasting between the gas and the brake, so that the keys do not dither.
fn pedal_for(car: &Car, limit: Speed) -> Input {
    let spare = limit - car.body.speed;
    // With no pedal, a slow car gathers speed.
    let coasting_slows = car.body.speed > mph(44);
    let brake = spare < if coasting_slows { mph(-2) } else { mph(1) };
    let gas = spare > if car.pedal == Pedal::Gas { mph(2) } else { mph(7) };
    Input::DOWN.when(brake) | Input::UP.when(gas)
}

/// The space between two spans of offsets.
fn apart(a: Span, b: Span) -> Length {
    (a.0 - b.1).max(b.0 - a.1).max(Length::ZERO)
}

struct Scene<'a> {
    style: &'a Style,
    sight: &'a Sight<'a>,
    car: &'a Car,
    hazards: Hazards,
    bends: [Curvature; 6],
}

impl Scene<'_> {
    /// The lines just beside the next two cars, where they are on the tarmac.
    fn shaving_lines(&self) -> impl Iterator<Item = Length> {
        let next =
            self.hazards.iter().rev().filter(|it| it.pays && self.is_ahead(&it.body)).take(2);
        let lines = next.zip(self.style.shave.into_iter().cycle()).flat_map(|(hazard, shave)| {
            let beside = Shape::Car.width() + shave + self.bend_allowance();
            [hazard.sweep.0 - beside, hazard.sweep.1 + beside]
        });
        lines.filter(|line| line.abs() < ROAD_EDGE - px(30))
    }

    /// Whether the car can move to a line without meeting anything on the way.
    fn is_open(&self, line: Length) -> bool {
        let (me, path) = (&self.car.body, self.path_to(line));
        let nears = |span: Span| {
            let closest = apart(path, span);
            closest < self.berth() && closest < apart(self.path_to(me.offset), span)
        };
        let is_in_the_way = |hazard: &Hazard| {
            let other = &hazard.body;
            let too_close = if other.distance > me.distance {
                me.room_to(other) < self.style.standoff / 2
                    || me.speed > self.speed_behind(other) + mph(5)
            } else {
                let closing = (other.speed - me.speed.min(mph(45)).percent(85)).over(45);
                other.room_to(me) < self.style.clearance + closing.max(Length::ZERO)
            };
            too_close && (nears(hazard.sweep) || nears((other.offset, other.offset)))
        };
        !self.sight.menaced.iter().map(lane_span).any(nears)
            && !self.hazards.iter().any(is_in_the_way)
    }

    /// How far the car would get on a line, plus a prize for a near miss, less the bother of moving.
    fn worth(&self, line: Length) -> Length {
        let me = &self.car.body;
        let (mut run, mut prize) = (self.style.top.over(HORIZON_TICKS), Length::ZERO);
        for hazard in self.hazards.iter().filter(|it| self.is_ahead(&it.body)) {
            let (room, aside) = (me.room_to(&hazard.body), apart((line, line), hazard.sweep));
            if aside < self.berth() {
                run = run.min(room + hazard.body.speed.over(HORIZON_TICKS) - self.style.standoff);
            } else if hazard.pays && aside < Shape::Car.width() + px(10) {
                prize = prize.max(px(400) - room.max(Length::ZERO) / 2);
            }
        }
        let menaced = self.sight.menaced.contains(Body { offset: line, ..*me }.lane());
        run + self.style.shave.map_or(Length::ZERO, |_| prize)
            - (line - me.offset).abs() / 3
            - px(300) * menaced.into()
    }

    /// The speed from which the car can still slow for all that is on its way to a line.
    fn speed_limit(&self, line: Length) -> Speed {
        let (me, path) = (&self.car.body, self.path_to(line));
        let blocks = |it: &&Hazard| {
            // Once level with a car, the way out is forward.
            let level = me.room_to(&it.body) < Length::ZERO;
            let berth = if level { Shape::Car.width() - px(4) } else { self.berth() };
            it.body.distance > me.distance && apart(path, it.sweep) < berth
        };
        let traffic = self.hazards.iter().filter(blocks).map(|it| self.speed_behind(&it.body));
        let bends = (0..).zip(self.bends).map(|(step, bend)| {
            let inside = if bend > Curvature::ZERO { path.1 } else { path.0 };
            let speed = self.car.grip_limit(inside, bend).min(self.style.top * 2);
            self.slowing_to(speed.percent(self.style.grip_percent), STRIDE * (step - 1).max(0))
        });
        traffic.chain(bends).fold(self.style.top, Speed::min)
    }

    fn speed_behind(&self, leader: &Body) -> Speed {
        let spare = self.car.body.room_to(leader) - self.style.standoff - self.bend_allowance() * 3;
        let pace = leader.speed.min(TRAFFIC_PACE);
        pace + self.slowing_to(Speed::ZERO, spare.max(Length::ZERO)).min(spare.per(20))
    }

    /// The speed from which the brake gets the car down to another within some room.
    fn slowing_to(&self, speed: Speed, room: Length) -> Speed {
        let braking = self.sight.rules.tuning().car.brake.percent(self.style.braking_percent);
        let squared = i64::from(speed.0).pow(2) + 2 * i64::from(braking.0) * i64::from(room.0);
        Speed(squared.isqrt() as i32)
    }

    fn is_ahead(&self, other: &Body) -> bool {
        other.room_to(&self.car.body) < Length::ZERO
    }

    /// The offsets that the car's middle will take on its way to a line.
    fn path_to(&self, line: Length) -> Span {
        let (now, soon) = (self.car.body.offset, self.car.resting_offset());
        (now.min(soon).min(line), now.max(soon).max(line))
    }

    /// How far from another's middle the car keeps its own.
    fn berth(&self) -> Length {
        Shape::Car.width() + self.style.clearance + self.bend_allowance()
    }

    /// Extra room for the wobble of holding a line in a bend.
    fn bend_allowance(&self) -> Length {
        let sharpest = self.bends.iter().fold(0, |most, bend| bend.abs().0.max(most));
        px(4) * (sharpest / 1000)
    }
}
