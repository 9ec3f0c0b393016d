mod careful;
mod game;
mod model;

use race_core::snake::Rules;

fn board(width: u32, height: u32, wraps: bool) -> Rules {
    Rules::default().with_width(width).unwrap().with_height(height).unwrap().with_wrap(wraps)
}
