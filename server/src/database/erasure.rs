//! Erases what a courier asks to be erased and what has expired, and keeps it from coming back.

use doorstep_core::Time;
use sqlx::Executor;

use super::couriers::kill_tokens;
use super::shifts::note_changes;
use super::{Database, Transaction, hash};
use crate::ServerError;
use crate::calendar::Week;

/// Expired shifts go this many at a time, so that uploads need not wait long.
const EXPIRY_BATCH: i64 = 2000;

/// The kinds of tombstone.
#[derive(Clone, Copy)]
pub enum Dead {
    Shift,
    Recording,
    /// A token that was replaced or revoked.
    Revoked,
    /// A token whose courier is erased.
    Erased,
}

impl Dead {
    pub fn name(self) -> &'static str {
        match self {
            Self::Shift => "shift",
            Self::Recording => "recording",
            Self::Revoked => "revoked",
            Self::Erased => "erased",
        }
    }

    /// Adds a tombstone for each `id` that a query with some numbers selects.
    pub async fn bury(
        self,
        transaction: &mut Transaction,
        select: &'static str,
        numbers: &[i64],
    ) -> Result<(), ServerError> {
        let sql = format!(
            "INSERT INTO tombstones SELECT id, '{}' FROM ({select}) AS dead WHERE true ON CONFLICT DO NOTHING",
            self.name()
        );
        numbers.iter().fold(sqlx::query(&sql), sqlx::query::Query::bind).execute(&mut **transaction).await?;
        Ok(())
    }

    pub async fn has(
        self,
        executor: impl Executor<'_, Database = sqlx::Any>,
        id: &str,
    ) -> Result<bool, ServerError> {
        let find =
            sqlx::query("SELECT 1 FROM tombstones WHERE id = $1 AND kind = $2").bind(id).bind(self.name());
        Ok(find.fetch_optional(executor).await?.is_some())
    }
}

impl Database {
    /// Erases the courier whose token this is, with all their data. A repeat succeeds too.
    pub(crate) async fn erase(&self, token: &str) -> Result<(), ServerError> {
        if let Ok(courier) = self.courier(token).await {
            let mut transaction = self.begin().await?;
            if courier.lock(&mut transaction, crate::now()).await?.is_some() {
                erase_courier(&mut transaction, courier.id).await?;
            }
            transaction.commit().await?;
            self.scrub().await?;
        }
        Dead::Erased
            .has(&self.readers, &hash(token))
            .await?
            .then_some(())
            .ok_or_else(ServerError::unknown_token)
    }

    /// Erases the weeks that began longer ago than the server keeps data, or than their courier agreed
    /// to, and the couriers who have sent nothing for that long. A week goes whole, so that the
    /// overview never moves by one shift.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn expire(&self, now: Time) -> Result<(), ServerError> {
        let longest = i64::from(self.settings().await?.keep_days);
        let periods: Vec<i64> =
            sqlx::query_scalar("SELECT DISTINCT keep_days FROM couriers").fetch_all(&self.readers).await?;
        for days in periods {
            let first_kept = Week::first_kept(now, days.min(longest));
            while self.expire_shifts(days, first_kept).await? {}
            let mut transaction = self.begin().await?;
            let old = "SELECT id FROM recordings WHERE week < $1 AND courier IN (SELECT id FROM couriers WHERE keep_days = $2)";
            Dead::Recording.bury(&mut transaction, old, &[first_kept.0, days]).await?;
            let delete = format!("DELETE FROM recordings WHERE id IN ({old})");
            sqlx::query(&delete).bind(first_kept.0).bind(days).execute(&mut *transaction).await?;
            let silent = sqlx::query_scalar(
                "UPDATE couriers SET keep_days = $2 WHERE seen_week < $1 AND keep_days = $2 RETURNING id",
            );
            for courier in silent.bind(first_kept.0).bind(days).fetch_all(&mut *transaction).await? {
                erase_courier(&mut transaction, courier).await?;
            }
            transaction.commit().await?;
        }
        for delete in
            ["DELETE FROM invites WHERE expires_ms <= $1", "DELETE FROM sessions WHERE expires_ms <= $1"]
        {
            sqlx::query(delete).bind(now.unix_ms()).execute(&self.writers).await?;
        }
        self.scrub().await
    }

    /// How many shifts and recordings are too old for a server that keeps data for `days`.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn count_older_than(&self, days: u32) -> Result<i64, ServerError> {
        let count = sqlx::query_scalar(
            "SELECT (SELECT count(*) FROM shifts WHERE week < $1) + (SELECT count(*) FROM recordings WHERE week < $1)",
        );
        Ok(count.bind(Week::first_kept(crate::now(), days.into()).0).fetch_one(&self.readers).await?)
    }

    /// Whether there may be more.
    async fn expire_shifts(&self, days: i64, first_kept: Week) -> Result<bool, ServerError> {
        let mut transaction = self.begin().await?;
        let delete = sqlx::query_scalar(
            "DELETE FROM shifts WHERE id IN (SELECT shifts.id FROM shifts JOIN couriers ON couriers.id = courier
             WHERE week < $1 AND keep_days = $2 ORDER BY week LIMIT $3) RETURNING week",
        );
        let weeks: Vec<i64> =
            delete.bind(first_kept.0).bind(days).bind(EXPIRY_BATCH).fetch_all(&mut *transaction).await?;
        note_changes(&mut transaction, weeks.iter().copied().map(Week)).await?;
        transaction.commit().await?;
        Ok(!weeks.is_empty())
    }

    /// SQLite overwrites what is deleted, but older copies of those pages stay in its log until that is emptied.
    pub(super) async fn scrub(&self) -> Result<(), ServerError> {
        if !self.is_postgres {
            self.writers.execute("PRAGMA wal_checkpoint(TRUNCATE)").await?;
        }
        Ok(())
    }
}

async fn erase_courier(transaction: &mut Transaction, courier: i64) -> Result<(), ServerError> {
    let weeks = sqlx::query_scalar("SELECT DISTINCT week FROM shifts WHERE courier = $1").bind(courier);
    let weeks: Vec<i64> = weeks.fetch_all(&mut **transaction).await?;
    Dead::Shift.bury(transaction, "SELECT id FROM shifts WHERE courier = $1", &[courier]).await?;
    Dead::Recording.bury(transaction, "SELECT id FROM recordings WHERE courier = $1", &[courier]).await?;
    kill_tokens(transaction, courier, Dead::Erased).await?;
    sqlx::query("DELETE FROM couriers WHERE id = $1").bind(courier).execute(&mut **transaction).await?;
    note_changes(transaction, weeks.into_iter().map(Week)).await
}
