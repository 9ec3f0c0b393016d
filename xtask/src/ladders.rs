//! The plot of each mode's ladder.

use std::fmt::Write;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

const MODES: [&str; 3] = ["Sprint", "Endless", "Attack"];
const SEEDS: &str = "1..200";
/// The size of one mode's plotting area, and the room around it.
const PLOT: [f64; 2] = [220.0, 140.0];
const MARGIN: f64 = 50.0;

pub fn plot(sh: &Shell) -> Result<()> {
    let [width, height] = [3.0 * (PLOT[0] + MARGIN) + 20.0, PLOT[1] + 2.0 * MARGIN];
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" text-anchor="middle" fill="#9aa4bd">
<rect width="100%" height="100%" rx="12" fill="#121624"/>
"##
    );
    for (index, mode) in (0u8..).zip(MODES) {
        let json = cmd!(sh, "target/debug/race-lab ladder {mode} --seeds {SEEDS} --json").read()?;
        writeln!(
            svg,
            r#"<g transform="translate({} {MARGIN})">"#,
            MARGIN + f64::from(index) * (PLOT[0] + MARGIN)
        )?;
        draw_ladder(mode, &serde_json::from_str(&json)?, &mut svg)?;
        svg.push_str("</g>\n");
    }
    Ok(sh.write_file("docs/pictures/ladders.svg", svg + "</svg>\n")?)
}

fn draw_ladder(mode: &str, ladder: &Value, svg: &mut String) -> Result<()> {
    let [width, height] = PLOT;
    let rung = |rung: &Value| {
        Some((rung["look_ahead"].as_f64()?, rung["crashes"].as_f64()? / rung["runs"].as_f64()?))
    };
    let rungs: Vec<_> = ladder["rungs"].as_array().into_iter().flatten().filter_map(rung).collect();
    let (furthest, unit) =
        (rungs.last().context("no rungs")?.0, ladder["unit"].as_str().context("no unit")?);

    let middle = width / 2.0;
    writeln!(
        svg,
        r##"<text x="{middle}" y="-20" font-size="15" fill="#f4f6fb">{mode}: runs that crash</text>"##
    )?;
    writeln!(
        svg,
        r#"<text x="{middle}" y="{}">{unit} ahead, seeds {SEEDS}</text>"#,
        height + 38.0
    )?;
    for share in [0.0, 0.5, 1.0] {
        let y = height * (1.0 - share);
        writeln!(
            svg,
            r##"<path d="M0 {y}h{width}" stroke="#323a52"/><text x="-22" y="{}">{}%</text>"##,
            y + 4.0,
            share * 100.0
        )?;
        writeln!(
            svg,
            r#"<text x="{}" y="{}">{}</text>"#,
            width * share,
            height + 18.0,
            furthest * share
        )?;
    }
    let mut line = String::new();
    for (ahead, share) in rungs {
        let (x, y) = (width * ahead / furthest, height * (1.0 - share));
        write!(line, " {x:.1},{y:.1}")?;
        writeln!(svg, r##"<circle cx="{x:.1}" cy="{y:.1}" r="3.5" fill="#ffc531"/>"##)?;
    }
    Ok(writeln!(
        svg,
        r##"<polyline points="{}" fill="none" stroke="#ffc531" stroke-width="2"/>"##,
        line.trim()
    )?)
}
