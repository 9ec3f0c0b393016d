//! Attack by taps: up and down step through brake, cruise and gas, and left and right move the line
//! that the car holds by half a lane. What comes out is ordinary input, so replays know nothing of it.

use race_core::Input;
use race_core::attack::{Attack, LANE_WIDTH, Length};

use crate::input::{Assist, Stroke};

/// The middle of an outer lane, in half lanes.
const OUTERMOST: i8 = 2;

fn half_lane() -> f32 {
    LANE_WIDTH.px() / 2.0
}

fn nearest_line(race: &Attack) -> i8 {
    ((race.car().body.offset.px() / half_lane()).round() as i8).clamp(-OUTERMOST, OUTERMOST)
}

pub fn tap(race: &Attack, assist: &mut Assist, key: Input, stroke: Stroke) {
    let is_fresh = stroke == Stroke::Fresh;
    if key.steering() != 0 {
        // A held key leads the car by one line and no more, so letting go leaves no backlog.
        let from = assist.line.filter(|_| is_fresh).unwrap_or_else(|| nearest_line(race));
        assist.line = Some((from + key.steering()).clamp(-OUTERMOST, OUTERMOST));
    } else {
        let step = if key == Input::UP { 1 } else { -1 };
        assist.pedal = if is_fresh { (assist.pedal + step).clamp(-1, 1) } else { step };
    }
}

pub fn input(race: &Attack, assist: &mut Assist) -> Input {
    let line = *assist.line.get_or_insert_with(|| nearest_line(race));
    let steering = race.steer_toward(Length::from_px(f32::from(line) * half_lane()));
    steering | Input::UP.when(assist.pedal > 0) | Input::DOWN.when(assist.pedal < 0)
}
