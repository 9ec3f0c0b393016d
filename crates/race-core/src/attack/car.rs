//! The player's car: pedals, steering, drift, gravel and recovery.

use super::{
    BARRIER, Body, Curvature, KERB_EDGE, Length, Rules, Shape, Side, Speed, TICK_RATE, px,
};
use crate::Input;

pub(super) struct Tuning {
    pub start: Speed,
    pub cruise: Speed,
    pub top: Speed,
    /// The share of the way to the pedal's speed that is made up in a tick, within these limits.
    pub response_percent: i32,
    pub least_change: Speed,
    pub gas: Speed,
    pub coast: Speed,
    /// The speed that braking takes off in a tick.
    pub brake: Speed,
    /// The sideways speed that steering aims at, as a share of the forward speed.
    pub steering_percent: i32,
    pub steering_lag_ticks: i32,
    /// The outward speed in a bend is this time × curvature × speed².
    pub drift_ms: i64,
    /// Gravel drags hard above the lesser of this speed and this share of the guide speed.
    pub gravel_speed: Speed,
    pub gravel_guide_percent: i32,
    pub gravel_drag_fast: Speed,
    pub gravel_drag_slow: Speed,
    pub crash_keeps_forward_percent: i32,
    pub crash_keeps_sideways_percent: i32,
    pub recovery_ticks: u8,
}

/// How far [`Car::steer_toward`] lets the car stray. Less would mean more presses of the keys.
const PLAY: Length = px(5);

/// The pedal in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Pedal {
    /// Neither: the car settles at 42 mph.
    Cruise,
    /// Up to 90 mph.
    Gas,
    /// Down to a stop.
    Brake,
}

/// The player's car.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Car {
    /// Where it is and how it moves.
    pub body: Body,
    /// The pedal of the latest tick.
    pub pedal: Pedal,
    /// The steering of the latest tick.
    pub steering: Option<Side>,
    /// Ticks until it can crash again.
    pub recovery_ticks: u8,
    rules: Rules,
    /// The sideways speed that the bend would give it without steering.
    drift: Speed,
}

impl Car {
    pub(super) const fn new(rules: Rules) -> Self {
        Self {
            body: Body::new(Shape::Car, Length::ZERO, Length::ZERO, rules.tuning().car.start),
            pedal: Pedal::Cruise,
            steering: None,
            recovery_ticks: 0,
            rules,
            drift: Speed::ZERO,
        }
    }

    /// Whether its outer wheels are beyond the kerb.
    pub fn is_on_gravel(&self) -> bool {
        self.body.offset.abs() + self.body.shape.width() / 2 > KERB_EDGE
    }

    /// Whether a bend pulls it outward harder than full steering can hold.
    pub fn is_sliding(&self) -> bool {
        self.drift.abs() > self.full_steering()
    }

    /// Whether it has just crashed.
    pub const fn is_recovering(&self) -> bool {
        self.recovery_ticks > 0
    }

    /// Plays one tick on road of this curvature. Only gravel asks for the guide speed.
    #[inline]
    pub(super) fn drive(&mut self, keys: Input, bend: Curvature, guide: impl FnOnce() -> Speed) {
        let tuning = self.tuning();
        self.recovery_ticks = self.recovery_ticks.saturating_sub(1);
        self.press_pedal(keys);
        if self.is_on_gravel() {
            let limit = tuning.gravel_speed.min(guide().percent(tuning.gravel_guide_percent));
            let fast = self.body.speed > limit;
            let drag = if fast { tuning.gravel_drag_fast } else { tuning.gravel_drag_slow };
            self.body.speed = (self.body.speed - drag).max(Speed::ZERO);
        }

        self.steering = Side::of(keys.steering().into());
        self.drift = self.drift_at(self.body.speed, self.body.offset, bend);
        let aim = self.full_steering() * keys.steering().into() + self.drift;
        let Body { speed, sideways, offset, .. } = self.body;
        let wall = BARRIER - self.body.shape.width() / 2;
        self.body.sideways = (sideways + (aim - sideways) / tuning.steering_lag_ticks)
            .clamp(-speed, speed)
            .clamp((-wall - offset).per(1), (wall - offset).per(1));
        self.body.advance();
    }

