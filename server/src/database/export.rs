//! All that is held on one courier, as JSON that is sent while it is read.

use doorstep_core::Time;
use futures_util::{Stream, StreamExt, stream};
use serde_json::json;

use super::couriers::pseudonym;
use super::{Courier, Database};
use crate::calendar::Week;
use crate::{ServerError, summary};

impl Database {
    pub(crate) async fn export(
        &self,
        courier: &Courier,
    ) -> Result<impl Stream<Item = Result<String, ServerError>> + use<>, ServerError> {
        let about =
            sqlx::query_as("SELECT terms, keep_days, consented_ms, seen_week FROM couriers WHERE id = $1");
        let about: Option<(String, i64, i64, i64)> =
            about.bind(courier.id).fetch_optional(&self.readers).await?;
        let (terms, keep_days, consented_ms, seen_week) = about.ok_or_else(ServerError::unknown_token)?;
        let ids = sqlx::query_scalar("SELECT id FROM shifts WHERE courier = $1 ORDER BY start_ms, id")
            .bind(courier.id);
        let ids: Vec<String> = ids.fetch_all(&self.readers).await?;

        let head = format!(
            r#"{{"version":1,"courier":{},"consent":{},"last_active_week":{},"recordings":{},"shifts":["#,
            json!(pseudonym(courier.id)),
            json!({"at": Time::from_unix_ms(consented_ms), "text": terms, "keep_days": keep_days}),
            json!(Week(seen_week).monday().to_string()),
            json!(self.recordings(Some(courier)).await?),
        );
        let readers = self.readers.clone();
        let shifts = stream::iter(ids.into_iter().enumerate()).then(move |(number, id)| {
            let readers = readers.clone();
            async move {
                let content = sqlx::query_scalar("SELECT content FROM summaries WHERE id = $1").bind(&id);
                let content: Vec<u8> = content.fetch_one(&readers).await?;
                let comma = if number > 0 { "," } else { "" };
                Ok(format!("{comma}\n{{\"id\":{},\"summary\":{}}}", json!(id), summary::unpack(&content)?))
            }
        });
        Ok(stream::iter([Ok(head)]).chain(shifts).chain(stream::iter([Ok("\n]}\n".to_owned())])))
    }
}
