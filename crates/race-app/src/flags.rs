//! The command-line flags that Clearway's programs share.

use std::fmt::Display;
use std::process;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use race_core::sprint::{Level, Traffic};
use race_core::{AnyRules, Mode, RulesError};
use strum::VariantNames;

/// The exit status for bad usage or unreadable input.
pub const USAGE_STATUS: u8 = 2;

/// The flags that choose a mode's rules.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct RuleFlags {
    /// Sprint: how dense the traffic is [default: normal]
    #[arg(long, value_parser = named::<Level>(), ignore_case = true)]
    pub level: Option<Level>,
    /// Sprint: how many lanes, from 2 to 8 [default: 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub lanes: Option<u32>,
    /// Sprint: what the traffic promises [default: sighted]
    #[arg(long, value_parser = named::<Traffic>(), ignore_case = true)]
    pub traffic: Option<Traffic>,
    /// Snake: how many cells across, from 4 to 128 [default: 30]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub width: Option<u32>,
    /// Snake: how many cells down, from 4 to 84 [default: 15]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub height: Option<u32>,
    /// Snake: leave by one edge and come back by the other
    #[arg(long)]
    pub wrap: bool,
}

/// Flags that cannot be followed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FlagError {
    /// The flag belongs to another mode.
    #[error("{mode} has no use for {flag}")]
    Unused {
        /// The flag, with its dashes.
        flag: &'static str,
        /// The mode that was chosen.
        mode: Mode,
    },
    /// The flags ask for impossible rules.
    #[error(transparent)]
    Rules(#[from] RulesError),
}

impl RuleFlags {
    /// The rules of `mode` under these flags.
    ///
    /// # Errors
    ///
    /// If a flag belongs to another mode, or the rules are impossible.
    pub fn rules(&self, mode: Mode) -> Result<AnyRules, FlagError> {
        match self.given().find(|&(_, owner)| owner != mode) {
            Some((flag, _)) => Err(FlagError::Unused { flag, mode }),
            None => Ok(self.applied_to(mode.default_rules())?),
        }
    }

    /// `rules`, changed by those of the flags that belong to their mode.
    ///
    /// # Errors
    ///
    /// If the rules are then impossible.
    pub fn applied_to(&self, rules: AnyRules) -> Result<AnyRules, RulesError> {
        match rules {
            AnyRules::Sprint(rules) => {
                let rules = self.level.map_or(rules, |level| rules.with_level(level));
                let rules = self.traffic.map_or(rules, |traffic| rules.with_traffic(traffic));
                self.lanes.map_or(Ok(rules), |lanes| rules.with_lanes(lanes)).map(AnyRules::Sprint)
            }
            AnyRules::Snake(rules) => {
                let rules = self.width.map_or(Ok(rules), |width| rules.with_width(width))?;
                let rules = self.height.map_or(Ok(rules), |height| rules.with_height(height))?;
                Ok(AnyRules::Snake(rules.with_wrap(self.wrap || rules.wraps())))
            }
            AnyRules::Endless(_) | AnyRules::Attack(_) => Ok(rules),
        }
    }

    /// Each flag that was given, with the mode that it belongs to.
    fn given(&self) -> impl Iterator<Item = (&'static str, Mode)> {
        let flags = [
            (self.level.is_some(), "--level", Mode::Sprint),
            (self.lanes.is_some(), "--lanes", Mode::Sprint),
            (self.traffic.is_some(), "--traffic", Mode::Sprint),
            (self.width.is_some(), "--width", Mode::Snake),
            (self.height.is_some(), "--height", Mode::Snake),
            (self.wrap, "--wrap", Mode::Snake),
        ];
        flags.into_iter().filter_map(|(given, flag, mode)| given.then_some((flag, mode)))
    }
}

/// Parses one of an enum's names, and lists them all in the help.
pub fn named<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS)
        .try_map(|name| name.parse().map_err(|error: strum::ParseError| error.to_string()))
}

/// Parses the program's arguments, or ends it: with the help, or with one line on bad usage.
pub fn parse_or_exit<T: clap::Parser>() -> T {
    T::try_parse().unwrap_or_else(|error| {
        if !error.use_stderr()
            || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        {
            error.exit();
        }
        exit_with_usage_error(one_line(&error))
    })
}

/// The cause of a usage error, without the advice that follows it.
pub fn one_line(error: &clap::Error) -> String {
    let message = error.to_string();
    let is_cause =
        |part: &&str| !part.starts_with("Usage:") && !part.starts_with("For more information");
    let parts = message.trim_start_matches("error: ").split("\n\n").take_while(is_cause);
    parts
        .map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect::<Vec<_>>()
        .join("; ")
}

/// Ends the program with one line that names the cause.
pub fn exit_with_usage_error(cause: impl Display) -> ! {
    report(cause);
    process::exit(USAGE_STATUS.into())
}

/// Prints an error as one line of plain text, if anyone is still there to read it.
pub fn report(cause: impl Display) {
    use std::io::Write;
    let line = cause.to_string().replace(char::is_control, " ");
    let _ = writeln!(std::io::stderr(), "error: {line}");
}
