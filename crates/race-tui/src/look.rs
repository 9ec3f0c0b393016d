//! What the terminal can show.

/// How rich a picture to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Half blocks in 24-bit colour.
    TrueColour,
    /// Half blocks in 256 colours.
    Colours256,
    /// Half blocks in 16 colours.
    Colours16,
    /// Plain ASCII, with no colour or other styling.
    Ascii,
}

impl Look {
    /// The richest look that the environment declares. The terminal itself is never asked, as one
    /// that does not answer would hold up the first frame.
    pub fn declared(variable: impl Fn(&str) -> Option<String>) -> Self {
        let value = |name| variable(name).unwrap_or_default();
        let term = value("TERM");
        if !value("NO_COLOR").is_empty() || matches!(term.as_str(), "dumb" | "vt100" | "vt220") {
            Self::Ascii
        } else if matches!(value("COLORTERM").as_str(), "truecolor" | "24bit")
            || term.ends_with("-direct")
            // Windows consoles set no variable, and all that take escape codes take these.
            || (cfg!(windows) && term.is_empty())
        {
            Self::TrueColour
        } else if term.contains("256color") || matches!(term.as_str(), "xterm-kitty" | "alacritty")
        {
            Self::Colours256
        } else {
            Self::Colours16
        }
    }
}
