//! The page of patterns, and what staff add for it.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::{Multipart, State};
use axum::response::Response;
use doorstep_analytics::dossier::Dimension;
use doorstep_analytics::patterns::Income;
use doorstep_pages::patterns::PatternsPage;
use doorstep_words::{Text, text};

use crate::case;
use crate::language::Reader;
use crate::refusal::Refusal;
use crate::state::{Shared, in_background};
use crate::uploads::Upload;

/// By pseudonym. `null` is a courier who has told nothing.
type Incomes = BTreeMap<String, Option<Income>>;

pub async fn page(State(workplace): Shared, Reader { language, .. }: Reader) -> Response {
    case::page(language, move || {
        let (counted, folder) = (workplace.counted(&|| ())?, workplace.folder());
        let page = counted.patterns(&folder.incomes()?, &folder.areas()?);
        Ok(PatternsPage { written: doorstep_folder::now().datetime(), ..page }.html(
            language,
            &folder.maps,
            true,
        ))
    })
    .await
}

pub async fn incomes(State(workplace): Shared) -> Result<Json<Incomes>, Refusal> {
    in_background(move || {
        let (counted, told) = (workplace.counted(&|| ())?, workplace.folder().incomes()?);
        let couriers =
            counted.dossier.names(Dimension::Courier).into_iter().chain(told.keys().map(String::as_str));
        Ok(Json(couriers.map(|name| (name.into(), told.get(name).copied())).collect()))
    })
    .await
}

/// Takes only the answers that were changed, so that another tab's stay.
pub async fn set_incomes(
    State(workplace): Shared,
    Json(changed): Json<Incomes>,
) -> Result<Json<()>, Refusal> {
    in_background(move || Ok(Json(workplace.folder().note_incomes(changed)?))).await
}

pub async fn set_areas(State(workplace): Shared, form: Multipart) -> Result<Json<Text>, Refusal> {
    let folder = workplace.folder();
    let upload = Upload::receive(&folder.path, form).await?;
    in_background(move || {
        let file = upload.files.first().ok_or(Refusal::new(text!(choose_a_file)))?;
        let areas = folder.set_areas(file).map_err(|error| Refusal::new(upload.explain(&error)))?;
        Ok(Json(text!(areas_added, count = areas.areas.len(), figures = Text::joined(&areas.figures, ", "))))
    })
    .await
}
