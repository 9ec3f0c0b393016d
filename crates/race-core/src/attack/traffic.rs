//! All the vehicles together: who enters, who follows whom, and who may change lane.

use core::ops::{Range, RangeInclusive};

use heapless::Vec;
use rand_core::Rng;

use super::road::lanes_from;
use super::schedule::{Spawn, within};
use super::{
    Body, Curvature, LANES, Length, Manoeuvre, Route, Rules, Shape, Side, Speed, TRAFFIC_SLOTS,
    Vehicle, lane_centre, mph, px,
};
use crate::fair::LaneSet;

pub(super) struct Tuning {
    pub cruise_mph: RangeInclusive<i32>,
    /// Mostly wide, so that no line between the lanes is clear for long.
    pub off_centre_px: [i32; 9],
    pub restless_one_in: u32,
    /// Where cars stand at the start, so that the first pass comes soon.
    pub grid: [Length; 4],
    /// No car enters this near another in its lane.
    pub entrance_gap: Length,
    /// No car enters this near cars in both of the other lanes.
    pub wall_gap: Length,
    /// Cars this near in distance and in speed adjust their pace by a step, to part company.
    pub company: Length,
    pub company_speed: Speed,
    pub pace_step: Speed,
    /// Lane changes wait for road that is no sharper than this.
    pub gentle: Curvature,
    /// No car pulls out in front of a player who would reach it sooner than this.
    pub player_notice_ticks: i32,
}

/// How far ahead of the player ordinary cars enter.
pub(super) const ENTRANCE: Length = px(1200);
/// Where vehicles live, relative to the player.
pub(super) const LIVE: Range<Length> = px(-1100)..px(1300);

/// Lanes that no vehicle may enter along a stretch, and that those already there leave if they can.
#[derive(Clone, Default)]
pub(super) struct Reservation {
    pub lanes: LaneSet,
    pub stretch: Range<Length>,
}

/// What the traffic must respect, apart from itself.
pub(super) struct Surroundings<'a> {
    pub route: &'a Route,
    pub player: &'a Body,
    /// The place in a lane that a pedestrian has claimed.
    pub crossing: Option<Body>,
    pub reservations: [Reservation; 2],
}

