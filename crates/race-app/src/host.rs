//! What the app needs from the machine. A browser has its own ways, and std's clocks panic there.

use chrono::{DateTime, Utc};
use race_core::Seed;

/// The machine that the app runs on.
pub trait Host {
    /// A seed that nobody can predict.
    fn random_seed(&mut self) -> Seed;

    /// The date and time.
    fn now(&self) -> DateTime<Utc>;
}

/// A desktop operating system.
#[cfg(not(target_arch = "wasm32"))]
#[derive(Clone, Copy, Debug)]
pub struct NativeHost;

#[cfg(not(target_arch = "wasm32"))]
impl Host for NativeHost {
    fn random_seed(&mut self) -> Seed {
        getrandom::u32().expect("the operating system gives random numbers")
    }

    fn now(&self) -> DateTime<Utc> {
        let since_epoch = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
        DateTime::UNIX_EPOCH + since_epoch
    }
}
