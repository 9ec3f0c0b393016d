//! Endless in the lab.

mod claims;

use race_core::endless::{Careful, Endless, Rules};
use race_core::{Driver, Game, Seed};
use serde_json::{Value, json};

use crate::bench::Timings;
use crate::ladder::Ladder;
use crate::playback::{Playback, time_steps};
use crate::prove::Claim;
use crate::seeds::Seeds;
use crate::subject::Subject;

/// How far the drivers of the claims and the ladder go.
const GOAL_M: u32 = 22_000;
/// Twice what the goal takes, so that a game which never moves is a failure and not a hang.
const MOST_TICKS: u32 = 48_000;

impl Subject for Endless {
    const DRIVERS: &[&str] = &[];
    const LADDER: Option<Ladder<Self>> = Some(Ladder {
        look_aheads: &[4, 8, 10, 12, 13, 14, 16, 18, 20, 22, 30],
        unit: "metres",
        crashes,
    });

    fn driver(&self, _name: &str) -> Option<Box<dyn Driver<Self>>> {
        None
    }

    fn figures(&self) -> Value {
        json!({
            "metres": self.metres(),
            "rows": self.rows_passed(),
            "lane": self.car().lane(),
            "speed_mm_per_tick": self.speed_mm_per_tick(),
            "coins": self.coins_taken(),
            "near_misses": self.near_misses(),
        })
    }

    fn prove(rules: Rules, seeds: Seeds) -> Vec<Claim> {
        seeds.total(|seed| claims::examine(rules, seed))
    }

    /// Whole runs to the goal and beyond, so that the dealing of rows is in the figure.
    fn bench() -> Timings {
        let runs = (1..=40).map(|seed| {
            let run = Self::new(Rules::default(), seed);
            Playback::record(&run, run.careful(), MOST_TICKS)
        });
        vec![("endless.step", time_steps(runs))]
    }
}

fn drive_to_goal(mut run: Endless, mut driver: impl Driver<Endless>) -> Endless {
    for _ in 0..MOST_TICKS {
        if run.is_over() || run.metres() > GOAL_M {
            break;
        }
        run.step(driver.input(&run));
    }
    run
}

fn crashes(rules: Rules, seed: Seed, look_ahead: u32) -> bool {
    drive_to_goal(Endless::new(rules, seed), Careful::seeing(look_ahead)).is_over()
}
