//! The whole recordings that testers choose to share.

use doorstep_analytics::{DAY_S, Week};
use doorstep_core::Time;
use doorstep_protocol::journal::Shift;
use doorstep_protocol::{self as protocol, Shared};
use doorstep_words::text;
use jiff::tz::TimeZone;

use super::tombstones::Dead;
use super::{Courier, Database, Transaction, pseudonym};
use crate::ServerError;

/// Some 700 hours in capture mode.
const MAX_BYTES_EACH: i64 = 2 << 30;

#[derive(sqlx::FromRow)]
struct RecordingRow {
    id: String,
    courier: i64,
    sha256: String,
}

impl Database {
    /// Stores a journal. A journal only grows, so a longer one replaces a shorter and a stale retry does not.
    pub(crate) async fn share(
        &self,
        courier: &Courier,
        id: &str,
        journal: Vec<u8>,
        now: Time,
    ) -> Result<Shared, ServerError> {
        let read = move || (Shift::from_journal(&journal).map(is_whole), protocol::sha256(&journal), journal);
        let (span, sha256, journal) = tokio::task::spawn_blocking(read).await?;
        let span = span.map_err(|error| ServerError::refused(422, &error))?;
        let span = span.filter(|span| span.end.seconds_since(now) <= DAY_S);
        let span = span.ok_or(ServerError::refused(422, text!(refusal_unfinished_recording)))?;
        let (week, bytes) = (Week::of(span.start, &TimeZone::UTC), journal.len() as i64);
        let retention = self.retention(now).await?;

        let mut transaction = self.begin().await?;
        let keep_days = courier.lock(&mut transaction, now).await?.ok_or_else(ServerError::unknown_token)?;
        refuse_anothers(&mut transaction, courier, id).await?;
        if Dead::Recording.has(&mut *transaction, id).await? || week < retention.first_kept(keep_days) {
            return Err(ServerError::refused(410, text!(refusal_recording_gone)));
        }
        let held = sqlx::query_scalar("SELECT bytes FROM recordings WHERE courier = $1 AND id <> $2")
            .bind(courier.id)
            .bind(id);
        let held: Vec<i64> = held.fetch_all(&mut *transaction).await?;
        if held.iter().sum::<i64>() + bytes > MAX_BYTES_EACH {
            return Err(ServerError::refused(409, text!(refusal_recordings_full)));
        }
        sqlx::query(
            "INSERT INTO recordings VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (id) DO UPDATE SET
             week = $3, sha256 = $4, bytes = $5, content = $6 WHERE recordings.courier = $2 AND recordings.bytes < $5",
        )
        .bind(id)
        .bind(courier.id)
        .bind(week.0)
        .bind(&sha256)
        .bind(bytes)
        .bind(journal)
        .execute(&mut *transaction)
        .await?;
        let stored = sqlx::query_scalar("SELECT sha256 FROM recordings WHERE id = $1 AND courier = $2")
            .bind(id)
            .bind(courier.id);
        let sha256 = stored
            .fetch_optional(&mut *transaction)
            .await?
            .ok_or(ServerError::refused(409, text!(refusal_taken)))?;
        transaction.commit().await?;
        Ok(Shared { shift: id.into(), courier: pseudonym(courier.id), sha256 })
    }

    /// Erases a recording, also if it is still on its way.
    pub(crate) async fn unshare(&self, courier: &Courier, id: &str) -> Result<(), ServerError> {
        let mut transaction = self.begin().await?;
        courier.lock(&mut transaction, crate::now()).await?.ok_or_else(ServerError::unknown_token)?;
        refuse_anothers(&mut transaction, courier, id).await?;
        sqlx::query("DELETE FROM recordings WHERE id = $1 AND courier = $2")
            .bind(id)
            .bind(courier.id)
            .execute(&mut *transaction)
            .await?;
        Dead::Recording.bury(&mut transaction, id).await?;
        transaction.commit().await?;
        self.write_ledger().await;
        self.scrub().await
    }

    /// All the shared recordings, or those of one courier.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn recordings(&self, of: Option<&Courier>) -> Result<Vec<Shared>, ServerError> {
        let select = sqlx::query_as(
            "SELECT id, courier, sha256 FROM recordings WHERE $1 < 0 OR courier = $1 ORDER BY week, id",
        );
        let rows: Vec<RecordingRow> = select.bind(owner(of)).fetch_all(&self.readers).await?;
        Ok(rows
            .into_iter()
            .map(|RecordingRow { id, courier, sha256 }| Shared {
                shift: id,
                courier: pseudonym(courier),
                sha256,
            })
            .collect())
    }

    /// A recording's journal: anyone's, or only if it is one courier's.
    ///
    /// # Errors
    /// With the status 410 if it was erased or has expired, and 404 if it was never here.
    pub async fn recording(&self, id: &str, of: Option<&Courier>) -> Result<Vec<u8>, ServerError> {
        let select =
            sqlx::query_scalar("SELECT content FROM recordings WHERE id = $1 AND ($2 < 0 OR courier = $2)");
        match select.bind(id).bind(owner(of)).fetch_optional(&self.readers).await? {
            Some(journal) => Ok(journal),
            None if Dead::Recording.has(&self.readers, id).await? => {
                Err(ServerError::refused(410, text!(refusal_recording_erased)))
            }
            None => Err(ServerError::refused(404, text!(refusal_no_recording))),
        }
    }
}

/// No courier's id is negative.
fn owner(courier: Option<&Courier>) -> i64 {
    courier.map_or(-1, |courier| courier.id)
}

#[expect(clippy::needless_pass_by_value, reason = "the samples are freed as soon as this is known")]
fn is_whole(shift: Shift) -> Option<doorstep_core::Span> {
    shift.recording.span().filter(|_| shift.is_finished)
}

async fn refuse_anothers(
    transaction: &mut Transaction,
    courier: &Courier,
    id: &str,
) -> Result<(), ServerError> {
    let others = sqlx::query(
        "SELECT 1 FROM recordings WHERE id = $1 AND courier <> $2 UNION SELECT 1 FROM shifts WHERE id = $1 AND courier <> $2",
    );
    let other = others.bind(id).bind(courier.id).fetch_optional(&mut **transaction).await?;
    other.map_or(Ok(()), |_| Err(ServerError::refused(409, text!(refusal_taken))))
}
