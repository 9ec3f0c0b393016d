//! Text.

use macroquad::prelude::{
    Color, Font, TextParams, Vec2, draw_text_ex, load_ttf_font_from_bytes, measure_text,
    screen_dpi_scale,
};

/// Larger text is stretched, which bounds the memory that rendered glyphs take.
const LARGEST_RENDERED: f32 = 96.0;

#[derive(Clone, Copy)]
pub enum Face {
    Plain,
    /// For figures and headings.
    Racing,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub face: Face,
    /// In logical pixels.
    pub size: f32,
    pub colour: Color,
    /// From 0 for text that starts at its anchor to 1 for text that ends there.
    pub align: f32,
}

impl Style {
    pub const fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// Glyphs are rendered at a few sizes only, as each is kept for good.
    fn rendered(self) -> (u16, f32) {
        let size =
            if self.size <= 24.0 { self.size.round() } else { (self.size / 8.0).ceil() * 8.0 };
        let size = size.clamp(6.0, LARGEST_RENDERED);
        (size as u16, if self.size <= 24.0 { 1.0 } else { self.size / size })
    }
}

pub struct Fonts([Font; 2]);

impl Fonts {
    pub fn load() -> Self {
        Self(
            [notosans::BOLD_TTF, notosans::BOLD_ITALIC_TTF]
                .map(|file| load_ttf_font_from_bytes(file).expect("the font is valid")),
        )
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        let (size, scale) = style.rendered();
        measure_text(text, Some(&self.0[style.face as usize]), size, scale).width
    }

    /// Draws a line whose capitals are centred on the anchor's height.
    pub fn draw(&self, text: &str, anchor: Vec2, style: Style) {
        let (font_size, font_scale) = style.rendered();
        let start = anchor + Vec2::new(-self.width(text, style) * style.align, style.size * 0.36);
        let start = (start * screen_dpi_scale()).round() / screen_dpi_scale();
        let font = Some(&self.0[style.face as usize]);
        draw_text_ex(
            text,
            start.x,
            start.y,
            TextParams {
                font,
                font_size,
                font_scale,
                color: style.colour,
                ..TextParams::default()
            },
        );
    }

    /// Breaks a paragraph into lines no wider than `width`, within a word if it must.
    pub fn wrap(&self, text: &str, style: Style, width: f32) -> Vec<String> {
        let (size, scale) = style.rendered();
        let wrapped = macroquad::text::wrap_text(
            text,
            Some(&self.0[style.face as usize]),
            size,
            scale,
            width,
        );
        wrapped.lines().map(|line| line.trim().to_owned()).collect()
    }
}
