//! One run: the order in which things happen in a tick.

use core::time::Duration;

use heapless::Vec;

use super::courtesy::Surroundings;
use super::crossing::Scene;
use super::fast_car::{self, Booking};
use super::pedestrian::{PEDESTRIAN_SLOTS, active};
use super::schedule::Encounter;
use super::traffic::Traffic;
use super::{
    Car, Careful, Length, Pedestrian, RUN_TICKS, Route, Rules, Schedule, Scorecard, Shape, Vehicle,
    px,
};
use crate::checksum::Checksum;
use crate::fair::LaneSet;
use crate::random::Stream;
use crate::{Events, Game, Input, Outcome, Seed};

/// A run of Attack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Attack {
    rules: Rules,
    seed: Seed,
    ticks: u32,
    pub(super) route: Route,
    pub(super) schedule: Schedule,
    pub(super) car: Car,
    pub(super) traffic: Traffic,
    /// Only the newest can be active. The others stay until they are out of sight.
    pub(super) pedestrians: Vec<Pedestrian, PEDESTRIAN_SLOTS, u8>,
    pub(super) booking: Option<Booking>,
    pub(super) scorecard: Scorecard,
}

impl Attack {
    /// The fast car, on the road or as it would enter.
    pub(super) fn fast_car(&self) -> Option<Vehicle> {
        let booked = self.booking.map(|booking| booking.car(&self.car.body));
        booked.or_else(|| self.traffic.fast_car().copied())
    }

    /// Announces the encounter that is due, unless one of its kind is still about.
    fn announce(&mut self) -> Events {
        let (rules, player) = (self.rules, &self.car.body);
        match self.schedule.encounter(self.ticks) {
            Some(Encounter::Pedestrian(draws)) if active(&self.pedestrians).is_none() => {
                let scene = Scene {
                    route: &self.route,
                    traffic: &self.traffic,
                    player,
                    menaced: LaneSet::EMPTY,
                };
                let placed = Pedestrian::place(rules, self.ticks, draws, &scene);
                let added = placed.is_some_and(|it| self.pedestrians.push(it).is_ok());
                if added { Events::PEDESTRIAN_WARNING } else { Events::empty() }
            }
            Some(Encounter::FastCar(draws)) if self.fast_car().is_none() => {
                self.booking = Some(Booking::new(rules, draws, &self.traffic, player));
                Events::empty()
            }
            _ => Events::empty(),
        }
    }

    fn move_traffic(&mut self) -> Events {
        let (player, pedestrian) = (&self.car.body, active(&self.pedestrians));
        let crossing = pedestrian.and_then(Pedestrian::crossing);
        let undecided = self.traffic.advance(&self.route, player, crossing.as_ref());
        let spawn = self.schedule.spawn(self.ticks);
        if !undecided && spawn.is_none() && self.booking.is_none() {
            return Events::empty();
        }

        let reservations = [
            pedestrian.map(|pedestrian| pedestrian.reservation(player)),
            self.fast_car().map(|car| fast_car::reservation(self.rules, &car)),
        ];
        let around = Surroundings { route: &self.route, player, reservations };
        if undecided {
            self.traffic.deliberate(&around);
        }
        if let Some(draws) = spawn {
            self.traffic.spawn(draws, &around);
        }
        let Some(booking) = self.booking else { return Events::empty() };
        let is_lull_in = |ticks: u16| self.schedule.is_lull(self.ticks + u32::from(ticks));
        self.booking = booking.advance(self.rules, is_lull_in, &mut self.traffic, &around);
        let is_news = !booking.announced && self.booking.is_some_and(|it| it.announced);
        if is_news { Events::FAST_CAR_WARNING } else { Events::empty() }
    }

    fn move_pedestrians(&mut self) -> Events {
        let (player, mut events) = (&self.car.body, Events::empty());
        // Only someone who has yet to dash cares, and finding out is not free.
        let is_poised = active(&self.pedestrians).is_some_and(|it| !it.is_in_road());
        let warning = is_poised.then(|| self.fast_car_warning()).flatten();
        let menaced = warning.map_or(LaneSet::EMPTY, |warning| warning.lanes);
        let scene = Scene { route: &self.route, traffic: &self.traffic, player, menaced };
        for pedestrian in &mut self.pedestrians {
            events |= pedestrian.advance(self.ticks, &scene);
            events |= pedestrian.touch(player, &self.route);
        }
        self.pedestrians.retain(|pedestrian| !pedestrian.is_done(player));
        self.scorecard.pedestrians += u32::from(events.contains(Events::PEDESTRIAN_DASH));
        events
    }

