//! Building a case: the audit, what pay is set against, and the pages that answer questions.

use std::collections::HashMap;

use axum::Json;
use axum::extract::{Query, State};
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use doorstep_folder::entered;
use doorstep_pages::dossier::{self, Question};
use doorstep_pages::sheet;
use doorstep_words::{Language, Text, text};
use maud::html;
use serde::Deserialize;

use crate::language::Reader;
use crate::refusal::Refusal;
use crate::shapes::{Audit, Terms};
use crate::state::{Shared, in_background};

type Fields = Query<HashMap<String, String>>;

/// `null` if no shift counts.
pub async fn audit(State(workplace): Shared) -> Result<Json<Option<Audit>>, Refusal> {
    in_background(move || {
        let folder = workplace.folder();
        let width = folder.settings()?.wanted_width;
        folder.draws()?;
        let counted = workplace.counted(&|| ()).ok();
        Ok(Json(counted.as_ref().and_then(|counted| {
            let measured = counted.report.measured.as_ref()?;
            Some(Audit {
                standing: measured.standing(),
                draws: counted.progress.draws,
                open: counted.progress.open.clone(),
                unchecked: measured.all.hours.shifts - measured.checked.hours.shifts,
                advised: counted
                    .progress
                    .more
                    .filter(|&more| more > 0)
                    .unwrap_or(doorstep_report::DEFAULT_DRAW),
                width,
            })
        })))
    })
    .await
}

#[derive(Deserialize)]
pub struct Draw {
    shifts: usize,
    /// How many draws the page knew of, so that two tabs do not draw twice unawares.
    after: usize,
}

pub async fn draw(State(workplace): Shared, Json(draw): Json<Draw>) -> Result<Json<()>, Refusal> {
    in_background(move || {
        let folder = workplace.sound_folder()?;
        if folder.draws()?.draws.len() != draw.after {
            return Err(Refusal::new(text!(audit_drawn_elsewhere)));
        }
        let drawn = doorstep_report::draw(&folder, draw.shifts, &|| ())?;
        workplace.reopen()?;
        if drawn.is_empty() { Err(Refusal::new(text!(audit_nothing_to_draw))) } else { Ok(Json(())) }
    })
    .await
}

pub async fn set_width(State(workplace): Shared, Json(typed): Json<String>) -> Result<Json<()>, Refusal> {
    let width = entered::width(&typed).map_err(Refusal::new)?;
    in_background(move || Ok(Json(workplace.folder().change_settings(|it| it.wanted_width = width)?))).await
}

pub async fn terms(State(workplace): Shared) -> Result<Json<Terms>, Refusal> {
    let pay = in_background(move || Ok(workplace.folder().settings()?.pay)).await?;
    let [wage, cost_per_km] =
        [pay.wage, pay.cost_per_km].map(|it| it.map(|it| it.to_string()).unwrap_or_default());
    Ok(Json(Terms {
        wage,
        cost_per_km,
        currency: pay.currency.unwrap_or_default(),
        unpaid: Vec::from_iter(pay.unpaid),
    }))
}

pub async fn set_terms(State(workplace): Shared, Json(typed): Json<Terms>) -> Result<Json<()>, Refusal> {
    let pay = doorstep_analytics::dossier::PayTerms {
        wage: entered::amount(&typed.wage).map_err(Refusal::new)?,
        cost_per_km: entered::amount(&typed.cost_per_km).map_err(Refusal::new)?,
        currency: entered::currency(&typed.currency).map_err(Refusal::new)?,
        unpaid: typed.unpaid.into_iter().collect(),
    };
    in_background(move || Ok(Json(workplace.folder().change_settings(|settings| settings.pay = pay)?))).await
}

pub async fn questions(
    State(workplace): Shared,
    Reader { language, .. }: Reader,
    Query(fields): Fields,
) -> Response {
    page(language, move || {
        let (question, counted) = (
            Question::of(&|name| fields.get(name).cloned()).map_err(Refusal::new)?,
            workplace.counted(&|| ())?,
        );
        Ok(dossier::questions(
            language,
            &counted.dossier,
            &question,
            &counted.report.terms,
            counted.report.simulated,
        ))
    })
    .await
}

pub async fn statement(
    State(workplace): Shared,
    Reader { language, .. }: Reader,
    Query(fields): Fields,
) -> Response {
    page(language, move || {
        let filter = Question::of(&|name| fields.get(name).cloned()).map_err(Refusal::new)?.filter;
        let courier = filter.courier.as_deref().unwrap_or_default();
        let statement = workplace.counted(&|| ())?.statement(courier, &filter);
        let statement = statement.ok_or_else(|| Refusal::new(text!(statement_nobody, courier)))?;
        Ok(dossier::Statement { written: doorstep_folder::now().datetime(), ..statement }.html(language))
    })
    .await
}

/// A page that runs nothing. A refusal is a page too, since a person reads it as it comes.
pub async fn page(
    language: Language,
    write: impl FnOnce() -> Result<String, Refusal> + Send + 'static,
) -> Response {
    let policy = [(header::CONTENT_SECURITY_POLICY, sheet::POLICY)];
    match in_background(write).await {
        Ok(page) => (policy, Html(page)).into_response(),
        Err(refusal) => (refusal.status, policy, Html(refused(language, &refusal.text))).into_response(),
    }
}

pub fn refused(language: Language, why: &Text) -> String {
    let body = html! { section { p.lead role="alert" { (doorstep_pages::text::rich(language, why)) } } };
    sheet::page(language, &language.say(&text!(not_done)), &sheet::way_back(language), &body, &[])
}
