//! Staff accounts and their sessions. Passwords are made here and never chosen, so none is weak or reused.

use doorstep_core::Time;
use doorstep_protocol as protocol;

use super::tombstones::Dead;
use super::{Database, Transaction, hash};
use crate::ServerError;

/// A working day.
const SESSION_S: f64 = 12.0 * 3600.0;
const FIRST_NAME: &str = "staff";

/// Names are the same in any letter case.
fn key(name: &str) -> String {
    name.trim().to_lowercase().replace('\0', "")
}

/// Says whether there was such an account.
async fn remove(transaction: &mut Transaction, name: &str) -> Result<bool, ServerError> {
    let delete = sqlx::query_scalar("DELETE FROM staff WHERE name = $1 RETURNING hash").bind(key(name));
    let Some::<String>(password) = delete.fetch_optional(&mut **transaction).await? else { return Ok(false) };
    Dead::Password.bury(transaction, &password).await.map(|()| true)
}

impl Database {
    /// Makes an account, or gives one a new password and ends its sessions. Returns the password.
    ///
    /// # Errors
    /// If the name is empty.
    pub async fn add_staff(&self, name: &str) -> Result<String, ServerError> {
        if key(name).is_empty() {
            return Err(ServerError::refused(400, "an account needs a name"));
        }
        let (password, mut transaction) = (protocol::secret()?, self.begin().await?);
        remove(&mut transaction, name).await?;
        sqlx::query("INSERT INTO staff VALUES ($1, $2)")
            .bind(key(name))
            .bind(hash(&password))
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        self.write_ledger().await;
        Ok(password)
    }

    /// Makes the first account, if there is none. Returns its name and password then.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn first_staff(&self) -> Result<Option<(&'static str, String)>, ServerError> {
        let password = protocol::secret()?;
        let insert = sqlx::query(
            "INSERT INTO staff SELECT $1, $2 WHERE NOT EXISTS (SELECT 1 FROM staff) ON CONFLICT DO NOTHING",
        );
        let inserted = insert.bind(FIRST_NAME).bind(hash(&password)).execute(&self.writers).await?;
        self.write_ledger().await;
        Ok((inserted.rows_affected() > 0).then_some((FIRST_NAME, password)))
    }

    /// Removes an account, and ends its sessions.
    ///
    /// # Errors
    /// If there is none of that name.
    pub async fn remove_staff(&self, name: &str) -> Result<(), ServerError> {
        let mut transaction = self.begin().await?;
        let was_there = remove(&mut transaction, name).await?;
        transaction.commit().await?;
        if was_there {
            self.write_ledger().await;
            return Ok(());
        }
        let names: Vec<String> =
            sqlx::query_scalar("SELECT name FROM staff ORDER BY name").fetch_all(&self.readers).await?;
        Err(ServerError::refused(404, format!("there is no such account; there are: {}", names.join(", "))))
    }

    pub(crate) async fn is_staff_password(&self, password: &str) -> Result<bool, ServerError> {
        let find = sqlx::query("SELECT 1 FROM staff WHERE hash = $1").bind(hash(password));
        Ok(find.fetch_optional(&self.readers).await?.is_some())
    }

    /// A new session's secret, if the name and the password belong together.
    pub(crate) async fn log_in(
        &self,
        name: &str,
        password: &str,
        now: Time,
    ) -> Result<Option<String>, ServerError> {
        let session = protocol::secret()?;
        let insert =
            sqlx::query("INSERT INTO sessions SELECT $1, name, $2 FROM staff WHERE name = $3 AND hash = $4");
        let insert = insert
            .bind(hash(&session))
            .bind(now.plus_s(SESSION_S).unix_ms())
            .bind(key(name))
            .bind(hash(password.trim()));
        Ok((insert.execute(&self.writers).await?.rows_affected() > 0).then_some(session))
    }

    pub(crate) async fn is_logged_in(&self, session: &str, now: Time) -> Result<bool, ServerError> {
        let find =
            sqlx::query("SELECT 1 FROM sessions WHERE hash = $1 AND expires_ms > $2").bind(hash(session));
        Ok(find.bind(now.unix_ms()).fetch_optional(&self.readers).await?.is_some())
    }

    pub(crate) async fn log_out(&self, session: &str) -> Result<(), ServerError> {
        sqlx::query("DELETE FROM sessions WHERE hash = $1")
            .bind(hash(session))
            .execute(&self.writers)
            .await?;
        Ok(())
    }
}
