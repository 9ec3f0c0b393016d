//! The results of a run.

use race_core::replay::Standing;
use race_core::{AnyGame, Game, Outcome};

use super::records::save_copy;
use super::{Command, Entry, Sheet};
use crate::App;
use crate::modes::{describe, shown};
use crate::run::Run;
use crate::view::{Line, Tone};

pub fn results(app: &App) -> Sheet {
    let game = app.game();
    let (title, tone) = match game.outcome() {
        Outcome::Finished | Outcome::Running => ("Finished", Tone::Good),
        Outcome::Crashed => (shown(game).crash_heading(), Tone::Bad),
        Outcome::TimeUp => ("Out of time", Tone::Bad),
    };
    let mut lines = vec![Line::Headline("Score".into(), game.score().to_string())];
    let mut entries = vec![
        Entry::new("Retry", Command::Retry).hinted("The same seed again."),
        Entry::new("New game", Command::NewSeed).hinted("Another seed."),
    ];
    if let Some(run) = app.run() {
        lines.push(against_bests(run));
        lines.extend(run.summary().iter().cloned());
        lines.extend(run.way_out().map(|way| Line::text(way.verdict(), Tone::Cool)));
        if let Some(client) = app.client.as_ref().filter(|_| run.counts) {
            lines.extend(client.verdict.as_ref().map(|verdict| Line::text(verdict, Tone::Accent)));
            let board = app.challenge_id(game.rules(), game.seed()).map(Command::Join);
            entries.extend(
                board.map(|command| Entry::new("Board", command).hinted("See where you stand.")),
            );
        }
        if let Some(recording) = &run.recording {
            entries.extend([
                Entry::new("Watch", Command::Watch(recording.clone())),
                save_copy(recording),
            ]);
        }
    }
    lines.push(Line::Pair(format!("Seed {}", game.seed()), checksum(game), Tone::Dim));
    entries.push(Entry::new("Main menu", Command::ToTitle));
    Sheet { title: Some((title.into(), tone)), lines, entries }
}

fn against_bests(run: &Run) -> Line {
    let this = Standing::of(run.game());
    let beats = |best: Standing| this.rank() > best.rank();
    let margin = |best: Standing| {
        format!("{} ({:+})", best.score, i64::from(this.score) - i64::from(best.score))
    };
    let pair = |label: &str, value, tone| Line::Pair(label.into(), value, tone);
    match (run.bests.overall, run.bests.on_seed) {
        _ if !run.counts => pair("Practice", "sets no record".into(), Tone::Dim),
        (None, _) => pair("Your first run", "New best!".into(), Tone::Good),
        (Some(best), _) if beats(best) => {
            pair(&format!("Was {}", margin(best)), "New best!".into(), Tone::Good)
        }
        (Some(best), Some(on_seed)) if beats(on_seed) => {
            pair(&format!("Best {}", margin(best)), "Seed best!".into(), Tone::Good)
        }
        (Some(best), _) => pair("Best", margin(best), Tone::Plain),
    }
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
