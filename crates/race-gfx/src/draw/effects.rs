//! Sparks, smoke, skid marks and shakes. They come from events and lights, never from a rule.

use std::f32::consts::TAU;
use std::ops::Range;

use macroquad::prelude::{BLACK, Color, Rect, Vec2, WHITE, vec2};
use macroquad::rand::gen_range;
use race_app::view::{CentreLine, Place, Pose, RoadScene, Scene, scatter};
use race_core::Events;

use super::camera::Camera;
use super::grid;
use super::painter::{Painter, faded};
use crate::art::{Sprite, sprites};

const GOLD: Color = Color::from_hex(0xFFD84A);
const SOOT: Color = Color::new(0.25, 0.25, 0.27, 0.7);
const TYRE_SMOKE: Color = Color::new(0.9, 0.9, 0.92, 0.3);
const DUST: Color = Color::new(0.82, 0.72, 0.52, 0.6);
/// Puffs a second, from anything that smokes.
const PUFF_RATE: f32 = 40.0;
const MOST_MARKS: usize = 400;

/// A kind of particle.
#[derive(Clone, Copy)]
struct Kind {
    sprite: Sprite,
    tint: Color,
    /// The fastest that it flies off, in world units a second.
    speed: f32,
    seconds: f32,
    /// How many times its sprite's size it is at first and at last.
    scale: [f32; 2],
    /// The share of the car's speed that it sets off with.
    carried: f32,
}

const SPARK: Kind = Kind {
    sprite: sprites::SPARK,
    tint: GOLD,
    speed: 520.0,
    seconds: 0.55,
    scale: [1.5, 0.6],
    carried: 0.3,
};
const SHARD: Kind = Kind {
    sprite: sprites::SHARD,
    tint: WHITE,
    speed: 330.0,
    seconds: 1.1,
    scale: [1.0, 0.9],
    carried: 0.3,
};
const BURST: Kind = Kind {
    sprite: sprites::BURST,
    tint: WHITE,
    speed: 0.0,
    seconds: 0.45,
    scale: [1.0, 1.9],
    carried: 0.0,
};
const SMOKE: Kind = Kind {
    sprite: sprites::SMOKE,
    tint: SOOT,
    speed: 60.0,
    seconds: 1.0,
    scale: [0.4, 1.6],
    carried: 0.0,
};
const TWINKLE: Kind = Kind {
    sprite: sprites::STAR,
    tint: GOLD,
    speed: 260.0,
    seconds: 0.45,
    scale: [1.2, 0.2],
    carried: 1.0,
};
const RING: Kind = Kind {
    sprite: sprites::RING,
    tint: GOLD,
    speed: 0.0,
    seconds: 0.3,
    scale: [0.5, 1.7],
    carried: 1.0,
};

struct Particle {
    kind: Kind,
    /// Across and along the road, from the player. On a grid, on the ground.
    position: Vec2,
    velocity: Vec2,
    carried: f32,
    /// From 0 to 1.
    age: f32,
    angle: f32,
}

#[derive(Default)]
pub struct Effects {
    particles: Vec<Particle>,
    /// Pieces of tyre mark, from the player, oldest first.
    marks: Vec<[Vec2; 2]>,
    skidding_from: Option<Vec2>,
    travelled: f64,
    seconds: f32,
    /// From 1 at a crash down to 0.
    shock: f32,
    /// From 0 up to 1 while the nitro burns.
    rush: f32,
    /// How long the car has smoked for.
    wrecked_for: f32,
}

impl Effects {
    pub const fn seconds(&self) -> f32 {
        self.seconds
    }

    pub fn is_moving(&self) -> bool {
        !self.particles.is_empty()
    }

    pub fn advance(&mut self, scene: &Scene, events: Events, seconds: f32) {
        // Wraps, as a float that only grows would coarsen.
        self.seconds = (self.seconds + seconds) % 3600.0;
        self.shock = (self.shock - seconds * 2.5).max(0.0);
        match scene {
            Scene::Road(road) => self.follow(road, events, seconds),
            Scene::Grid(board) => {
                self.drift(0.0, seconds);
                self.react(events, grid::ground(board.body[0].as_vec2()));
            }
        }
    }

    fn follow(&mut self, scene: &RoadScene, events: Events, seconds: f32) {
        let moved =
            (scene.travelled - std::mem::replace(&mut self.travelled, scene.travelled)) as f32;
        if !(-40.0..200.0).contains(&moved) {
            *self = Self { travelled: self.travelled, seconds: self.seconds, ..Self::default() };
            return;
        }
        self.drift(moved, seconds);

        let player = scene.player();
        let (centre, half) = (vec2(player.place.across, 0.0), player.size / 2.0);
        let nose = centre + half * Vec2::Y;
        self.rush +=
            (f32::from(u8::from(player.lights.nitro)) - self.rush) * (seconds * 6.0).min(1.0);
        self.react(events, nose);

        let puffs = (PUFF_RATE * seconds + gen_range(0.0, 1.0)) as u32;
        self.wrecked_for = if player.wrecked { self.wrecked_for + seconds } else { 0.0 };
        if player.wrecked && self.wrecked_for < 3.0 {
            self.emit(SMOKE, nose - 12.0 * Vec2::Y, puffs * u32::from(gen_range(0, 3) == 0));
        }
        let axle = centre - half * Vec2::Y * 0.6;
        if player.on_gravel && moved > 0.0 {
            self.emit(Kind { tint: DUST, seconds: 0.7, scale: [0.7, 2.2], ..SMOKE }, axle, puffs);
        }
        let is_skidding = player.skidding && moved > 0.0;
        if let Some(from) = self.skidding_from.filter(|_| is_skidding) {
            for wheel in [vec2(-14.0, 0.0), vec2(14.0, 0.0)] {
                self.marks.push([from + wheel, axle + wheel]);
                self.emit(Kind { tint: TYRE_SMOKE, seconds: 0.5, ..SMOKE }, axle + wheel, puffs);
            }
            self.marks.drain(..self.marks.len().saturating_sub(MOST_MARKS));
        }
        self.skidding_from = is_skidding.then_some(axle);
    }

