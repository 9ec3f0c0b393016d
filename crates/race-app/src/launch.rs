//! How a frontend starts the app.

use race_core::{Mode, Seed};

use crate::flags::{RuleFlags, named};

/// The flags of both frontends.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Launch {
    /// Skip the menu and play this mode
    #[arg(value_parser = named::<Mode>(), ignore_case = true)]
    pub mode: Option<Mode>,
    /// Play this seed; the same seed deals the same hazards
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// Play today's seed, which is the same for everyone (by the UTC date)
    #[arg(long, conflicts_with = "seed")]
    pub daily: bool,
    /// The flags that choose the rules.
    #[command(flatten)]
    pub rules: RuleFlags,
    /// Watch the careful driver play
    #[arg(long)]
    pub autopilot: bool,
}

/// What sets one frontend apart, as far as the menus must know.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frontend {
    /// Whether it makes sound.
    pub has_sound: bool,
    /// Its own keys with what they do, for the help.
    pub extra_keys: &'static [(&'static str, &'static str)],
}
