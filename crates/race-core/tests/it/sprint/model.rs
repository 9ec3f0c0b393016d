//! The race once more, as rectangles that move down a screen.

use proptest::prelude::*;
use race_core::sprint::Sprint;
use race_core::{Driver, Game, Input, Outcome};

use super::any_rules;
use crate::support::{keys, seeded};

/// Things on the road, as the screen row of their top and their lane.
type Things = Vec<(i32, i32)>;

struct Model {
    lanes: i32,
    cars: Things,
    coins: Things,
    lane: i32,
    distance: u32,
    ms_left: i32,
    tank: u32,
    lit: bool,
    bonus: u32,
    outcome: Outcome,
}

impl Model {
    fn of(race: &Sprint) -> Self {
        let lanes = i32::from(race.rules().lanes());
        Self {
            lanes,
            cars: race
                .road()
                .cars()
                .map(|car| (-3 - car.spawned as i32, car.lane.into()))
                .collect(),
            coins: race
                .road()
                .coins()
                .map(|coin| (14 - coin.tick as i32, coin.lane.into()))
                .collect(),
            lane: (lanes - 1) / 2,
            distance: 0,
            ms_left: 39_000,
            tank: 200,
            lit: false,
            bonus: 0,
            outcome: Outcome::Running,
        }
    }

    fn touches(&self, (top, lane): (i32, i32), rows: i32) -> bool {
        lane == self.lane && top <= 16 && top + rows > 14
    }

    fn hits_a_car(&self) -> bool {
        self.cars.iter().any(|&car| self.touches(car, 3))
    }

    fn step(&mut self, input: Input) {
        let pressed = |key| i32::from(input.contains(key));
        self.lane =
            (self.lane + pressed(Input::RIGHT) - pressed(Input::LEFT)).clamp(0, self.lanes - 1);
        let side_impact = self.hits_a_car();

        let braking = input.contains(Input::DOWN);
        self.lit = (self.lit ^ input.contains(Input::UP)) && self.tank > 0 && !braking;
        self.tank -= u32::from(self.lit);
        self.ms_left = 0.max(
            self.ms_left
                - if braking {
                    140
                } else if self.lit {
                    35
                } else {
                    70
                },
        );
        self.lit &= self.tank > 0;

        self.distance += 1;
        self.cars.iter_mut().chain(&mut self.coins).for_each(|thing| thing.0 += 1);
        if side_impact || self.hits_a_car() {
            self.outcome = Outcome::Crashed;
            return;
        }
        if let Some(index) = self.coins.iter().position(|&coin| self.touches(coin, 1)) {
            self.coins.remove(index);
            self.bonus += 50;
        }
        if self.distance == 600 {
            self.outcome = Outcome::Finished;
            self.bonus += self.ms_left as u32 / 10;
        } else if self.ms_left == 0 {
            self.outcome = Outcome::TimeUp;
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    /// The random keys take over at any point, or few races would see the last rows.
    #[test]
    fn the_model_agrees_on_every_tick(rules in any_rules(), seed: u32, takeover in 0..600u32, inputs in keys(600)) {
        let mut race = Sprint::new(rules, seed);
        let (mut model, mut careful, mut inputs) = (Model::of(&race), race.careful(), inputs.into_iter());
        while !race.is_over() {
            let random = (race.ticks() >= takeover).then(|| inputs.next()).flatten();
            let input = random.unwrap_or_else(|| careful.input(&race));
            race.step(input);
            model.step(input);
            prop_assert_eq!(
                (race.outcome(), i32::from(race.lane()), race.time_left_ms() as i32, race.nitro(), race.is_boosting(), race.score()),
                (model.outcome, model.lane, model.ms_left, model.tank, model.lit, model.distance + model.bonus)
            );
        }
    }
}
