//! Sprint as a road scene.

use std::time::Duration;

use race_core::sprint::{
    BLOCKING_TICKS, Careful, Level, PLAYER_ROW, Pace, Rules, SCREEN_ROWS, Sprint, TRACK_ROWS,
    Traffic, WARNING_TICKS,
};
use race_core::{AnyCareful, AnyRules, Events, Game, Input, Outcome};
use strum::VariantArray;

use super::{Escape, Moment, RuleChoice, Shown, from_middle, tenths, time_left};
use crate::input::Pulses;
use crate::sound::Engine;
use crate::view::{
    Biome, CAR_SIZE, Gauge, Hud, Line, Place, Popup, RoadScene, Role, Scene, Sight, Stat, Tone,
    Vehicle,
};

/// A key pressed during the five ticks from a car's arrival steers into it. Drawing cars half that
/// long makes the picture overlap exactly when the rules do.
const CAR_ROWS: f32 = BLOCKING_TICKS as f32 / 2.0;
const ROW: f32 = CAR_SIZE.y / CAR_ROWS;
const LANE: f32 = 70.0;
const NOSE: f32 = CAR_SIZE.y / 2.0;
const SIGHT: Sight = Sight {
    ahead: NOSE + WARNING_TICKS as f32 * ROW,
    behind: NOSE + ROW,
    aside: 0.0,
    tightest_zoom: 0.9,
};

/// Enough presses to cross the widest road and light the nitro.
const LONGEST_QUEUE: usize = 8;

fn lane_centre(race: &Sprint, lane: u8) -> f32 {
    from_middle(lane.into(), race.rules().lanes()) * LANE
}

fn clock(race: &Sprint) -> Duration {
    Duration::from_millis(race.time_left_ms().into())
}

impl Shown for Sprint {
    /// Draws ahead of the latest tick, not behind it, so no gap shows that the rules have closed.
    fn scene(&self, moment: Moment) -> Scene {
        let now = self.ticks() as f32 + moment.fraction;
        let meets_nose = |tick: u32| NOSE + (tick as f32 - now) * ROW;
        let place = |along, lane| Place { along, across: lane_centre(self, lane) };

        let mut player = Vehicle::player(Place { along: 0.0, across: moment.across });
        player.angle = (moment.drift / LANE).clamp(-0.5, 0.5) * 0.45;
        player.lights.nitro = self.pace() == Pace::Nitro && !self.is_over();
        player.lights.brake = self.pace() == Pace::Brake;
        player.skidding = player.lights.brake;
        player.wrecked = self.outcome() == Outcome::Crashed;

        let mut scene =
            RoadScene::straight(self.rules().lanes(), LANE, f64::from(now * ROW), SIGHT, player);
        scene.biomes.first = Biome::nth(self.seed());
        scene.finish_lines = vec![meets_nose(0) + ROW / 2.0, meets_nose(TRACK_ROWS)];
        scene.add_traffic(self.road().cars().map(|car| {
            let along = meets_nose(*car.blocks().start()) + NOSE;
            Vehicle::traffic(place(along, car.lane), car.spawned ^ self.seed())
        }));
        scene.add_coins(
            self.road().coins().map(|coin| place(meets_nose(coin.tick) + ROW / 4.0, coin.lane)),
        );
        scene.text = Some(self.frame().to_string());
        Scene::Road(scene)
    }

    fn mark_text(&self, scene: &mut RoadScene) {
        let mut frame = self.frame();
        let lane_at = |across: f32| ((across - lane_centre(self, 0)) / LANE).round() as u8;
        let row_at = |along: f32| PLAYER_ROW as i32 - (along / ROW).round() as i32;
        for ghost in scene.vehicles.iter().filter(|vehicle| vehicle.role == Role::Ghost) {
            frame.underlay(
                row_at(ghost.place.along),
                lane_at(ghost.place.across),
                &[b" .. ", b":  :", b":..:"],
            );
        }
        for place in &scene.way_out {
            frame.underlay(row_at(place.along), lane_at(place.across), &[b" /\\ "]);
        }
        scene.text = Some(frame.to_string());
    }

    fn hud(&self) -> Hud {
        let tank = self.nitro() as f32 / self.rules().tank_ticks() as f32;
        let (rows, is_lit) = (self.ticks(), self.is_boosting());
        Hud {
            stats: vec![time_left(clock(self)), Stat::new("Score", self.score())],
            gauges: vec![
                Gauge::new("Nitro", if is_lit { "ON" } else { "" }, tank).toned(if is_lit {
                    Tone::Accent
                } else {
                    Tone::Cool
                }),
                Gauge::new("Dist", format!("{rows}/{TRACK_ROWS}"), rows as f32 / TRACK_ROWS as f32),
            ],
            ..Hud::default()
        }
    }

