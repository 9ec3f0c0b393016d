//! Screenshots, and what can be told from their colours.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};

type Rgb = [u8; 3];

const SELECTION: Rgb = [0xFF, 0xC5, 0x31];
const PANEL: Rgb = [0x12, 0x16, 0x24];
pub const GOOD: Rgb = [0x5C, 0xF0, 0x8C];
pub const BAD: Rgb = [0xFF, 0x60, 0x60];

#[derive(PartialEq, Eq)]
pub struct Shot {
    pub width: usize,
    pub height: usize,
    pixels: Vec<Rgb>,
}

impl Shot {
    /// Reads Xvfb's frame buffer: a header of big-endian words, a colour table, then BGRX pixels.
    pub fn from_xwd(file: &[u8]) -> Result<Self> {
        let header: &[u8; 100] = file.first_chunk().context("the frame buffer is empty")?;
        let word = |index: usize| u32::from_be_bytes(header.as_chunks().0[index]) as usize;
        let pixels =
            file[word(0) + 12 * word(19)..].as_chunks().0.iter().map(|&[b, g, r, _]| [r, g, b]);
        Ok(Self { width: word(4), height: word(5), pixels: pixels.collect() })
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        let encoder = webp::Encoder::from_rgb(
            self.pixels.as_flattened(),
            self.width as u32,
            self.height as u32,
        );
        Ok(std::fs::write(path, &*encoder.encode(90.0))?)
    }

    /// The positions of matching pixels in a band of the picture, given as shares of its height.
    pub fn find(&self, band: Range<f32>, matches: impl Fn(Rgb) -> bool) -> Vec<[usize; 2]> {
        let [first, last] =
            [band.start, band.end].map(|share| (share * self.height as f32) as usize * self.width);
        (first..last)
            .filter(|&index| matches(self.pixels[index]))
            .map(|index| [index % self.width, index / self.width])
            .collect()
    }

    /// The middle of what `find` finds, if that is at least `least` of the picture.
    pub fn locate(
        &self,
        band: Range<f32>,
        least: f32,
        matches: impl Fn(Rgb) -> bool,
    ) -> Option<[usize; 2]> {
        let found = self.find(band, matches);
        let median = |axis: usize| {
            let mut values: Vec<_> = found.iter().map(|point| point[axis]).collect();
            *values.select_nth_unstable(found.len() / 2).1
        };
        (found.len() as f32 > least * self.pixels.len() as f32).then(|| [median(0), median(1)])
    }

    /// The middle of a menu's selected item.
    pub fn selection(&self) -> Option<[usize; 2]> {
        self.locate(0.0..1.0, 0.012, |pixel| pixel == SELECTION)
    }

    /// Whether a menu shows with a heading in this colour.
    pub fn has_heading(&self, colour: Rgb) -> bool {
        let in_panel = self
            .find(0.0..0.5, |pixel| pixel == colour)
            .into_iter()
            .filter(|point| point[0] > self.width * 3 / 5);
        self.selection().is_some() && in_panel.count() > 500
    }

    /// Whether the dashboard shows with no menu.
    pub fn is_in_play(&self) -> bool {
        self.selection().is_none() && self.locate(0.9..1.0, 0.01, |pixel| pixel == PANEL).is_some()
    }

    /// How far right of the middle the player's orange car is.
    pub fn car_offset(&self) -> Option<i32> {
        let is_orange = |[r, g, b]: Rgb| r > 225 && (80..125).contains(&g) && b < 75;
        self.locate(0.6..0.89, 0.0001, is_orange).map(|[x, _]| x as i32 - self.width as i32 / 2)
    }

    /// The left and right edges of the tarmac.
    pub fn road(&self) -> Option<[i32; 2]> {
        let is_tarmac = |[r, g, b]: Rgb| {
            (50..70).contains(&r) && (54..74).contains(&g) && (66..86).contains(&b)
        };
        let mut columns: Vec<_> =
            self.find(0.3..0.45, is_tarmac).iter().map(|point| point[0] as i32).collect();
        columns.sort_unstable();
        let strays = columns.len() / 100;
        (strays > 20).then(|| [columns[strays], columns[columns.len() - strays]])
    }
}
