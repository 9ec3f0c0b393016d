//! Which key does what.

use std::fmt;

use race_core::Input;

/// A key, in terms that every frontend has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Enter,
    Escape,
    /// A key that types a character.
    Char(char),
}

/// What a key or button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Confirm,
    /// Leaves a menu, and pauses or resumes a run.
    Back,
    Pause,
    Retry,
    Mute,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Help,
    Quit,
}

impl Action {
    /// The input bit that the action drives with, if any.
    pub(crate) const fn input(self) -> Option<Input> {
        match self {
            Self::Left => Some(Input::LEFT),
            Self::Right => Some(Input::RIGHT),
            Self::Up => Some(Input::UP),
            Self::Down => Some(Input::DOWN),
            _ => None,
        }
    }
}

/// The letters of the Russian and Ukrainian layouts, over the keys that they share with QWERTY.
const CYRILLIC: (&str, &str) = ("йцукенгшщзфыівапролдячсмить", "qwertyuiopassdfghjklzxcvbnm");

impl Key {
    /// The key whatever Shift and Caps Lock say.
    pub(crate) fn unshifted(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_lowercase().next().unwrap_or(letter)),
            key => key,
        }
    }

    fn on_qwerty(self) -> Option<Self> {
        let mut pairs = CYRILLIC.0.chars().zip(CYRILLIC.1.chars());
        pairs
            .find(|&(cyrillic, _)| self == Self::Char(cyrillic))
            .map(|(_, latin)| Self::Char(latin))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Escape => f.write_str("Esc"),
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(letter) => write!(f, "{}", letter.to_uppercase()),
            named => write!(f, "{named:?}"),
        }
    }
}

pub struct Keymap {
    bindings: Vec<(Key, Action)>,
}

impl Default for Keymap {
    fn default() -> Self {
        let named = [
            (Key::Left, Action::Left),
            (Key::Right, Action::Right),
            (Key::Up, Action::Up),
            (Key::Down, Action::Down),
            (Key::Enter, Action::Confirm),
            (Key::Escape, Action::Back),
        ];
        let typed = [
            ('a', Action::Left),
            ('d', Action::Right),
            ('w', Action::Up),
            ('s', Action::Down),
            (' ', Action::Confirm),
            ('p', Action::Pause),
            ('r', Action::Retry),
            ('m', Action::Mute),
            ('+', Action::ZoomIn),
            ('=', Action::ZoomIn),
            ('-', Action::ZoomOut),
            ('0', Action::ZoomReset),
            ('?', Action::Help),
            ('q', Action::Quit),
        ];
        let typed = typed.map(|(letter, action)| (Key::Char(letter), action));
        Self { bindings: named.into_iter().chain(typed).collect() }
    }
}

impl Keymap {
    pub fn action(&self, key: Key) -> Option<Action> {
        let bound =
            |key| self.bindings.iter().find(|binding| binding.0 == key).map(|binding| binding.1);
        bound(key).or_else(|| bound(key.on_qwerty()?))
    }

    /// The keys of these actions, for the help.
    pub fn names(&self, actions: &[Action]) -> String {
        let keys_of = |&action| self.bindings.iter().filter(move |binding| binding.1 == action);
        let names: Vec<_> =
            actions.iter().flat_map(keys_of).map(|binding| binding.0.to_string()).collect();
        names.join(" ")
    }
}
