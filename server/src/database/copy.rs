//! Copies one database into another of either kind. That is a backup, a restore and a move.

use futures_util::TryStreamExt;
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{Row, ValueRef};

use super::{Database, Transaction};
use crate::ServerError;

/// Each comes after those that it refers to. Sessions are not worth keeping.
const TABLES: [&str; 11] = [
    "settings",
    "staff",
    "invites",
    "couriers",
    "tokens",
    "shifts",
    "summaries",
    "recordings",
    "tombstones",
    "quarters",
    "assets",
];
/// The tables whose rows are large enough to go one at a time.
const FILES: [&str; 2] = ["recordings", "assets"];
const ROWS_AT_ONCE: usize = 500;

impl Database {
    /// Copies everything as it is at one instant, even while the server runs. Returns the number of shifts.
    ///
    /// # Errors
    /// If `target` holds anything, or either fails. The target then stays as it was.
    pub async fn copy_to(&self, target: &Self) -> Result<u64, ServerError> {
        let begin =
            if self.is_postgres { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" } else { "BEGIN" };
        let (mut from, mut to) = (self.readers.begin_with(begin).await?, target.begin().await?);
        for table in TABLES {
            if sqlx::query(&format!("SELECT 1 FROM {table} LIMIT 1"))
                .fetch_optional(&mut *to)
                .await?
                .is_some()
            {
                return Err(ServerError::refused(
                    409,
                    "the target is not empty: name a new file or database",
                ));
            }
        }
        let mut shifts = 0;
        for table in TABLES {
            let select = format!("SELECT * FROM {table}");
            let rows = sqlx::query(&select).fetch(&mut *from);
            let mut batches = rows.try_chunks(if FILES.contains(&table) { 1 } else { ROWS_AT_ONCE });
            while let Some(rows) = batches.try_next().await.map_err(|stopped| stopped.1)? {
                insert(&mut to, table, &rows).await?;
                shifts += if table == "shifts" { rows.len() as u64 } else { 0 };
            }
        }
        to.commit().await?;
        Ok(shifts)
    }
}

async fn insert(transaction: &mut Transaction, table: &str, rows: &[AnyRow]) -> Result<(), sqlx::Error> {
    let width = rows[0].len();
    let marks = |row: usize| {
        (1..=width).map(|column| format!("${}", row * width + column)).collect::<Vec<_>>().join(", ")
    };
    let sql = format!(
        "INSERT INTO {table} VALUES ({})",
        (0..rows.len()).map(marks).collect::<Vec<_>>().join("), (")
    );
    let mut query = sqlx::query(&sql);
    for (row, column) in rows.iter().flat_map(|row| (0..width).map(move |column| (row, column))) {
        query = match row.try_get_raw(column)?.type_info().kind() {
            AnyTypeInfoKind::Text => query.bind(row.try_get::<&str, _>(column)?),
            AnyTypeInfoKind::Blob => query.bind(row.try_get::<&[u8], _>(column)?),
            _ => query.bind(row.try_get::<i64, _>(column)?),
        };
    }
    query.execute(&mut **transaction).await.map(drop)
}
