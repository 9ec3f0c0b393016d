//! The colours of menus and figures.

/// A colour as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

impl Rgb {
    /// Red, green and blue.
    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }
}

/// What a piece of text means, which decides its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Tone {
    #[default]
    Plain,
    Dim,
    Accent,
    Cool,
    Good,
    Bad,
}

/// A colour for each [`Tone`], and those that go behind them.
#[derive(Debug, PartialEq, Eq)]
pub struct Palette {
    /// Behind text.
    pub panel: Rgb,
    /// The empty part of a gauge, and rules between sections.
    pub track: Rgb,
    tones: [Rgb; 6],
}

impl Palette {
    const LIGHT: Self = Self {
        panel: Rgb(0xFAF8F2),
        track: Rgb(0xCFD3DC),
        tones: [
            Rgb(0x15192A),
            Rgb(0x555D73),
            Rgb(0xA84A00),
            Rgb(0x0B5FA8),
            Rgb(0x0B7035),
            Rgb(0xC21F2C),
        ],
    };
    /// Good and bad are blue and orange, from Okabe and Ito's colour-blind-safe set.
    const COLOUR_BLIND: Self = Self {
        tones: [
            Rgb(0xF4F6FB),
            Rgb(0x9AA4BD),
            Rgb(0xF0E442),
            Rgb(0xCC79A7),
            Rgb(0x56B4E9),
            Rgb(0xE69F00),
        ],
        ..Self::DARK
    };
    const DARK: Self = Self {
        panel: Rgb(0x121624),
        track: Rgb(0x323A52),
        tones: [
            Rgb(0xF4F6FB),
            Rgb(0x9AA4BD),
            Rgb(0xFFC531),
            Rgb(0x4CC9F0),
            Rgb(0x5CF08C),
            Rgb(0xFF6060),
        ],
    };

    /// The colour of text in this tone, on [`Self::panel`].
    pub const fn of(&self, tone: Tone) -> Rgb {
        self.tones[tone as usize]
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(crate) enum Theme {
    #[default]
    Dark,
    Light,
    #[strum(to_string = "colour-blind", serialize = "color-blind")]
    ColourBlind,
}

impl Theme {
    pub(crate) const fn palette(self) -> &'static Palette {
        match self {
            Self::Dark => &Palette::DARK,
            Self::Light => &Palette::LIGHT,
            Self::ColourBlind => &Palette::COLOUR_BLIND,
        }
    }
}
