//! The main loop.

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::Event as TerminalEvent;
use race_app::{App, Event, Interruption};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::keyboard::Keyboard;
use crate::{Look, Screen, Session, draw, size_needed};

/// At most 30 frames a second, to stay light over SSH.
const FRAME: Duration = Duration::from_micros(33_400);

pub enum Message {
    Terminal(TerminalEvent, Instant),
    #[cfg(unix)]
    Signal(i32),
    Closed,
}

/// Runs the app in the terminal until the player leaves or the terminal closes.
///
/// # Errors
///
/// If the terminal cannot be set up or written to.
pub fn play(app: &mut App, look: Look) -> io::Result<()> {
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    crate::signals::watch(&sender)?;
    let _session = Session::begin()?;
    let mut frames = Frames::new(app, look)?;
    read_input(sender);

    let mut next_frame = Instant::now();
    while !frames.app.has_quit() {
        let wait = if frames.is_stale {
            next_frame.saturating_duration_since(Instant::now())
        } else {
            Duration::MAX
        };
        match messages.recv_timeout(wait) {
            Ok(Message::Terminal(event, at)) => frames.take(&event, at),
            #[cfg(unix)]
            Ok(Message::Signal(signal)) => {
                if crate::signals::is_fatal(signal) {
                    crate::session::hand_back();
                    frames.app.shut_down().print();
                }
                crate::signals::obey(signal)?;
                frames.app.handle(Event::Interrupt(Interruption::Stall), frames.started.elapsed());
                frames.start_afresh(crossterm::terminal::size()?);
            }
            Ok(Message::Closed) => break,
            // Only once no key is waiting: one pressed during a stall must not land on the pause menu.
            Err(_) => {
                next_frame = Instant::now() + FRAME;
                frames.show()?;
            }
        }
    }
    Ok(())
}

/// On a thread of its own, since a half-sent escape sequence blocks crossterm's reader.
fn read_input(messages: Sender<Message>) {
    thread::spawn(move || {
        while let Ok(event) = crossterm::event::read() {
            messages.send(Message::Terminal(event, Instant::now()))?;
        }
        messages.send(Message::Closed)
    });
}

struct Frames<'a> {
    app: &'a mut App,
    look: Look,
    started: Instant,
    keyboard: Keyboard,
    screen: Screen,
    area: Rect,
    /// Whether the next frame may differ from the one on the screen.
    is_stale: bool,
}

impl<'a> Frames<'a> {
    fn new(app: &'a mut App, look: Look) -> io::Result<Self> {
        let (columns, rows) = crossterm::terminal::size()?;
        let (keyboard, screen, area) =
            (Keyboard::new(), Screen::new(look), Rect::new(0, 0, columns, rows));
        Ok(Self { app, look, started: Instant::now(), keyboard, screen, area, is_stale: true })
    }

    fn start_afresh(&mut self, (columns, rows): (u16, u16)) {
        (self.screen, self.area) = (Screen::new(self.look), Rect::new(0, 0, columns, rows));
        self.is_stale = true;
    }

    fn take(&mut self, event: &TerminalEvent, at: Instant) {
        let at = at.duration_since(self.started);
        match *event {
            #[cfg(unix)]
            TerminalEvent::Key(key) if crate::keyboard::is_control(key, 'z') => {
                crate::signals::suspend()
            }
            TerminalEvent::Key(key) => {
                if let Some(event) = self.keyboard.translate(key) {
                    self.app.handle(event, at);
                }
            }
            TerminalEvent::FocusLost => self.app.handle(Event::Interrupt(Interruption::Focus), at),
            TerminalEvent::Resize(columns, rows) => self.start_afresh((columns, rows)),
            _ => {}
        }
        self.is_stale = true;
    }

    fn show(&mut self) -> io::Result<()> {
        let (now, needed) = (self.started.elapsed(), size_needed(&self.app.view()));
        let fits = self.area.width >= needed.width && self.area.height >= needed.height;
        if !fits {
            self.app.handle(Event::Interrupt(Interruption::Size), now);
        }
        self.app.advance(now);
        // Unheard, they would pile up.
        self.app.take_sound();
        self.is_stale = fits && self.app.is_moving();

        let mut frame = Buffer::empty(self.area);
        draw(&self.app.view(), self.look, &mut frame);
        let mut out = io::stdout().lock();
        out.write_all(self.screen.update(frame).as_bytes())?;
        out.flush()
    }
}
