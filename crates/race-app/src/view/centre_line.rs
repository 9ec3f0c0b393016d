//! From places on the road to points on the ground.
//!
//! Lengths are in world units, of which a car is 72 long. On the ground `x` runs to the right and
//! `y` up the screen, from the point of the centre line that is level with the player.

use glam::Vec2;

/// A place on or beside the road.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    /// How far ahead of the player, along the centre line.
    pub along: f32,
    /// How far to the right of the centre line.
    pub across: f32,
}

/// A point on the ground and the way that the road runs there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// The point.
    pub position: Vec2,
    /// In radians, clockwise from up.
    pub heading: f32,
}

impl Pose {
    /// One unit along the heading.
    pub fn forward(self) -> Vec2 {
        Vec2::from(self.heading.sin_cos())
    }

    /// The point that lies `offset.x` to the right of this pose and `offset.y` ahead of it.
    pub fn point(self, offset: Vec2) -> Vec2 {
        let forward = self.forward();
        self.position - forward.perp() * offset.x + forward * offset.y
    }
}

/// The middle of the road, sampled at even steps. It runs straight on past either end.
#[derive(Clone, Debug, PartialEq)]
pub struct CentreLine {
    first: f32,
    step: f32,
    poses: Vec<Pose>,
}

impl CentreLine {
    pub(crate) fn straight() -> Self {
        Self { first: 0.0, step: f32::INFINITY, poses: vec![Pose::default()] }
    }

    /// The longest piece of road that looks right when drawn straight.
    pub const fn step(&self) -> f32 {
        self.step
    }

    /// Where a place lies on the ground.
    pub fn locate(&self, place: Place) -> Pose {
        let last = self.poses.len() - 1;
        let steps = ((place.along - self.first) / self.step).clamp(0.0, last as f32);
        let (from, to) = (self.poses[steps as usize], self.poses[last.min(steps as usize + 1)]);
        let sampled = Pose {
            position: from.position.lerp(to.position, steps.fract()),
            heading: from.heading + (to.heading - from.heading) * steps.fract(),
        };
        let beyond = place.along - self.first - if steps > 0.0 { steps * self.step } else { 0.0 };
        Pose { position: sampled.point(Vec2::new(place.across, beyond)), ..sampled }
    }
}
