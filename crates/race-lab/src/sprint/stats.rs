//! `race-lab stats`: how often random traffic walls off the road, and the first such wall.

use std::io::{self, Write};

use race_core::Seed;
use race_core::fair::{self, LaneSet};
use race_core::sprint::{Road, Rules, Traffic};

use crate::seeds::Seeds;

const DENSITIES: [u32; 4] = [60, 100, 160, 220];

#[derive(clap::Args)]
pub struct Args {
    /// How many lanes, from 2 to 8
    #[arg(long, value_name = "N", default_value_t = 3, allow_negative_numbers = true)]
    lanes: u32,
    /// The first and last seed
    #[arg(long, value_name = "A..B", default_value = "1..1000")]
    seeds: Seeds,
}

impl Args {
    pub fn run(&self, out: &mut impl Write) -> anyhow::Result<()> {
        let rules = Rules::default().with_lanes(self.lanes)?.with_traffic(Traffic::Naive);
        writeln!(
            out,
            "Spawn chance  Cars/race  Naive: no route  Fair: no route  Fair: cars dropped"
        )?;
        for density in DENSITIES {
            self.print_row(rules.with_density(density)?, out)?;
        }
        writeln!(out)?;
        Ok(self.print_first_trap(rules, out)?)
    }

    fn print_row(&self, rules: Rules, out: &mut impl Write) -> io::Result<()> {
        let [drawn, dropped, naive, fair] = self.seeds.total(|seed| measure(rules, seed));
        let roads = self.seeds.count();
        writeln!(
            out,
            "{:9.1}% {:10.1} {naive:11} of {roads} {fair:10} of {roads} {:14.1}%",
            f64::from(rules.density()) / 10.0,
            drawn as f64 / roads as f64,
            100.0 * dropped as f64 / drawn.max(1) as f64,
        )
    }

    fn print_first_trap(&self, rules: Rules, out: &mut impl Write) -> io::Result<()> {
        let trap = |seed| Some((seed, trap_tick(&Road::new(rules, seed))?));
        let Some((seed, tick)) = self.seeds.find_first(trap) else {
            return writeln!(out, "Seeds {}, naive: every road has a route.", self.seeds);
        };
        let road = Road::new(rules, seed);
        writeln!(out, "Seed {seed}, naive: no lane is safe at tick {tick}. Cars that block it:")?;
        // A car that has only just left its lane still bars a move into it.
        for car in road.cars().filter(|car| car.blocks().any(|t| t == tick || t + 1 == tick)) {
            let (lane, spawned, (first, last)) = (car.lane, car.spawned, car.blocks().into_inner());
            writeln!(
                out,
                "  lane {lane}, spawned at tick {spawned}, level with the player on ticks {first}-{last}"
            )?;
        }
        Ok(())
    }
}

/// Cars drawn, cars that fair traffic drops, and whether naive and fair traffic have no route.
fn measure(rules: Rules, seed: Seed) -> [u64; 4] {
    let [naive, fair] =
        [Traffic::Naive, Traffic::Fair].map(|t| Road::new(rules.with_traffic(t), seed));
    let trapped = |road| trap_tick(road).is_some().into();
    [fair.drawn().into(), fair.dropped().into(), trapped(&naive), trapped(&fair)]
}

/// The first tick at which no lane can be reached.
fn trap_tick(road: &Road) -> Option<u32> {
    let mut reach = fair::reach(LaneSet::only(road.rules().start_lane()), road.open());
    reach.position(LaneSet::is_empty).map(|index| index as u32 + 1)
}
