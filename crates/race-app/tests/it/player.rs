//! Somebody at an app, with a clock of their own.

use std::time::Duration;

use chrono::{DateTime, Utc};
use clap::Parser;
use race_app::view::{Line, RoadScene, Scene};
use race_app::{App, Event, Frontend, Host, Key, Launch};
use race_core::sprint::Sprint;
use race_core::{AnyGame, Game, Seed};

/// No car comes down the starting lane, or the one to its left, for over 400 rows.
pub const QUIET_ROAD: &str = "sprint --lanes 8 --level easy --seed 22750";

#[derive(Default)]
struct FakeHost {
    seeds_given: Seed,
}

impl Host for FakeHost {
    fn random_seed(&mut self) -> Seed {
        self.seeds_given += 1;
        self.seeds_given
    }

    fn now(&self) -> DateTime<Utc> {
        "2027-03-09T23:59:59Z".parse().unwrap()
    }
}

#[derive(Parser)]
struct Args {
    #[command(flatten)]
    launch: Launch,
}

pub struct Player {
    pub app: App,
    pub now: Duration,
}

impl Player {
    pub fn launch(args: &str) -> Self {
        let launch =
            Args::parse_from(["clearway"].into_iter().chain(args.split_whitespace())).launch;
        let frontend = Frontend { has_sound: true, ..Frontend::default() };
        let mut app = App::new(&launch, frontend, Box::<FakeHost>::default()).unwrap();
        app.advance(Duration::ZERO);
        Self { app, now: Duration::ZERO }
    }

    /// Launches, and waits out the countdown.
    pub fn racing(args: &str) -> Self {
        let mut player = Self::launch(args);
        player.wait(3000);
        player
    }

    pub fn frame(&mut self, length: Duration) {
        self.now += length;
        self.app.advance(self.now);
    }

    pub fn wait(&mut self, millis: u32) {
        (0..millis).for_each(|_| self.frame(Duration::from_millis(1)));
    }

    pub fn wait_for_the_end(&mut self) {
        while !self.app.game().is_over() {
            self.frame(Duration::from_millis(20));
        }
    }

    pub fn send(&mut self, event: Event) {
        self.app.handle(event, self.now);
    }

    /// Presses and releases each key within one frame.
    pub fn hit(&mut self, keys: &[Key]) {
        for &key in keys {
            self.send(Event::Press(key));
            self.send(Event::Release(key));
        }
    }

    /// Holds a key on a keyboard that only repeats.
    pub fn hold_by_repeats(&mut self, key: Key, repeats: u32, mut each_ms: impl FnMut(&Self)) {
        for gap in [500].into_iter().chain((0..repeats).map(|_| 33)) {
            self.send(Event::Tap(key));
            for _ in 0..gap {
                self.wait(1);
                each_ms(self);
            }
        }
    }

    /// Moves to the panel's item of this name, by the arrow keys.
    pub fn select(&mut self, label: &str) {
        let panel = self.app.view().panel.unwrap();
        let index = panel.items.iter().position(|item| item.label.starts_with(label));
        let index = index.unwrap_or_else(|| panic!("no {label} in {panel:?}"));
        self.hit(&vec![
            Key::Down;
            (index + panel.items.len() - panel.selected) % panel.items.len()
        ]);
    }

    pub fn choose(&mut self, label: &str) {
        self.select(label);
        self.hit(&[Key::Enter]);
    }

    /// The open panel's heading: "Title" for the title menu, and "" for none.
    pub fn page(&self) -> String {
        let title =
            |panel: race_app::view::Panel| panel.title.map_or("Title".into(), |title| title.0);
        self.app.view().panel.map(title).unwrap_or_default()
    }

    pub fn panel_text(&self) -> String {
        let text = |line: Line| match line {
            Line::Text(text, _) | Line::Medal(_, text) => text + "\n",
            Line::Pair(label, value, _) | Line::Headline(label, value) => {
                format!("{label} {value}\n")
            }
        };
        self.app.view().panel.unwrap().lines.into_iter().map(text).collect()
    }

    pub fn road(&self) -> RoadScene {
        let Scene::Road(road) = self.app.view().scene else { panic!("not a road") };
        road
    }

    pub fn sprint(&self) -> &Sprint {
        let AnyGame::Sprint(race) = self.app.game() else { panic!("not Sprint") };
        race
    }
}