    pub(super) fn crash(&mut self) {
        let tuning = self.tuning();
        self.body.speed = self.body.speed.percent(tuning.crash_keeps_forward_percent);
        self.body.sideways = self.body.sideways.percent(tuning.crash_keeps_sideways_percent);
        self.recovery_ticks = tuning.recovery_ticks;
    }

    /// See [`Attack::steer_toward`](super::Attack::steer_toward).
    pub(super) fn steer_toward(&self, offset: Length) -> Input {
        let error = offset - self.resting_offset();
        let soon = self.drift.over(8);
        let side = match self.steering {
            // A held key stays down until the car is there, or against a drift a little longer.
            Some(held) if error * held.sign() > (soon * held.sign()).clamp(-PLAY, Length::ZERO) => {
                Some(held)
            }
            // No key is pressed for an error that the drift will soon make up.
            _ => Side::of(error.0)
                .filter(|side| error.abs().min((error - soon) * side.sign()) > PLAY),
        };
        Input::steer(0, side.map_or(0, Side::sign))
    }

    /// Where its sideways momentum would carry it on a straight.
    pub(super) fn resting_offset(&self) -> Length {
        self.body.offset + self.body.sideways.over(self.tuning().steering_lag_ticks - 1)
    }

    /// The speed at which full steering just holds a line through this curvature.
    pub(super) fn grip_limit(&self, offset: Length, bend: Curvature) -> Speed {
        let Tuning { top, steering_percent, .. } = *self.tuning();
        // Drift grows with the square of the speed, and steering only in proportion to it.
        let drift = self.drift_at(top, offset, bend).abs().0.max(steering_percent * 100);
        Speed(
            (i64::from(top.0) * i64::from(top.percent(steering_percent).0) / i64::from(drift))
                as i32,
        )
    }

    pub(super) fn fields(&self) -> impl Iterator<Item = i32> {
        let steering = self.steering.map_or(0, Side::sign);
        let own = [self.pedal as i32, steering, self.recovery_ticks.into(), self.drift.0];
        self.body.fields().into_iter().chain(own)
    }

    #[inline]
    fn press_pedal(&mut self, keys: Input) {
        let tuning = self.tuning();
        let speed = self.body.speed;
        let toward = |aim: Speed| {
            let most =
                (aim - speed).abs().percent(tuning.response_percent).max(tuning.least_change);
            speed + (aim - speed).clamp(-most.min(tuning.coast), most.min(tuning.gas))
        };
        (self.pedal, self.body.speed) = if keys.contains(Input::DOWN) {
            // The brake does not fade, so that traffic can never stop sooner than the player.
            (Pedal::Brake, (speed - tuning.brake).max(Speed::ZERO))
        } else if keys.contains(Input::UP) {
            (Pedal::Gas, toward(tuning.top))
        } else {
            (Pedal::Cruise, toward(tuning.cruise))
        };
    }

    /// Outward, on the car's own line: tighter on the inside of a bend, wider on the outside.
    #[inline]
    fn drift_at(&self, speed: Speed, offset: Length, bend: Curvature) -> Speed {
        let (speed, bend) = (i64::from(speed.0), i64::from(bend.0));
        let px_per_second = speed * i64::from(TICK_RATE) / i64::from(px(1).0);
        let radius_ppm = 1_000_000 - bend * i64::from(offset.whole_px());
        Speed((-self.tuning().drift_ms * bend * px_per_second * speed / (1000 * radius_ppm)) as i32)
    }

    fn full_steering(&self) -> Speed {
        self.body.speed.percent(self.tuning().steering_percent)
    }

    #[inline]
    const fn tuning(&self) -> &'static Tuning {
        &self.rules.tuning().car
    }
}
