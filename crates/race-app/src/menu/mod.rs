//! Menus. A page is a function from the app's state to a sheet of entries, each of which names the
//! command that it stands for.

mod help;
mod options;
mod results;
mod title;

use race_core::{AnyRules, Mode};

use crate::setup::SeedChoice;
use crate::view::{Item, Line, Panel, Tone};
use crate::{App, Interruption};

pub use results::one_line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Title,
    Options,
    Help,
    Pause(Option<Interruption>),
    Results,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Play(Mode),
    Retry,
    NewSeed,
    Open(Page),
    Close,
    ToTitle,
    Quit,
    SetRules(AnyRules),
    SetSeed(SeedChoice),
    SetAutopilot(bool),
    SetMute(bool),
    SetReducedMotion(bool),
    SetVolume(u8),
    SetZoom(u8),
}

/// A page that is open.
#[derive(Clone, Copy)]
pub struct Menu {
    pub page: Page,
    pub selected: usize,
}

pub struct Entry {
    item: Item,
    hint: String,
    /// What confirming does, and right if the entry is adjustable.
    pub command: Command,
    /// What left does.
    pub reverse: Option<Command>,
}

impl Entry {
    fn new(label: impl Into<String>, command: Command) -> Self {
        let item = Item { label: label.into(), value: String::new(), adjustable: false };
        Self { item, hint: String::new(), command, reverse: None }
    }

    /// An entry that steps round `values`, from the one whose command changes nothing.
    fn choice(label: &str, values: &[(String, Command)], current: &Command) -> Self {
        let index = values.iter().position(|value| value.1 == *current);
        let at = |offset: usize| values[(index.unwrap_or(0) + offset) % values.len()].clone();
        let value = index.map_or_else(|| "custom".into(), |_| at(0).0);
        let item = Item { label: label.into(), value, adjustable: true };
        Self { item, reverse: Some(at(values.len() - 1).1), ..Self::new(label, at(1).1) }
    }

    fn switch(label: &str, is_on: bool, set: impl Fn(bool) -> Command) -> Self {
        Self::choice(label, &[("off".into(), set(false)), ("on".into(), set(true))], &set(is_on))
    }

    fn hinted(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }
}

pub struct Sheet {
    title: Option<(String, Tone)>,
    lines: Vec<Line>,
    pub entries: Vec<Entry>,
}

impl Sheet {
    fn new(title: &str, lines: Vec<Line>, entries: Vec<Entry>) -> Self {
        Self { title: Some((title.into(), Tone::Plain)), lines, entries }
    }

    pub fn into_panel(self, selected: usize) -> Panel {
        let hint = self.entries.get(selected).map(|entry| entry.hint.clone()).unwrap_or_default();
        let items = self.entries.into_iter().map(|entry| entry.item).collect();
        Panel { title: self.title, lines: self.lines, items, selected, hint }
    }
}

impl Page {
    pub fn sheet(self, app: &App) -> Sheet {
        match self {
            Self::Title => title::title(),
            Self::Options => options::options(app),
            Self::Help => help::help(app),
            Self::Pause(cause) => title::pause(cause),
            Self::Results => results::results(app),
        }
    }
}
