//! The atlas, which is inside the binary.

#[rustfmt::skip]
pub mod sprites;

use std::io::Cursor;

use macroquad::miniquad::conf::Icon;
use macroquad::prelude::{Rect, Texture2D, Vec2};

/// A picture in the atlas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// In the atlas's pixels.
    pub source: Rect,
    /// In world units.
    pub size: Vec2,
}

impl Sprite {
    const fn new([x, y, w, h]: [u16; 4], width: f32, height: f32) -> Self {
        let source = Rect { x: x as f32, y: y as f32, w: w as f32, h: h as f32 };
        Self { source, size: Vec2::new(width, height) }
    }

    /// The part of the sprite between two corners, given as shares of its size.
    pub fn part(self, from: Vec2, to: Vec2) -> Self {
        let (corner, size) =
            (self.source.point() + from * self.source.size(), (to - from) * self.source.size());
        Self {
            source: Rect::new(corner.x, corner.y, size.x, size.y),
            size: self.size * (to - from).abs(),
        }
    }
}

/// RGBA pixels.
struct Picture {
    width: usize,
    pixels: Vec<[u8; 4]>,
}

impl Picture {
    fn decode() -> Self {
        let mut decoder = image_webp::WebPDecoder::new(Cursor::new(include_bytes!("atlas.webp")))
            .expect("the atlas is valid");
        let (width, height) = decoder.dimensions();
        let mut pixels = vec![[0; 4]; (width * height) as usize];
        decoder.read_image(pixels.as_flattened_mut()).expect("the atlas is valid");
        Self { width: width as usize, pixels }
    }

    /// The area of `size` pixels from `corner`, with each square of `step` pixels averaged to one.
    fn shrunk(&self, corner: [usize; 2], size: [usize; 2], step: usize) -> Self {
        let width = size[0] / step;
        let average = |index: usize| {
            let (left, top) = (corner[0] + index % width * step, corner[1] + index / width * step);
            let mut sum = [0; 4];
            for row in top..top + step {
                for pixel in &self.pixels[row * self.width + left..][..step] {
                    sum = std::array::from_fn(|channel| sum[channel] + usize::from(pixel[channel]));
                }
            }
            sum.map(|total| (total / (step * step)) as u8)
        };
        Self { width, pixels: (0..width * (size[1] / step)).map(average).collect() }
    }

    fn size(&self) -> [usize; 2] {
        [self.width, self.pixels.len() / self.width]
    }

    fn upload(&self) -> Texture2D {
        let [width, height] = self.size();
        Texture2D::from_rgba8(width as u16, height as u16, self.pixels.as_flattened())
    }
}

/// The atlas at two sizes, since macroquad makes no mipmaps and shrinking too far shimmers.
pub struct Atlas {
    full: Texture2D,
    half: Texture2D,
}

impl Atlas {
    pub fn load() -> Self {
        let picture = Picture::decode();
        Self { full: picture.upload(), half: picture.shrunk([0, 0], picture.size(), 2).upload() }
    }

    pub fn size(&self) -> Vec2 {
        self.full.size()
    }

    /// The texture that looks best at this many physical pixels to a world unit.
    pub fn at_scale(&self, scale: f32) -> &Texture2D {
        let half_scale = sprites::COIN.source.w / sprites::COIN.size.x / 2.0;
        if scale <= half_scale { &self.half } else { &self.full }
    }
}

pub fn icon() -> Icon {
    fn at_size<const BYTES: usize>(atlas: &Picture) -> [u8; BYTES] {
        let Rect { x, y, w, .. } = sprites::APP_ICON.source;
        let small = atlas.shrunk([x as usize, y as usize], [w as usize; 2], 2);
        let side = (BYTES / 4).isqrt();
        let nearest = |at: usize| (2 * at + 1) * small.width / (2 * side);
        std::array::from_fn(|byte| {
            small.pixels[nearest(byte / 4 / side) * small.width + nearest(byte / 4 % side)]
                [byte % 4]
        })
    }
    let atlas = Picture::decode();
    Icon { small: at_size(&atlas), medium: at_size(&atlas), big: at_size(&atlas) }
}
