//! The ledger: a small second database that repeats the [identities](super::identities) of the first.
//!
//! It has no shift and no recording. If the database is lost, the ledger tells a backup what has been erased and
//! revoked since it was made, and who has joined.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use doorstep_protocol as protocol;
use tokio::sync::Mutex;

use super::connection::{self, Kind};
use super::identities::Identities;
use super::{Database, Setting, hash};
use crate::ServerError;

/// Lets one writing of the ledger serve all who asked for one before it began.
#[derive(Debug, Default)]
pub struct Turns {
    asked: AtomicU64,
    served: Mutex<u64>,
}

impl Database {
    /// Where the ledger is, or would be. By default that is beside a SQLite file, under a name that its copies share.
    pub(super) async fn ledger_path(&self) -> Result<Option<PathBuf>, ServerError> {
        let values = self.values().await?;
        let beside = self
            .file
            .as_ref()
            .zip(values.get(Setting::Salt))
            .map(|(file, salt)| file.with_file_name(name(salt)));
        Ok(values.get(Setting::Ledger).map(PathBuf::from).or(beside))
    }

    /// Starts a ledger, if there is none, and returns its path. A `chosen` path is remembered, and the ledger moves there.
    ///
    /// # Errors
    /// If it cannot be written, or the file is another server's ledger or no ledger at all.
    pub async fn keep_ledger(&self, chosen: Option<&Path>) -> Result<PathBuf, ServerError> {
        let (salt, old) = (self.salt().await?, self.ledger_path().await?);
        let path =
            std::path::absolute(chosen.map(Path::to_owned).or(old.clone()).unwrap_or(name(&salt).into()))?;
        let path = if path.is_dir() { path.join(name(&salt)) } else { path };
        if chosen.is_some() && path.exists() {
            self.take_over(&self.read_ledger(&path).await?).await?;
        }
        let (made, written) = (connection::touch(&path.to_string_lossy()), self.write_ledger_to(&path).await);
        made.and(written)?;
        if old.as_ref() != Some(&path) {
            self.set(&[(Setting::Ledger, &path.to_string_lossy())]).await?;
            // Older backups name that one, and would believe it though it is no longer kept up.
            let is_another =
                |old: &PathBuf| old.canonicalize().is_ok_and(|old| Some(old) != path.canonicalize().ok());
            old.filter(is_another).map(std::fs::remove_file).transpose()?;
        }
        Ok(path)
    }

    /// Follows each erasure and revocation, before that is acknowledged. It has happened whether or not this works.
    /// A failure is noted in the database, so that a running server warns of it and tries again.
    pub async fn write_ledger(&self) {
        let turn = self.ledger_turns.asked.fetch_add(1, Ordering::SeqCst);
        let mut served = self.ledger_turns.served.lock().await;
        if turn < *served {
            return;
        }
        let asked = self.ledger_turns.asked.load(Ordering::SeqCst);
        let written = async {
            match self.ledger_path().await? {
                // A server that has never run has no ledger yet.
                Some(path) if path.exists() || self.values().await?.get(Setting::Url).is_some() => {
                    self.write_ledger_to(&path).await
                }
                _ => Ok(()),
            }
        };
        match written.await {
            Ok(()) => *served = asked,
            Err(error) => error.log(),
        }
    }

    async fn write_ledger_to(&self, path: &Path) -> Result<(), ServerError> {
        // The note goes before the identities are read, so that this cannot hide another process's later failure.
        if self.is_ledger_behind().await? {
            self.set(&[(Setting::LedgerIsBehind, "")]).await?;
        }
        let identities = self.identities().await?;
        let written = self.with_ledger(path, async |ledger| ledger.absorb(&identities).await.map(drop)).await;
        if written.is_err() {
            self.set(&[(Setting::LedgerIsBehind, "true")]).await?;
        }
        written
    }

    /// Whether the last writing of the ledger failed.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn is_ledger_behind(&self) -> Result<bool, ServerError> {
        Ok(self.values().await?.get(Setting::LedgerIsBehind).is_some())
    }

    /// Whether there are couriers but no ledger. That is so at an upgrade, and also if an old backup has been put back.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn lacks_its_ledger(&self) -> Result<bool, ServerError> {
        let courier = sqlx::query("SELECT 1 FROM couriers LIMIT 1").fetch_optional(&self.readers).await?;
        Ok(courier.is_some() && !self.ledger_path().await?.is_some_and(|path| path.exists()))
    }

    pub(super) async fn read_ledger(&self, path: &Path) -> Result<Identities, ServerError> {
        self.with_ledger(path, async |ledger| ledger.identities().await).await
    }

    async fn with_ledger<T>(
        &self,
        path: &Path,
        work: impl AsyncFnOnce(&Self) -> Result<T, ServerError>,
    ) -> Result<T, ServerError> {
        let owner = hash(&self.salt().await?);
        let in_the_ledger = |error| ServerError::Ledger(path.to_owned(), Box::new(error));
        let ledger =
            connection::connect(&path.to_string_lossy(), Kind::Ledger).await.map_err(in_the_ledger)?;
        let checked = match ledger.values().await {
            Ok(values) if values.get(Setting::LedgerOf) == Some(&owner) => Ok(()),
            Ok(values) if values.is_empty() => ledger.set(&[(Setting::LedgerOf, &owner)]).await,
            Ok(_) => Err(ServerError::refused(409, "this is not a ledger of this server")),
            Err(error) => Err(error),
        };
        let outcome = match checked {
            Ok(()) => work(&ledger).await,
            Err(error) => Err(error),
        };
        ledger.close().await;
        outcome.map_err(in_the_ledger)
    }

    /// Brings a database that is about to be used up to its ledger.
    pub(super) async fn catch_up(&self) -> Result<(), ServerError> {
        let values = self.values().await?;
        let is_a_copy = values.get(Setting::Copied).is_some();
        match self.ledger_path().await? {
            Some(path) if path.exists() => match self.read_ledger(&path).await {
                Ok(ledger) => self.take_over(&ledger).await?,
                Err(error) if is_a_copy => return Err(error),
                // The database itself is sound, and couriers must not be locked out by its ledger.
                Err(error) => error.log(),
            },
            Some(path) if is_a_copy && values.get(Setting::Ledger).is_some() => {
                return Err(ServerError::NoLedger(path));
            }
            _ => {}
        }
        if is_a_copy { self.mark_as_restored().await } else { Ok(()) }
    }

    /// A database that knew less than its ledger has gone back in time, and may lack shifts too.
    pub(super) async fn take_over(&self, ledger: &Identities) -> Result<(), ServerError> {
        if self.absorb(ledger).await? { self.mark_as_restored().await } else { Ok(()) }
    }

    /// Has every phone send its shifts again.
    pub(super) async fn mark_as_restored(&self) -> Result<(), ServerError> {
        self.set(&[(Setting::Restored, &protocol::secret()?), (Setting::Copied, "")]).await
    }
}

pub(super) fn name(salt: &str) -> String {
    format!("doorstep-{}.ledger", &hash(salt)[..8])
}
