//! Each numbered edition as it was shown, and the models that an edition names.

use doorstep_analytics::{DAY_S, Week};
use doorstep_core::Time;
use tokio::task::spawn_blocking;

use super::editions::{DERIVED_AT_ONCE, SummaryRow};
use super::{Database, Setting, Transaction};
use crate::snapshot::{Models, Snapshot};
use crate::{Checked, ServerError};

const DAY_MS: i64 = DAY_S as i64 * 1000;

/// An edition as a menu lists it.
#[derive(Clone, Copy)]
pub(crate) struct Listed {
    pub number: u32,
    pub published: Time,
}

/// An edition that is ready to be archived.
pub(crate) struct ArchiveRow {
    number: i64,
    published_ms: i64,
    keep_days: i64,
    content: Vec<u8>,
}

impl ArchiveRow {
    /// `None` if there is no edition yet, or it is already too old to be kept.
    pub fn of(snapshot: &Snapshot, keep_days: i64, now: Time) -> Result<Option<Self>, ServerError> {
        let published_ms = snapshot.published.map(Time::unix_ms);
        let Some(published_ms) = published_ms.filter(|at| at + keep_days * DAY_MS > now.unix_ms()) else {
            return Ok(None);
        };
        Ok(Some(Self {
            number: snapshot.number.into(),
            published_ms,
            keep_days,
            content: snapshot.to_bytes()?,
        }))
    }

    /// An edition of that number that is already there stays.
    pub(super) async fn insert(self, transaction: &mut Transaction) -> Result<(), ServerError> {
        let insert = sqlx::query("INSERT INTO archive VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
        let insert = insert.bind(self.number).bind(self.published_ms).bind(self.keep_days).bind(self.content);
        insert.execute(&mut **transaction).await?;
        Ok(())
    }
}

/// The condition that an edition is still kept, on the names of its two columns.
fn is_kept(published_ms: &str, keep_days: &str, longest_days: u32, now: Time) -> String {
    let age_ms = format!("{} - {published_ms}", now.unix_ms());
    format!("{age_ms} < {keep_days} * {DAY_MS} AND {age_ms} < {}", i64::from(longest_days) * DAY_MS)
}

impl Database {
    /// The latest first.
    pub(crate) async fn archived_editions(&self) -> Result<Vec<Listed>, ServerError> {
        let select = sqlx::query_as("SELECT number, published_ms FROM archive ORDER BY number DESC");
        let rows: Vec<(i64, i64)> = select.fetch_all(&self.readers).await?;
        let listed = |(number, at)| Listed { number: number as u32, published: Time::from_unix_ms(at) };
        Ok(rows.into_iter().map(listed).collect())
    }

    pub(crate) async fn archived(&self, number: u32) -> Result<Option<Snapshot>, ServerError> {
        let select = sqlx::query_scalar("SELECT content FROM archive WHERE number = $1");
        let content: Option<Vec<u8>> = select.bind(i64::from(number)).fetch_optional(&self.readers).await?;
        spawn_blocking(move || content.as_deref().map(Snapshot::from_bytes).transpose()).await?
    }

    pub(crate) async fn archive(&self, row: ArchiveRow) -> Result<(), ServerError> {
        let mut transaction = self.begin().await?;
        row.insert(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// How long an edition that is published now may be kept: no longer than any courier's terms say.
    pub(crate) async fn days_to_keep_an_edition(&self) -> Result<i64, ServerError> {
        let longest = i64::from(self.settings().await?.keep_days);
        let select = sqlx::query_scalar("SELECT keep_days FROM couriers ORDER BY keep_days LIMIT 1");
        let agreed: Option<i64> = select.fetch_optional(&self.readers).await?;
        Ok(agreed.map_or(longest, |agreed| agreed.min(longest)))
    }

    pub(super) async fn expire_editions(&self, now: Time) -> Result<(), ServerError> {
        let is_kept = is_kept("published_ms", "keep_days", self.settings().await?.keep_days, now);
        sqlx::query(&format!("DELETE FROM archive WHERE NOT ({is_kept})")).execute(&self.writers).await?;
        Ok(())
    }

    /// The editions that the live database lacks, but for those that have expired.
    pub(super) async fn give_editions_to(&self, live: &Self) -> Result<(), ServerError> {
        let is_kept = is_kept("$2", "$3", live.settings().await?.keep_days, live.trusted_time().await?);
        self.add_rows_to(live, "archive", &is_kept).await
    }

    /// The models of the shifts that can be in a figure.
    pub(crate) async fn models(&self, first_open: Week) -> Result<Models, ServerError> {
        let select = sqlx::query_as(
            "SELECT model, count(DISTINCT courier) FROM shifts JOIN couriers ON couriers.id = courier
             WHERE week < $1 AND excluded = 0 AND model <> '' GROUP BY model",
        );
        let counts: Vec<(String, i64)> = select.bind(first_open.0).fetch_all(&self.readers).await?;
        Ok(Models::of(counts.into_iter().map(|(id, couriers)| (id, couriers as usize))))
    }

    /// Gives their model to the shifts that a migration has left without.
    pub(super) async fn derive_missing_models(&self) -> Result<(), ServerError> {
        if self.values().await?.get(Setting::Models).is_none() {
            return Ok(());
        }
        let mut after = String::new();
        loop {
            let mut transaction = self.begin().await?;
            let select = sqlx::query_as(
                "SELECT shifts.id, courier, content FROM shifts JOIN summaries ON summaries.id = shifts.id
                 WHERE shifts.id > $1 AND model = '' ORDER BY shifts.id LIMIT $2",
            );
            let rows: Vec<SummaryRow> =
                select.bind(&after).bind(DERIVED_AT_ONCE).fetch_all(&mut *transaction).await?;
            let Some(last) = rows.last() else { break };
            after.clone_from(&last.id);
            for SummaryRow { id, content, .. } in rows {
                let Checked { id, revision, model, .. } = Checked::stored(id, content)?;
                let update = sqlx::query("UPDATE shifts SET model = $1 WHERE id = $2 AND revision = $3");
                update.bind(model).bind(id).bind(revision).execute(&mut *transaction).await?;
            }
            transaction.commit().await?;
        }
        self.set(&[(Setting::Models, "")]).await
    }
}
