//! The folder as the first page shows it.

use axum::Json;
use axum::extract::{Path, State};
use doorstep_core::KnownPlaces;
use doorstep_core::map::Map;
use doorstep_folder::{Contents, Folder, FolderError, ShiftFile, Visited, disk};
use doorstep_retrain::{KeptModels, Verdict};
use serde::Deserialize;

use crate::refusal::Refusal;
use crate::shapes::{self, KeptModel, Listed, ListedMap, ListedModel, Row, Unreadable};
use crate::state::{Shared, in_background};
use crate::view;

pub async fn folder(State(workplace): Shared) -> Result<Json<shapes::Folder>, Refusal> {
    in_background(move || {
        let folder = workplace.reopen()?;
        let maps = folder.maps.iter().map(Map::places).zip(&folder.map_files);
        let maps: Vec<_> =
            maps.map(|(map, file)| ListedMap { file: file.clone(), food: map.food.len() }).collect();
        let listed = |(path, row): Visited<Row>| match row {
            Ok(row) => Listed::Row(row),
            Err(error) => Listed::Unreadable(Unreadable {
                name: disk::name_of(&path),
                problem: workplace.within_folder(&error),
            }),
        };
        let Contents { shifts, removed, strays, .. } = Contents::of(&folder.path)?;
        workplace.listing.reach(0.0);
        let done = workplace.listing.counter(shifts.len(), 0.0, 1.0);
        let rows = folder.in_turn("row", &done, |shift, places| row(&folder, shift, places))?;
        let in_use = folder.model.id();
        let models =
            KeptModels(&folder).records()?.into_iter().enumerate().map(|(later, record)| match record {
                Ok(record) => ListedModel::Kept(KeptModel {
                    standing: record.standing(&in_use, later == 0),
                    is_advised: later == 0 && record.verdict == Verdict::Better && record.against == in_use,
                    made: record.made.to_string(),
                    shifts: record.shifts.len(),
                    id: record.model,
                }),
                Err(error) => ListedModel::Unreadable { problem: workplace.within_folder(&error) },
            });
        let damaged = folder
            .damaged
            .iter()
            .map(|(name, error)| Unreadable { name: name.clone(), problem: workplace.within_folder(error) });
        Ok(Json(shapes::Folder {
            path: std::path::absolute(&folder.path)?.display().to_string(),
            shifts: rows.into_iter().map(listed).collect(),
            who: folder.who.clone(),
            removed: removed.iter().map(|path| disk::name_of(path)).collect(),
            strays: strays.iter().map(|why| workplace.within_folder(why)).collect(),
            damaged: damaged.collect(),
            jobs: workplace.jobs.pending(),
            maps,
            is_bundled: !folder.path.join(doorstep_folder::CURRENT_MODEL).exists(),
            models: models.collect(),
            model: in_use,
        }))
    })
    .await
}

/// The share of the shifts that [`folder`] has read.
pub async fn progress(State(workplace): Shared) -> Json<f64> {
    Json(workplace.listing.share())
}

fn row(folder: &Folder, shift: &ShiftFile, places: &KnownPlaces) -> Result<Row, FolderError> {
    let subject = folder.subject(shift).knowing(places);
    let review = subject.review(&shift.labels).map_err(|error| FolderError::at(&shift.path, error))?;
    Ok(Row { name: shift.name(), about: view::about(folder, shift, &review), has_map: subject.map.is_some() })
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
