//! The fewest bytes that turn one frame into the next.
//!
//! ratatui's backend sends both colours whenever either changes, and writes even when nothing has.
//! A scrolling road costs twice as much that way, and a paused game is not silent.

use std::collections::HashMap;
use std::fmt::Write;

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::{color_to_ansi, palette, rgb_to_xterm};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use ratatui::text::Span;

use crate::Look;

/// What the terminal shows, and the state that it was left in.
#[derive(Debug)]
pub struct Screen {
    look: Look,
    shown: Option<Buffer>,
    pen: Pen,
    /// Finding a colour's nearest match is slow, and a frame has few colours.
    matches: HashMap<Color, anstyle::Color>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Pen {
    fg: Option<anstyle::Color>,
    bg: Option<anstyle::Color>,
    bold: bool,
}

impl Screen {
    /// A screen whose contents are unknown.
    pub fn new(look: Look) -> Self {
        Self { look, shown: None, pen: Pen::default(), matches: HashMap::new() }
    }

    /// What to write so that the terminal shows `frame`. All frames must be of one size.
    pub fn update(&mut self, frame: Buffer) -> String {
        let mut out = String::new();
        let shown = self.shown.take().unwrap_or_else(|| {
            out.push_str("\x1b[m\x1b[2J");
            Buffer::empty(frame.area)
        });
        let mut cursor = None;
        for (x, y, cell) in shown.diff(&frame) {
            let _ = match cursor {
                Some(at) if at == (x, y) => Ok(()),
                Some((column, row)) if row == y && column < x => {
                    write!(out, "\x1b[{}C", x - column)
                }
                _ => write!(out, "\x1b[{};{}H", y + 1, x + 1),
            };
            self.write_cell(cell, &mut out);
            // Terminals disagree about wide characters, so the position after one is not trusted.
            cursor = (cell.symbol().len() <= 3 && Span::raw(cell.symbol()).width() == 1)
                .then_some((x + 1, y));
        }
        self.shown = Some(frame);
        out
    }

    fn write_cell(&mut self, cell: &Cell, out: &mut String) {
        let (mut symbol, pen) = (cell.symbol(), self.pen);
        let mut wanted = Pen {
            fg: self.nearest(cell.fg),
            bg: self.nearest(cell.bg),
            // In 16 colours bold changes the colour.
            bold: cell.modifier.contains(Modifier::BOLD)
                && !matches!(self.look, Look::Ascii | Look::Colours16),
        };
        if symbol == " " {
            wanted = Pen { bg: wanted.bg, ..pen };
        } else if symbol == "▀" && (wanted.fg == pen.bg || wanted.bg == pen.fg) {
            (symbol, wanted.fg, wanted.bg) = ("▄", wanted.bg, wanted.fg);
        }
        if wanted.bold != pen.bold {
            out.push_str(if wanted.bold { "\x1b[1m" } else { "\x1b[22m" });
        }
        let _ = match wanted.fg {
            same if same == pen.fg => Ok(()),
            Some(colour) => write!(out, "{}", colour.render_fg()),
            None => out.write_str("\x1b[39m"),
        };
        let _ = match wanted.bg {
            same if same == pen.bg => Ok(()),
            Some(colour) => write!(out, "{}", colour.render_bg()),
            None => out.write_str("\x1b[49m"),
        };
        out.push_str(symbol);
        self.pen = wanted;
    }

    fn nearest(&mut self, colour: Color) -> Option<anstyle::Color> {
        let exact: anstyle::Color = match colour {
            _ if self.look == Look::Ascii => return None,
            Color::Rgb(red, green, blue) => RgbColor(red, green, blue).into(),
            Color::Indexed(index) => Ansi256Color(index).into(),
            _ => return None,
        };
        Some(match (self.look, exact) {
            (Look::Colours256, anstyle::Color::Rgb(rgb)) => {
                *self.matches.entry(colour).or_insert_with(|| rgb_to_xterm(rgb).into())
            }
            (Look::Colours16, _) => *self
                .matches
                .entry(colour)
                .or_insert_with(|| color_to_ansi(exact, palette::VGA).into()),
            _ => exact,
        })
    }
}
