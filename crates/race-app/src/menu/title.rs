//! The two menus that lead to all others.

use race_core::Mode;
use strum::VariantArray;

use super::{Command, Entry, Page, Sheet};
use crate::Interruption;
use crate::modes::describe;
use crate::view::{Line, Tone};

pub fn title() -> Sheet {
    let play = |&mode: &Mode| {
        let (name, blurb) = describe(mode);
        Entry::new(name, Command::Play(mode)).hinted(blurb)
    };
    let mut entries: Vec<_> = Mode::VARIANTS.iter().map(play).collect();
    entries.extend([
        Entry::new("Options", Command::Open(Page::Options)).hinted("Rules, seed and autopilot."),
        Entry::new("Help", Command::Open(Page::Help)).hinted("The keys."),
        Entry::new("Quit", Command::Quit),
    ]);
    let lines = vec![Line::text("There is always a way through.", Tone::Dim)];
    Sheet { title: None, lines, entries }
}

pub fn pause(cause: Option<Interruption>) -> Sheet {
    let why = cause.map(|cause| match cause {
        Interruption::Focus => "The game lost the focus.",
        Interruption::Size => "There was no room to show the game.",
        Interruption::Stall => "The game was held up.",
    });
    let entries = vec![
        Entry::new("Resume", Command::Close),
        Entry::new("Retry", Command::Retry).hinted("The same seed, from the start."),
        Entry::new("Options", Command::Open(Page::Options)),
        Entry::new("Help", Command::Open(Page::Help)),
        Entry::new("Main menu", Command::ToTitle),
        Entry::new("Quit", Command::Quit),
    ];
    Sheet::new("Paused", why.map(|why| Line::text(why, Tone::Dim)).into_iter().collect(), entries)
}
