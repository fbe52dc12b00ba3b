//! The folder as the first page shows it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use axum::Json;
use axum::extract::{Path, State};
use doorstep_core::map::Map;
use doorstep_folder::{Contents, Folder, Turn, disk};
use doorstep_retrain::{KeptModels, Verdict};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::refusal::Refusal;
use crate::state::{Shared, in_background};
use crate::view;

pub async fn folder(State(workplace): Shared) -> Result<Json<Value>, Refusal> {
    in_background(move || {
        let folder = workplace.reopen()?;
        let maps = folder.maps.iter().map(Map::places).zip(&folder.map_files);
        let maps: Vec<_> = maps
            .map(|(map, file)| json!({"file": file, "food": map.food.len(), "cover": map.cover}))
            .collect();
        let setting = format!("{} {maps:?}", folder.model.id());
        // Reading a recording takes far longer than all else here, so a row is made only once.
        let cached_row = |turn: &Turn| {
            let name = disk::name_of(turn.path);
            let made_from = format!(
                "{:016x} {setting}",
                BuildHasherDefault::<DefaultHasher>::new().hash_one(&turn.stamps)
            );
            if let Some((_, row)) = workplace.rows.lock().get(&name).filter(|(then, _)| *then == made_from) {
                return row.clone();
            }
            let row = row(&folder, turn).unwrap_or_else(
                |problem| json!({"name": name, "problem": workplace.within_folder(&problem.text)}),
            );
            workplace.rows.lock().insert(name, (made_from, row.clone()));
            row
        };
        let in_words = |error: &dyn ToString| workplace.within_folder(&error.to_string());
        let in_use = folder.model.id();
        let models =
            KeptModels(&folder).records()?.into_iter().enumerate().map(|(later, record)| match record {
                Ok(record) => json!({
                    "id": record.model, "made": record.made, "shifts": record.shifts.len(),
                    "standing": record.standing(&in_use, later == 0),
                    "is_advised": later == 0 && record.verdict == Verdict::Better && record.against == in_use,
                }),
                Err(error) => json!({"problem": in_words(&error)}),
            });
        let Contents { removed, strays, .. } = Contents::of(&folder.path)?;
        let damaged =
            folder.damaged.iter().map(|(name, error)| json!({"name": name, "problem": in_words(error)}));
        Ok(Json(json!({
            "path": std::path::absolute(&folder.path)?.to_string_lossy(),
            "shifts": folder.in_turn(cached_row)?,
            "removed": removed.iter().map(|path| disk::name_of(path)).collect::<Vec<_>>(),
            "strays": strays.iter().map(|why| in_words(why)).collect::<Vec<_>>(),
            "damaged": damaged.collect::<Vec<_>>(),
            "jobs": workplace.jobs.pending(),
            "maps": maps,
            "model": in_use,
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
    in_background(move || {
        KeptModels(&workplace.folder()).adopt(id.as_deref())?;
        Ok(Json(workplace.reopen().map(drop)?))
    })
    .await
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Disposal {
    Remove,
    PutBack,
    Delete,
}

/// Answers whether a deletion has left files that are not Doorstep's.
pub async fn dispose(
    State(workplace): Shared,
    Path((name, disposal)): Path<(String, Disposal)>,
) -> Result<Json<bool>, Refusal> {
    in_background(move || {
        let folder = workplace.folder();
        Ok(Json(match disposal {
            Disposal::Remove => folder.remove(&name).map(|()| false)?,
            Disposal::PutBack => folder.put_back(&name).map(|()| false)?,
            Disposal::Delete => folder.delete(&name).inspect(|_| workplace.history.forget(&name))?,
        }))
    })
    .await
}
