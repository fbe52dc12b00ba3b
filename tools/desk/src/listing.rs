//! The folder as the first page shows it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use axum::Json;
use axum::extract::{Path, State};
use doorstep_folder::{Folder, Turn, disk, training};
use serde_json::{Value, json};

use crate::refusal::Refusal;
use crate::state::{Shared, aside};
use crate::view;

pub async fn folder(State(workplace): Shared) -> Result<Json<Value>, Refusal> {
    aside(move || {
        let folder = workplace.reopen()?;
        let maps: Vec<_> = folder.maps.iter().map(doorstep_core::map::Map::places).collect();
        let maps: Vec<_> = maps.iter().map(|map| json!({"name": map.name, "food": map.food.len(), "cover": map.cover})).collect();
        let setting = format!("{} {maps:?}", folder.model.id());
        // Reading a recording takes far longer than all else here, so a row is made only once.
        let cached_row = |turn: &Turn| {
            let name = disk::name_of(turn.path);
            let made_from = format!("{:016x} {setting}", BuildHasherDefault::<DefaultHasher>::new().hash_one(&turn.stamps));
            if let Some((_, row)) = workplace.rows.lock().get(&name).filter(|(then, _)| *then == made_from) {
                return row.clone();
            }
            let row = row(&folder, turn).unwrap_or_else(|problem| json!({"name": name, "problem": problem.text}));
            workplace.rows.lock().insert(name, (made_from, row.clone()));
            row
        };
        let models = folder.records()?.into_iter().map(|record| {
            json!({
                "id": record.model, "made": record.made, "shifts": record.shifts.len(), "against": record.against,
                "verdict": record.verdict, "verdict_in_words": training::verdict_in_words(record.verdict),
            })
        });
        Ok(Json(json!({
            "path": std::path::absolute(&folder.path)?.to_string_lossy(),
            "shifts": folder.in_turn(cached_row)?,
            "maps": maps,
            "model": folder.model.id(),
            "is_bundled": !folder.path.join(doorstep_folder::CURRENT_MODEL).exists(),
            "models": models.collect::<Vec<_>>(),
        })))
    })
    .await
}

fn row(folder: &Folder, turn: &Turn) -> Result<Value, Refusal> {
    let shift = turn.shift()?;
    let subject = folder.subject(&shift).knowing(&turn.places);
    let review = subject.review(&shift.labels)?;
    Ok(json!({
        "name": shift.name(),
        "about": view::about(&shift, &review),
        "has_map": subject.map.is_some(),
        "stops": review.stops.len(),
    }))
}

/// Takes the id of a kept model, or `null` for the bundled one.
pub async fn adopt(State(workplace): Shared, Json(id): Json<Option<String>>) -> Result<Json<()>, Refusal> {
    aside(move || {
        workplace.folder().adopt(id.as_deref())?;
        Ok(Json(workplace.reopen().map(drop)?))
    })
    .await
}

pub async fn remove(State(workplace): Shared, Path(name): Path<String>) -> Result<Json<()>, Refusal> {
    aside(move || {
        let folder = workplace.folder();
        workplace.history.lock().remove(&name);
        Ok(Json(folder.remove(&folder.path_of(&name)?)?))
    })
    .await
}
