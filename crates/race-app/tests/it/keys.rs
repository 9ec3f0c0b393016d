//! From keys to the input of each tick.

use race_app::{Event, Interruption, Key};
use race_core::AnyGame;
use race_core::snake::Direction;
use race_core::sprint::Pace;

use crate::player::{Player, QUIET_ROAD};

#[test]
fn no_tap_between_two_ticks_is_lost() {
    let mut player = Player::racing(QUIET_ROAD);
    player.hit(&[Key::Left, Key::Right, Key::Left, Key::Up]);
    let mut lanes = Vec::new();
    for tick_ms in [70, 35, 35, 35] {
        player.wait(tick_ms);
        lanes.push(player.sprint().lane());
    }
    assert_eq!((lanes, player.sprint().nitro()), (vec![2, 3, 2, 2], 196));
}

#[test]
fn a_pulse_acts_once_however_long_it_is_held() {
    let mut player = Player::racing(QUIET_ROAD);
    for event in [Event::Press(Key::Left), Event::Repeat(Key::Left), Event::Press(Key::Left)] {
        player.send(event);
        player.wait(200);
    }
    assert_eq!(player.sprint().lane(), 2);
}

#[test]
fn a_level_acts_while_it_is_held_and_at_least_once() {
    let mut player = Player::racing(QUIET_ROAD);
    player.hit(&[Key::Down]);
    player.wait(70);
    assert_eq!(player.sprint().pace(), Pace::Brake);
    player.wait(140);
    assert_eq!(player.sprint().pace(), Pace::Cruise);
    player.send(Event::Press(Key::Down));
    player.wait(1000);
    assert_eq!(player.sprint().pace(), Pace::Brake);
}

#[test]
fn a_key_held_through_the_countdown_counts_and_one_let_go_does_not() {
    let mut player = Player::launch(QUIET_ROAD);
    player.hit(&[Key::Left]);
    player.send(Event::Press(Key::Up));
    player.wait(3070);
    assert_eq!((player.sprint().lane(), player.sprint().is_boosting()), (3, true));

    let mut by_repeats = Player::launch(QUIET_ROAD);
    by_repeats.hold_by_repeats(Key::Up, 100, |_| {});
    assert!(by_repeats.sprint().is_boosting());
}

#[test]
fn a_key_released_without_the_focus_is_not_held() {
    let mut player = Player::racing(QUIET_ROAD);
    player.send(Event::Press(Key::Down));
    player.send(Event::Interrupt(Interruption::Focus));
    player.hit(&[Key::Enter]);
    player.wait(300);
    assert_eq!(
        (player.sprint().pace(), player.sprint().time_left_ms() % 140),
        (Pace::Cruise, 39_000 % 140)
    );
}

#[test]
fn a_repeating_key_neither_flickers_the_nitro_nor_stutters_the_brake() {
    let mut player = Player::racing(QUIET_ROAD);
    player.hold_by_repeats(Key::Up, 30, |player| {
        assert!(player.now.as_millis() < 3700 || player.sprint().is_boosting());
    });
    let from = player.now.as_millis() + 40;
    player.hold_by_repeats(Key::Down, 30, |player| {
        assert!(player.now.as_millis() < from || player.sprint().pace() == Pace::Brake);
    });
    player.wait(280);
    assert_eq!(player.sprint().pace(), Pace::Cruise);
}

#[test]
fn taps_as_fast_as_fingers_go_are_not_taken_for_repeats() {
    let mut player = Player::racing(QUIET_ROAD);
    for gap in [300, 80, 0, 200] {
        player.send(Event::Tap(Key::Right));
        player.wait(gap);
    }
    assert_eq!(player.sprint().lane(), 7);
}

#[test]
fn endless_holds_one_early_press_until_the_lane_change_ends() {
    let mut player = Player::racing("endless --seed 1");
    player.hit(&[Key::Left]);
    player.wait(40);
    player.hit(&[Key::Right, Key::Right, Key::Right]);
    let lanes = (0..30).map(|_| {
        player.wait(17);
        let AnyGame::Endless(run) = player.app.game() else { panic!("not Endless") };
        run.car().lane()
    });
    let mut lanes: Vec<_> = lanes.collect();
    lanes.dedup();
    assert_eq!(lanes, [2, 1, 2]);
}

/// The heading on each of the next five ticks.
fn headings_after(keys: &[Key]) -> Vec<Direction> {
    let mut player = Player::racing("snake --seed 1");
    player.hit(keys);
    let next = |_| {
        player.wait(120);
        let AnyGame::Snake(snake) = player.app.game() else { panic!("not Snake") };
        assert_eq!(snake.killed_by(), None);
        snake.heading()
    };
    (0..5).map(next).collect()
}

#[test]
fn snake_runs_at_most_three_distinct_turns_one_a_tick() {
    use Direction::{Down, Left, Up};
    assert_eq!(headings_after(&[Key::Up, Key::Left]), [Up, Left, Left, Left, Left]);
    assert_eq!(
        headings_after(&[Key::Up, Key::Left, Key::Down, Key::Right].repeat(5)),
        [Up, Left, Down, Down, Down]
    );
    assert_eq!(
        headings_after(&[Key::Left, Key::Right, Key::Up, Key::Up, Key::Down, Key::Left]),
        [Up, Left, Left, Left, Left]
    );
}

#[test]
fn holding_the_pause_key_leaves_the_game_paused() {
    let mut player = Player::racing(QUIET_ROAD);
    (0..4).for_each(|_| player.send(Event::Press(Key::Char('p'))));
    assert!(player.app.is_paused());

    let mut by_repeats = Player::racing(QUIET_ROAD);
    by_repeats.hold_by_repeats(Key::Char('p'), 15, |_| {});
    assert!(by_repeats.app.is_paused());
}
