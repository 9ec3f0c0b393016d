//! A program with no std and no allocator. It links only if race-core needs neither.

#![no_std]
#![no_main]

use race_core::{AnyGame, Driver, Game, Mode};

#[link(name = "c")]
unsafe extern "C" {
    safe fn abort() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    abort()
}

#[unsafe(no_mangle)]
extern "C" fn main(seed: u32) -> i32 {
    let plays = |mode: Mode| {
        let mut game = AnyGame::new(mode.default_rules(), seed);
        game.careful().drive(&mut game, 500);
        game.ticks() == 500 && game.checksum() != 0
    };
    i32::from(!Mode::ALL.into_iter().all(plays))
}
