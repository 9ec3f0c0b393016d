//! Where a pedestrian might cross, and whether a dash would be fair on everyone.

use super::pedestrian::Tuning;
use super::road::MIDDLE_LANE;
use super::schedule::within;
use super::traffic::{ENTRANCE, LIVE, Traffic};
use super::{Body, Length, Route, SIGHT_AHEAD, Side, Speed, Vehicle, mph, px};
use crate::fair::LaneSet;

/// The player's way round a pedestrian, who always makes for an outer lane.
pub(super) const ESCAPE_LANE: u8 = MIDDLE_LANE;

/// So many places are considered, this far apart.
const PLACES: i32 = 14;
const SPACING: Length = px(100);
/// A slower player is expected to get back up to this speed.
const LIKELY_PACE: Speed = mph(60);

/// The road as a pedestrian finds it.
pub(super) struct Scene<'a> {
    pub route: &'a Route,
    pub traffic: &'a Traffic,
    pub player: &'a Body,
    /// The lanes in which a fast car is coming.
    pub menaced: LaneSet,
}

impl Scene<'_> {
    /// Searches mild road, out of sight, for the place that traffic seems least likely to spoil.
    pub fn best_place(&self, side: Side, draw: u32) -> Option<(Length, Side)> {
        let (tuning, player) = (self.tuning(), self.player);
        let (trigger, pace) = (*tuning.dash_from.end(), player.speed.max(LIKELY_PACE));
        let lead = ENTRANCE.max(trigger + pace.over(tuning.warning_ticks.into()));
        let nearest = player.distance + lead + px(within(&(0..=SPACING.whole_px()), draw));
        let spoilers = |&(place, side): &(Length, Side)| {
            let ticks = (place - trigger - player.distance).0 / pace.0;
            let spoils = |it: &&Vehicle| {
                let short = place - it.body.distance - it.body.speed.over(ticks);
                let blocks =
                    |lane, reach| it.lanes().contains(lane) && (-SPACING..reach).contains(&short);
                blocks(ESCAPE_LANE, trigger + px(150)) || blocks(side.lane(), px(200))
            };
            self.traffic.vehicles.iter().filter(spoils).count()
        };
        (0..PLACES)
            .map(|step| nearest + SPACING * step)
            .filter(|&place| self.route.is_within(tuning.mild, place - trigger, place + SPACING))
            .flat_map(|place| [(place, side), (place, side.opposite())])
            .min_by_key(spoilers)
    }

    /// Whether the player could take the escape lane now.
    pub fn is_corridor_clear(&self) -> bool {
        let (tuning, player) = (self.tuning(), self.player);
        let stretch = player.distance - tuning.corridor..player.distance + SIGHT_AHEAD;
        let is_well_ahead = |Vehicle { body, .. }: &Vehicle| {
            let gain =
                (player.speed - body.speed).max(Speed::ZERO).over(tuning.corridor_gain_ticks);
            body.distance - player.distance > tuning.corridor + gain
        };
        !self.menaced.contains(ESCAPE_LANE)
            && self.traffic.in_lane(ESCAPE_LANE, stretch).all(is_well_ahead)
    }

    /// Whether the player's approach is mild, and all else in the lane has gone by or can stop.
    pub fn allows_dash(&self, pedestrian: &Body, lane: u8) -> bool {
        let (from, to) = (self.player.distance, pedestrian.distance);
        let mut coming = self.traffic.in_lane(lane, from + LIVE.start..to + px(60));
        coming.all(|vehicle| vehicle.can_stop_for(self.traffic.rules, pedestrian))
            && self.route.is_within(self.tuning().mild, from, to)
    }

    fn tuning(&self) -> &'static Tuning {
        &self.traffic.rules.tuning().pedestrian
    }
}
