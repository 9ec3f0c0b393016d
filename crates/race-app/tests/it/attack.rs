//! Attack by taps and by held keys, and its camera.

use race_app::{Event, Key};
use race_core::attack::{Attack, Car, Pedal};
use race_core::{AnyGame, Driver, Game};

use crate::player::Player;

fn attack(player: &Player) -> &Attack {
    let AnyGame::Attack(race) = player.app.game() else { panic!("not Attack") };
    race
}

fn car(player: &Player) -> &Car {
    attack(player).car()
}

fn tap_and_wait(player: &mut Player, key: Key, millis: u32) {
    player.send(Event::Tap(key));
    player.wait(millis);
}

#[test]
fn taps_step_through_the_pedals() {
    let mut player = Player::racing("attack --seed 1");
    let pedals = [Key::Up, Key::Up, Key::Down, Key::Down, Key::Down, Key::Up].map(|key| {
        tap_and_wait(&mut player, key, 800);
        car(&player).pedal
    });
    assert_eq!(
        pedals,
        [Pedal::Gas, Pedal::Gas, Pedal::Cruise, Pedal::Brake, Pedal::Brake, Pedal::Cruise]
    );
}

#[test]
fn a_tap_moves_the_line_by_half_a_lane_and_the_car_holds_it_through_bends() {
    let mut player = Player::racing("attack --seed 1");
    tap_and_wait(&mut player, Key::Left, 2000);
    let mut steepest = 0f32;
    for _ in 0..200 {
        player.wait(100);
        let (race, body) = (attack(&player), car(&player).body);
        assert!(
            (body.offset.px() + 52.0).abs() < 10.0,
            "{} at tick {}",
            body.offset.px(),
            race.ticks()
        );
        steepest = steepest.max(race.route().heading(body.distance).radians().abs());
    }
    assert!(steepest > 0.3, "no bend was driven");
}

#[test]
fn a_repeating_key_gives_steady_gas_and_steering_with_no_backlog() {
    let mut player = Player::racing("attack --seed 1");
    let from = player.now.as_millis() + 20;
    player.hold_by_repeats(Key::Up, 20, |player| {
        assert!(player.now.as_millis() < from || car(player).pedal == Pedal::Gas)
    });

    tap_and_wait(&mut player, Key::Left, 100);
    tap_and_wait(&mut player, Key::Left, 1200);
    player.hold_by_repeats(Key::Right, 4, |_| {});
    let at_release = car(&player).body.offset.px();
    player.wait(1000);
    let run_on = car(&player).body.offset.px() - at_release;
    assert!(at_release > -90.0 && run_on < 80.0, "from {at_release} it ran on by {run_on}");
}

#[test]
fn once_a_release_is_seen_keys_are_held_for_real() {
    let mut player = Player::racing("attack --seed 1");
    tap_and_wait(&mut player, Key::Up, 100);
    player.send(Event::Release(Key::Up));
    player.wait(50);
    assert_eq!(car(&player).pedal, Pedal::Cruise);
    player.send(Event::Press(Key::Down));
    player.wait(1000);
    assert_eq!(car(&player).pedal, Pedal::Brake);
}

#[test]
fn zoom_and_drawing_never_change_the_checksum() {
    let mut player = Player::launch("attack --seed 4 --autopilot");
    for key in "--+++0+-".chars().cycle().take(470) {
        player.type_in(&key.to_string());
        player.wait(200);
        player.app.view();
    }
    let mut expected = AnyGame::new(player.app.game().rules(), 4);
    expected.careful().drive(&mut expected, u32::MAX);
    assert_eq!(player.app.game(), &expected);
    assert!(player.panel_text().to_lowercase().contains("par "), "{}", player.panel_text());
}
