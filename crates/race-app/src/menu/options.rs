//! The options: how the next run is played.

use race_core::Mode;
use strum::VariantArray;

use super::{Command, Entry, Sheet};
use crate::App;
use crate::modes::rule_choices;
use crate::setup::SeedChoice;

pub fn options(app: &App) -> Sheet {
    let seed = |choice| {
        let name = match choice {
            SeedChoice::Random => "random".into(),
            SeedChoice::Daily => "daily".into(),
            SeedChoice::Fixed(seed) => seed.to_string(),
        };
        (name, Command::SetSeed(choice))
    };
    let seeds: Vec<_> = app.setup.seed_choices().into_iter().map(seed).collect();
    let mut entries = vec![
        Entry::choice("Seed", &seeds, &Command::SetSeed(app.setup.seed))
            .hinted("The daily seed is the same for everyone."),
    ];
    for rules in Mode::VARIANTS.iter().map(|&mode| app.setup.rules(mode)) {
        for choice in rule_choices(rules) {
            let values =
                choice.values.into_iter().map(|(name, rules)| (name, Command::SetRules(rules)));
            let values: Vec<_> = values.collect();
            entries.push(
                Entry::choice(choice.label, &values, &Command::SetRules(rules)).hinted(choice.hint),
            );
        }
    }
    entries.push(
        Entry::switch("Autopilot", app.setup.autopilot, Command::SetAutopilot)
            .hinted("Watch the careful driver play."),
    );
    entries.push(Entry::back());
    Sheet::new("Options", Vec::new(), entries)
}
