//! Restores a backup without going back in time: nothing that is newer is lost, and nothing that is dead returns.

use std::path::{Path, PathBuf};

use super::editions::note_change;
use super::shifts::{Stored, store_for};
use super::tombstones::Dead;
use super::{Database, Setting, connection, ledger};
use crate::{Checked, ServerError};

const SHIFTS_AT_ONCE: i64 = 1000;

/// Which ledger says what has happened since a backup, if the database itself is lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LedgerChoice {
    /// The one that the backup names.
    Usual,
    /// The file that the operator has named.
    At(PathBuf),
    /// None, at the price of bringing back what has been erased or revoked since.
    Without,
}

/// How a restore went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Restored {
    /// The database was still there, and has gained this many shifts.
    IntoTheLiveDatabase(u64),
    /// It was made anew, with this many shifts and the help of this ledger.
    Anew(u64, Option<PathBuf>),
}

#[derive(sqlx::FromRow)]
struct ShiftRow {
    id: String,
    courier: i64,
    keep_days: i64,
    content: Vec<u8>,
}

impl Database {
    /// Restores this backup into the database at `location`, which need not exist.
    ///
    /// # Errors
    /// If that is another server's database, or is lost and there is no ledger, or either fails.
    pub async fn restore_into(&self, location: &str, choice: &LedgerChoice) -> Result<Restored, ServerError> {
        let values = self.values().await?;
        let salt = values.get(Setting::Salt).or(values.get(Setting::Url));
        if salt.is_none() || values.get(Setting::LedgerOf).is_some() {
            return Err(ServerError::refused(
                400,
                "that is no backup of a server: `doorstep admin copy` makes one",
            ));
        }
        let is_there = connection::is_postgres(location) || Path::new(location).exists();
        if is_there {
            let live = Self::open_unchanged(location).await?;
            let outcome = self.restore_if_live(&live, choice).await;
            live.close().await;
            if let Some(gained) = outcome? {
                return Ok(Restored::IntoTheLiveDatabase(gained));
            }
        }

        let path = self.find_ledger(location, choice).await?;
        let ledger = match &path {
            Some(path) => Some(self.read_ledger(path).await?),
            None => None,
        };
        connection::touch(location)?;
        let target = Self::open_unchanged(location).await?;
        // Until the last step it is marked as a copy, so a failure on the way leaves nothing that would be served.
        self.copy_over(&target, path.as_deref()).await?;
        if let Some(ledger) = ledger {
            target.absorb(&ledger).await?;
        }
        target.expire(target.trusted_time().await?).await?;
        target.mark_as_restored().await?;
        let shifts: i64 =
            sqlx::query_scalar("SELECT count(*) FROM shifts").fetch_one(&target.readers).await?;
        target.close().await;
        Ok(Restored::Anew(shifts as u64, path))
    }

    async fn find_ledger(
        &self,
        location: &str,
        choice: &LedgerChoice,
    ) -> Result<Option<PathBuf>, ServerError> {
        let name = ledger::name(&self.salt().await?);
        let beside_the_target = if connection::is_postgres(location) {
            name.into()
        } else {
            Path::new(location).with_file_name(name)
        };
        let places = match choice {
            LedgerChoice::Usual => self.ledger_path().await?.into_iter().chain([beside_the_target]).collect(),
            LedgerChoice::At(path) => vec![path.clone()],
            LedgerChoice::Without => return Ok(None),
        };
        let found = places
            .iter()
            .find(|path| path.is_file())
            .ok_or_else(|| ServerError::NoLedger(places[0].clone()))?;
        Ok(Some(std::path::absolute(found)?))
    }

    /// The number of shifts that the live database has gained, or `None` if it is a new one that no courier has joined.
    async fn restore_if_live(&self, live: &Self, choice: &LedgerChoice) -> Result<Option<u64>, ServerError> {
        let paths =
            [self, live].map(|database| database.file.as_ref().and_then(|file| file.canonicalize().ok()));
        if paths[0].is_some() && paths[0] == paths[1] {
            return Err(ServerError::refused(400, "that is the database itself: name a backup of it"));
        }
        if live.values().await?.get(Setting::Salt) != Some(&self.salt().await?) {
            let courier = sqlx::query("SELECT 1 FROM couriers LIMIT 1").fetch_optional(&live.readers).await?;
            let another = "the database is another server's, and has couriers of its own: name a new one with --database";
            return courier.map_or(Ok(None), |_| Err(ServerError::refused(409, another)));
        }
        match choice {
            LedgerChoice::Usual => live.catch_up().await?,
            LedgerChoice::At(path) => live.take_over(&live.read_ledger(path).await?).await?,
            LedgerChoice::Without => {}
        }
        // The live accounts are the right ones, also where a removal left no tombstone.
        let mut identities = self.identities().await?;
        identities.staff.clear();
        live.absorb(&identities).await?;
        let gained = self.give_shifts_to(live).await?;
        self.give_files_to(live).await?;
        self.give_editions_to(live).await?;
        live.mark_as_restored().await?;
        live.write_ledger().await;
        Ok(Some(gained))
    }

    /// They go through the same checks as an upload, so none replaces a later revision or returns from an erasure.
    async fn give_shifts_to(&self, live: &Self) -> Result<u64, ServerError> {
        let (mut after, mut gained, retention) = (String::new(), 0, live.retention(crate::now()).await?);
        loop {
            let select = sqlx::query_as(
                "SELECT shifts.id, courier, keep_days, content FROM shifts JOIN summaries ON summaries.id = shifts.id
                 JOIN couriers ON couriers.id = courier WHERE shifts.id > $1 ORDER BY shifts.id LIMIT $2",
            );
            let rows: Vec<ShiftRow> =
                select.bind(&after).bind(SHIFTS_AT_ONCE).fetch_all(&self.readers).await?;
            let Some(last) = rows.last() else { return Ok(gained) };
            after.clone_from(&last.id);
            let mut transaction = live.begin().await?;
            for ShiftRow { id, courier, keep_days, content } in rows {
                let exists =
                    sqlx::query("UPDATE couriers SET revision = revision WHERE id = $1").bind(courier);
                if exists.execute(&mut *transaction).await?.rows_affected() == 0 {
                    continue;
                }
                match store_for(
                    &mut transaction,
                    courier,
                    &Checked::stored(id, content)?,
                    retention.first_kept(keep_days),
                )
                .await
                {
                    Ok(stored) => gained += u64::from(stored == Stored::Now),
                    Err(ServerError::Refused(..)) => {}
                    Err(failure) => return Err(failure),
                }
            }
            note_change(&mut transaction).await?;
            transaction.commit().await?;
        }
    }

    /// The recordings, models and maps that the live database lacks.
    async fn give_files_to(&self, live: &Self) -> Result<(), ServerError> {
        let recordings = format!(
            "EXISTS (SELECT 1 FROM couriers WHERE id = $2) AND NOT EXISTS (SELECT 1 FROM tombstones WHERE id = $1 AND kind = '{}')",
            Dead::Recording.name()
        );
        self.add_rows_to(live, "recordings", &recordings).await?;
        self.add_rows_to(live, "assets", "true").await
    }
}
