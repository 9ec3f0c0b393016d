//! What the board remembers, by the same queries on SQLite and PostgreSQL.
//!
//! An instance keeps none of it in memory, so several can share one database.

mod challenges;
mod database;
mod intake;
mod ranking;
mod runs;

use std::str::FromStr;

use chrono::{DateTime, Utc};
use sqlx::any::AnyRow;
use sqlx::{AnyPool, Error, Result, Row};

pub use self::database::Database;
use self::intake::Intake;
pub use self::ranking::Period;
pub use self::runs::Entry;

#[derive(Clone)]
pub struct Store {
    readers: AnyPool,
    /// A transaction's first statement must write, or SQLite fails it where it could have waited.
    writers: AnyPool,
    intake: Intake,
}

impl Store {
    fn new(readers: AnyPool, writers: AnyPool) -> Self {
        Self { readers, intake: Intake::start(writers.clone()), writers }
    }

    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT 1 FROM challenges LIMIT 1").execute(&self.readers).await.map(drop)
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

/// Reads our types out of `BIGINT` and `TEXT`, which are what both databases have.
trait Columns {
    fn number<T: TryFrom<i64>>(&self, column: &str) -> Result<T>;
    fn named<T: FromStr>(&self, column: &str) -> Result<T>;
    fn time(&self, column: &str) -> Result<DateTime<Utc>>;
}

impl Columns for AnyRow {
    fn number<T: TryFrom<i64>>(&self, column: &str) -> Result<T> {
        self.try_get::<i64, _>(column)?.try_into().map_err(|_| unreadable(column))
    }

    fn named<T: FromStr>(&self, column: &str) -> Result<T> {
        self.try_get::<&str, _>(column)?.parse().map_err(|_| unreadable(column))
    }

    fn time(&self, column: &str) -> Result<DateTime<Utc>> {
        DateTime::from_timestamp_millis(self.try_get(column)?).ok_or_else(|| unreadable(column))
    }
}

fn unreadable(column: &str) -> Error {
    Error::ColumnDecode { index: column.to_owned(), source: "a value unknown to this build".into() }
}
