//! What must not come back. A tombstone is a random id or a hash, and says nothing of whose it was.

use sqlx::Executor;

use super::Transaction;
use crate::ServerError;

/// The kinds of tombstone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Dead {
    Shift,
    Recording,
    /// A token that was replaced or revoked.
    Revoked,
    /// A token whose courier is erased.
    Erased,
    /// The hash of an erased courier's pseudonym.
    Courier,
    /// A staff password that was replaced or removed.
    Password,
    /// An invitation that is used up.
    Invitation,
}

impl Dead {
    pub const ALL: [Self; 7] = [
        Self::Shift,
        Self::Recording,
        Self::Revoked,
        Self::Erased,
        Self::Courier,
        Self::Password,
        Self::Invitation,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Shift => "shift",
            Self::Recording => "recording",
            Self::Revoked => "revoked",
            Self::Erased => "erased",
            Self::Courier => "courier",
            Self::Password => "password",
            Self::Invitation => "invitation",
        }
    }

    /// Adds one tombstone.
    pub async fn bury(self, transaction: &mut Transaction, id: &str) -> Result<(), ServerError> {
        let insert = sqlx::query("INSERT INTO tombstones VALUES ($1, $2) ON CONFLICT DO NOTHING");
        insert.bind(id).bind(self.name()).execute(&mut **transaction).await?;
        Ok(())
    }

    /// Adds a tombstone for each `id` that a query with some numbers selects.
    pub async fn bury_all(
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

    /// Ends all of a courier's tokens. A late copy of the request that made one must not make it again.
    pub async fn bury_tokens(self, transaction: &mut Transaction, courier: i64) -> Result<(), ServerError> {
        self.bury_all(transaction, "SELECT hash AS id FROM tokens WHERE courier = $1", &[courier]).await?;
        sqlx::query("DELETE FROM tokens WHERE courier = $1")
            .bind(courier)
            .execute(&mut **transaction)
            .await?;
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
