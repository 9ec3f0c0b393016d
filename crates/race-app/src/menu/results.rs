//! The results of a run.

use race_core::{AnyGame, Game, Outcome};

use super::{Command, Entry, Sheet};
use crate::App;
use crate::modes::{describe, shown};
use crate::view::{Line, Tone};

pub fn results(app: &App) -> Sheet {
    let game = app.game();
    let (title, tone) = match game.outcome() {
        Outcome::Finished | Outcome::Running => ("Finished", Tone::Good),
        Outcome::Crashed => (shown(game).crash_heading(), Tone::Bad),
        Outcome::TimeUp => ("Out of time", Tone::Bad),
    };
    let mut lines = vec![Line::Headline("Score".into(), game.score().to_string())];
    lines.extend(app.run().into_iter().flat_map(|run| run.summary().iter().cloned()));
    lines.extend(
        app.run().and_then(|run| run.way_out()).map(|way| Line::text(way.verdict(), Tone::Cool)),
    );
    lines.push(Line::Pair(format!("Seed {}", game.seed()), checksum(game), Tone::Dim));
    let entries = vec![
        Entry::new("Retry", Command::Retry).hinted("The same seed again."),
        Entry::new("New game", Command::NewSeed).hinted("Another seed."),
        Entry::new("Main menu", Command::ToTitle),
    ];
    Sheet { title: Some((title.into(), tone)), lines, entries }
}

fn checksum(game: &AnyGame) -> String {
    format!("{:016x}", game.checksum())
}

/// How a game stands, in a line to leave in the shell.
pub fn one_line(game: &AnyGame) -> String {
    let (mode, seed) = (describe(game.rules().mode()).0, game.seed());
    let (outcome, ticks, score) = (game.outcome(), game.ticks(), game.score());
    format!(
        "{mode}, seed {seed}: {outcome} at tick {ticks}, score {score}, checksum {}",
        checksum(game)
    )
}
