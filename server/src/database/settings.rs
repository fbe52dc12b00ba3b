//! What the operator has chosen. It lives in the database, so that every instance and command agrees.

use std::collections::HashMap;

use doorstep_store::protocol::{self, Terms};

use super::Database;
use crate::ServerError;

const KEEP_DAYS: u32 = 730;

/// The server's settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Where phones reach the server. Empty until it has first run.
    pub url: String,
    /// How long a shift is kept.
    pub keep_days: u32,
    /// Whether the data is simulated.
    pub simulated: bool,
}

impl Settings {
    /// What a courier is asked to agree to.
    pub fn terms(&self) -> Terms {
        let text = format!(
            "Your union will receive, under a made-up name: the times of your shifts, stops and deliveries, what each \
             stop was for, the restaurants that you collected from, your corrections, your rough distance, and your \
             city, time zone, platforms and vehicle. That includes the shifts already on this phone.\n\n\
             Your route and your customers’ addresses stay on this phone, unless you choose to share a whole recording.\n\n\
             Union staff see only figures for five couriers or more. Whoever runs the server can read what it holds. \
             Each shift is deleted within {} days. You can get a copy of your data, or erase it, at any time.",
            self.keep_days
        );
        Terms { id: protocol::sha256(text.as_bytes())[..16].to_owned(), keep_days: self.keep_days, text }
    }
}

impl Database {
    /// The settings as they are now.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn settings(&self) -> Result<Settings, ServerError> {
        let rows: Vec<(String, String)> =
            sqlx::query_as("SELECT name, value FROM settings").fetch_all(&self.readers).await?;
        let mut values = HashMap::<_, _>::from_iter(rows);
        Ok(Settings {
            url: values.remove("url").unwrap_or_default(),
            keep_days: values.get("keep_days").and_then(|days| days.parse().ok()).unwrap_or(KEEP_DAYS),
            simulated: values.get("simulated").is_some_and(|value| value == "true"),
        })
    }

    /// Replaces the settings.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn configure(
        &self,
        Settings { url, keep_days, simulated }: &Settings,
    ) -> Result<(), ServerError> {
        sqlx::query(
            "INSERT INTO settings VALUES ('url', $1), ('keep_days', $2), ('simulated', $3)
             ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        )
        .bind(url)
        .bind(keep_days.to_string())
        .bind(simulated.to_string())
        .execute(&self.writers)
        .await?;
        Ok(())
    }

    /// A secret of this database's own, made when it is first needed.
    pub(super) async fn salt(&self) -> Result<String, ServerError> {
        let read = || sqlx::query_scalar("SELECT value FROM settings WHERE name = 'salt'");
        if let Some(salt) = read().fetch_optional(&self.readers).await? {
            return Ok(salt);
        }
        let insert = sqlx::query("INSERT INTO settings VALUES ('salt', $1) ON CONFLICT DO NOTHING");
        insert.bind(protocol::secret()?).execute(&self.writers).await?;
        Ok(read().fetch_one(&self.readers).await?)
    }
}
