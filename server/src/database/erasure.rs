//! Erases what a courier asks to be erased and what has expired, and keeps it from coming back.

use doorstep_analytics::Week;
use doorstep_core::Time;
use sqlx::Executor;

use super::editions::note_change;
use super::tombstones::Dead;
use super::{Database, Transaction, hash, pseudonym};
use crate::ServerError;

/// Expired shifts go this many at a time, so that uploads need not wait long.
const EXPIRY_BATCH: i64 = 2000;

/// How far back the server keeps shifts and recordings.
#[derive(Clone, Copy)]
pub(super) struct Retention {
    now: Time,
    longest_days: i64,
}

impl Retention {
    /// For a courier who agreed to so many days.
    pub fn first_kept(self, agreed_days: i64) -> Week {
        Week::first_kept(self.now, agreed_days.min(self.longest_days))
    }
}

impl Database {
    pub(super) async fn retention(&self, now: Time) -> Result<Retention, ServerError> {
        let values = self.values().await?;
        Ok(Retention { now: values.trusted(now), longest_days: values.settings().keep_days.into() })
    }

    /// Erases the courier whose token this is, with all their data. A repeat succeeds too.
    pub(crate) async fn erase(&self, token: &str) -> Result<(), ServerError> {
        let courier = match self.courier(token).await {
            Err(ServerError::Refused(..)) => None,
            other => Some(other?),
        };
        if let Some(courier) = courier {
            let mut transaction = self.begin().await?;
            if courier.lock(&mut transaction, crate::now()).await?.is_some() {
                erase_courier(&mut transaction, courier.id).await?;
            }
            transaction.commit().await?;
            self.write_ledger().await;
            self.scrub().await?;
        }
        Dead::Erased
            .has(&self.readers, &hash(token))
            .await?
            .then_some(())
            .ok_or_else(ServerError::unknown_token)
    }

    /// Erases the weeks that began longer ago than the server keeps data, or than their courier agreed
    /// to, and the couriers who have sent nothing for that long. Editions go when they are that old. The time is
    /// taken on trust.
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
            Dead::Recording.bury_all(&mut transaction, old, &[first_kept.0, days]).await?;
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
        self.expire_editions(now).await?;
        for delete in
            ["DELETE FROM invites WHERE expires_ms <= $1", "DELETE FROM sessions WHERE expires_ms <= $1"]
        {
            sqlx::query(delete).bind(now.unix_ms()).execute(&self.writers).await?;
        }
        self.write_ledger().await;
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
        let delete = sqlx::query(
            "DELETE FROM shifts WHERE id IN (SELECT shifts.id FROM shifts JOIN couriers ON couriers.id = courier
             WHERE week < $1 AND keep_days = $2 ORDER BY week LIMIT $3)",
        );
        let deleted =
            delete.bind(first_kept.0).bind(days).bind(EXPIRY_BATCH).execute(&mut *transaction).await?;
        if deleted.rows_affected() == 0 {
            return Ok(false);
        }
        note_change(&mut transaction).await?;
        transaction.commit().await?;
        Ok(true)
    }

    /// SQLite overwrites what is deleted, but older copies of those pages stay in its log until that is emptied.
    pub(super) async fn scrub(&self) -> Result<(), ServerError> {
        if !self.is_postgres() {
            self.writers.execute("PRAGMA wal_checkpoint(TRUNCATE)").await?;
        }
        Ok(())
    }
}

pub(super) async fn erase_courier(transaction: &mut Transaction, courier: i64) -> Result<(), ServerError> {
    Dead::Shift.bury_all(transaction, "SELECT id FROM shifts WHERE courier = $1", &[courier]).await?;
    Dead::Recording.bury_all(transaction, "SELECT id FROM recordings WHERE courier = $1", &[courier]).await?;
    Dead::Erased.bury_tokens(transaction, courier).await?;
    Dead::Courier.bury(transaction, &hash(&pseudonym(courier))).await?;
    sqlx::query("DELETE FROM couriers WHERE id = $1").bind(courier).execute(&mut **transaction).await?;
    note_change(transaction).await
}
