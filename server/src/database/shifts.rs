//! Stores shifts, and reads them back for counting.

use std::collections::{BTreeMap, BTreeSet};

use doorstep_core::Time;
use doorstep_store::protocol::Upload;

use super::erasure::Dead;
use super::{Courier, Database, Transaction};
use crate::calendar::{Quarter, Week};
use crate::{Checked, ServerError, summary};

/// Four shifts a day for two years.
const MAX_SHIFTS: i64 = 3000;
/// A shift may end this long after the courier's next has started, as when two phones' clocks differ.
const HAND_OFF_MS: i64 = 60_000;
/// More than the clocks of two instances differ.
const CLOCK_SLACK_S: f64 = 3600.0;

/// A shift's courier, city, platform and facts.
pub(crate) type Counted = (i64, String, String, Vec<u8>);

impl Database {
    /// Stores uploads in one transaction, and says what became of each. One that is older than the
    /// stored revision succeeds and changes nothing.
    ///
    /// # Errors
    /// If the database fails. Then none is stored.
    pub async fn store(
        &self,
        uploads: &[(Courier, Checked)],
        now: Time,
    ) -> Result<Vec<Result<(), ServerError>>, ServerError> {
        let keep_days = self.settings().await?.keep_days.into();
        // Every instance locks couriers in the same order, so none waits for another that waits for it.
        let mut order: Vec<_> = (0..uploads.len()).collect();
        order.sort_by_key(|&number| uploads[number].0.id);
        let (mut transaction, mut weeks, mut outcomes) =
            (self.begin().await?, BTreeSet::new(), BTreeMap::new());
        for number in order {
            let (courier, upload) = &uploads[number];
            match store_one(&mut transaction, courier, upload, keep_days, now, &mut weeks).await {
                outcome @ (Ok(()) | Err(ServerError::Refused(..))) => outcomes.insert(number, outcome),
                Err(failure) => return Err(failure),
            };
        }
        // A week that is not shown yet is counted anyway when it appears.
        weeks.retain(|&week| week < Week::first_open(now.plus_s(CLOCK_SLACK_S)));
        note_changes(&mut transaction, weeks).await?;
        transaction.commit().await?;
        Ok(outcomes.into_values().collect())
    }

    /// The earliest week with a shift, and the version of each quarter that has ever changed.
    pub(crate) async fn versions(&self) -> Result<(Option<Week>, BTreeMap<Quarter, i64>), ServerError> {
        let versions: Vec<(i64, i64)> =
            sqlx::query_as("SELECT quarter, version FROM quarters").fetch_all(&self.readers).await?;
        let first = sqlx::query_scalar("SELECT week FROM shifts ORDER BY week LIMIT 1")
            .fetch_optional(&self.readers)
            .await?;
        Ok((
            first.map(Week),
            versions.into_iter().map(|(quarter, version)| (Quarter(quarter), version)).collect(),
        ))
    }

    pub(crate) async fn week(&self, week: Week) -> Result<Vec<Counted>, ServerError> {
        let select = sqlx::query_as("SELECT courier, city, platform, facts FROM shifts WHERE week = $1");
        Ok(select.bind(week.0).fetch_all(&self.readers).await?)
    }
}

