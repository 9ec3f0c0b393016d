//! Reaching a database behind the board's back.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

pub fn run(url: &str, sql: &str) -> Vec<AnyRow> {
    sqlx::any::install_default_drivers();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let mut db = AnyConnection::connect(url).await.unwrap();
        let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut db).await.unwrap();
        db.close().await.unwrap();
        rows
    })
}

/// A URL for the database that [`race_board::Config::local`] puts in `folder`.
pub fn sqlite_url(folder: &std::path::Path) -> String {
    let path = folder.join("clearway-board.sqlite");
    let bytes = path.as_os_str().as_encoded_bytes();
    let path = percent_encoding::percent_encode(bytes, percent_encoding::NON_ALPHANUMERIC);
    format!("sqlite:{path}")
}
