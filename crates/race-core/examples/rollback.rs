//! Rollback through ggrs, whose sync test rewinds on every tick, plays the ticks again and compares
//! checksums. A session between peers makes the same three requests, so `serve` suits it as it is.
//!
//! `cargo run --example rollback`

use ggrs::{Config, GgrsError, GgrsRequest, PredictRepeatLast, SessionBuilder};
use race_core::{AnyGame, Driver, Events, Game, Input, Mode};

const PLAYER: usize = 0;
const REWIND_TICKS: usize = 7;

struct Netplay;

impl Config for Netplay {
    /// The bits of an [`Input`].
    type Input = u8;
    type InputPredictor = PredictRepeatLast;
    type State = AnyGame;
    type Address = std::net::SocketAddr;
}

/// All that rollback asks of a game: to be copied, to be put back, and to `step`.
fn serve(
    request: GgrsRequest<Netplay>,
    game: &mut AnyGame,
    step: &mut impl FnMut(&mut AnyGame, Input) -> Events,
) {
    match request {
        GgrsRequest::SaveGameState { cell, frame } => {
            cell.save(frame, Some(game.clone()), Some(game.checksum().into()))
        }
        GgrsRequest::LoadGameState { cell, .. } => *game = cell.load().expect("it was saved"),
        GgrsRequest::AdvanceFrame { inputs } => {
            step(game, Input::from_bits_truncate(inputs[PLAYER].0));
        }
    }
}

/// Lets the careful driver play for up to `ticks` under the sync test.
fn sync_test(
    mut game: AnyGame,
    ticks: u32,
    mut step: impl FnMut(&mut AnyGame, Input) -> Events,
) -> Result<AnyGame, GgrsError> {
    let builder = SessionBuilder::<Netplay>::new().with_num_players(1)?;
    let mut session = builder.with_check_distance(REWIND_TICKS).start_synctest_session()?;
    let mut driver = game.careful();
    while !game.is_over() && game.ticks() < ticks {
        session.add_local_input(PLAYER, driver.input(&game).bits())?;
        for request in session.advance_frame()? {
            serve(request, &mut game, &mut step);
        }
    }
    Ok(game)
}

fn main() -> Result<(), GgrsError> {
    for mode in Mode::ALL {
        let game = sync_test(AnyGame::new(mode.default_rules(), 7), 5400, AnyGame::step)?;
        println!("{mode}: in sync for {} ticks, with {} points", game.ticks(), game.score());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mode_stays_in_sync_and_ends_as_it_does_without_rollback() -> Result<(), GgrsError> {
        for mode in Mode::ALL {
            let mut game = AnyGame::new(mode.default_rules(), 1);
            let rolled_back = sync_test(game.clone(), 1500, AnyGame::step)?;
            game.careful().drive(&mut game, 1500);
            assert!(game.ticks() >= 600, "{mode} barely ran");
            assert_eq!(rolled_back, game);
        }
        Ok(())
    }

    #[test]
    fn a_game_with_state_outside_its_snapshot_fails() {
        for mode in Mode::ALL {
            let mut steps_ever = 0;
            let unstable = |game: &mut AnyGame, input: Input| {
                steps_ever += 1;
                if steps_ever % 30 == 0 { Events::empty() } else { game.step(input) }
            };
            let verdict = sync_test(AnyGame::new(mode.default_rules(), 1), 100, unstable);
            assert!(matches!(verdict, Err(GgrsError::MismatchedChecksum { .. })), "{mode}");
        }
    }
}
