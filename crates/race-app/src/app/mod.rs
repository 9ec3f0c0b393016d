//! The app's state, and its passage through time.

mod commands;
mod events;

use std::time::Duration;

use race_core::{AnyGame, Driver, Events, Game, Mode};

use crate::flags::FlagError;
use crate::input::{Keymap, Pad, Repeats};
use crate::menu::{self, Command, Menu, Page};
use crate::run::Run;
use crate::setup::{Setup, random_seed};
use crate::sound::{Cue, Sound};
use crate::stage::Stage;
use crate::view::{Palette, Scene, View};
use crate::{Frontend, Host, Interruption, Launch};

pub const ZOOM_PERCENTS: [u8; 6] = [65, 73, 82, 90, 97, 105];
const DEFAULT_ZOOM_PERCENT: u8 = 82;
/// The time in which the camera closes about two thirds of the way to a new zoom.
const ZOOM_EASING: Duration = Duration::from_millis(120);
const NOTICE_LIFE: Duration = Duration::from_secs(3);

/// What is playing behind the menus.
enum Show {
    Demo(Box<Stage>),
    Run(Box<Run>),
}

/// The whole game, for a frontend to feed and draw.
///
/// Times are durations since any one moment of the frontend's choosing.
pub struct App {
    host: Box<dyn Host>,
    pub(crate) frontend: Frontend,
    pub(crate) setup: Setup,
    pub(crate) keymap: Keymap,
    pub(crate) zoom_percent: u8,
    pub(crate) volume_percent: u8,
    pub(crate) is_muted: bool,
    pub(crate) reduced_motion: bool,
    show: Show,
    /// The open menus, the one in front last.
    menus: Vec<Menu>,
    pad: Pad,
    repeats: Repeats,
    /// When time last advanced, unless it has stood still since.
    advanced_at: Option<Duration>,
    eased_zoom: f32,
    notice: Option<(String, Duration)>,
    cues: Vec<Cue>,
    last_result: Option<String>,
    has_quit: bool,
}

impl App {
    /// Opens the title menu, or starts the countdown if `launch` names a mode.
    ///
    /// # Errors
    ///
    /// If the flags cannot be followed.
    pub fn new(
        launch: &Launch,
        frontend: Frontend,
        mut host: Box<dyn Host>,
    ) -> Result<Self, FlagError> {
        let mut app = Self {
            frontend,
            setup: Setup::new(launch)?,
            keymap: Keymap::default(),
            zoom_percent: DEFAULT_ZOOM_PERCENT,
            volume_percent: 70,
            is_muted: false,
            reduced_motion: false,
            show: demo(Mode::Sprint, host.as_mut()),
            menus: vec![Menu { page: Page::Title, selected: 0 }],
            pad: Pad::default(),
            repeats: Repeats::default(),
            advanced_at: None,
            eased_zoom: f32::from(DEFAULT_ZOOM_PERCENT) / 100.0,
            notice: None,
            cues: Vec::new(),
            last_result: None,
            has_quit: false,
            host,
        };
        if let Some(mode) = launch.mode {
            app.obey(Command::Play(mode));
        }
        Ok(app)
    }

    /// Moves on to the time `now`, and returns what happened in the scene. Call it once a frame.
    pub fn advance(&mut self, now: Duration) -> Events {
        let elapsed = now.saturating_sub(self.advanced_at.unwrap_or(now));
        self.pad.expire(now);
        self.ease_zoom(elapsed);
        self.notice.take_if(|(_, left)| {
            *left = left.saturating_sub(elapsed);
            left.is_zero()
        });
        let events = if self.is_paused() { Events::empty() } else { self.advance_show(elapsed) };
        self.advanced_at = self.is_moving().then_some(now);
        events
    }

    fn advance_show(&mut self, elapsed: Duration) -> Events {
        match &mut self.show {
            Show::Demo(stage) if stage.game().is_over() => {
                self.show = demo(stage.game().rules().mode(), self.host.as_mut());
                Events::empty()
            }
            Show::Demo(stage) => stage.advance_unattended(elapsed),
            Show::Run(run) => {
                let Ok(events) = run.advance(elapsed, &mut self.pad, &mut self.cues) else {
                    self.interrupt(Interruption::Stall);
                    return Events::empty();
                };
                if run.game().is_over() && self.menus.is_empty() {
                    self.last_result = Some(menu::one_line(run.game()));
                    self.open(Page::Results);
                }
                events
            }
        }
    }

    fn ease_zoom(&mut self, elapsed: Duration) {
        let gap = self.zoom_gap() * (-elapsed.div_duration_f32(ZOOM_EASING)).exp();
        self.eased_zoom =
            f32::from(self.zoom_percent) / 100.0 - if gap.abs() < 0.002 { 0.0 } else { gap };
    }

    fn zoom_gap(&self) -> f32 {
        f32::from(self.zoom_percent) / 100.0 - self.eased_zoom
    }

    /// Whether the view can change without an event. While it cannot, a frontend may sleep.
    pub fn is_moving(&self) -> bool {
        let is_still = self.is_paused() || self.run().is_some_and(Run::is_at_rest);
        !is_still || self.notice.is_some() || self.zoom_gap() != 0.0
    }

    /// Whether a run is waiting behind a menu.
    pub fn is_paused(&self) -> bool {
        !self.menus.is_empty() && self.run().is_some_and(|run| !run.game().is_over())
    }

    /// Whether the player has asked to leave.
    pub const fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// How the latest run ended, in a line to leave in the shell.
    pub fn last_result(&self) -> Option<&str> {
        self.last_result.as_deref()
    }

    /// What to draw.
    pub fn view(&self) -> View {
        let panel = self.menus.last().map(|menu| menu.page.sheet(self).into_panel(menu.selected));
        let mut scene = match &self.show {
            Show::Demo(stage) => stage.scene(),
            Show::Run(run) => run.scene(),
        };
        if let Scene::Road(road) = &mut scene {
            road.zoom(self.eased_zoom);
        }
        View {
            scene,
            hud: self.run().filter(|run| !run.game().is_over()).map(Run::hud),
            banner: self.run().filter(|_| !self.is_paused()).and_then(Run::banner),
            panel,
            notice: self.notice.as_ref().map(|notice| notice.0.clone()),
            palette: &Palette::DARK,
            reduced_motion: self.reduced_motion,
            is_muted: self.is_muted,
        }
    }

    /// What to play. Each cue is handed over once.
    pub fn take_sound(&mut self) -> Sound {
        let is_silent = self.is_muted || self.is_paused();
        Sound {
            volume: if is_silent { 0.0 } else { f32::from(self.volume_percent) / 100.0 },
            engine: self.run().and_then(Run::engine),
            cues: std::mem::take(&mut self.cues),
        }
    }

    /// The game on show: a run's, or the demo's.
    pub fn game(&self) -> &AnyGame {
        match &self.show {
            Show::Demo(stage) => stage.game(),
            Show::Run(run) => run.game(),
        }
    }

    pub(crate) fn run(&self) -> Option<&Run> {
        match &self.show {
            Show::Run(run) => Some(run),
            Show::Demo(_) => None,
        }
    }

    fn notify(&mut self, text: impl Into<String>) {
        self.notice = Some((text.into(), NOTICE_LIFE));
    }
}

fn demo(mode: Mode, host: &mut dyn Host) -> Show {
    let mut game = AnyGame::new(mode.default_rules(), random_seed(host));
    // The other modes start slowly.
    game.careful().drive(&mut game, if mode == Mode::Sprint { 0 } else { 400 });
    Show::Demo(Box::new(Stage::on_autopilot(game)))
}
