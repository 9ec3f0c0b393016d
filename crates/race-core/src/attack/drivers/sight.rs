//! One look at the screen: all that a driver is allowed to know.

use heapless::Vec;

use crate::attack::pedestrian::PEDESTRIAN_SLOTS;
use crate::attack::route::GUIDE_REACH;
use crate::attack::{
    Attack, Body, Car, Curvature, Length, Phase, Route, Rules, SIGHT_BEHIND, TRAFFIC_SLOTS,
    lane_centre, px,
};
use crate::fair::LaneSet;
use crate::{Game, Input};

/// The leftmost and rightmost of some offsets.
pub type Span = (Length, Length);

/// Where in a lane the middle of a car or of a pedestrian may be.
pub fn lane_span(lane: u8) -> Span {
    (lane_centre(lane) - px(22), lane_centre(lane) + px(22))
}

/// Something to keep clear of.
pub struct Hazard {
    pub body: Body,
    /// Where its indicator or its warning says that its middle may go.
    pub sweep: Span,
    pub braking: bool,
    /// Whether passing it would pay.
    pub pays: bool,
}

/// With room for the fast car and the pedestrians.
pub type Hazards = Vec<Hazard, { TRAFFIC_SLOTS + 1 + PEDESTRIAN_SLOTS }>;

pub struct Sight<'a> {
    pub rules: Rules,
    pub car: Car,
    pub hazards: Hazards,
    /// The lanes that the fast car's warning names.
    pub menaced: LaneSet,
    /// Private, so that the road can be read only up to the horizon.
    route: &'a Route,
    horizon: Length,
}

impl<'a> Sight<'a> {
    pub fn of(race: &'a Attack, ahead: Length) -> Self {
        let car = *race.car();
        let horizon = car.body.distance + ahead;
        let vehicles = race.vehicles().iter().map(|vehicle| Hazard {
            body: vehicle.body,
            sweep: vehicle.sweep(),
            braking: vehicle.braking,
            pays: !vehicle.hit && !vehicle.overtake.settled,
        });
        let pedestrians = race.pedestrians().iter().map(|pedestrian| {
            let (lane, here) = (lane_span(pedestrian.side.lane()), pedestrian.body.offset);
            let may_cross = pedestrian.phase != Phase::Watching;
            let sweep = if may_cross { (lane.0.min(here), lane.1.max(here)) } else { (here, here) };
            Hazard { body: pedestrian.body, sweep, braking: false, pays: false }
        });
        let on_screen = car.body.distance - SIGHT_BEHIND..=horizon;
        let hazards = vehicles
            .chain(pedestrians)
            .filter(|it| on_screen.contains(&it.body.distance))
            .collect();
        let menaced = race.fast_car_warning().map_or(LaneSet::EMPTY, |warning| warning.lanes);
        Self { rules: race.rules(), car, hazards, menaced, route: race.route(), horizon }
    }

    /// The road is taken to go on as it does at the horizon.
    pub fn curvature(&self, distance: Length) -> Curvature {
        self.route.curvature(distance.min(self.horizon))
    }

    /// Plays one tick of a car in the mind's eye.
    pub fn imagine(&self, car: &mut Car, keys: Input) {
        let distance = car.body.distance;
        let guide = || self.route.guide_speed(distance.min(self.horizon - GUIDE_REACH - px(30)));
        car.drive(keys, self.curvature(distance), guide);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bend_beyond_the_horizon_cannot_be_read() {
        let race = Attack::new(Rules::default(), 1);
        let is_bent = |ahead| Sight::of(&race, px(ahead)).curvature(px(2200)) != Curvature::ZERO;
        assert_eq!([600, 2200].map(is_bent), [false, true]);
    }
}
