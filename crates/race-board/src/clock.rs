//! The board's one source of time.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use chrono::{DateTime, Utc};

/// The system's clock by default. Tests stop it or skip ahead, and its clones follow.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    stopped_at: Option<DateTime<Utc>>,
    skipped_ms: Arc<AtomicU64>,
}

impl Clock {
    /// A clock that moves only by [`Self::skip`].
    pub fn stopped_at(time: DateTime<Utc>) -> Self {
        Self { stopped_at: Some(time), ..Self::default() }
    }

    /// Moves ahead, by whole milliseconds.
    pub fn skip(&self, time: Duration) {
        self.skipped_ms.fetch_add(time.as_millis() as u64, Ordering::Relaxed);
    }

    /// The date and time.
    pub fn now(&self) -> DateTime<Utc> {
        let skipped = Duration::from_millis(self.skipped_ms.load(Ordering::Relaxed));
        self.stopped_at.unwrap_or_else(|| SystemTime::now().into()) + skipped
    }
}
