//! Pixels: two to a cell in colour, one in ASCII.

use glam::{IVec2, Vec2};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratatui::style::Color;

use super::ink::Ink;
use crate::Look;

pub struct Canvas {
    pub look: Look,
    pub size: IVec2,
    /// How much more ground a pixel covers down than across, so that things turn with the road.
    pub ground_aspect: f32,
    pixels: Vec<Ink>,
    /// Characters that stand in for a whole cell, over the colour of its upper pixel.
    glyphs: Vec<(IVec2, char, Ink)>,
}

impl Canvas {
    pub fn new(cells: Size, look: Look, ground: Ink) -> Self {
        let size = IVec2::new(cells.width.into(), i32::from(cells.height) * rows_per_cell(look));
        Self {
            look,
            size,
            ground_aspect: 1.0,
            pixels: vec![ground; (size.x * size.y) as usize],
            glyphs: Vec::new(),
        }
    }

    /// How much taller than wide a pixel is.
    pub const fn aspect(&self) -> f32 {
        2.0 / rows_per_cell(self.look) as f32
    }

    pub fn cell_of(&self, pixel: IVec2) -> Position {
        let pixel = pixel.clamp(IVec2::ZERO, self.size - 1);
        Position::new(pixel.x as u16, (pixel.y / rows_per_cell(self.look)) as u16)
    }

    fn holds(&self, pixel: IVec2) -> bool {
        pixel.cmpge(IVec2::ZERO).all() && pixel.cmplt(self.size).all()
    }

    pub fn set(&mut self, pixel: IVec2, ink: Ink) {
        if self.holds(pixel) {
            self.pixels[(pixel.y * self.size.x + pixel.x) as usize] = ink;
        }
    }

    pub fn set_glyph(&mut self, pixel: IVec2, glyph: char, ink: Ink) {
        if self.holds(pixel) {
            self.glyphs.push((pixel, glyph, ink));
        }
    }

    /// Fills a rectangle. `ink` is asked for each pixel, counted from the rectangle's corner.
    pub fn block(&mut self, corner: IVec2, size: IVec2, ink: impl Fn(IVec2) -> Ink) {
        for offset in (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y))) {
            self.set(corner + offset, ink(offset));
        }
    }

    /// Fills a convex quadrilateral, at least a pixel wide so that thin lines do not break up.
    pub fn fill(&mut self, corners: [Vec2; 4], ink: impl Fn(IVec2) -> Ink) {
        let (top, bottom) = extent(corners.iter().map(|corner| corner.y));
        for y in (top.round() as i32).max(0)..(bottom.round() as i32).min(self.size.y) {
            let middle = y as f32 + 0.5;
            let crossings = (0..4).filter_map(|side| {
                let (from, to) = (corners[side], corners[(side + 1) % 4]);
                let share = (middle - from.y) / (to.y - from.y);
                (0.0..=1.0).contains(&share).then_some(from.x + share * (to.x - from.x))
            });
            let (left, right) = extent(crossings);
            let columns = if right - left < 1.0 {
                let x = f32::midpoint(left, right).floor() as i32;
                x..x + i32::from(left <= right)
            } else {
                left.round() as i32..right.round() as i32
            };
            for x in columns.start.max(0)..columns.end.min(self.size.x) {
                self.pixels[(y * self.size.x + x) as usize] = ink(IVec2::new(x, y));
            }
        }
    }

    /// Paints a box of whole pixels, turned clockwise by `angle`. `ink` is asked for each point of
    /// the unit square, whose origin is the box's top left.
    pub fn stamp(
        &mut self,
        centre: Vec2,
        size: Vec2,
        angle: f32,
        mut ink: impl FnMut(Vec2) -> Option<Ink>,
    ) {
        let size = size.round().max(Vec2::ONE);
        // On whole pixels a sprite keeps its shape as it moves.
        let centre = (centre - size / 2.0).round() + size / 2.0;
        let (square, unturn) = (Vec2::new(1.0, self.ground_aspect), Vec2::from_angle(-angle));
        let reach = (size * square).length() / 2.0 / square;
        let (first, last) =
            ((centre - reach).floor().as_ivec2(), (centre + reach).ceil().as_ivec2());
        for y in first.y.max(0)..last.y.min(self.size.y) {
            for x in first.x.max(0)..last.x.min(self.size.x) {
                let pixel = IVec2::new(x, y);
                let point =
                    unturn.rotate((pixel.as_vec2() + 0.5 - centre) * square) / square / size + 0.5;
                let is_inside = point.cmpge(Vec2::ZERO).all() && point.cmplt(Vec2::ONE).all();
                if let Some(ink) = is_inside.then(|| ink(point)).flatten() {
                    self.set(pixel, ink);
                }
            }
        }
    }

    pub fn render(&self, frame: &mut Buffer) {
        let colour = |ink: &Ink| {
            if self.look == Look::Colours16 { Color::Indexed(ink.basic) } else { ink.colour }
        };
        let width = self.size.x as usize;
        let cell_rows = self.pixels.chunks(width * rows_per_cell(self.look) as usize);
        for (cells, pixels) in frame.content.chunks_mut(width).zip(cell_rows) {
            for (x, cell) in cells.iter_mut().enumerate() {
                match (colour(&pixels[x]), pixels.get(width + x).map(colour)) {
                    (_, None) => cell.set_char(pixels[x].ascii.into()),
                    (upper, Some(lower)) if upper == lower => cell.set_bg(lower),
                    (upper, Some(lower)) => cell.set_symbol("▀").set_fg(upper).set_bg(lower),
                };
            }
        }
        for (pixel, glyph, ink) in &self.glyphs {
            let behind = colour(&self.pixels[(pixel.y * self.size.x + pixel.x) as usize]);
            frame[self.cell_of(*pixel)].set_char(*glyph).set_fg(colour(ink)).set_bg(behind);
        }
    }
}

const fn rows_per_cell(look: Look) -> i32 {
    if matches!(look, Look::Ascii) { 1 } else { 2 }
}

/// The least and greatest of some values.
pub fn extent(values: impl Iterator<Item = f32>) -> (f32, f32) {
    values.fold((f32::MAX, f32::MIN), |(least, most), value| (least.min(value), most.max(value)))
}
