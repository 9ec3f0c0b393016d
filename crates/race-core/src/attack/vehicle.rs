//! One car that is not the player's: how it follows, signals and merges.

use super::score::Overtake;
use super::{Body, LANE_WIDTH, Length, Route, Rules, Shape, Side, Speed, lane_centre, mph, px};
use crate::fair::LaneSet;

pub(super) struct Tuning {
    pub ordinary: Engine,
    pub open_wheel: Engine,
    /// The gap to keep is the standoff plus this many ticks of the leader's travel.
    pub standoff: Length,
    pub headway_ticks: i32,
    /// A leader that is further off than this many ticks of cruising makes no difference.
    pub heed_ticks: i32,
    /// What is added to the standoff near a bend, whose inside brings cars closer together.
    pub squeeze_px_per_milliradian: i32,
    /// How far to the side of its path a vehicle still yields to the player.
    pub berth: Length,
    pub ponder_ticks: u16,
    pub signal_ticks: u16,
    pub merge_ticks: u16,
}

pub(super) struct Engine {
    pub gas: Speed,
    pub brake: Speed,
    /// Spare room is closed at the speed that would take this long. It is long enough that the
    /// brake can stop the vehicle from top speed in the room that it leaves.
    pub closing_ticks: i32,
}

/// How far a vehicle has got with a lane change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Manoeuvre {
    /// It keeps its lane.
    Cruising,
    /// It indicates, and may yet think better of it.
    Signalling,
    /// It moves across.
    Merging,
}

/// An ordinary car or a fast one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Vehicle {
    /// Where it is and how it moves.
    pub body: Body,
    /// Differs from that of every other vehicle in the run.
    pub id: u8,
    /// Chooses its looks, modulo however many a renderer has.
    pub style: u8,
    /// Whether its brake lights are on.
    pub braking: bool,
    /// Whether the player has touched it, after which it neither pays nor harms.
    pub hit: bool,
    /// How far it has got with a lane change.
    pub manoeuvre: Manoeuvre,
    pub(super) lane: u8,
    /// The lane that it is making for, or else its own.
    pub(super) goal: u8,
    /// Ticks until its manoeuvre ends, or until it next thinks of starting one.
    pub(super) timer: u16,
    pub(super) cruise: Speed,
    /// Whether it will change lane once without a reason.
    pub(super) restless: bool,
    pub(super) overtake: Overtake,
    /// Its offset when it has finished any lane change.
    line: Length,
}

/// The speeds that the things ahead of a vehicle leave it.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    /// To be approached with the pedals.
    wish: Speed,
    /// The following floor, which holds even if no brake could.
    most: Speed,
}

impl Limit {
    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self { wish: self.wish.min(other.wish), most: self.most.min(other.most) }
    }
}

impl Vehicle {
    /// A vehicle that cruises as its body does now.
    pub(super) fn new(body: Body, style: u8) -> Self {
        Self {
            body,
            id: 0,
            style,
            braking: false,
            hit: false,
            manoeuvre: Manoeuvre::Cruising,
            lane: body.lane(),
            goal: body.lane(),
            timer: 1,
            cruise: body.speed,
            restless: false,
            overtake: Overtake::default(),
            line: body.offset,
        }
    }

    /// The side whose indicator is on, from the signal to the end of the merge.
    pub fn indicator(&self) -> Option<Side> {
        Side::of(i32::from(self.goal) - i32::from(self.lane))
    }

    /// The lanes that it holds: two, from the signal to the end of the merge.
    #[inline]
    pub fn lanes(&self) -> LaneSet {
        LaneSet::only(self.lane) | LaneSet::only(self.goal)
    }

    /// Whether something ahead keeps it well under the speed that it wants.
    pub fn is_held_up(&self) -> bool {
        self.body.speed < self.cruise - mph(4)
    }

    /// The leftmost and rightmost offsets that its indicator says its middle will take.
    #[inline]
    pub(super) fn sweep(&self) -> (Length, Length) {
        (self.body.offset.min(self.line), self.body.offset.max(self.line))
    }

    /// Whether a body that keeps to no lane lies across the path ahead of it.
    #[inline]
    pub(super) fn would_meet(&self, rules: Rules, other: &Body) -> bool {
        let reach = Shape::Car.width() + rules.tuning().vehicle.berth;
        let (left, right) = self.sweep();
        other.distance > self.body.distance
            && left - reach < other.offset
            && other.offset < right + reach
    }

    #[inline]
    pub(super) const fn on_open_road(&self) -> Limit {
        Limit { wish: self.cruise, most: self.cruise }
    }