    fn react(&mut self, events: Events, at: Vec2) {
        if events.contains(Events::CRASH) {
            self.shock = 1.0;
            for (kind, count) in [(SMOKE, 8), (SHARD, 14), (BURST, 1), (SPARK, 26)] {
                self.emit(kind, at, count);
            }
        }
        if events.contains(Events::PICKUP) {
            self.emit(RING, at, 1);
            self.emit(TWINKLE, at, 8);
        }
        if events.contains(Events::NEAR_MISS) {
            self.emit(Kind { tint: WHITE, ..TWINKLE }, at, 6);
        }
        if events.contains(Events::FINISH) {
            for rgb in [0xFF5A2B, 0xFFD84A, 0x4CC9F0, 0x5CF08C, 0xFF7AD9] {
                let confetti = Kind {
                    tint: Color::from_hex(rgb),
                    speed: 900.0,
                    seconds: 2.2,
                    sprite: sprites::SOLID,
                    scale: [2.2, 1.6],
                    ..SHARD
                };
                self.emit(confetti, at + 90.0 * Vec2::Y, 26);
            }
        }
    }

    /// Moves everything on, and back by as far as the player has come.
    fn drift(&mut self, moved: f32, seconds: f32) {
        let drag = (-3.0 * seconds).exp();
        self.particles.retain_mut(|particle| {
            particle.position +=
                particle.velocity * seconds - Vec2::Y * moved * (1.0 - particle.carried);
            particle.velocity *= drag;
            particle.age += seconds / particle.kind.seconds;
            particle.age < 1.0
        });
        for point in self.marks.as_flattened_mut().iter_mut().chain(&mut self.skidding_from) {
            point.y -= moved;
        }
    }

    fn emit(&mut self, kind: Kind, position: Vec2, count: u32) {
        self.particles.extend((0..count).map(|_| {
            let angle = gen_range(0.0, TAU);
            let velocity = Vec2::from(angle.sin_cos()) * kind.speed * gen_range(0.3, 1.0);
            Particle { kind, position, velocity, carried: kind.carried, age: 0.0, angle }
        }));
    }

    pub fn shake(&self) -> Vec2 {
        vec2((self.seconds * 71.0).sin(), (self.seconds * 89.0).cos())
            * 12.0
            * self.shock
            * self.shock
    }

    pub fn draw_marks(&self, scene: &RoadScene, camera: &Camera, painter: &mut Painter) {
        for mark in &self.marks {
            let [from, to] = mark.map(|point| camera.point(locate(&scene.line, point)));
            painter.line(from, to, 5.0 * camera.scale, faded(BLACK, 0.4));
        }
    }

    pub fn draw_particles(&self, line: &CentreLine, camera: &Camera, painter: &mut Painter) {
        for &Particle { kind, position, age, angle, .. } in &self.particles {
            let size = kind.sprite.size * (kind.scale[0] + (kind.scale[1] - kind.scale[0]) * age);
            let pose = Pose { position: locate(line, position), heading: angle };
            camera.place(painter, kind.sprite, pose, size, faded(kind.tint, 1.0 - age * age));
        }
    }

    /// Lines of wind beside the road.
    pub fn draw_streaks(&self, scene: &RoadScene, camera: &Camera, painter: &mut Painter) {
        let Range { start, end } = camera.along;
        for streak in 0..(22.0 * self.rush) as i64 {
            let [x, y, length, _] =
                scatter(streak, 77).to_le_bytes().map(|byte| f32::from(byte) / 255.0);
            let side = if streak % 2 == 0 { -1.0 } else { 1.0 };
            let along = end - (end - start) * ((y + self.seconds * 3.0).fract() * 1.4 - 0.2);
            let pose =
                scene.line.locate(Place { along, across: side * (scene.half_width() + 260.0 * x) });
            camera.place(
                painter,
                sprites::SPARK,
                pose,
                vec2(4.0, 90.0 + 90.0 * length),
                faded(WHITE, 0.55 * self.rush),
            );
        }
    }

    pub fn draw_flash(&self, screen: Rect, painter: &mut Painter) {
        if self.shock > 0.7 {
            painter.rect(screen, faded(WHITE, self.shock - 0.7));
        }
    }
}

fn locate(line: &CentreLine, point: Vec2) -> Vec2 {
    line.locate(Place { along: point.y, across: point.x }).position
}
