//! Attack's figures, results and keys.

mod assist;
mod scene;

use race_core::attack::{Attack, Length, Medal, Pedal, Side, par};
use race_core::{Events, Game, Input};

use super::{Moment, Shown, time_left};
use crate::input::{Assist, Stroke};
use crate::sound::Engine;
use crate::view::{Gauge, Hud, Line, Outlook, Popup, Scene, Stat, Tone};

const TOP_MPH: f32 = 90.0;
/// A mile an hour is 5 px/s, and 0.447 m/s.
const METRES_PER_PX: f32 = 0.447 / 5.0;
/// A bend is a worry when it is this near and the car is this much over its guide speed.
const NEAR_PX: f32 = 700.0;
const OVER_MPH: f32 = 15.0;
/// The last of a bend is all but straight, so by then the next one is of more use.
const RUN_OUT_PX: f32 = 350.0;

const fn side_name(side: Side) -> &'static str {
    match side {
        Side::Left => "left",
        Side::Right => "right",
    }
}

fn outlook(race: &Attack) -> Option<Outlook> {
    let distance = race.car().body.distance.px();
    let preview = race.route().preview(Length::from_px(distance + RUN_OUT_PX))?;
    let (lead, guide) = (preview.bend.start.px() - distance, preview.guide_speed.mph());
    let is_too_fast = lead < NEAR_PX && race.car().body.speed.mph() > guide + OVER_MPH;
    let kind = preview.bend.kind.to_string();
    Some(Outlook {
        section: format!(
            "{}{} {}",
            kind[..1].to_uppercase(),
            &kind[1..],
            side_name(preview.bend.side)
        ),
        distance: if lead > 0.0 {
            format!("{:.0} m", (lead * METRES_PER_PX / 5.0).ceil() * 5.0)
        } else {
            "now".into()
        },
        guide: Stat::new("Guide", format!("{guide:.0} mph")).toned(if is_too_fast {
            Tone::Bad
        } else {
            Tone::Good
        }),
        map: scene::map(race),
    })
}

fn is_skidding(race: &Attack) -> bool {
    let car = race.car();
    car.is_sliding() || (car.pedal == Pedal::Brake && car.body.speed.mph() > 30.0)
}

impl Shown for Attack {
    fn scene(&self, moment: Moment) -> Scene {
        Scene::Road(scene::scene(self, moment.fraction))
    }

    fn hud(&self) -> Hud {
        let (card, mph) = (self.scorecard(), self.car().body.speed.mph());
        let streak = card.progress().map_or(1.0, |(made, needed)| made as f32 / needed as f32);
        let (pedal, tone) = match self.car().pedal {
            Pedal::Brake => ("Brake", Tone::Bad),
            Pedal::Cruise => ("Cruise", Tone::Cool),
            Pedal::Gas => ("Gas", Tone::Good),
        };
        Hud {
            stats: vec![time_left(self.time_left()), Stat::new("Score", self.score())],
            gauges: vec![
                Gauge::new("Streak", format!("×{}", card.multiplier()), streak).toned(Tone::Accent),
                Gauge::new(pedal, format!("{mph:.0} mph"), mph / TOP_MPH).toned(tone),
            ],
            outlook: outlook(self),
            ..Hud::default()
        }
    }

    fn summary(&self) -> Vec<Line> {
        let (card, par) = (self.scorecard(), par(self.rules(), self.seed()));
        let medal = match Medal::earned(self.score(), par) {
            Some(medal) => Line::Medal(
                medal,
                format!("{} against par {par}", medal.to_string().to_uppercase()),
            ),
            None => Line::pair(format!("Par {par}, bronze at"), Medal::Bronze.threshold(par)),
        };
        vec![
            medal,
            Line::pair(format!("Passes ×{}", card.passes), card.points.base),
            Line::pair(format!("Near misses ×{}", card.near_misses), card.points.near_miss),
            Line::pair("Speed", card.points.speed),
            Line::pair(format!("Streak (crashes: {})", card.crashes), card.points.streak),
        ]
    }

    fn advice(&self) -> &'static str {
        "Up is the gas, Down the brake. Pass close and fast, and ease off for the bends."
    }

    fn controls(&self) -> [&'static str; 3] {
        ["Steer", "Gas", "Brake"]
    }

    fn tap_assist(&self, assist: &mut Assist, key: Input, stroke: Stroke) {
        assist::tap(self, assist, key, stroke);
    }

    fn assisted_input(&self, assist: &mut Assist) -> Option<Input> {
        Some(assist::input(self, assist))
    }

    fn popup(&self, events: Events) -> Option<Popup> {
        if events.contains(Events::CRASH) {
            return Some(Popup::new("Crash".into(), Tone::Bad));
        }
        let points = self.scorecard().award.filter(|_| events.contains(Events::PASS))?.points;
        Some(if events.contains(Events::STREAK) {
            Popup::new(
                format!("+{} Streak ×{}", points.total(), self.scorecard().multiplier()),
                Tone::Good,
            )
        } else if points.near_miss > 0 {
            Popup::new(format!("+{} Close", points.total()), Tone::Cool)
        } else {
            Popup::new(format!("+{}", points.total()), Tone::Accent)
        })
    }

    fn engine(&self) -> Option<Engine> {
        let (speed, on_gravel) = (self.car().body.speed.mph() / TOP_MPH, self.car().is_on_gravel());
        Some(Engine { speed, boosting: false, skidding: is_skidding(self), on_gravel })
    }
}