    /// Finds the vehicles that the player touches, is level with or has got past.
    fn meet_vehicles(&mut self) -> Events {
        let (player, mut events) = (&self.car.body, Events::empty());
        let is_near = |it: &&mut Vehicle| (it.body.distance - player.distance).abs() < px(170);
        for vehicle in self.traffic.vehicles.iter_mut().filter(is_near) {
            let (body, overtake) = (&vehicle.body, &mut vehicle.overtake);
            let gap = if vehicle.hit { None } else { player.gap(body, &self.route) };
            if gap.is_some_and(|gap| gap < Length::ZERO) {
                vehicle.hit = true;
                events |= Events::CRASH;
            }
            if overtake.settled || vehicle.hit {
                continue;
            }
            if body.shape == Shape::OpenWheel {
                if body.distance > player.distance {
                    overtake.settled = true;
                    self.scorecard.fast_cars += 1;
                    events |= Events::FAST_CAR_PASS;
                }
            } else if body.room_to(player) > Length::ZERO {
                overtake.settled = true;
                events |= self.scorecard.pass(self.ticks + 1, *overtake, player.speed);
            } else if player.room_to(body) < Length::ZERO {
                overtake.alongside(self.rules, player, gap);
            }
        }
        events
    }
}

impl Game for Attack {
    type Rules = Rules;
    type Careful = Careful;

    fn new(rules: Rules, seed: Seed) -> Self {
        // The starting grid is part of the course, so it is drawn with the route.
        let mut course = Stream::Route.of(seed);
        Self {
            rules,
            seed,
            ticks: 0,
            route: Route::new(rules, &mut course),
            schedule: Schedule::new(rules, seed),
            car: Car::new(rules),
            traffic: Traffic::new(rules, &mut course),
            pedestrians: Vec::new(),
            booking: None,
            scorecard: Scorecard::new(rules),
        }
    }

    /// `LEFT` and `RIGHT` steer. `UP` is the gas; `DOWN` is the brake and wins over it.
    fn step(&mut self, input: Input) -> Events {
        if self.is_over() {
            return Events::empty();
        }
        let (route, distance) = (&self.route, self.car.body.distance);
        let was_recovering = self.car.is_recovering();
        self.car.drive(input, route.curvature(distance), || route.guide_speed(distance));
        let mut events =
            self.move_traffic() | self.move_pedestrians() | self.meet_vehicles() | self.announce();
        if was_recovering {
            events.remove(Events::CRASH);
        } else if events.contains(Events::CRASH) {
            self.car.crash();
            self.scorecard.crash();
        }
        self.ticks += 1;
        events.set(Events::FINISH, self.is_over());
        events
    }

    fn tick_length(&self) -> Duration {
        Duration::from_nanos(16_666_667)
    }

    #[inline]
    fn ticks(&self) -> u32 {
        self.ticks
    }

    #[inline]
    fn outcome(&self) -> Outcome {
        if self.ticks < RUN_TICKS { Outcome::Running } else { Outcome::Finished }
    }

    fn score(&self) -> u32 {
        self.scorecard.points.total()
    }

    fn checksum(&self) -> u64 {
        let vehicles = &self.traffic.vehicles;
        Checksum::new()
            .with([self.rules.version().get(), self.traffic.entered, vehicles.len() as u8])
            .with([self.pedestrians.len() as u8, self.booking.is_some().into()])
            .with([self.seed, self.ticks])
            .with(self.schedule.fields())
            .with(self.car.fields())
            .with(vehicles.iter().flat_map(Vehicle::fields))
            .with(self.pedestrians.iter().flat_map(Pedestrian::fields))
            .with(self.booking.iter().flat_map(Booking::fields))
            .with(self.scorecard.fields())
            .finish()
    }

    fn rules(&self) -> Rules {
        self.rules
    }

    fn seed(&self) -> Seed {
        self.seed
    }

    fn careful(&self) -> Careful {
        Careful::default()
    }
}
