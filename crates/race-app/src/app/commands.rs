//! What each menu entry does.

use race_core::{AnyGame, AnyRules, Game, Seed};

use super::{App, Show, demo};
use crate::menu::{Command, Menu, Page};
use crate::run::Run;
use crate::setup::random_seed;

impl App {
    pub(super) fn obey(&mut self, command: Command) {
        let (rules, seed) = (self.game().rules(), self.game().seed());
        match command {
            Command::Play(mode) => {
                let seed = self.setup.next_seed(self.host.as_mut());
                self.start(self.setup.rules(mode), seed);
            }
            Command::Retry => self.start(rules, seed),
            Command::NewSeed => {
                let seed = random_seed(self.host.as_mut());
                self.start(self.setup.rules(rules.mode()), seed);
            }
            Command::Open(page) => self.open(page),
            Command::Close => {
                self.menus.pop();
                self.pad.forget_strokes();
            }
            Command::ToTitle => {
                self.show = demo(rules.mode(), self.host.as_mut());
                self.menus = vec![Menu { page: Page::Title, selected: rules.mode() as usize }];
            }
            Command::Quit => self.has_quit = true,
            Command::SetRules(rules) => self.setup.set_rules(rules),
            Command::SetSeed(choice) => self.setup.seed = choice,
            Command::SetAutopilot(is_on) => self.setup.autopilot = is_on,
            Command::SetMute(is_on) => self.is_muted = is_on,
            Command::SetReducedMotion(is_on) => self.reduced_motion = is_on,
            Command::SetVolume(percent) => self.volume_percent = percent,
            Command::SetZoom(percent) => self.zoom_percent = percent,
        }
    }

    pub(super) fn open(&mut self, page: Page) {
        self.menus.push(Menu { page, selected: 0 });
    }

    fn start(&mut self, rules: AnyRules, seed: Seed) {
        self.show = Show::Run(Box::new(Run::new(AnyGame::new(rules, seed), self.setup.autopilot)));
        self.menus.clear();
        self.pad.forget_strokes();
        self.advanced_at = None;
    }
}
