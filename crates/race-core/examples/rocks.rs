//! Falling rocks: a game that is no racer, made fair by `race_core::fair` alone.
//!
//! A miner who sees each rock late dodges them for an hour. `cargo run --example rocks`

use race_core::RulesError;
use race_core::fair::rand_core::Rng;
use race_core::fair::{self, Dice, Gate, LaneSet, Terms};

const COLUMNS: u8 = 5;
const TERMS: Terms = Terms {
    lanes: COLUMNS as u32,
    warning: 12, // ticks that a rock takes to fall
    reaction: 4,
    margin: 1,
    ticks_per_move: 1,
    spacing: 2,
};
const AN_HOUR: u32 = 36_000;

struct Cave {
    gate: Gate,
    dice: Dice,
    miner: u8,
    rocks: u32,
}

impl Cave {
    fn new(seed: u32) -> Result<Self, RulesError> {
        Ok(Self { gate: Gate::new(TERMS)?, dice: Dice::new(seed), miner: COLUMNS / 2, rocks: 0 })
    }

    /// Plays one tick in which the miner steps to `column`, and says whether they are unhurt.
    fn step(&mut self, column: u8) -> bool {
        let can_enter = self.gate.open_in(0).contains(column);
        let height = 1 + self.dice.next_u32() % 6;
        self.rocks += u32::from(self.gate.deal(&mut self.dice, 700, height).is_some());
        self.miner = column;
        can_enter && self.gate.open_in(0).contains(column)
    }

    /// The nearest step that leads on, going by the rocks that the miner has had time to notice.
    fn dodge(&self) -> Option<u8> {
        let noticed = 1..TERMS.warning - TERMS.reaction;
        let ahead: Vec<_> = noticed.map(|ticks| self.gate.open_in(ticks)).collect();
        let steps = LaneSet::only(self.miner).widened() & self.gate.open_in(0);
        (steps & fair::viable(&ahead)).nearest(self.miner)
    }

    /// Plays until the miner is hit or `ticks` have passed, and returns the ticks survived.
    fn play(&mut self, ticks: u32) -> u32 {
        (0..ticks).find(|_| !self.dodge().is_some_and(|column| self.step(column))).unwrap_or(ticks)
    }

    fn draw(&self) {
        for height in (0..=TERMS.warning).rev() {
            let cell = |column| match self.gate.open_in(height).contains(column) {
                false => "##",
                true if height == 0 && column == self.miner => ":)",
                true => "  ",
            };
            println!("|{}|", (0..COLUMNS).map(cell).collect::<String>());
        }
    }
}

fn main() -> Result<(), RulesError> {
    let mut cave = Cave::new(7)?;
    let survived = cave.play(AN_HOUR);
    cave.draw();
    println!("The miner dodged {} rocks, and lasted {survived} of {AN_HOUR} ticks.", cave.rocks);
    Ok(())
}

#[test]
fn a_miner_who_dodges_is_never_hit_and_one_who_stands_still_is() -> Result<(), RulesError> {
    for seed in 1..=20 {
        let mut cave = Cave::new(seed)?;
        assert_eq!(cave.play(2000), 2000);
        assert!(cave.rocks > 500, "only {} rocks", cave.rocks);
        assert!((0..200).any(|_| !cave.step(cave.miner)));
    }
    Ok(())
}
