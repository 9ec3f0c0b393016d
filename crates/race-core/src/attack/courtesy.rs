//! What vehicles decide: when a lane has room, when to change to it, and what pace to keep.

use core::ops::Range;

use super::traffic::Traffic;
use super::{
    Body, Curvature, LANES, Length, Manoeuvre, Route, Shape, Side, Speed, Vehicle, lane_centre,
    mph, px,
};
use crate::fair::LaneSet;

pub(super) struct Tuning {
    /// Cars this near in distance and in speed adjust their pace by a step, to part company.
    pub company: Length,
    pub company_speed: Speed,
    pub pace_step: Speed,
    /// Lane changes wait for road that is no sharper than this.
    pub gentle: Curvature,
    /// No car pulls out in front of a player who would reach it sooner than this.
    pub player_notice_ticks: i32,
}

/// A player this near the middle of a lane has a wheel in it, or is about to.
const ASTRIDE: Length = px(84);

/// Lanes that no vehicle may enter along a stretch, and that those already there leave if they can.
pub(super) struct Reservation {
    pub lanes: LaneSet,
    pub stretch: Range<Length>,
}

/// What the traffic must respect, apart from itself.
pub(super) struct Surroundings<'a> {
    pub route: &'a Route,
    pub player: &'a Body,
    pub reservations: [Option<Reservation>; 2],
}

impl Surroundings<'_> {
    pub fn is_reserved(&self, lane: u8, distance: Length) -> bool {
        let covers = |it: &Reservation| it.lanes.contains(lane) && it.stretch.contains(&distance);
        self.reservations.iter().flatten().any(covers)
    }
}

impl Traffic {
    /// Gives each vehicle whose timer has run out its next manoeuvre and its pace.
    pub fn deliberate(&mut self, around: &Surroundings) {
        for index in 0..self.vehicles.len() {
            let vehicle = &self.vehicles[index];
            if vehicle.timer == 0 {
                let (manoeuvre, goal) = self.decide(vehicle, around);
                self.vehicles[index].cruise = self.pace_for(vehicle, around.player);
                self.vehicles[index].begin(self.rules, manoeuvre, goal);
            }
        }
    }

    /// Whether a vehicle can take the lane that it is making for without making anyone brake hard.
    pub fn has_room_for(&self, vehicle: &Vehicle, around: &Surroundings) -> bool {
        let (rules, route, player, body) = (self.rules, around.route, around.player, &vehicle.body);
        let suits = |other: &Vehicle| {
            if other.body.distance > body.distance {
                vehicle.can_follow(rules, route, &other.body)
            } else {
                other.can_follow(rules, route, body)
            }
        };
        let suits_player = if player.distance > body.distance {
            vehicle.can_follow(rules, route, player)
        } else {
            let tuning = rules.tuning();
            let closing = (player.speed - body.speed).max(mph(10));
            let notice = closing.over(tuning.courtesy.player_notice_ticks);
            player.room_to(body) > tuning.vehicle.standoff + notice
        };
        let in_its_way = (player.offset - lane_centre(vehicle.goal)).abs() < ASTRIDE;
        let mut others = self.vehicles.iter().filter(|it| it.lanes().contains(vehicle.goal));
        let is_itself = |other: &Vehicle| other.body == *body;
        (suits_player || !in_its_way) && others.all(|it| is_itself(it) || suits(it))
    }

    /// What a vehicle does when its timer has run out, and toward which lane.
    fn decide(&self, vehicle: &Vehicle, around: &Surroundings) -> (Manoeuvre, u8) {
        let stay = (Manoeuvre::Cruising, vehicle.lane);
        match vehicle.manoeuvre {
            Manoeuvre::Merging => (Manoeuvre::Cruising, vehicle.goal),
            Manoeuvre::Signalling if self.may_change_lane(vehicle, around) => {
                (Manoeuvre::Merging, vehicle.goal)
            }
            Manoeuvre::Signalling => stay,
            Manoeuvre::Cruising => {
                let must_give_way = around.is_reserved(vehicle.lane, vehicle.body.distance);
                if !(vehicle.restless || vehicle.is_held_up() || must_give_way) {
                    return stay;
                }
                let side = Side::drawn(vehicle.id.into());
                let lanes =
                    [side, side.opposite()].map(|it| vehicle.lane.wrapping_add_signed(it as i8));
                let open = lanes.into_iter().filter(|&lane| lane < LANES).find(|&lane| {
                    let mut signalling = *vehicle;
                    signalling.begin(self.rules, Manoeuvre::Signalling, lane);
                    self.may_change_lane(&signalling, around)
                });
                open.map_or(stay, |lane| (Manoeuvre::Signalling, lane))
            }
        }
    }

    /// Breaks up rolling walls and trains: of two cars that keep company, the one ahead speeds up
    /// and the other eases off.
    fn pace_for(&self, vehicle: &Vehicle, player: &Body) -> Speed {
        let (tuning, body) = (&self.rules.tuning().courtesy, &vehicle.body);
        if body.shape == Shape::OpenWheel {
            return vehicle.cruise;
        }
        let keeps_pace = |other: &&Body| {
            (other.distance - body.distance).abs() < tuning.company
                && (other.speed - body.speed).abs() < tuning.company_speed
        };
        let urge = |other: &Body| {
            let is_neighbour = other.lane().abs_diff(body.lane()) <= 1;
            (body.distance - other.distance).0.signum() * i32::from(is_neighbour)
        };
        let tailgater = Some(player)
            .filter(|player| player.lane() == body.lane() && player.distance < body.distance);
        let others = self.vehicles.iter().map(|it| &it.body).chain(tailgater);
        let urge: i32 = others.filter(keeps_pace).map(urge).sum();
        let (slowest, fastest) = self.rules.tuning().traffic.cruise_mph.clone().into_inner();
        (vehicle.cruise + tuning.pace_step * urge.signum()).clamp(mph(slowest), mph(fastest))
    }

    /// Asked before the signal, and again before the merge.
    fn may_change_lane(&self, vehicle: &Vehicle, around: &Surroundings) -> bool {
        let (tuning, from) = (self.rules.tuning(), vehicle.body.distance);
        let ticks = vehicle.timer + tuning.vehicle.merge_ticks;
        let to = from + mph(*tuning.traffic.cruise_mph.end()).over(ticks.into());
        !around.is_reserved(vehicle.goal, from)
            && self.has_room_for(vehicle, around)
            && around.route.is_within(tuning.courtesy.gentle, from, to)
    }
}
