//! What each key does, on each screen.

use std::time::Duration;

use race_core::Game;

use super::{App, DEFAULT_ZOOM_PERCENT, Show, ZOOM_PERCENTS, demo};
use crate::input::Stroke;
use crate::menu::{Command, Menu, Page};
use crate::run::Run;
use crate::sound::Cue;
use crate::{Action, Event, Interruption, Key};

impl App {
    /// Takes an event that happened at the time `at`.
    pub fn handle(&mut self, event: Event, at: Duration) {
        match event {
            Event::Press(key) => self.key_down(key.unshifted(), Stroke::Fresh),
            Event::Repeat(key) => self.key_down(key.unshifted(), Stroke::Repeat),
            Event::Release(key) => self.pad.release(key.unshifted()),
            Event::Tap(key) => self.key_tap(key.unshifted(), at),
            Event::Do(action) => self.act(action, Stroke::Fresh),
            Event::Point(item) => self.select(item),
            Event::Interrupt(cause) => self.interrupt(cause),
        }
    }

    fn key_down(&mut self, key: Key, stroke: Stroke) {
        let Some(action) = self.keymap.action(key) else { return };
        // Windows reports a repeat as another press.
        let is_new = action.input().is_none_or(|input| self.pad.hold(key, input));
        self.act(action, if is_new { stroke } else { Stroke::Repeat });
    }

    fn key_tap(&mut self, key: Key, at: Duration) {
        let stroke = self.repeats.classify(key, at);
        let Some(action) = self.keymap.action(key) else { return };
        self.pad.tap(action.input(), stroke, at);
        self.act(action, stroke);
    }

    pub(super) fn interrupt(&mut self, cause: Interruption) {
        self.pad.release_all();
        if self.menus.is_empty() {
            self.open(Page::Pause(Some(cause)));
        }
    }

    fn act(&mut self, action: Action, stroke: Stroke) {
        let is_driving_key = action.input().is_some();
        if stroke != Stroke::Fresh && !is_driving_key {
            return;
        }
        let page = self.menus.last().map(|menu| menu.page);
        match (action, page) {
            (Action::Quit, _) => self.obey(Command::Quit),
            (Action::Retry, _) if self.run().is_some() => self.obey(Command::Retry),
            (Action::Mute, _) => self.toggle_mute(),
            (Action::ZoomIn, _) => {
                self.zoom_to(ZOOM_PERCENTS.into_iter().find(|&zoom| zoom > self.zoom_percent))
            }
            (Action::ZoomOut, _) => {
                self.zoom_to(ZOOM_PERCENTS.into_iter().rfind(|&zoom| zoom < self.zoom_percent))
            }
            (Action::ZoomReset, _) => self.zoom_to(Some(DEFAULT_ZOOM_PERCENT)),
            (Action::Help, Some(Page::Help)) | (Action::Pause, Some(Page::Pause(_))) => {
                self.obey(Command::Close)
            }
            (Action::Help, Some(_)) => self.open(Page::Help),
            (Action::Help, None) => {
                self.open(Page::Pause(None));
                self.open(Page::Help);
            }
            (Action::Pause | Action::Back, None) => self.open(Page::Pause(None)),
            (_, None) => self.drive(action, stroke),
            (_, Some(_)) if is_driving_key && self.run().is_some_and(Run::has_just_ended) => {}
            // A key that is still held from the race is no choice.
            (_, Some(Page::Results)) if stroke != Stroke::Fresh => {}
            (_, Some(page)) => self.navigate(action, page),
        }
    }

    fn drive(&mut self, action: Action, stroke: Stroke) {
        if let (Show::Run(run), Some(input)) = (&self.show, action.input())
            && run.is_under_way()
            && run.is_played_by_hand()
        {
            self.pad.strike(input, stroke, run.game());
        }
    }

    fn navigate(&mut self, action: Action, page: Page) {
        let mut entries = page.sheet(self).entries;
        let (count, selected) = (entries.len(), self.menus.last().map_or(0, |menu| menu.selected));
        let entry = entries.swap_remove(selected.min(count - 1));
        let command = match (action, page) {
            (Action::Up, _) => return self.select((selected + count - 1) % count),
            (Action::Down, _) => return self.select((selected + 1) % count),
            (Action::Back, Page::Title) => return self.select(count - 1),
            (Action::Back, Page::Results) => Some(Command::ToTitle),
            (Action::Back, _) => Some(Command::Close),
            (Action::Confirm, _) => Some(entry.command),
            (Action::Right, _) => entry.reverse.and(Some(entry.command)),
            (Action::Left, _) => entry.reverse,
            _ => None,
        };
        if let Some(command) = command {
            self.cues.push(Cue::MenuChoose);
            self.obey(command);
        }
    }

    fn select(&mut self, item: usize) {
        let Some(&Menu { page, selected }) = self.menus.last() else { return };
        let entries = page.sheet(self).entries;
        let Some(entry) = entries.get(item).filter(|_| item != selected) else { return };
        self.menus.pop();
        self.menus.push(Menu { page, selected: item });
        self.cues.push(Cue::MenuMove);
        if let Command::Play(mode) = entry.command
            && mode != self.game().rules().mode()
        {
            self.show = demo(mode, self.host.as_mut());
        }
    }

    fn toggle_mute(&mut self) {
        if self.frontend.has_sound {
            self.obey(Command::SetMute(!self.is_muted));
            self.notify(if self.is_muted { "Sound off" } else { "Sound on" });
        }
    }

    fn zoom_to(&mut self, percent: Option<u8>) {
        if let Some(percent) = percent {
            self.obey(Command::SetZoom(percent));
        }
    }
}
