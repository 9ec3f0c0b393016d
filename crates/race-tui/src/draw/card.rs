//! Boxes of text, which the HUD and the menus are made of.

use race_app::view::{Palette, Rgb, Tone};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Widget};

const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

#[derive(Clone, Copy)]
pub struct Pens {
    pub palette: &'static Palette,
    pub is_ascii: bool,
}

pub fn colour(rgb: Rgb) -> Color {
    let [red, green, blue] = rgb.channels();
    Color::Rgb(red, green, blue)
}

impl Pens {
    pub fn style(self, tone: Tone) -> Style {
        Style::new().fg(colour(self.palette.of(tone))).bg(colour(self.palette.panel))
    }

    /// Text on a block of the tone's colour.
    pub fn inverse(self, tone: Tone) -> Style {
        Style::new().fg(colour(self.palette.panel)).bg(colour(self.palette.of(tone))).bold()
    }

    pub fn wrap(self, text: &str, tone: Tone, width: u16) -> Vec<Line<'static>> {
        let lines = textwrap::wrap(text, usize::from(width));
        lines.into_iter().map(|line| Line::styled(line.into_owned(), self.style(tone))).collect()
    }

    /// Draws `lines` in a box, `padding` columns in from its sides and one row from its ends.
    pub fn draw_card(self, lines: &[Line], area: Rect, padding: u16, frame: &mut Buffer) {
        let area = area.intersection(frame.area);
        Clear.render(area, frame);
        let block =
            if self.is_ascii { Block::bordered().border_set(ASCII_BORDER) } else { Block::new() };
        block.style(self.style(Tone::Plain)).render(area, frame);
        for (line, row) in lines.iter().zip(area.inner(Margin::new(padding, 1)).rows()) {
            line.render(row, frame);
        }
    }
}

/// A line `width` columns long, with one span at each end.
pub fn spread<'a>(left: Span<'a>, right: Span<'a>, width: u16) -> Line<'a> {
    let gap = usize::from(width).saturating_sub(left.width() + right.width());
    let filler = Span::styled(" ".repeat(gap), left.style);
    Line::from(vec![left, filler, right])
}
