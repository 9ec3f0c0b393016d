//! Clearway in a window or a browser.

fn main() {
    #[cfg(target_arch = "wasm32")]
    race_gfx::web::play();
    #[cfg(not(target_arch = "wasm32"))]
    race_gfx::desktop::play();
}
