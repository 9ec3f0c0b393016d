//! The countryside beside a road. It is worked out from the distance alone, so it needs no state.

use std::ops::Range;

use strum::VariantArray;

use super::{Place, RoadScene};

/// The countryside is a grid of plots of this size, with at most one prop on each.
const PLOT: f32 = 88.0;
/// A turn of this many radians within one plot gets boards and tyres.
const SHARP_TURN: f32 = 0.09;
/// Stands are this far on either side of a chequered line.
const STAND_REACH: f32 = 320.0;

/// A kind of countryside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Biome {
    #[default]
    Meadow,
    Autumn,
    Desert,
    Coast,
    Snow,
}

impl Biome {
    pub(crate) const fn nth(index: u32) -> Self {
        Self::VARIANTS[index as usize % Self::VARIANTS.len()]
    }

    /// What may stand on a plot. Some plots are empty.
    const fn props(self) -> [PropKind; 8] {
        use PropKind::{
            Birch, Blossom, Bush, Cactus, Flowers, Maple, Mesa, Oak, Palm, Pine, Rock, SnowyPine,
        };
        match self {
            Self::Meadow => [Oak, Oak, Birch, Pine, Blossom, Bush, Flowers, Flowers],
            Self::Autumn => [Maple, Maple, Maple, Birch, Pine, Pine, Bush, Rock],
            Self::Desert => [Cactus, Cactus, Cactus, Mesa, Mesa, Rock, Rock, Palm],
            Self::Coast => [Palm, Palm, Palm, Blossom, Bush, Flowers, Flowers, Rock],
            Self::Snow => [SnowyPine, SnowyPine, SnowyPine, SnowyPine, SnowyPine, Pine, Rock, Rock],
        }
    }
}

/// The kinds of countryside that a road passes through.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Biomes {
    pub(crate) first: Biome,
    /// How long each lasts, if they change.
    pub(crate) length: Option<f64>,
}

/// Something that stands beside the road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum PropKind {
    Oak,
    Birch,
    Pine,
    Maple,
    Blossom,
    SnowyPine,
    Palm,
    Bush,
    Flowers,
    Cactus,
    Rock,
    Mesa,
    House,
    Crowd,
    Grandstand,
    /// A board on the outside of a bend.
    Chevron,
    Tyres,
}

/// One piece of scenery. Crowds, stands and boards face the road.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Prop {
    pub kind: PropKind,
    pub place: Place,
    /// About 1.
    pub scale: f32,
}

/// A number that looks random but depends only on the two given.
pub const fn scatter(a: i64, b: i64) -> u32 {
    const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
    let mixed = (a as u64 ^ (b as u64).rotate_left(40)).wrapping_add(1).wrapping_mul(GOLDEN);
    ((mixed ^ mixed >> 31).wrapping_mul(GOLDEN) >> 32) as u32
}

impl RoadScene {
    /// The countryside this far ahead, the one after it, and how far toward that one it has come.
    pub fn biome_at(&self, along: f32) -> (Biome, Biome, f32) {
        let Biomes { first, length } = self.biomes;
        let passed =
            length.map_or(0.0, |length| (self.travelled + f64::from(along)).max(0.0) / length);
        let index = first as u32 + passed as u32;
        (Biome::nth(index), Biome::nth(index + 1), passed.fract() as f32)
    }

    /// The scenery within `along`, out to `reach` from the centre line.
    pub fn props(&self, along: &Range<f32>, reach: f32) -> Vec<Prop> {
        let verge = self.outer_half_width();
        let columns = ((reach - verge) / PLOT).ceil() as i64;
        let mut props = Vec::new();
        for (row, start) in self.repeats(&(along.start - PLOT..along.end + PLOT), PLOT) {
            let by_stands = self.finish_lines.iter().any(|line| (start - line).abs() < STAND_REACH);
            for side in [-1.0f32, 1.0] {
                // A crowd lines the barrier now and then, four plots at a time.
                let has_crowd =
                    !by_stands && scatter(row.div_euclid(4), side as i64).is_multiple_of(9);
                if has_crowd {
                    let place = Place { along: start + PLOT / 2.0, across: side * (verge + 22.0) };
                    props.push(Prop { kind: PropKind::Crowd, place, scale: 0.82 });
                }
                if !has_crowd && self.line.turn(start..start + PLOT) * side < -SHARP_TURN {
                    let at = |share: f32, out: f32| Place {
                        along: start + share * PLOT,
                        across: side * (verge + out),
                    };
                    props.extend([0.125, 0.375, 0.625, 0.875].map(|share| Prop {
                        kind: PropKind::Tyres,
                        place: at(share, 10.0),
                        scale: 1.0,
                    }));
                    props.push(Prop { kind: PropKind::Chevron, place: at(0.5, 2.0), scale: 1.3 });
                }
                let first_free = if by_stands { 2 } else { i64::from(has_crowd) };
                props.extend(
                    (first_free..=columns).filter_map(|column| self.plot(row, start, column, side)),
                );
            }
        }
        for line in self
            .finish_lines
            .iter()
            .filter(|&&line| line > along.start - STAND_REACH && line < along.end + STAND_REACH)
        {
            for (offset, side) in [(-105.0, -1.0), (-105.0, 1.0), (105.0, -1.0), (105.0, 1.0)] {
                let place = Place { along: line + offset, across: side * (verge + 56.0) };
                props.push(Prop { kind: PropKind::Grandstand, place, scale: 1.0 });
            }
        }
        props
    }

    fn plot(&self, row: i64, start: f32, column: i64, side: f32) -> Option<Prop> {
        let [pick, x, y, size] = scatter(row, (column + 2) * side as i64).to_le_bytes();
        let share = |byte: u8| f32::from(byte) / 255.0;
        let place = Place {
            along: start + PLOT * (0.2 + 0.6 * share(y)),
            across: side
                * (self.outer_half_width() + 44.0 + PLOT * (column as f32 + 0.5 * share(x))),
        };
        // On the inside of a bend the plots crowd together.
        if self.line.turn(start - PLOT..start + 2.0 * PLOT) * place.across > 1.5 * PLOT {
            return None;
        }
        if pick >= 253 && column > 0 {
            return Some(Prop { kind: PropKind::House, place, scale: 1.0 });
        }
        let kind = *self.biome_at(place.along).0.props().get(usize::from(pick % 13))?;
        Some(Prop { kind, place, scale: 0.8 + 0.35 * share(size) })
    }
}
