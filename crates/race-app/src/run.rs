//! One run, from its countdown to what follows its end.

use std::rc::Rc;
use std::time::Duration;

use race_core::{AnyGame, Events, Game, Input, Outcome, Stall};

use crate::input::Pad;
use crate::modes::{has_ghosts, shown};
use crate::records::{Bests, Recording};
use crate::sound::{Cue, Engine};
use crate::stage::{Pilot, Stage};
use crate::view::{Banner, Hud, Line, Scene, Stat, Tone};
use crate::way_out::WayOut;

const COUNTDOWN: Duration = Duration::from_secs(3);
/// How long the word "go" stays up.
const GO: Duration = Duration::from_millis(500);
/// How long results ignore the driving keys, so that a late dodge dismisses nothing.
const DEAF: Duration = Duration::from_millis(700);
/// How long the last moment stays up before the way out is shown.
const AFTERMATH: Duration = Duration::from_millis(1400);

pub struct Run {
    stage: Stage,
    /// A replay that runs beside the race and never touches it.
    ghost: Option<Stage>,
    /// Whether it can be a record: the player drives it all, from the start.
    pub counts: bool,
    /// The records as they stood at the start.
    pub bests: Bests,
    /// Unpaused time, the countdown included.
    age: Duration,
    since_end: Duration,
    /// These three are worked out once, at the end.
    pub recording: Option<Rc<Recording>>,
    summary: Vec<Line>,
    way_out: Option<WayOut>,
}

impl Run {
    pub fn new(stage: Stage, counts: bool, ghost: Option<&Recording>, bests: Bests) -> Self {
        Self {
            counts,
            ghost: ghost.map(|ghost| Stage::new(ghost.start(), Pilot::Tape, ghost.inputs.clone())),
            stage,
            bests,
            age: Duration::ZERO,
            since_end: Duration::ZERO,
            recording: None,
            summary: Vec::new(),
            way_out: None,
        }
    }

    pub fn inputs(&self) -> &[Input] {
        self.stage.inputs()
    }

    pub const fn game(&self) -> &AnyGame {
        self.stage.game()
    }

    pub fn summary(&self) -> &[Line] {
        &self.summary
    }

    pub const fn way_out(&self) -> Option<&WayOut> {
        self.way_out.as_ref()
    }

    pub const fn is_played_by_hand(&self) -> bool {
        self.stage.is_played_by_hand()
    }

    pub fn is_under_way(&self) -> bool {
        self.age >= COUNTDOWN && !self.game().is_over()
    }

    pub fn has_just_ended(&self) -> bool {
        self.game().is_over() && self.since_end < DEAF
    }

    /// Whether nothing will ever move again.
    pub fn is_at_rest(&self) -> bool {
        self.since_end >= AFTERMATH && self.way_out.is_none()
    }

    pub fn advance(
        &mut self,
        elapsed: Duration,
        pad: &mut Pad,
        cues: &mut Vec<Cue>,
    ) -> Result<Events, Stall> {
        if self.game().is_over() {
            self.since_end += elapsed;
            return Ok(match &mut self.way_out {
                Some(way_out) if self.since_end >= AFTERMATH => way_out.advance(elapsed),
                _ => self.stage.advance_unattended(elapsed),
            });
        }
        let played = self.count_down(elapsed, pad, cues)?;
        let events = self.stage.advance(played, pad)?;
        cues.extend(Cue::of(events));
        if let Some(ghost) = self
            .ghost
            .as_mut()
            .filter(|ghost| (ghost.game().ticks() as usize) < ghost.inputs().len())
        {
            ghost.advance_unattended(played);
        }
        if self.game().is_over() {
            self.summary = shown(self.game()).summary();
        }
        if self.game().outcome() == Outcome::Crashed {
            self.way_out = WayOut::find(self.game(), self.stage.inputs());
        }
        Ok(events)
    }

    /// Spends what it can of `elapsed` on the countdown, and returns the rest.
    fn count_down(
        &mut self,
        elapsed: Duration,
        pad: &mut Pad,
        cues: &mut Vec<Cue>,
    ) -> Result<Duration, Stall> {
        Stall::check(elapsed)?;
        let (before, left) = (self.age, COUNTDOWN.saturating_sub(self.age));
        self.age += elapsed;
        if !left.is_zero() && self.age >= COUNTDOWN {
            pad.start(self.stage.game());
            cues.push(Cue::Go);
        } else if !left.is_zero() && (before.is_zero() || before.as_secs() != self.age.as_secs()) {
            cues.extend((!elapsed.is_zero()).then_some(Cue::Count));
        }
        Ok(elapsed.saturating_sub(left))
    }

    fn replay(&self) -> Option<&WayOut> {
        self.way_out.as_ref().filter(|_| self.since_end >= AFTERMATH)
    }

    pub fn scene(&self) -> Scene {
        if let Some(way_out) = self.replay() {
            return way_out.scene();
        }
        let mut scene = self.stage.scene();
        if let (Scene::Road(road), Some(Scene::Road(ghost))) =
            (&mut scene, self.ghost.as_ref().map(Stage::scene))
        {
            road.add_ghost(&ghost);
            shown(self.game()).mark_text(road);
        }
        scene
    }

    pub fn hud(&self) -> Hud {
        let mut hud = self.stage.hud();
        if let Some(ghost) = &self.ghost {
            let lead = i64::from(self.game().score()) - i64::from(ghost.game().score());
            hud.stats.push(Stat::new("Ghost", format!("{lead:+}")).toned(if lead < 0 {
                Tone::Bad
            } else {
                Tone::Good
            }));
        } else if let Some(best) =
            self.bests.overall.filter(|_| !has_ghosts(self.game().rules().mode()))
        {
            hud.stats.push(Stat::new("Best", best.score));
        }
        hud
    }

    pub fn banner(&self) -> Option<Banner> {
        if let Some(way_out) = self.replay() {
            return Some(way_out.banner());
        }
        let (text, tone, caption) = match COUNTDOWN.checked_sub(self.age) {
            Some(left) if !left.is_zero() => {
                (left.as_secs_f32().ceil().to_string(), Tone::Accent, shown(self.game()).advice())
            }
            _ if self.age < COUNTDOWN + GO && self.is_under_way() => ("GO".into(), Tone::Good, ""),
            _ => return None,
        };
        Some(Banner { text, tone, caption: caption.into(), age: self.age.as_secs_f32().fract() })
    }

    pub fn engine(&self) -> Option<Engine> {
        let engine = shown(self.game()).engine().filter(|_| !self.game().is_over())?;
        Some(if self.is_under_way() { engine } else { Engine::default() })
    }
}
