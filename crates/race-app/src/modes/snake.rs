//! Snake as a grid scene.

use glam::IVec2;
use race_core::snake::{Cell, Direction, Obstacle, Rules, Snake};
use race_core::{AnyRules, Game, Input};

use super::{Moment, RuleChoice, Shown};
use crate::input::Pulses;
use crate::view::{Gauge, GridScene, Hud, Line, Scene, Stat, Tone, scatter};

const LONGEST_QUEUE: usize = 3;
/// All of these fit a terminal of 80×24.
const BOARDS: [(u32, u32); 3] = [(16, 10), (30, 15), (30, 22)];

fn point(cell: Cell) -> IVec2 {
    IVec2::new(cell.x.into(), cell.y.into())
}

impl Shown for Snake {
    /// The head glides into the cell where the rules have it, which is where a key would turn it.
    fn scene(&self, moment: Moment) -> Scene {
        let (rules, (right, down)) = (self.rules(), self.heading().offset());
        Scene::Grid(GridScene {
            size: IVec2::new(rules.width().into(), rules.height().into()),
            wraps: rules.wraps(),
            body: self.body().map(point).collect(),
            heading: IVec2::new(right.into(), down.into()),
            vacated: self.vacated().map(point),
            glide: if self.is_over() || self.ticks() == 0 { 1.0 } else { moment.fraction },
            food: self
                .food()
                .map(|food| (point(food), scatter(self.score().into(), self.seed().into()))),
            is_dead: self.killed_by().is_some(),
        })
    }

    fn hud(&self) -> Hud {
        let (length, cells) = (self.length(), self.rules().cells());
        Hud {
            stats: vec![Stat::new("Score", self.score())],
            gauges: vec![
                Gauge::new("Length", length, length as f32 / cells as f32).toned(Tone::Good),
            ],
            ..Hud::default()
        }
    }

    fn summary(&self) -> Vec<Line> {
        let ending = match self.killed_by() {
            Some(Obstacle::Wall) => "You ran into the wall.",
            Some(Obstacle::Body) => "You ran into yourself.",
            None => "You filled the board.",
        };
        vec![Line::pair("Length", self.length()), Line::text(ending, Tone::Cool)]
    }

    fn crash_heading(&self) -> &'static str {
        "Game over"
    }

    fn advice(&self) -> &'static str {
        "The arrows turn. You set off to the right."
    }

    fn controls(&self) -> [&'static str; 3] {
        ["Left, right", "Up", "Down"]
    }

    fn queue(&self, pulses: &mut Pulses, pulse: Input) {
        let heading =
            pulses.back().copied().and_then(Direction::from_input).unwrap_or(self.heading());
        let is_turn =
            Direction::from_input(pulse).is_some_and(|direction| direction.is_across(heading));
        pulses.extend((is_turn && pulses.len() < LONGEST_QUEUE).then_some(pulse));
    }
}

pub fn rule_choices(rules: Rules) -> Vec<RuleChoice> {
    let board = |(width, height)| {
        let rules = rules.with_width(width).and_then(|rules| rules.with_height(height));
        Some((format!("{width}×{height}"), AnyRules::Snake(rules.ok()?)))
    };
    let edges = [("walls", false), ("wrap", true)]
        .map(|(name, wraps)| (name.into(), AnyRules::Snake(rules.with_wrap(wraps))));
    vec![
        RuleChoice {
            label: "Snake board",
            hint: "Cells across and down.",
            values: BOARDS.into_iter().filter_map(board).collect(),
        },
        RuleChoice {
            label: "Snake edges",
            hint: "With wrap, each edge leads to the opposite one.",
            values: edges.into(),
        },
    ]
}