    #[inline]
    pub(super) fn behind(&self, rules: Rules, route: &Route, leader: &Body) -> Limit {
        let tuning = &rules.tuning().vehicle;
        let room = self.body.room_to(leader);
        if room > self.cruise.over(tuning.heed_ticks) {
            return self.on_open_road();
        }
        let severity = route.severity(self.body.distance).0;
        let least = tuning.standoff + px(tuning.squeeze_px_per_milliradian) / 1000 * severity;
        let pace = leader.speed.min(self.cruise);
        let wanted = least.max(tuning.standoff + pace.over(tuning.headway_ticks));
        let closing = match self.body.shape {
            Shape::OpenWheel => (room - wanted).per(tuning.open_wheel.closing_ticks),
            _ => (room - wanted).per(tuning.ordinary.closing_ticks),
        };
        Limit { wish: leader.speed + closing, most: leader.speed.max((room - least).per(1)) }
    }

    /// Whether it could fall in behind a leader with no more than a lift of the gas.
    pub(super) fn can_follow(&self, rules: Rules, route: &Route, leader: &Body) -> bool {
        self.body.room_to(leader) > rules.tuning().vehicle.standoff * 2
            && self.behind(rules, route, leader).wish >= self.body.speed.percent(90)
    }

    /// Whether its brake would stop it short of something that stands still.
    pub(super) fn can_stop_for(&self, rules: Rules, obstacle: &Body) -> bool {
        let (tuning, speed) = (&rules.tuning().vehicle, self.body.speed);
        let stopping = speed.over(speed.0 / self.engine(tuning).brake.0 + 1) / 2;
        self.body.room_to(obstacle) > tuning.standoff + stopping
    }

    #[inline]
    fn engine<'a>(&self, tuning: &'a Tuning) -> &'a Engine {
        if self.body.shape == Shape::OpenWheel { &tuning.open_wheel } else { &tuning.ordinary }
    }

    #[inline]
    pub(super) fn drive(&mut self, rules: Rules, limit: Limit, player: &Body) {
        let tuning = &rules.tuning().vehicle;
        let engine = self.engine(tuning);
        let before = self.body.speed;
        let speed = limit.wish.min(before + engine.gas).max(before - engine.brake);
        self.body.speed = speed.min(limit.most).max(Speed::ZERO);
        self.braking = (before - self.body.speed > engine.brake / 8) | (self.body.speed < mph(3));
        if self.manoeuvre != Manoeuvre::Merging {
            self.timer -= 1;
        } else if self.would_sideswipe(tuning, player) {
            self.body.sideways = Speed::ZERO;
        } else {
            self.timer -= 1;
            self.body.sideways = (self.merged_offset(tuning) - self.body.offset).per(1);
        }
        self.body.advance();
    }

    /// Whether the player has come alongside since its merge began. If so, the merge waits.
    fn would_sideswipe(&self, tuning: &Tuning, player: &Body) -> bool {
        let room = self.body.room_to(player).max(player.room_to(&self.body));
        let aside = (player.offset - self.body.offset) * self.indicator().map_or(0, Side::sign);
        room < tuning.berth && (Length::ZERO..Shape::Car.width() + tuning.berth).contains(&aside)
    }

    /// Eases out of one lane and into the next.
    fn merged_offset(&self, tuning: &Tuning) -> Length {
        let (left, whole) = (i64::from(self.timer), i64::from(tuning.merge_ticks));
        let to_go = i64::from(LANE_WIDTH.0) * left * left * (3 * whole - 2 * left) / whole.pow(3);
        self.line - Length(to_go as i32) * self.indicator().map_or(0, Side::sign)
    }

    /// Starts a manoeuvre toward a lane, which is its own if it is to cruise.
    pub(super) fn begin(&mut self, rules: Rules, manoeuvre: Manoeuvre, goal: u8) {
        let tuning = &rules.tuning().vehicle;
        self.line += lane_centre(goal) - lane_centre(self.goal);
        (self.manoeuvre, self.goal, self.body.sideways) = (manoeuvre, goal, Speed::ZERO);
        match manoeuvre {
            Manoeuvre::Cruising => (self.timer, self.lane) = (tuning.ponder_ticks, goal),
            Manoeuvre::Signalling => self.timer = tuning.signal_ticks,
            Manoeuvre::Merging => (self.timer, self.restless) = (tuning.merge_ticks, false),
        }
    }

    pub(super) fn fields(&self) -> impl Iterator<Item = i32> {
        let flags = [self.braking, self.hit, self.restless].map(u8::from);
        let small = [self.id, self.style, self.lane, self.goal, self.manoeuvre as u8];
        let wide = [self.timer.into(), self.cruise.0, self.line.0];
        let small = small.into_iter().chain(flags).chain(self.overtake.fields()).map(i32::from);
        self.body.fields().into_iter().chain(wide).chain(small)
    }
}
