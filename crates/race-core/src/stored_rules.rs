//! Rules as they are deserialised, which become rules only through the checks that any caller meets.

use serde::Deserialize;

use crate::{RulesError, attack, endless, snake, sprint};

#[derive(Deserialize)]
#[serde(rename = "Rules")]
pub(crate) struct Sprint {
    version: u8,
    lanes: u8,
    density: u16,
    traffic: sprint::Traffic,
}

impl TryFrom<Sprint> for sprint::Rules {
    type Error = RulesError;

    fn try_from(Sprint { version, lanes, density, traffic }: Sprint) -> Result<Self, RulesError> {
        let rules = Self::default().with_version(version)?.with_traffic(traffic);
        rules.with_lanes(lanes.into())?.with_density(density.into())
    }
}

#[derive(Deserialize)]
#[serde(rename = "Rules")]
pub(crate) struct Endless {
    version: u8,
    least_gap_mm: u32,
}

impl TryFrom<Endless> for endless::Rules {
    type Error = RulesError;

    fn try_from(Endless { version, least_gap_mm }: Endless) -> Result<Self, RulesError> {
        Self::default().with_version(version)?.with_least_gap_mm(least_gap_mm)
    }
}

#[derive(Deserialize)]
#[serde(rename = "Rules")]
pub(crate) struct Attack {
    version: u8,
}

impl TryFrom<Attack> for attack::Rules {
    type Error = RulesError;

    fn try_from(Attack { version }: Attack) -> Result<Self, RulesError> {
        Self::default().with_version(version)
    }
}

#[derive(Deserialize)]
#[serde(rename = "Rules")]
pub(crate) struct Snake {
    version: u8,
    width: u8,
    height: u8,
    wraps: bool,
}

impl TryFrom<Snake> for snake::Rules {
    type Error = RulesError;

    fn try_from(Snake { version, width, height, wraps }: Snake) -> Result<Self, RulesError> {
        let rules = Self::default().with_version(version)?.with_wrap(wraps);
        rules.with_width(width.into())?.with_height(height.into())
    }
}