impl Surroundings<'_> {
    fn is_reserved(&self, lane: u8, distance: Length) -> bool {
        let covers = |it: &Reservation| it.lanes.contains(lane) && it.stretch.contains(&distance);
        self.reservations.iter().any(covers)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Traffic {
    rules: Rules,
    /// Furthest ahead first, with one slot to spare for the fast car.
    pub vehicles: Vec<Vehicle, { TRAFFIC_SLOTS + 1 }, u8>,
    pub entered: u8,
}

impl Traffic {
    pub fn new(rules: Rules, rng: &mut impl Rng) -> Self {
        let mut traffic = Self { rules, vehicles: Vec::new(), entered: 0 };
        for distance in rules.tuning().traffic.grid {
            traffic.admit(traffic.ordinary_car(distance, [(); 3].map(|()| rng.next_u32())));
        }
        traffic
    }

    pub fn fast_car(&self) -> Option<&Vehicle> {
        self.vehicles.iter().find(|vehicle| vehicle.body.shape == Shape::OpenWheel)
    }

    /// The vehicles that hold a lane anywhere along a stretch.
    pub fn in_lane(&self, lane: u8, stretch: Range<Length>) -> impl Iterator<Item = &Vehicle> {
        let inside = move |it: &&Vehicle| stretch.contains(&it.body.distance);
        self.vehicles.iter().filter(move |it| it.lanes().contains(lane)).filter(inside)
    }

    /// Adds an ordinary car, unless there is no slot for it or no lane with room.
    pub fn spawn(&mut self, [first, speed, style]: Spawn, around: &Surroundings) {
        let tuning = &self.rules.tuning().traffic;
        let distance = around.player.distance + ENTRANCE;
        let taken = |lane, gap| self.in_lane(lane, distance - gap..distance + gap).next().is_some();
        let is_open = |&lane: &u8| {
            let makes_a_wall =
                (0..LANES).all(|other| other == lane || taken(other, tuning.wall_gap));
            !(around.is_reserved(lane, distance)
                || taken(lane, tuning.entrance_gap)
                || makes_a_wall)
        };
        let has_slot = self.vehicles.len() - self.fast_car().iter().len() < TRAFFIC_SLOTS;
        let car = lanes_from(first)
            .filter(is_open)
            .map(|lane| self.ordinary_car(distance, [lane.into(), speed, style]))
            .find(|car| has_slot && self.has_room_for(car, around));
        if let Some(car) = car {
            self.admit(car);
        }
    }

    pub fn admit(&mut self, mut vehicle: Vehicle) {
        vehicle.id = self.entered;
        let place = self.vehicles.partition_point(|it| it.body.distance > vehicle.body.distance);
        if self.vehicles.insert(place, vehicle).is_ok() {
            self.entered += 1;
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
            let notice = closing.over(tuning.traffic.player_notice_ticks);
            player.room_to(body) > tuning.vehicle.standoff + notice
        };
        let in_its_way = (player.offset - lane_centre(vehicle.goal)).abs() < px(84);
        let mut others = self.vehicles.iter().filter(|it| it.lanes().contains(vehicle.goal));
        (suits_player || !in_its_way) && others.all(|it| it.body == *body || suits(it))
    }

    /// Plays one tick. Every vehicle follows where the others were before it.
    #[inline]
    pub fn advance(&mut self, around: &Surroundings) {
        let (rules, route) = (self.rules, around.route);
        let mut leaders = [None::<Body>; LANES as usize];
        let mut undecided = false;
        for vehicle in &mut self.vehicles {
            let mut limit = vehicle.on_open_road();
            let mut follow =
                |leader: &Body| limit = limit.and(vehicle.behind(rules, route, leader));
            let mut join = |lane: u8| leaders[usize::from(lane)].replace(vehicle.body);
            join(vehicle.lane).inspect(&mut follow);
            if vehicle.goal != vehicle.lane {
                join(vehicle.goal).inspect(&mut follow);
            }
            let is_in_the_way = |other: &&Body| {
                (other.distance > vehicle.body.distance) & vehicle.would_meet(rules, other)
            };
            Some(around.player).filter(is_in_the_way).inspect(|it| follow(it));
            around.crossing.as_ref().filter(is_in_the_way).inspect(|it| follow(it));
            vehicle.drive(rules, limit, around.player);
            undecided |= vehicle.timer == 0;
        }
        self.tidy(around.player);
        if undecided {
            for index in 0..self.vehicles.len() {
                if self.vehicles[index].timer == 0 {
                    let (manoeuvre, goal) = self.decide(&self.vehicles[index], around);
                    self.vehicles[index].cruise =
                        self.pace_for(&self.vehicles[index], around.player);
                    self.vehicles[index].begin(rules, manoeuvre, goal);
                }
            }
        }
    }

    /// Restores the order, and lets go of vehicles that are far out of sight.
    #[inline]
    fn tidy(&mut self, player: &Body) {
        let vehicles = &mut self.vehicles;
        if !vehicles.is_sorted_by(|a, b| a.body.distance >= b.body.distance) {
            // The id breaks ties, so that the order owes nothing to the sorting algorithm.
            vehicles.sort_unstable_by_key(|it| (-it.body.distance, it.id));
        }
        let is_live = |it: &Vehicle| LIVE.contains(&(it.body.distance - player.distance));
        if !vehicles.first().into_iter().chain(vehicles.last()).all(is_live) {
            vehicles.retain(is_live);
        }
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
        let (tuning, body) = (&self.rules.tuning().traffic, &vehicle.body);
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
        let (slowest, fastest) = tuning.cruise_mph.clone().into_inner();
        (vehicle.cruise + tuning.pace_step * urge.signum()).clamp(mph(slowest), mph(fastest))
    }

    /// Asked before the signal, and again before the merge.
    fn may_change_lane(&self, vehicle: &Vehicle, around: &Surroundings) -> bool {
        let (tuning, from) = (self.rules.tuning(), vehicle.body.distance);
        let ticks = vehicle.timer + tuning.vehicle.merge_ticks;
        let to = from + mph(*tuning.traffic.cruise_mph.end()).over(ticks.into());
        !around.is_reserved(vehicle.goal, from)
            && self.has_room_for(vehicle, around)
            && around.route.is_within(tuning.traffic.gentle, from, to)
    }

    fn ordinary_car(&self, distance: Length, [lane, speed, style]: Spawn) -> Vehicle {
        let tuning = &self.rules.tuning().traffic;
        let [looks, line, temper, delay] = style.to_le_bytes();
        let offset = self.line_in((lane % u32::from(LANES)) as u8, line.into());
        let body = Body::new(Shape::Car, distance, offset, mph(within(&tuning.cruise_mph, speed)));
        let mut car = Vehicle::new(body, looks);
        car.restless = u32::from(temper).is_multiple_of(tuning.restless_one_in);
        car.timer = self.rules.tuning().vehicle.ponder_ticks + u16::from(delay);
        car
    }

    /// The offset in a lane that a draw picks.
    pub fn line_in(&self, lane: u8, draw: u32) -> Length {
        let choices = &self.rules.tuning().traffic.off_centre_px;
        lane_centre(lane) + px(choices[draw as usize % choices.len()])
    }
}
