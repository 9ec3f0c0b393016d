//! A whole frontend for Sprint: keys in, text out, and the core's clock in between.
//!
//! `cargo run --example frontend`

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use race_core::sprint::{Rules, Sprint};
use race_core::{Clock, Game, Input};

fn main() -> io::Result<()> {
    let mut race = Sprint::new(Rules::default(), std::process::id());
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
    let played = play(&mut race);
    execute!(io::stdout(), LeaveAlternateScreen, cursor::Show)?;
    terminal::disable_raw_mode()?;
    println!("{}{}, with {} points", race.frame(), race.outcome(), race.score());
    played
}

fn play(race: &mut Sprint) -> io::Result<()> {
    let (mut clock, mut pressed, mut last_frame) =
        (Clock::default(), Input::empty(), Instant::now());
    while !race.is_over() {
        if event::poll(Duration::from_millis(16))? {
            match event::read()?.as_key_press_event().map(|key| key.code) {
                Some(KeyCode::Left) => pressed |= Input::LEFT,
                Some(KeyCode::Right) => pressed |= Input::RIGHT,
                Some(KeyCode::Up) => pressed |= Input::UP,
                Some(KeyCode::Down) => pressed |= Input::DOWN,
                // In raw mode, Ctrl-C arrives as a key.
                Some(KeyCode::Esc | KeyCode::Char('q' | 'c')) => break,
                _ => {}
            }
        }
        let elapsed = last_frame.elapsed();
        last_frame += elapsed;
        // A press waits for the next tick, which uses it up.
        let mut player = |_: &Sprint| std::mem::take(&mut pressed);
        // After a stall the clock plays nothing, so the race goes on from where it was.
        if clock.advance(elapsed, race, &mut player).is_ok() {
            draw(race)?;
        }
    }
    Ok(())
}

fn draw(race: &Sprint) -> io::Result<()> {
    let (seconds, nitro) = (race.time_left_ms() / 1000, race.nitro());
    let screen = format!("{}{seconds:2} s  nitro {nitro:3}  arrows drive, q quits", race.frame());
    let mut out = io::stdout().lock();
    queue!(out, cursor::MoveTo(0, 0))?;
    write!(out, "{}", screen.replace('\n', "\r\n"))?;
    out.flush()
}
