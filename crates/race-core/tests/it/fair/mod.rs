mod gate;
mod lane_set;
mod routes;
mod twin;

use race_core::fair::Terms;

const TERMS: Terms =
    Terms { lanes: 3, warning: 15, reaction: 7, margin: 2, ticks_per_move: 1, spacing: 3 };
