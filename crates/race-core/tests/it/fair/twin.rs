//! The gate beside a slow, obvious twin that tries every move.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use race_core::fair::{Gate, Terms};

use super::TERMS;
use crate::support::seeded;

#[derive(Clone, Copy, Debug)]
struct Hazard {
    offered: u32,
    lane: u32,
    length: u32,
}

/// A road as a player meets it who knows of these hazards, at one margin.
struct Twin {
    terms: Terms,
    blocked: HashSet<(u32, u32)>,
    end: u32,
    viable: HashMap<(u32, u32), bool>,
}

impl Twin {
    fn new<'a>(terms: Terms, margin: u32, hazards: impl IntoIterator<Item = &'a Hazard>) -> Self {
        let cells = |hazard: &Hazard| {
            let (first, lane) = (hazard.offered + terms.warning, hazard.lane);
            (first..first + hazard.length + margin).map(move |tick| (tick, lane))
        };
        let blocked: HashSet<_> = hazards.into_iter().flat_map(cells).collect();
        let end = blocked.iter().map(|&(tick, _)| tick).max().unwrap_or(0);
        Self { terms, blocked, end, viable: HashMap::new() }
    }

    /// Where staying and each move that hits nothing lead.
    fn moves(&self, (tick, lane): (u32, u32)) -> Vec<(u32, u32)> {
        let open = |tick, lane| lane < self.terms.lanes && !self.blocked.contains(&(tick, lane));
        let arrival = tick + self.terms.ticks_per_move;
        let can_move =
            |&to: &u32| (tick..arrival).all(|t| open(t, lane) && open(t, to)) && open(arrival, to);
        let sideways =
            [lane.wrapping_sub(1), lane + 1].into_iter().filter(can_move).map(|to| (arrival, to));
        sideways
            .chain((open(tick, lane) && open(tick + 1, lane)).then_some((tick + 1, lane)))
            .collect()
    }

    fn is_viable(&mut self, place: (u32, u32)) -> bool {
        if let Some(&known) = self.viable.get(&place) {
            return known;
        }
        let viable =
            place.0 > self.end || self.moves(place).into_iter().any(|next| self.is_viable(next));
        self.viable.insert(place, viable);
        viable
    }
}

fn twin_admits(terms: Terms, admitted: &[Hazard], new: Hazard) -> bool {
    let crowds = |old: &Hazard| old.lane == new.lane && new.offered < old.offered + terms.spacing;
    let noticed = new.offered + 1 + terms.reaction;
    !admitted.iter().any(crowds)
        && (0..=terms.margin).all(|margin| {
            let mut without = Twin::new(terms, margin, admitted);
            let mut with = Twin::new(terms, margin, admitted.iter().chain([&new]));
            (noticed..noticed + terms.ticks_per_move)
                .flat_map(|tick| (0..terms.lanes).map(move |lane| (tick, lane)))
                .all(|place| without.is_viable(place) == with.is_viable(place))
        })
}

/// Whether some player who makes only moves that are viable against what they have noticed is hit
/// or left with none.
fn traps_a_sensible_player(terms: Terms, margin: u32, hazards: &[Hazard]) -> bool {
    let truth = Twin::new(terms, margin, hazards);
    let mut places: HashSet<_> = (0..terms.lanes).map(|lane| (0, lane)).collect();
    (0..=truth.end).any(|tick| {
        let noticed = hazards.iter().filter(|hazard| hazard.offered + terms.reaction < tick);
        let mut known = Twin::new(terms, margin, noticed);
        (0..terms.lanes).map(|lane| (tick, lane)).any(|place| {
            if !places.contains(&place) {
                return false;
            }
            let mut sensible = known.moves(place);
            sensible.retain(|&next| known.is_viable(next));
            places.extend(&sensible);
            sensible.is_empty() || sensible.iter().any(|next| !truth.moves(place).contains(next))
        })
    })
}

prop_compose! {
    fn any_terms()(
        lanes in 2..=8u32, reaction in 0..8u32, margin in 0..=7u32,
        ticks_per_move in 1..=4u32, spacing in 0..5u32, spare in 0..12u32,
    ) -> Terms {
        Terms { lanes, warning: reaction + 2 * ticks_per_move + spare, reaction, margin, ticks_per_move, spacing }
    }
}

/// Ticks to wait, a lane and a length for each offer.
fn offers() -> impl Strategy<Value = Vec<(u32, u32, u32)>> {
    prop::collection::vec((0..5u32, 0..8u32, 1..10u32), 1..24)
}

/// Every offer with the gate's answer, after `idle` empty ticks that move it round its memory.
fn put_through_gate(terms: Terms, idle: u32, offers: &[(u32, u32, u32)]) -> Vec<(Hazard, bool)> {
    let (mut gate, mut now) = (Gate::new(terms).unwrap(), 0);
    (0..idle).for_each(|_| gate.tick());
    let answer = |&(wait, lane, length): &(u32, u32, u32)| {
        (0..wait).for_each(|_| gate.tick());
        now += wait;
        let lane = lane % terms.lanes;
        (Hazard { offered: now, lane, length }, gate.offer(lane as u8, length))
    };
    offers.iter().map(answer).collect()
}

fn assert_agrees_with_twin(terms: Terms, idle: u32, offers: &[(u32, u32, u32)]) {
    let mut admitted = Vec::new();
    for (hazard, answer) in put_through_gate(terms, idle, offers) {
        assert_eq!(answer, twin_admits(terms, &admitted, hazard), "{hazard:?}");
        admitted.extend(answer.then_some(hazard));
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_gate_agrees_with_brute_force(terms in any_terms(), idle in 450..520u32, offers in offers()) {
        assert_agrees_with_twin(terms, idle, &offers);
    }

    #[test]
    fn no_sensible_player_is_ever_trapped(terms in any_terms(), offers in offers()) {
        let answers = put_through_gate(terms, 0, &offers);
        let admitted: Vec<_> = answers.iter().filter(|answer| answer.1).map(|answer| answer.0).collect();
        prop_assert!(!admitted.is_empty());
        prop_assert!(!traps_a_sensible_player(terms, 0, &admitted));
        prop_assert!(!traps_a_sensible_player(terms, terms.margin, &admitted));
    }
}

#[test]
fn the_gate_agrees_with_brute_force_at_the_limits_of_its_memory() {
    let terms = Terms { warning: 255, reaction: 193, margin: 7, ticks_per_move: 31, ..TERMS };
    let offers = [(0, 0, 200), (20, 1, 200), (1, 2, 200), (170, 2, 200), (200, 1, 1), (1, 0, 200)];
    assert_agrees_with_twin(terms, 300, &offers);
}

#[test]
fn the_twin_sees_a_trap_when_there_is_one() {
    let staircase = [0, 1, 2].map(|lane| Hazard { offered: lane, lane, length: 5 });
    assert!(traps_a_sensible_player(TERMS, 0, &staircase));
    assert!(!traps_a_sensible_player(TERMS, 0, &staircase[..2]));
}
