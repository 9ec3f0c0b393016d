//! One look at the screen: all that a driver is allowed to know.

use heapless::Vec;

use crate::Input;
use crate::attack::route::GUIDE_REACH;
use crate::attack::{
    Attack, BARRIER, Body, Car, Curvature, Length, Route, SIGHT_BEHIND, TRAFFIC_SLOTS, lane_centre,
    px,
};
use crate::fair::LaneSet;

/// The leftmost and rightmost of some offsets.
pub type Span = (Length, Length);

/// Something to keep clear of.
pub struct Hazard {
    pub body: Body,
    /// Where its indicator or its warning says that its middle may go.
    pub sweep: Span,
    pub braking: bool,
    /// Whether passing it would pay.
    pub pays: bool,
}

pub struct Sight<'a> {
    pub car: Car,
    /// With room for the fast car and the pedestrian.
    pub hazards: Vec<Hazard, { TRAFFIC_SLOTS + 2 }>,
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
        let pedestrian =
            race.pedestrian_warning().and(race.active_pedestrian()).map(|pedestrian| {
                let sign = pedestrian.side.sign();
                let (inner, outer) =
                    (lane_centre(pedestrian.side.lane()) - px(22) * sign, BARRIER * sign);
                let sweep = (inner.min(outer), inner.max(outer));
                Hazard { body: pedestrian.body, sweep, braking: false, pays: false }
            });
        let on_screen = car.body.distance - SIGHT_BEHIND..=horizon;
        let hazards =
            vehicles.chain(pedestrian).filter(|it| on_screen.contains(&it.body.distance)).collect();
        let menaced = race.fast_car_warning().map_or(LaneSet::EMPTY, |warning| warning.lanes);
        Self { car, hazards, menaced, route: race.route(), horizon }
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
