//! The two menus that lead to all others.

use race_core::{Game, Mode};
use strum::VariantArray;

use super::{Command, Entry, Page, Sheet};
use crate::modes::describe;
use crate::records::Shelf;
use crate::view::{Line, Tone};
use crate::{App, Interruption};

pub fn title(app: &App) -> Sheet {
    let play = |&mode: &Mode| {
        let (name, blurb) = describe(mode);
        Entry::new(name, Command::Play(mode)).hinted(blurb)
    };
    let mut entries: Vec<_> = Mode::VARIANTS.iter().map(play).collect();
    let challenges =
        Entry::new("Challenges", Command::Open(Page::Challenges)).hinted("Race your friends.");
    entries.extend(app.client.as_ref().map(|_| challenges));
    entries.extend([
        Entry::new(
            "Records",
            Command::ShowRecords(Shelf::top(app.setup.rules(app.setup.last_played))),
        )
        .hinted("Your best runs, to watch or to race."),
        Entry::new("Options", Command::Open(Page::Options)).hinted("Rules, seed and autopilot."),
        Entry::new("Settings", Command::Open(Page::Settings))
            .hinted("Nickname, keys, looks and sound."),
        Entry::new("Help", Command::Open(Page::Help)).hinted("The keys."),
    ]);
    entries.extend(quit(app));
    let lines = vec![Line::text("There is always a way through.", Tone::Dim)];
    Sheet { title: None, lines, entries }
}

pub fn pause(app: &App, cause: Option<Interruption>) -> Sheet {
    let why = cause.map(|cause| match cause {
        Interruption::Focus => "The game lost the focus.",
        Interruption::Size => "There was no room to show the game.",
        Interruption::Stall => "The game was held up.",
    });
    let mut entries = vec![Entry::new("Resume", Command::Close)];
    match app.viewer() {
        Some(viewer) => {
            let take_over = Entry::new("Take over from here", Command::TakeOver)
                .hinted("As practice: it sets no record.");
            entries.extend((!app.game().is_over()).then_some(take_over));
            entries.extend(super::records::uses(&viewer.recording));
        }
        None => entries
            .push(Entry::new("Retry", Command::Retry).hinted("The same seed, from the start.")),
    }
    entries.extend([
        Entry::new("Settings", Command::Open(Page::Settings)),
        Entry::new("Help", Command::Open(Page::Help)),
        Entry::new("Main menu", Command::ToTitle),
    ]);
    entries.extend(quit(app));
    Sheet::new("Paused", why.map(|why| Line::text(why, Tone::Dim)).into_iter().collect(), entries)
}

fn quit(app: &App) -> Option<Entry> {
    app.frontend.can_quit.then(|| Entry::new("Quit", Command::Quit))
}
