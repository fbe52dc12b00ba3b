//! All that the server keeps. SQLite and PostgreSQL get the same statements.

mod assets;
mod copy;
mod couriers;
mod erasure;
mod export;
mod recordings;
mod settings;
mod shifts;
mod staff;

use std::fs::File;
use std::path::Path;

pub use couriers::{Courier, Invitation};
use futures_util::future::{BoxFuture, ready};
pub use settings::Settings;
pub(crate) use shifts::Counted;
use sqlx::any::AnyPoolOptions;
use sqlx::error::BoxDynError;
use sqlx::migrate::{Migration, MigrationSource, MigrationType, Migrator};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Any, AnyPool, ConnectOptions, Executor};

use crate::ServerError;

const MIGRATIONS: [(&str, &str); 1] = [("start", include_str!("../../migrations/0001_start.sql"))];
/// A commit is synced before it returns, and what is deleted is overwritten.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 20000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
    PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON";
const POSTGRES_SETUP: &str = "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

type Transaction = sqlx::Transaction<'static, Any>;

/// A SQLite file or a PostgreSQL database. Clones share their connections.
#[derive(Clone, Debug)]
pub struct Database {
    readers: AnyPool,
    /// SQLite has one writer at a time, so its writers queue here and not on its lock.
    writers: AnyPool,
    is_postgres: bool,
}

#[derive(Debug)]
struct Migrations {
    is_postgres: bool,
}

impl<'s> MigrationSource<'s> for Migrations {
    fn resolve(self) -> BoxFuture<'s, Result<Vec<Migration>, BoxDynError>> {
        let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
            let sql = sql.replace("BLOB", if self.is_postgres { "BYTEA" } else { "BLOB" });
            Migration::new(version, name.into(), MigrationType::Simple, sql.into(), false)
        });
        Box::pin(ready(Ok(migrations.collect())))
    }
}

fn is_postgres(location: &str) -> bool {
    location.starts_with("postgres://") || location.starts_with("postgresql://")
}

impl Database {
    /// Opens a PostgreSQL URL, or the path of a SQLite file, which is made if need be.
    ///
    /// # Errors
    /// If it cannot be reached, or is of a later release.
    pub async fn create(location: &str) -> Result<Self, ServerError> {
        if !is_postgres(location) && !Path::new(location).exists() {
            let mut options = File::options();
            // SQLite gives its other files the same rights.
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            options.create(true).append(true).open(location)?;
        }
        Self::open(location).await
    }

    /// Opens a database that exists, and brings its tables up to date.
    ///
    /// # Errors
    /// If there is none, it cannot be reached, or it is of a later release.
    pub async fn open(location: &str) -> Result<Self, ServerError> {
        sqlx::any::install_default_drivers();
        let is_postgres = is_postgres(location);
        let (url, setup) = if is_postgres {
            (location.to_owned(), POSTGRES_SETUP)
        } else {
            let path =
                Path::new(location).canonicalize().map_err(|_| ServerError::NoDatabase(location.into()))?;
            (SqliteConnectOptions::new().filename(path).to_url_lossy().to_string(), SQLITE_SETUP)
        };
        let pool = |connections| {
            let options = AnyPoolOptions::new().max_connections(connections).test_before_acquire(is_postgres);
            options.after_connect(move |connection, _| {
                Box::pin(async move { connection.execute(setup).await.map(drop) })
            })
        };
        // A pool would keep trying, and then say only that it had timed out.
        let mut first = <sqlx::AnyConnection as sqlx::Connection>::connect(&url).await?;
        first.execute(setup).await?;
        let migrator = Migrator::new(Migrations { is_postgres }).await.map_err(ServerError::Migration)?;
        migrator.run_direct(&mut first).await.map_err(ServerError::Migration)?;
        sqlx::Connection::close(first).await?;
        let writers = pool(if is_postgres { 4 } else { 1 }).connect_lazy(&url)?;
        Ok(Self { readers: pool(4).connect_lazy(&url)?, writers, is_postgres })
    }

    /// Closes the connections. A SQLite database is then one file again.
    pub async fn close(self) {
        self.readers.close().await;
        self.writers.close().await;
    }

    async fn begin(&self) -> Result<Transaction, ServerError> {
        // SQLite cannot wait for its lock in a transaction that has already read.
        Ok(self.writers.begin_with(if self.is_postgres { "BEGIN" } else { "BEGIN IMMEDIATE" }).await?)
    }
}

/// Secrets are long and random, so a plain hash protects them.
fn hash(secret: &str) -> String {
    doorstep_store::protocol::sha256(secret.as_bytes())
}
