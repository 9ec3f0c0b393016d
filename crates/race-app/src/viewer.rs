//! Watching a replay.

use std::rc::Rc;
use std::time::Duration;

use race_core::{AnyGame, Clock, Events, Game};

use crate::Action;
use crate::records::Recording;
use crate::stage::{Pilot, Stage};
use crate::view::{Banner, Gauge, Hud, Tone};

/// Seeking plays on from the nearest of these, so it takes no longer in a long replay.
const KEYFRAME_TICKS: usize = 1024;
const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const SEEK: Duration = Duration::from_secs(5);
/// In a long replay a seek is this share of it instead.
const SEEKS_AT_MOST: u32 = 60;

pub struct Viewer {
    pub recording: Rc<Recording>,
    pub stage: Stage,
    keyframes: Vec<AnyGame>,
    speed: usize,
    is_frozen: bool,
}

impl Viewer {
    pub fn new(recording: Rc<Recording>) -> Self {
        let mut game = recording.start();
        let mut keyframes = vec![game.clone()];
        for inputs in recording.inputs.as_chunks::<KEYFRAME_TICKS>().0 {
            for &input in inputs {
                game.step(input);
            }
            keyframes.push(game.clone());
        }
        let stage = Stage::new(recording.start(), Pilot::Tape, recording.inputs.clone());
        Self { recording, stage, keyframes, speed: 2, is_frozen: false }
    }

    fn tick(&self) -> u32 {
        self.stage.game().ticks()
    }

    fn is_at_end(&self) -> bool {
        self.tick() >= self.recording.standing.ticks
    }

    pub fn is_playing(&self) -> bool {
        !self.is_frozen && !self.is_at_end()
    }

    pub fn advance(&mut self, elapsed: Duration) -> Events {
        let mut left = elapsed.min(Clock::LONGEST_FRAME).mul_f32(SPEEDS[self.speed]);
        let mut events = Events::empty();
        while self.is_playing() && !left.is_zero() {
            // Under a tick at a time, so that a replay of an unfinished game stops where it ends.
            let slice = left.min(Duration::from_millis(10));
            events |= self.stage.advance_unattended(slice);
            left -= slice;
        }
        events
    }

    pub fn seek(&mut self, tick: u32) {
        let tick = tick.min(self.recording.standing.ticks) as usize;
        let mut game = self.keyframes[tick / KEYFRAME_TICKS].clone();
        for &input in &self.recording.inputs[tick - tick % KEYFRAME_TICKS..tick] {
            game.step(input);
        }
        self.stage.cut_to(game);
    }

    pub fn act(&mut self, action: Action) {
        let seek = (SEEK.div_duration_f32(self.stage.game().tick_length()) as u32)
            .max(self.recording.standing.ticks / SEEKS_AT_MOST);
        let stride = if self.is_frozen { 1 } else { seek };
        match action {
            Action::Left => self.seek(self.tick().saturating_sub(stride)),
            Action::Right => self.seek(self.tick() + stride),
            Action::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Down => self.speed = self.speed.saturating_sub(1),
            Action::Confirm if self.is_at_end() && !self.is_frozen => self.seek(0),
            Action::Confirm => self.is_frozen = !self.is_frozen,
            _ => {}
        }
    }

    pub fn hud(&self) -> Hud {
        let (mut hud, progress) =
            (self.stage.hud(), self.tick() as f32 / self.recording.standing.ticks.max(1) as f32);
        let state = if self.is_frozen {
            format!("tick {}", self.tick())
        } else {
            format!("×{}", SPEEDS[self.speed])
        };
        hud.gauges.push(Gauge::new("Replay", state, progress).toned(Tone::Good));
        hud
    }

    pub fn banner(&self) -> Banner {
        let caption = match (self.is_frozen, self.is_at_end()) {
            (true, _) => "Left/Right step · Space play · Esc menu",
            (false, true) => "The end · Left back · Space again · Esc menu",
            (false, false) => "Left/Right seek · Up/Down speed · Space stop · Esc menu",
        };
        Banner { text: String::new(), caption: caption.into(), tone: Tone::Cool, age: 0.0 }
    }
}
