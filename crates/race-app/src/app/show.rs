//! What is playing behind the menus.

use race_core::{AnyGame, Driver, Game, Mode};

use crate::host::World;
use crate::modes::shown;
use crate::run::Run;
use crate::setup::random_seed;
use crate::sound::Engine;
use crate::stage::Stage;
use crate::view::{Banner, Hud, Scene};
use crate::viewer::Viewer;

pub enum Show {
    Demo(Box<Stage>),
    Run(Box<Run>),
    Viewer(Box<Viewer>),
}

impl Show {
    pub fn demo(mode: Mode, world: &mut dyn World) -> Self {
        let mut game = AnyGame::new(mode.default_rules(), random_seed(world));
        // The other modes start slowly.
        game.careful().drive(&mut game, if mode == Mode::Sprint { 0 } else { 400 });
        Self::Demo(Box::new(Stage::on_autopilot(game)))
    }

    pub fn game(&self) -> &AnyGame {
        match self {
            Self::Demo(stage) => stage.game(),
            Self::Run(run) => run.game(),
            Self::Viewer(viewer) => viewer.stage.game(),
        }
    }

    pub fn is_moving(&self) -> bool {
        match self {
            Self::Demo(_) => true,
            Self::Run(run) => !run.is_at_rest(),
            Self::Viewer(viewer) => viewer.is_playing(),
        }
    }

    pub fn scene(&self) -> Scene {
        match self {
            Self::Demo(stage) => stage.scene(),
            Self::Run(run) => run.scene(),
            Self::Viewer(viewer) => viewer.stage.scene(),
        }
    }

    pub fn hud(&self) -> Option<Hud> {
        match self {
            Self::Demo(_) => None,
            Self::Run(run) => (!run.game().is_over()).then(|| run.hud()),
            Self::Viewer(viewer) => Some(viewer.hud()),
        }
    }

    pub fn banner(&self) -> Option<Banner> {
        match self {
            Self::Demo(_) => None,
            Self::Run(run) => run.banner(),
            Self::Viewer(viewer) => Some(viewer.banner()),
        }
    }

    pub fn engine(&self) -> Option<Engine> {
        match self {
            Self::Demo(_) => None,
            Self::Run(run) => run.engine(),
            Self::Viewer(viewer) => shown(self.game()).engine().filter(|_| viewer.is_playing()),
        }
    }
}