/// Every refusal comes before the first write. `weeks` gets those that have changed.
async fn store_one(
    transaction: &mut Transaction,
    courier: &Courier,
    upload: &Checked,
    keep_days: i64,
    now: Time,
    weeks: &mut BTreeSet<Week>,
) -> Result<(), ServerError> {
    let refuse = |status, reason: &str| Err(ServerError::refused(status, reason));
    let keep_days =
        courier.lock(transaction, now).await?.ok_or_else(ServerError::unknown_token)?.min(keep_days);
    let stored = sqlx::query_as("SELECT courier, revision, week FROM shifts WHERE id = $1").bind(&upload.id);
    let stored: Option<(i64, i64, i64)> = stored.fetch_optional(&mut **transaction).await?;
    match stored {
        Some((owner, ..)) if owner != courier.id => return refuse(409, TAKEN),
        Some((_, revision, _)) if revision > upload.revision => return Ok(()),
        Some((_, revision, _)) if revision == upload.revision => {
            let content = sqlx::query_scalar("SELECT content FROM summaries WHERE id = $1").bind(&upload.id);
            let content: Vec<u8> = content.fetch_one(&mut **transaction).await?;
            let read =
                |content| summary::unpack(content).map(|json| serde_json::from_str::<Upload>(&json).ok());
            let is_same = content == upload.content || read(&content)? == read(&upload.content)?;
            return if is_same {
                Ok(())
            } else {
                refuse(409, "this revision is stored with other content: a change needs a higher one")
            };
        }
        _ => {}
    }

    let (start_ms, end_ms) = (upload.span.start.unix_ms(), upload.span.end.unix_ms());
    let (erased, held, overlapping): (i64, i64, i64) = sqlx::query_as(
        "SELECT (SELECT count(*) FROM tombstones WHERE id = $1 AND kind = $2),
                (SELECT count(*) FROM shifts WHERE courier = $3),
                (SELECT count(*) FROM shifts WHERE courier = $3 AND end_ms - $6 > $4 AND start_ms + $6 < $5
                    AND end_ms - start_ms > $6 AND $5 - $4 > $6 AND id <> $1)",
    )
    .bind(&upload.id)
    .bind(Dead::Shift.name())
    .bind(courier.id)
    .bind(start_ms)
    .bind(end_ms)
    .bind(HAND_OFF_MS)
    .fetch_one(&mut **transaction)
    .await?;
    match () {
        () if erased > 0 => return refuse(410, "this shift was erased, and is not taken again"),
        () if upload.week < Week::first_kept(now, keep_days) => {
            return refuse(410, "this shift is older than the server keeps any");
        }
        () if overlapping > 0 => return refuse(409, "another of this courier's shifts covers the same time"),
        () if stored.is_none() && held >= MAX_SHIFTS => {
            return refuse(409, "the server holds 3,000 shifts of this courier already");
        }
        () => {}
    }

    let written = sqlx::query(
        "INSERT INTO shifts VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (id) DO UPDATE SET
         revision = $3, start_ms = $4, end_ms = $5, week = $6, city = $7, platform = $8, facts = $9
         WHERE shifts.courier = $2",
    )
    .bind(&upload.id)
    .bind(courier.id)
    .bind(upload.revision)
    .bind(start_ms)
    .bind(end_ms)
    .bind(upload.week.0)
    .bind(&upload.city)
    .bind(&upload.platform)
    .bind(&upload.facts)
    .execute(&mut **transaction)
    .await?;
    if written.rows_affected() == 0 {
        return refuse(409, TAKEN);
    }
    let write =
        sqlx::query("INSERT INTO summaries VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET content = $2");
    write.bind(&upload.id).bind(&upload.content).execute(&mut **transaction).await?;
    weeks.extend(stored.map(|(.., week)| Week(week)).into_iter().chain([upload.week]));
    Ok(())
}

pub(super) const TAKEN: &str = "that id is another courier's";

/// Tells every instance to count these weeks' quarters again. It comes last in a transaction, since all share these rows.
pub(super) async fn note_changes(
    transaction: &mut Transaction,
    weeks: impl IntoIterator<Item = Week>,
) -> Result<(), ServerError> {
    for quarter in weeks.into_iter().map(Week::quarter).collect::<BTreeSet<_>>() {
        let raise = sqlx::query(
            "INSERT INTO quarters VALUES ($1, 1) ON CONFLICT (quarter) DO UPDATE SET version = quarters.version + 1",
        );
        raise.bind(quarter.0).execute(&mut **transaction).await?;
    }
    Ok(())
}
