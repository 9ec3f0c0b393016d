//! What a run shows to renderers and drivers. None of it can change the run.

use core::time::Duration;

use super::pedestrian::active;
use super::{
    Attack, Car, FastCarWarning, Length, Pedestrian, PedestrianWarning, Preview, RUN_TICKS, Route,
    Schedule, Scorecard, TICK_RATE, Vehicle, fast_car,
};
use crate::{Game, Input};

impl Attack {
    /// The centre line.
    pub const fn route(&self) -> &Route {
        &self.route
    }

    /// The player's car.
    pub const fn car(&self) -> &Car {
        &self.car
    }

    /// Ordinary traffic and the fast car, furthest ahead first.
    pub fn vehicles(&self) -> &[Vehicle] {
        &self.traffic.vehicles
    }

    /// The pedestrians who are about, oldest first. All but the newest have had their turn.
    pub fn pedestrians(&self) -> &[Pedestrian] {
        &self.pedestrians
    }

    /// The score, itemised.
    pub const fn scorecard(&self) -> &Scorecard {
        &self.scorecard
    }

    /// The timetable of waves and attempts.
    pub const fn schedule(&self) -> &Schedule {
        &self.schedule
    }

    /// Game time left.
    pub fn time_left(&self) -> Duration {
        Duration::from_secs((RUN_TICKS - self.ticks()).into()) / TICK_RATE
    }

    /// The bend that the player is in, or else the next.
    pub fn preview(&self) -> Option<Preview> {
        self.route.preview(self.car.body.distance)
    }

    /// Shown from a pedestrian's announcement until they are passed or stay at the roadside.
    pub fn pedestrian_warning(&self) -> Option<PedestrianWarning> {
        active(&self.pedestrians)?.warning(&self.car.body)
    }

    /// Shown whenever a fast car is announced, behind the player or level with them.
    pub fn fast_car_warning(&self) -> Option<FastCarWarning> {
        let announced = self.booking.is_none_or(|booking| booking.announced);
        fast_car::warning(&self.fast_car().filter(|_| announced)?, &self.car.body)
    }

    /// The steering key, or none, that takes the car to an offset and holds it within a few
    /// pixels of it, through any bend that its speed allows. Ask again every tick.
    pub fn steer_toward(&self, offset: Length) -> Input {
        self.car.steer_toward(offset)
    }
}
