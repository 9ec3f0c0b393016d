//! The figures beside the game, and the words over it.

use race_app::view::{Banner, Gauge, Hud, Popup, Stat, Tone};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::card::{Pens, colour, spread};
use super::{Placement, letters};

pub const WIDTH: u16 = 18;
const INNER: u16 = WIDTH - 2;

pub fn draw(hud: &Hud, placement: Placement, pens: Pens, frame: &mut Buffer) {
    let mut lines: Vec<_> = hud.stats.iter().map(|figure| stat(figure, pens)).collect();
    for gauge in &hud.gauges {
        lines.extend([Line::default(), stat(&gauge.stat, pens), bar(gauge, pens)]);
    }
    lines.extend([Line::default(), Line::styled("Esc pause ? keys", pens.style(Tone::Dim))]);
    let height = lines.len() as u16 + 2;
    let area = Rect::new(
        placement.stage.right(),
        frame.area.height.saturating_sub(height) / 2,
        WIDTH,
        height,
    );
    pens.draw_card(&lines, area, 1, frame);
}

fn stat(stat: &Stat, pens: Pens) -> Line<'_> {
    let value = Span::styled(&stat.value, pens.style(stat.tone).bold());
    spread(Span::styled(stat.label, pens.style(Tone::Dim)), value, INNER)
}

fn bar(gauge: &Gauge, pens: Pens) -> Line<'static> {
    let full = (gauge.fill * f32::from(INNER)).ceil() as usize;
    let track = pens.style(Tone::Dim).fg(colour(pens.palette.track));
    let rest = Span::styled("─".repeat(usize::from(INNER) - full), track);
    Span::styled("━".repeat(full), pens.style(gauge.stat.tone)) + rest
}

/// Beside the road's edge, where they hide nothing.
pub fn draw_popups(popups: &[Popup], placement: Placement, pens: Pens, frame: &mut Buffer) {
    for popup in popups {
        let y = placement.player.y.saturating_sub((popup.age * 4.0) as u16);
        let text = format!(" {} ", popup.text);
        let x = placement
            .clear_from
            .min(placement.stage.right().saturating_sub(text.chars().count() as u16));
        frame.set_string(x, y.min(frame.area.height - 1), text, pens.inverse(popup.tone));
    }
}

pub fn draw_banner(banner: &Banner, placement: Placement, pens: Pens, frame: &mut Buffer) {
    let stage = placement.stage;
    let centred = |width: u16, y, height| {
        Rect::new(stage.x + (stage.width - width.min(stage.width)) / 2, y, width, height)
    };
    if banner.text.is_empty() {
        let text = Line::styled(format!(" {} ", banner.caption), pens.inverse(banner.tone));
        return Widget::render(&text, centred(text.width() as u16, 0, 1), frame);
    }
    let large = letters::large(&banner.text).filter(|_| !pens.is_ascii);
    let rows = large.map_or_else(|| vec![banner.text.clone()], Vec::from);
    let mut lines: Vec<_> =
        rows.into_iter().map(|row| Line::styled(row, pens.style(banner.tone))).collect();
    if !banner.caption.is_empty() {
        lines.extend(pens.wrap(&banner.caption, Tone::Plain, 36));
    }
    let lines: Vec<_> = lines.into_iter().map(Line::centered).collect();
    let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16 + 4;
    let mut area = centred(width, stage.height / 5, lines.len() as u16 + 2);
    if banner.caption.is_empty() {
        // The game is under way, so nothing may hide it.
        area = Rect { x: stage.right() + (WIDTH - width.min(WIDTH)) / 2, y: 0, ..area };
    }
    pens.draw_card(&lines, area, 2, frame);
}

pub fn draw_notice(notice: &str, pens: Pens, frame: &mut Buffer) {
    let lines = pens.wrap(notice, Tone::Accent, frame.area.width - 2);
    for (line, row) in lines.iter().rev().zip(frame.area.rows().rev()) {
        Line::styled(format!(" {line} "), pens.inverse(Tone::Accent))
            .render(Rect { width: line.width() as u16 + 2, ..row }, frame);
    }
}
