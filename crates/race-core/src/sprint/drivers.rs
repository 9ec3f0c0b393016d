//! Sprint's autopilots.

use super::{PLAYER_ROW, REACTION_TICKS, Road, Sprint, TRACK_ROWS};
use crate::{Driver, Game, Input, fair};

/// Knows the whole road and follows its [planned route](Road::plan), or holds its lane if there is
/// none. It presses one key a tick: steering first, otherwise nitro.
#[derive(Clone, Debug)]
pub struct Planned {
    turns: [Input; TRACK_ROWS as usize],
}

impl Planned {
    /// Plans a race of `road` from its start.
    #[inline]
    pub fn new(road: &Road) -> Self {
        let route = road.plan().unwrap_or([0; _]);
        Self { turns: core::array::from_fn(|tick| Input::steer(route[tick], route[tick + 1])) }
    }
}

impl Driver<Sprint> for Planned {
    #[inline]
    fn input(&mut self, race: &Sprint) -> Input {
        match self.turns.get(race.ticks() as usize) {
            Some(&turn) if !turn.is_empty() => turn,
            _ => light_nitro(race),
        }
    }
}

/// Knows only the rows just ahead, and holds its lane until it is forced out.
#[derive(Clone, Copy, Debug)]
pub struct Careful {
    rows: u32,
}

impl Default for Careful {
    /// Sees the screen [`REACTION_TICKS`] late, by when the road has moved on by as many rows.
    fn default() -> Self {
        Self::seeing(PLAYER_ROW - REACTION_TICKS)
    }
}

impl Careful {
    /// A driver who knows this many rows ahead of their nose.
    pub const fn seeing(rows: u32) -> Self {
        Self { rows }
    }

    /// The lane in which the car survives longest within sight.
    fn choose_lane(self, race: &Sprint) -> Option<u8> {
        let (now, ahead) = race.road().open()[race.ticks() as usize..].split_first()?;
        let moves = fair::LaneSet::only(race.lane()).widened() & *now;
        let sight = ahead.len().min(self.rows as usize);
        (1..=sight)
            .rev()
            .find_map(|rows| (moves & fair::viable(&ahead[..rows])).nearest(race.lane()))
    }
}

impl Driver<Sprint> for Careful {
    fn input(&mut self, race: &Sprint) -> Input {
        let lane = self.choose_lane(race).unwrap_or(race.lane());
        Input::steer(race.lane(), lane) | light_nitro(race)
    }
}

#[inline]
fn light_nitro(race: &Sprint) -> Input {
    Input::UP.when(!race.is_boosting() && race.nitro() > 0)
}
