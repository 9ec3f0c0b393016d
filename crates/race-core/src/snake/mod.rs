//! Snake: eat, grow, and keep off the walls and your own body.
//!
//! One direction key turns the snake. A reversal is ignored, and so is more than one key. Food
//! always lands on an empty cell, and filling the board wins.
//!
//! ```
//! use race_core::snake::{Cell, Rules, Snake};
//! use race_core::{Driver, Game, Input, Outcome};
//!
//! let mut snake = Snake::new(Rules::default(), 7);
//! snake.step(Input::UP);
//! assert_eq!(snake.head(), Cell { x: 15, y: 6 });
//!
//! let mut snake = Snake::new(Rules::default(), 7);
//! snake.careful().drive(&mut snake, u32::MAX);
//! assert_eq!((snake.outcome(), snake.length()), (Outcome::Finished, 450));
//! ```

mod body;
mod careful;
mod game;
mod grid;
mod rules;
mod tour;

pub use careful::Careful;
pub use game::{Obstacle, Snake};
pub use grid::{Cell, Direction};
pub use rules::Rules;

/// The fewest cells along a side of the board.
pub const SHORTEST_SIDE: u32 = 4;
/// The most cells across. At three bits a cell, the largest board just fits a 4 KiB snapshot.
pub const MOST_WIDTH: u32 = 128;
/// The most cells down.
pub const MOST_HEIGHT: u32 = 84;
