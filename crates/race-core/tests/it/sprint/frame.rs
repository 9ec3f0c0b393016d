//! The screen as text.

use race_core::Game;
use race_core::sprint::{Rules, Sprint};

use super::{coast, road};

fn rows(frame: &impl ToString, from: usize, count: usize) -> Vec<String> {
    frame.to_string().lines().skip(1 + from).take(count).map(String::from).collect()
}

#[test]
fn a_frame_shows_the_traffic_the_player_and_the_dividers() {
    let race = coast(road(["#..", "...", "...", "...", "...", "...", "...", "..#"]).into(), 9);
    let picture = "\
+--------------------+
|               '--' |
|      :      :      |
|      :      :      |
|                    |
|                    |
| .--. :      :      |
| |XX| :      :      |
| '--'               |
|                    |
|      :      :      |
|      :      :      |
|                    |
|                    |
|      :      :      |
|      :  ^^  :      |
|        [##]        |
|        [##]        |
|      :      :      |
+--------------------+
";
    assert_eq!(race.frame().to_string(), picture);
}

#[test]
fn a_coin_is_drawn_as_many_rows_ahead_as_it_is_ticks_away() {
    let start = Sprint::new(Rules::default().with_density(0).unwrap(), 1);
    let coin = start.road().coins().next().unwrap();
    let frame = coast(start, coin.tick as usize - 3).frame();
    assert_eq!(rows(&frame, 14 - 3, 1)[0].find("()"), Some(3 + 7 * usize::from(coin.lane)));
}

#[test]
fn the_finish_line_crosses_the_widest_road() {
    let mut race = Sprint::from(road(["........"]));
    race.step(race_core::Input::UP);
    let line = format!("|{}#|", "# ".repeat(27));
    assert_eq!(rows(&coast(race, 589).frame(), 4, 1), [line]);
}

#[test]
fn an_underlay_fills_only_what_is_blank() {
    let mut frame = Sprint::from(road(["..."])).frame();
    frame.underlay(13, 1, &[b"oooo", b"oooo"]);
    assert_eq!(rows(&frame, 13, 2), ["|      : oooo :      |", "|         ^^         |"]);

    let before = frame.clone();
    for (top, lane) in [(-1, 0), (18, 0), (0, 8), (i32::MAX, u8::MAX)] {
        frame.underlay(top, lane, &[b"oooo"]);
    }
    assert_eq!(frame, before, "those are off the screen");
}
