//! Attack: 90 seconds on a winding road, for as many points as overtaking can earn.
//!
//! Every key acts while it is held. `LEFT` and `RIGHT` steer, `UP` is the gas, and `DOWN` is the
//! brake, which wins over it. A crash costs speed and the streak, but only time ends the run.
//!
//! A position is a distance along the centre line and an offset across it. Offsets, angles and
//! curvature are all positive to the right.
//!
//! ```
//! use race_core::attack::{Attack, Rules, lane_centre};
//! use race_core::{Driver, Game, Input};
//!
//! let mut race = Attack::new(Rules::default(), 7);
//! (|race: &Attack| race.steer_toward(lane_centre(0)) | Input::DOWN.when(race.ticks() > 100))
//!     .drive(&mut race, 300);
//! assert_eq!((race.car().body.lane(), race.car().body.speed.mph()), (0, 0.0));
//! ```

mod body;
mod car;
mod courtesy;
mod crossing;
mod drivers;
mod fast_car;
mod par;
mod pedestrian;
mod race;
mod road;
mod route;
mod rules;
mod schedule;
mod score;
#[cfg(test)]
mod staged;
mod traffic;
mod units;
mod vehicle;
mod view;

pub use body::{Body, Shape};
pub use car::{Car, Pedal};
pub use drivers::{Careful, Racer, Rider};
pub use fast_car::FastCarWarning;
pub use par::{Medal, par};
pub use pedestrian::{Pedestrian, PedestrianWarning, Phase};
pub use race::Attack;
pub use road::{BARRIER, KERB_EDGE, LANE_WIDTH, LANES, ROAD_EDGE, Side, lane_centre};
pub use route::{Bend, BendKind, Preview, Route};
pub use rules::Rules;
pub use schedule::Schedule;
pub use score::{Award, Points, Scorecard};
pub use units::{Angle, Curvature, Length, Speed, mph, px};
pub use vehicle::{Manoeuvre, Vehicle};

/// Ticks in a second.
pub const TICK_RATE: u32 = 60;
/// Ticks in a run.
pub const RUN_TICKS: u32 = 90 * TICK_RATE;
/// How late the [`Careful`] driver is: 250 ms.
pub const REACTION_TICKS: u32 = 15;
/// How far ahead a driver sees. A renderer must show at least this much.
pub const SIGHT_AHEAD: Length = px(600);
/// How far behind a driver sees. A renderer must show at least this much.
pub const SIGHT_BEHIND: Length = px(200);
/// How far ahead a renderer may draw bodies. They come and go beyond this.
pub const DRAWN_AHEAD: Length = px(1100);
/// How far behind a renderer may draw bodies. They come and go beyond this.
pub const DRAWN_BEHIND: Length = px(900);
/// The most ordinary cars on the road at once.
pub const TRAFFIC_SLOTS: usize = 24;
