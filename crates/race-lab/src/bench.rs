//! `race-lab bench`.

use std::hint::black_box;
use std::io::Write;
use std::time::Instant;

use race_core::Mode;
use serde_json::{Map, Value};
use strum::VariantArray;

use crate::subject::{Subject, with_subject};

/// Names with their times in nanoseconds.
pub type Timings = Vec<(&'static str, f64)>;

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(&self, out: &mut impl Write) -> anyhow::Result<()> {
        let of_mode = |mode: &Mode| with_subject!(mode.default_rules(), |G, _| G::bench());
        let timings = Mode::VARIANTS.iter().flat_map(of_mode);
        if self.json {
            let rounded =
                |(name, ns): (&str, f64)| (name.into(), ((ns * 100.0).round() / 100.0).into());
            writeln!(out, "{}", Value::Object(timings.map(rounded).collect::<Map<_, _>>()))?;
        } else {
            for (name, nanoseconds) in timings {
                writeln!(out, "{name:<20} {nanoseconds:>10.2} ns")?;
            }
        }
        Ok(())
    }
}

/// Nanoseconds of `work` for each case, in the fastest of seven passes over them all.
pub fn time_each<C, R>(cases: &[C], mut work: impl FnMut(&C) -> R) -> f64 {
    let passes = (0..7).map(|_| {
        let start = Instant::now();
        for case in cases {
            black_box(&work(black_box(case)));
        }
        start.elapsed()
    });
    passes.min().unwrap_or_default().as_secs_f64() * 1e9 / cases.len() as f64
}
