//! The pictures in the docs: the real programs, on autopilot.

use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::desk::Desk;
use crate::needs;

/// Each picture's name, the game's arguments, and the seconds after which it is taken.
const IN_WINDOW: &[(&str, &str, f32)] = &[("window", "attack --seed 10", 10.0)];
const IN_TERMINAL: &[(&str, &str, f32)] =
    &[("terminal", "sprint --seed 10 --lanes 4 --level hard", 7.0)];

pub fn take_pictures(sh: &Shell) -> Result<()> {
    super::prepare(sh)?;
    needs::tool("xterm", cmd!(sh, "xterm -version"), "install xterm and fonts-dejavu-core")?;
    let folder = sh.create_dir("docs/pictures")?;
    let take = |desk: &Desk, name: &str, seconds| {
        sleep(Duration::from_secs_f32(seconds));
        desk.shot()?.save(&folder.join(name).with_extension("webp"))
    };
    for &(name, args, seconds) in IN_WINDOW {
        take(&Desk::playing(sh, &format!("{args} --autopilot"))?, name, seconds)?;
    }
    for &(name, args, seconds) in IN_TERMINAL {
        let mut desk = Desk::new(sh, 960, 720)?;
        let mut xterm = desk.command("xterm");
        xterm
            .env("LANG", "C.UTF-8")
            .env("COLORTERM", "truecolor")
            .args(["-T", "Clearway", "-b", "0", "-bw", "0"]);
        xterm.args([
            "-xrm",
            "*forceBoxChars: true",
            "-fa",
            "DejaVu Sans Mono:pixelsize=17",
            "-geometry",
            "96x36",
            "-e",
        ]);
        xterm.arg(desk.binary("race-tui")).args(args.split(' ')).arg("--autopilot");
        desk.start(xterm)?;
        take(&desk, name, seconds)?;
    }
    Ok(())
}
