//! Every screen, drawn without a terminal.

use std::time::Duration;

use race_app::flags::RuleFlags;
use race_app::view::{Scene, View};
use race_app::{Action, App, Event, Frontend, Launch, NativeHost};
use race_core::Mode;
use race_tui::{Look, Screen, draw};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const LOOKS: [Look; 4] = [Look::TrueColour, Look::Colours256, Look::Colours16, Look::Ascii];

/// A view every half second from the countdown on, then each menu. Nobody steers, so it crashes.
fn tour(mode: Mode, rules: RuleFlags) -> Vec<View> {
    let launch = Launch { mode: Some(mode), seed: Some(5), rules, ..Launch::default() };
    let mut app = App::new(&launch, Frontend::default(), Box::new(NativeHost)).unwrap();
    let mut views = Vec::new();
    for frame in 0..160 {
        app.advance(Duration::from_millis(50) * frame);
        views.extend((frame % 20 == 2).then(|| app.view()));
    }
    let pause_to_title = [
        Action::Retry,
        Action::Pause,
        Action::Help,
        Action::Back,
        Action::Up,
        Action::Up,
        Action::Confirm,
    ];
    let into_options = [Action::Back, Action::Up, Action::Up, Action::Confirm, Action::Up];
    for action in pause_to_title.into_iter().chain(into_options) {
        app.handle(Event::Do(action), Duration::from_secs(9));
        views.push(app.view());
    }
    views
}

fn cells(view: &View, look: Look, width: u16, height: u16) -> Buffer {
    let mut frame = Buffer::empty(Rect::new(0, 0, width, height));
    draw(view, look, &mut frame);
    frame
}

fn text(frame: &Buffer) -> String {
    let row = |cells: &[ratatui::buffer::Cell]| {
        cells.iter().map(ratatui::buffer::Cell::symbol).collect::<String>() + "\n"
    };
    frame.content.chunks(usize::from(frame.area.width).max(1)).map(row).collect()
}

fn every_view() -> Vec<View> {
    let widest = RuleFlags { lanes: Some(8), ..RuleFlags::default() };
    [tour(Mode::Sprint, RuleFlags::default()), tour(Mode::Sprint, widest)].concat()
}

#[test]
fn every_size_is_drawn_or_refused_by_name() {
    let views = every_view();
    let sizes = (0..=100).flat_map(|width| (0..=40).map(move |height| (width, height)));
    for (width, height) in sizes.chain([(480, 154)]) {
        let fits = width >= 80 && height >= 24;
        // A screen that does not fit shows the same message whatever the view.
        for view in &views[..if fits { views.len() } else { 1 }] {
            for look in [Look::TrueColour, Look::Ascii] {
                let frame = cells(view, look, width, height);
                if width >= 10 && height >= 6 {
                    assert_eq!(text(&frame).contains("80x24"), !fits, "{width}x{height}");
                }
            }
        }
    }
}

#[test]
fn a_panel_shows_its_text_and_its_selection_by_a_glyph() {
    for (view, look) in every_view().iter().flat_map(|view| LOOKS.map(|look| (view, look))) {
        let Some(panel) = &view.panel else { continue };
        let marker = if look == Look::Ascii { '>' } else { '▸' };
        let screen = text(&cells(view, look, 80, 24));
        assert!(
            screen.contains(&format!("{marker} {}", panel.items[panel.selected].label)),
            "{screen}"
        );
    }
}

#[test]
fn ascii_is_plain_and_colour_leaves_nothing_to_the_terminals_background() {
    for view in every_view() {
        let plain = Screen::new(Look::Ascii).update(cells(&view, Look::Ascii, 80, 24));
        assert!(
            plain.is_ascii() && !plain["\x1b[m".len()..].split('\x1b').any(is_styling),
            "{plain:?}"
        );
        for look in &LOOKS[..3] {
            let mut terminal = vt100::Parser::new(24, 80, 0);
            terminal.process(Screen::new(*look).update(cells(&view, *look, 80, 24)).as_bytes());
            for cell in
                (0..24 * 80).map(|index| terminal.screen().cell(index / 80, index % 80).unwrap())
            {
                let is_blank = cell.contents().trim().is_empty();
                assert_ne!(cell.bgcolor(), vt100::Color::Default);
                assert!(is_blank || cell.fgcolor() != vt100::Color::Default);
                assert!(
                    !cell.contents().contains(char::is_alphanumeric)
                        || cell.fgcolor() != cell.bgcolor()
                );
            }
        }
    }
}

fn is_styling(sequence: &str) -> bool {
    sequence.chars().find(char::is_ascii_alphabetic) == Some('m')
}

#[test]
fn the_player_differs_from_traffic_by_a_glyph_in_colour_too() {
    let racing = &tour(Mode::Sprint, RuleFlags::default())[3];
    assert_eq!(text(&cells(racing, Look::Colours16, 80, 24)).matches('▲').count(), 1);
}

#[test]
fn sprint_in_ascii_is_the_cores_text_frame() {
    let racing = &tour(Mode::Sprint, RuleFlags::default())[4];
    let Scene::Road(road) = &racing.scene else { panic!("not a road") };
    let screen = text(&cells(racing, Look::Ascii, 80, 24));
    let picture = road.text.as_ref().unwrap();
    assert!(picture.contains("|XX|"));
    assert!(
        screen.lines().skip(2).zip(picture.lines()).all(|(row, line)| row.contains(line)),
        "{screen}"
    );
}

#[test]
fn updates_leave_the_terminal_as_a_full_repaint_would_and_an_unchanged_frame_costs_nothing() {
    let halves = |terminal: &vt100::Parser| -> Vec<_> {
        let cell = |index: u16| terminal.screen().cell(index / 80, index % 80).unwrap();
        let seen = |cell: &vt100::Cell| match cell.contents() {
            "▀" => (String::new(), cell.fgcolor(), cell.bgcolor()),
            "▄" => (String::new(), cell.bgcolor(), cell.fgcolor()),
            "" | " " => (String::new(), cell.bgcolor(), cell.bgcolor()),
            text => (text.to_owned(), cell.fgcolor(), cell.bgcolor()),
        };
        (0..24 * 80).map(cell).map(seen).collect()
    };
    for look in LOOKS {
        let (mut screen, mut updated) = (Screen::new(look), vt100::Parser::new(24, 80, 0));
        for frame in every_view().iter().map(|view| cells(view, look, 80, 24)) {
            let mut repainted = vt100::Parser::new(24, 80, 0);
            repainted.process(Screen::new(look).update(frame.clone()).as_bytes());
            updated.process(screen.update(frame.clone()).as_bytes());
            assert!(halves(&updated) == halves(&repainted));
            assert_eq!(screen.update(frame), "");
        }
    }
}
