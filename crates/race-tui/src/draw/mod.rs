//! A view as cells.

mod canvas;
mod card;
mod grid;
mod hud;
mod ink;
mod letters;
mod panel;
mod road;
mod sprites;

use race_app::view::{Scene, View};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use self::card::Pens;
use crate::Look;

const SMALLEST: Size = Size::new(80, 24);

/// Where a scene ended up, so that the rest can be laid out around it.
#[derive(Clone, Copy)]
struct Placement {
    /// The part of the screen that the game is centred in. The HUD stands to its right.
    stage: Rect,
    /// The first column that a panel may cover without hiding the game.
    clear_from: u16,
    player: Position,
}

/// The smallest terminal that can show the view.
pub fn size_needed(view: &View) -> Size {
    match &view.scene {
        Scene::Road(_) => SMALLEST,
        Scene::Grid(scene) => {
            let Size { width, height } = grid::size_needed(scene);
            Size::new(width.max(SMALLEST.width), height.max(SMALLEST.height))
        }
    }
}

/// Draws the view over the whole buffer, or says how large that would have to be.
pub fn draw(view: &View, look: Look, frame: &mut Buffer) {
    let (area, needed) = (frame.area, size_needed(view));
    if area.width < needed.width || area.height < needed.height {
        let message =
            format!("Paused. Clearway needs {needed}; this terminal is {}.", area.as_size());
        for (row, line) in area.rows().zip(textwrap::wrap(&message, usize::from(area.width))) {
            frame.set_string(0, row.y, line, Style::new());
        }
        return;
    }
    let placement = match &view.scene {
        Scene::Road(scene) => road::draw(scene, look, frame),
        Scene::Grid(scene) => grid::draw(scene, look, frame),
    };
    let pens = Pens { palette: view.palette, is_ascii: look == Look::Ascii };
    if let Some(hud) = &view.hud {
        hud::draw_popups(&hud.popups, placement, pens, frame);
        if view.panel.is_none() {
            let warnings =
                if let Scene::Road(road) = &view.scene { &road.warnings[..] } else { &[] };
            hud::draw(hud, warnings, placement, pens, frame);
        }
    }
    if let Some(banner) = &view.banner {
        hud::draw_banner(banner, placement, pens, frame);
    }
    if let Some(panel) = &view.panel {
        panel::draw(panel, placement, pens, frame);
    }
    if let Some(notice) = &view.notice {
        hud::draw_notice(notice, pens, frame);
    }
    if pens.is_ascii {
        reduce_to_ascii(frame);
    }
}

/// The part of `area` that a game `width` columns wide is centred in, with room for the HUD beside.
fn stage(area: Rect, width: u16) -> Rect {
    let room = area.width - hud::WIDTH;
    let width = width.clamp(SMALLEST.width - hud::WIDTH, room);
    Rect { x: ((area.width - width) / 2).min(room - width), width, ..area }
}

fn reduce_to_ascii(frame: &mut Buffer) {
    for cell in frame.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let plain = match cell.symbol() {
            "×" => "x",
            "▸" | "›" => ">",
            "‹" => "<",
            "·" | "─" => "-",
            "━" => "#",
            "●" => "*",
            _ => "?",
        };
        cell.set_symbol(plain);
    }
}