    fn summary(&self) -> Vec<Line> {
        let mut lines = vec![
            Line::pair(format!("Rows {}/{TRACK_ROWS}", self.ticks()), self.ticks()),
            Line::pair(format!("Coins ×{}", self.coins_taken()), self.coin_points()),
        ];
        match self.outcome() {
            Outcome::Finished => {
                lines.push(Line::pair(
                    format!("Time left {} s", tenths(clock(self))),
                    self.time_points(),
                ));
            }
            Outcome::TimeUp => lines.push(Line::text(
                "Only nitro beats the clock: press Up to light it.",
                Tone::Accent,
            )),
            Outcome::Running | Outcome::Crashed => {}
        }
        lines
    }

    fn advice(&self) -> &'static str {
        "Left and Right dodge. Up lights the nitro, and you will need it."
    }

    fn controls(&self) -> [&'static str; 3] {
        ["Change lane", "Nitro on or off", "Brake"]
    }

    fn queue(&self, pulses: &mut Pulses, pulse: Input) {
        pulses.extend((pulses.len() < LONGEST_QUEUE).then_some(pulse));
    }

    fn dequeue(&self, pulses: &mut Pulses) -> Input {
        let mut first_of = |keys: Input| {
            let index = pulses.iter().position(|&pulse| keys.contains(pulse));
            index.and_then(|index| pulses.remove(index)).unwrap_or_default()
        };
        first_of(Input::LEFT | Input::RIGHT) | first_of(Input::UP)
    }

    fn toggle_keys(&self) -> Input {
        Input::UP
    }

    fn aim(&self, upcoming: Input) -> Option<f32> {
        let open = self.road().open();
        let (from, to, tick) = if self.outcome() == Outcome::Crashed {
            (self.previous_lane(), self.lane(), self.ticks() - 1)
        } else {
            (self.lane(), self.lane_after(upcoming), self.ticks())
        };
        // A car alongside stops the slide at its door.
        let stopped_short = if open[tick as usize].contains(to) { 0.0 } else { CAR_SIZE.x };
        Some(lane_centre(self, to) + (f32::from(from) - f32::from(to)) * stopped_short)
    }

    fn popup(&self, events: Events) -> Option<Popup> {
        let each = self.coin_points().checked_div(self.coins_taken())?;
        events.contains(Events::PICKUP).then(|| Popup::new(format!("+{each}"), Tone::Accent))
    }

    fn engine(&self) -> Option<Engine> {
        let speed = match self.pace() {
            Pace::Brake => 0.25,
            Pace::Cruise => 0.5,
            Pace::Nitro => 1.0,
        };
        Some(Engine {
            speed,
            boosting: self.pace() == Pace::Nitro,
            skidding: self.pace() == Pace::Brake,
            on_gravel: false,
        })
    }

    fn escape(&self) -> Option<Escape> {
        // An escape counts if it gets past all that was on the screen at the crash.
        let driver = AnyCareful::Sprint(Careful::seeing(3 * SCREEN_ROWS));
        Some(Escape { driver, ticks: PLAYER_ROW })
    }
}

pub fn rule_choices(rules: Rules) -> Vec<RuleChoice> {
    let value = |name: &dyn ToString, rules| (name.to_string(), AnyRules::Sprint(rules));
    let levels = Level::VARIANTS.iter().map(|level| value(level, rules.with_level(*level)));
    let lanes = (2..).map_while(|lanes| Some(value(&lanes, rules.with_lanes(lanes).ok()?)));
    let traffic = Traffic::VARIANTS.iter().map(|kind| value(kind, rules.with_traffic(*kind)));
    let promise = match rules.traffic() {
        Traffic::Naive => "Random cars. Most such roads cannot be finished.",
        Traffic::Fair => "A route exists, but you may not see it in time.",
        Traffic::Sighted => "There is always a way through that you can see in time.",
    };
    vec![
        RuleChoice {
            label: "Sprint level",
            hint: "How dense the traffic is.",
            values: levels.collect(),
        },
        RuleChoice {
            label: "Sprint lanes",
            hint: "More lanes, more room.",
            values: lanes.collect(),
        },
        RuleChoice { label: "Sprint traffic", hint: promise, values: traffic.collect() },
    ]
}
