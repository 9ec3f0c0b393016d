//! Tests race-core's tests: breaks the code in one place at a time, and expects a test to fail.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use xshell::{Shell, cmd};

use crate::needs;

const SOURCES: &str = "crates/race-core/src";
const OUTPUT: &str = "target/mutants";

/// A mutant in one of these meets only the tests of the same name, which is quick and the stricter
/// check. A mutant in any other file meets every test.
const MODULES: [&str; 7] = ["clock", "replay", "snake", "endless", "fair", "sprint", "attack"];

/// Building a mutant takes longer than testing it, so only the dependencies are optimised.
const QUICK_BUILD: [&str; 2] = [
    "--cargo-arg=--config=profile.dev.package.race-core.opt-level=0",
    "--cargo-arg=--config=profile.dev.package.race-core.debug=false",
];

#[derive(clap::Args)]
pub struct Options {
    /// Try only the mutants whose file or description matches this regular expression
    #[arg(default_value = "", hide_default_value = true)]
    filter: String,
    /// Try only every Nth mutant of each module, from the Kth, counted from 0
    #[arg(long, value_name = "K/N", default_value = "0/1")]
    shard: String,
}

pub fn run(sh: &Shell, options: &Options) -> Result<()> {
    let remedy = "run `cargo install --locked cargo-mutants`";
    needs::tool("cargo-mutants", cmd!(sh, "cargo mutants --version"), remedy)?;

    let globs = |flag: &str, module: &str| {
        [format!("{flag}={SOURCES}/{module}.rs"), format!("{flag}={SOURCES}/{module}/**")]
    };
    let mut tallies = Vec::new();
    for module in MODULES {
        let tests = format!("{module}::");
        tallies.push((module, mutate(sh, options, module, &globs("--file", module), &tests)?));
    }
    let others: Vec<_> = MODULES.iter().flat_map(|module| globs("--exclude", module)).collect();
    tallies.push(("shared", mutate(sh, options, "shared", &others, "")?));

    let tried: Vec<_> = tallies.iter().filter_map(|&(name, tally)| Some((name, tally?))).collect();
    ensure!(!tried.is_empty(), "no mutant matches `{}`", options.filter);
    eprintln!("\nmodule     caught    hung  missed  unviable");
    for (name, Tally { caught, hung, missed, unviable }) in &tried {
        eprintln!("{name:<9} {caught:>7} {hung:>7} {missed:>7} {unviable:>9}");
    }
    let missed: usize = tried.iter().map(|(_, tally)| tally.missed).sum();
    ensure!(missed == 0, "{missed} mutants survive; see {OUTPUT}/*/mutants.out/missed.txt");
    Ok(())
}

#[derive(Clone, Copy)]
struct Tally {
    caught: usize,
    /// Made a test run without end, which catches them too.
    hung: usize,
    missed: usize,
    /// Did not compile.
    unviable: usize,
}

impl Tally {
    fn read(sh: &Shell, folder: &Path) -> Result<Self> {
        let count = |file| sh.read_file(folder.join(file)).map(|list| list.lines().count());
        Ok(Self {
            caught: count("caught.txt")?,
            hung: count("timeout.txt")?,
            missed: count("missed.txt")?,
            unviable: count("unviable.txt")?,
        })
    }
}

/// Runs the `tests` against each chosen mutant of the `files`, if there is one.
fn mutate(
    sh: &Shell,
    Options { filter, shard }: &Options,
    name: &str,
    files: &[String],
    tests: &str,
) -> Result<Option<Tally>> {
    let mutants = || {
        cmd!(sh, "cargo mutants --package race-core {files...} --re {filter}")
            .args(["--shard", shard, "--sharding", "round-robin"])
    };
    if mutants().arg("--list").read()?.is_empty() {
        return Ok(None);
    }
    eprintln!("-- {name}");
    let output = sh.create_dir(Path::new(OUTPUT).join(name))?;
    let job = mutants()
        .args(QUICK_BUILD)
        .args(["--cargo-arg=--test=it", "--output"])
        .arg(&output)
        // In order of name and up to the first failure, so most mutants meet only `answers`.
        .args(["--", "--", tests, "--test-threads=1", "-Zunstable-options", "--fail-fast"])
        // The first unlocks `--fail-fast`. The second keeps the dependencies from run to run.
        .env("RUSTC_BOOTSTRAP", "1")
        .env("CARGO_TARGET_DIR", sh.current_dir().join(OUTPUT).join("build"))
        .envs([("PROPTEST_MAX_SHRINK_ITERS", "0"), ("RUST_BACKTRACE", "0")]);
    match std::process::Command::from(job).status()?.code() {
        // All were caught, some were missed, or some hung.
        Some(0 | 2 | 3) => Tally::read(sh, &output.join("mutants.out")).map(Some),
        _ => bail!("cargo-mutants could not test the mutants of {name}"),
    }
}
