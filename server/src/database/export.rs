//! All that is held on one courier, as JSON that is sent while it is read.

use doorstep_analytics::{Facts, Week};
use doorstep_core::Time;
use futures_util::{Stream, StreamExt, stream};
use serde_json::json;

use super::translations::TranslationRow;
use super::{Courier, Database, pseudonym};
use crate::{ServerError, summary};

#[derive(sqlx::FromRow)]
struct ConsentRow {
    terms: String,
    terms_id: String,
    keep_days: i64,
    consented_ms: i64,
    seen_week: i64,
}

impl Database {
    pub(crate) async fn export(
        &self,
        courier: &Courier,
    ) -> Result<impl Stream<Item = Result<String, ServerError>> + use<>, ServerError> {
        let about = sqlx::query_as(
            "SELECT terms, terms_id, keep_days, consented_ms, seen_week FROM couriers WHERE id = $1",
        );
        let about: Option<ConsentRow> = about.bind(courier.id).fetch_optional(&self.readers).await?;
        let ConsentRow { terms, terms_id, keep_days, consented_ms, seen_week } =
            about.ok_or_else(ServerError::unknown_token)?;
        let mut translations = TranslationRow::all(&mut *self.readers.acquire().await?).await?;
        translations.retain(|translation| translation.terms_id == terms_id);
        let ids = sqlx::query_scalar("SELECT id FROM shifts WHERE courier = $1 ORDER BY start_ms, id")
            .bind(courier.id);
        let ids: Vec<String> = ids.fetch_all(&self.readers).await?;

        let head = format!(
            r#"{{"version":1,"courier":{},"consent":{},"last_active_week":{},"recordings":{},"shifts":["#,
            json!(pseudonym(courier.id)),
            json!({"at": Time::from_unix_ms(consented_ms), "text": terms, "translations": translations, "keep_days": keep_days}),
            json!(Week(seen_week).monday().to_string()),
            json!(self.recordings(Some(courier)).await?),
        );
        let readers = self.readers.clone();
        let shifts = stream::iter(ids.into_iter().enumerate()).then(move |(number, id)| {
            let readers = readers.clone();
            async move {
                let content = sqlx::query_scalar("SELECT content FROM summaries WHERE id = $1").bind(&id);
                let content: Vec<u8> = content.fetch_one(&readers).await?;
                // Round 0 has the latest, if it has any.
                let facts = sqlx::query_scalar(
                    "SELECT content FROM facts WHERE shift = $1 ORDER BY round = 0, round",
                );
                let mut facts: Vec<Vec<u8>> = facts.bind(&id).fetch_all(&readers).await?;
                facts.pop();
                let earlier =
                    facts.iter().map(|facts| Facts::from_bytes(facts)).collect::<Result<Vec<_>, _>>()?;
                let earlier = if earlier.is_empty() {
                    String::new()
                } else {
                    format!(",\"earlier\":{}", json!(earlier))
                };
                let comma = if number > 0 { "," } else { "" };
                Ok(format!(
                    "{comma}\n{{\"id\":{},\"summary\":{}{earlier}}}",
                    json!(id),
                    summary::unpack(&content)?
                ))
            }
        });
        Ok(stream::iter([Ok(head)]).chain(shifts).chain(stream::iter([Ok("\n]}\n".to_owned())])))
    }
}
