//! What a pixel is painted with, in every look.

use race_app::view::Biome;
use ratatui::style::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    pub colour: Color,
    /// Chosen by hand for 16 colours, where the nearest match would merge road and verge.
    pub basic: u8,
    pub ascii: u8,
}

/// The ground takes its colours from the 256-colour palette, whose codes are half as long.
const fn indexed(index: u8, basic: u8, ascii: u8) -> Ink {
    Ink { colour: Color::Indexed(index), basic, ascii }
}

const fn rgb(rgb: u32, basic: u8) -> Ink {
    Ink { colour: Color::from_u32(rgb), basic, ascii: b'#' }
}

pub const ASPHALT: Ink = indexed(236, 0, b' ');
pub const DIVIDER: Ink = indexed(245, 8, b':');
pub const GRAVEL: Ink = indexed(144, 3, b'.');
pub const KERB: [Ink; 2] = [indexed(167, 1, b'|'), indexed(254, 7, b'|')];
pub const BARRIER: Ink = indexed(243, 8, b'!');
pub const CHEQUER: [Ink; 2] = [indexed(231, 15, b'#'), indexed(16, 0, b' ')];
pub const COIN: [Ink; 2] = [indexed(220, 11, b'$'), indexed(229, 11, b'$')];
pub const WAY_OUT: Ink = indexed(84, 10, b'^');

pub const GLASS: Ink = indexed(17, 8, b'#');
pub const HEADLAMP: Ink = indexed(230, 15, b'#');
pub const TAIL_LAMP: Ink = indexed(124, 1, b'#');
pub const BRAKE_LAMP: Ink = indexed(196, 9, b'*');
pub const STRIPE: Ink = indexed(231, 15, b'#');
pub const FLAME: [Ink; 2] = [indexed(159, 14, b'V'), indexed(39, 12, b'v')];
pub const BLAST: [Ink; 2] = [indexed(226, 11, b'*'), indexed(196, 9, b'*')];
pub const GHOST: Ink = indexed(152, 7, b':');
pub const PLAYER: Ink = rgb(0xFF5A2B, 9);
pub const TRAFFIC: [Ink; 6] = [
    rgb(0x4F8CFF, 12),
    rgb(0x22C7C0, 14),
    rgb(0xDDE3EC, 7),
    rgb(0xB07CF5, 13),
    rgb(0x62CF5C, 10),
    rgb(0x8E9DB8, 6),
];

pub const RACER: [Ink; 2] = [rgb(0xFFD21F, 11), rgb(0xFF6FB5, 13)];
pub const TYRE: Ink = indexed(16, 8, b'o');
pub const INDICATOR: Ink = indexed(214, 11, b'*');
pub const PERSON: [Ink; 2] = [indexed(223, 15, b'@'), indexed(201, 13, b'@')];
pub const SIGN: [Ink; 2] = [indexed(220, 11, b'!'), indexed(16, 0, b'!')];

pub const GARDEN: Ink = indexed(22, 2, b' ');
pub const LAWN: [Ink; 2] = [indexed(149, 0, b' '), Ink { ascii: b' ', ..rgb(0xA3CE54, 0) }];
pub const WALL: Ink = indexed(94, 3, b'#');
pub const OPEN_EDGE: Ink = indexed(70, 8, b'.');
pub const FRUIT: [Ink; 2] = [indexed(160, 9, b'*'), indexed(28, 10, b'*')];
pub const SNAKE: [Ink; 2] = [indexed(33, 12, b'o'), indexed(27, 12, b'o')];
pub const SNAKE_HEAD: [Ink; 2] = [indexed(19, 4, b'@'), indexed(124, 1, b'X')];

/// The ground, and the dark and light of what grows on it.
pub const fn countryside(biome: Biome) -> [Ink; 3] {
    let (ground, basic, dark, light) = match biome {
        Biome::Meadow => (71, 2, 22, 28),
        Biome::Autumn => (101, 2, 130, 172),
        Biome::Desert => (179, 3, 94, 137),
        Biome::Coast => (107, 2, 29, 35),
        Biome::Snow => (255, 7, 23, 66),
    };
    [indexed(ground, basic, b' '), indexed(dark, 0, b' '), indexed(light, 10, b' ')]
}
