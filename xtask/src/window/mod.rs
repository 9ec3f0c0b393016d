//! The jobs that need a display.

mod cases;
mod desk;
mod listening;
mod pictures;
mod shot;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

pub use self::desk::Desk;
pub use self::pictures::take_pictures;
use crate::needs;

pub fn check_tools(sh: &Shell) -> Result<()> {
    needs::linux()?;
    let remedy =
        "install xvfb xdotool x11-utils libxi6 libxkbcommon0 libgl1 libgl1-mesa-dri alsa-utils";
    needs::tool("Xvfb", cmd!(sh, "Xvfb -help"), remedy)?;
    needs::tool("xdotool", cmd!(sh, "xdotool --version"), remedy)?;
    needs::tool("xprop", cmd!(sh, "xprop -grammar").ignore_status(), remedy)?;
    Ok(needs::tool("ALSA", cmd!(sh, "aplay --version"), remedy)?)
}

fn prepare(sh: &Shell) -> Result<()> {
    check_tools(sh)?;
    crate::checks::build_programs(sh)
}

pub fn test(sh: &Shell, filter: &str) -> Result<()> {
    prepare(sh)?;
    let (mut passed, mut failed) = (0, 0);
    for (name, case) in cases::ALL.iter().filter(|case| case.0.contains(filter)) {
        let result = case(sh);
        println!(
            "{name} ... {}",
            result.as_ref().map_or_else(|error| format!("FAILED: {error:#}"), |()| "ok".into())
        );
        *(if result.is_ok() { &mut passed } else { &mut failed }) += 1;
    }
    println!("window: {passed} passed, {failed} failed");
    ensure!(passed > 0 && failed == 0, "{failed} of {} cases failed", passed + failed);
    Ok(())
}

pub fn bench(sh: &Shell) -> Result<()> {
    check_tools(sh)?;
    let desk = Desk::new(sh, 960, 720)?;
    let bench = cmd!(sh, "cargo bench --locked --package race-gfx --bench frames");
    Ok(bench.env("DISPLAY", desk.display()).run()?)
}
