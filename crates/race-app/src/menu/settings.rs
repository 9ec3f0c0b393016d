//! The settings, the keys, and the pages that take typing.

use strum::VariantArray;

use super::{Command, Entry, Field, Page, Sheet};
use crate::settings::{FILE, Setting};
use crate::view::{Line, Tone};
use crate::{Action, App};

/// An entry that steps round `values`, each shown by its name and `unit`.
fn choice<T: Copy + ToString>(
    label: &str,
    values: &[T],
    unit: &str,
    current: T,
    set: fn(T) -> Setting,
) -> Entry {
    let values: Vec<_> =
        values.iter().map(|&value| (value.to_string() + unit, Command::Set(set(value)))).collect();
    Entry::choice(label, &values, &Command::Set(set(current)))
}

pub fn settings(app: &App) -> Sheet {
    let settings = &app.settings;
    let switch = |label, is_on, set: fn(bool) -> Setting| {
        Entry::switch(label, is_on, |is_on| Command::Set(set(is_on)))
    };
    let typing = Page::Typing(Field::Nickname, settings.nickname.clone());
    let mut entries = vec![
        Entry::new("Nickname", Command::Open(typing))
            .valued(&settings.nickname)
            .hinted("Your name on a board."),
        Entry::new("Keys", Command::Open(Page::Keys)).valued(settings.keymap.preset.to_string()),
        choice("Theme", VariantArray::VARIANTS, "", settings.theme, Setting::Theme),
        switch("Ghost", settings.shows_ghost, Setting::Ghost)
            .hinted("Race your best run on the seed."),
        choice("Zoom", &settings.zoom_steps(), "%", settings.zoom_percent, Setting::Zoom),
        switch("Reduced motion", settings.reduced_motion, Setting::ReducedMotion)
            .hinted("No shakes or flashes in the window."),
        choice("Volume", &settings.volume_steps(), "%", settings.volume_percent, Setting::Volume),
        switch("Mute", settings.is_muted, Setting::Mute),
    ];
    if !app.frontend.has_sound {
        let for_sound = entries.split_off(entries.len() - 2);
        entries.extend(
            for_sound
                .into_iter()
                .map(|entry| entry.hinted("For the window: the terminal is silent.")),
        );
    }
    entries.push(Entry::back());
    Sheet::new("Settings", vec![Line::text(app.store.locate(FILE), Tone::Dim)], entries)
}

fn label(action: Action) -> String {
    let name = <&str>::from(action).replace('_', " ");
    name[..1].to_uppercase() + &name[1..]
}

pub fn keys(app: &App) -> Sheet {
    let keymap = &app.settings.keymap;
    let preset = choice("Preset", VariantArray::VARIANTS, "", keymap.preset, Setting::Preset);
    let mut entries = vec![preset.hinted("Choosing one forgets your own keys.")];
    entries.extend(Action::VARIANTS.iter().filter(|&&action| action != Action::Back).map(
        |&action| {
            Entry::new(label(action), Command::Open(Page::Capture(action)))
                .valued(keymap.names(&[action]))
        },
    ));
    entries.push(Entry::back());
    Sheet::new("Your keys", Vec::new(), entries)
}

pub fn capture(action: Action) -> Sheet {
    let prompt = Line::text(
        "Press its new key. The arrows, Enter and Esc always keep theirs.",
        Tone::Accent,
    );
    Sheet::new(&label(action), vec![prompt], vec![Entry::new("Cancel", Command::Close)])
}

pub fn typing(field: Field, text: &str) -> Sheet {
    let title = match field {
        Field::Nickname => "Nickname",
        Field::ChallengeId => "Challenge id",
    };
    let accept = Entry::new("OK", Command::Enter(field, text.into()))
        .hinted("Type, then press Enter. Esc cancels.");
    Sheet::new(
        title,
        vec![Line::text(format!("{text}_"), Tone::Accent)],
        vec![accept, Entry::new("Cancel", Command::Close)],
    )
}
