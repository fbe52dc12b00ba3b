//! The translations of the terms that couriers have agreed to.

use sqlx::AnyConnection;

use crate::ServerError;

#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, sqlx::FromRow)]
pub struct TranslationRow {
    #[serde(skip)]
    pub terms_id: String,
    pub language: String,
    pub text: String,
}

impl TranslationRow {
    pub async fn all(connection: &mut AnyConnection) -> Result<Vec<Self>, ServerError> {
        Ok(sqlx::query_as("SELECT * FROM translations ORDER BY language").fetch_all(connection).await?)
    }

    /// Stores it, unless it is there.
    pub async fn keep(&self, connection: &mut AnyConnection) -> Result<(), ServerError> {
        let insert = sqlx::query("INSERT INTO translations VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        insert.bind(&self.terms_id).bind(&self.language).bind(&self.text).execute(connection).await?;
        Ok(())
    }
}
