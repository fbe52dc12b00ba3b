//! Changes a shift's labels. Each request names the revision that the page was showing, and is
//! refused if the file has moved on.

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{Path, Query, State};
use doorstep_folder::Shift;
use doorstep_review::Edit;
use doorstep_review::platform::{self, TimesError};
use serde::Deserialize;
use serde_json::Value;

use crate::refusal::Refusal;
use crate::state::{Shared, Workplace, aside};
use crate::view;

type Answer = Result<Json<Value>, Refusal>;

#[derive(Deserialize)]
pub struct Seen {
    revision: String,
}

pub async fn show(State(workplace): Shared, Path(name): Path<String>) -> Answer {
    aside(move || workplace.view(&workplace.shift(&name)?)).await
}

pub async fn edit(
    State(workplace): Shared,
    Path(name): Path<String>,
    Query(seen): Query<Seen>,
    Json(edit): Json<Edit>,
) -> Answer {
    aside(move || workplace.apply(workplace.shift_as_seen(&name, &seen)?, edit)).await
}

/// Takes the platform's times as the bytes of a file, or as pasted text.
pub async fn times(
    State(workplace): Shared,
    Path(name): Path<String>,
    Query(seen): Query<Seen>,
    body: Result<Bytes, BytesRejection>,
) -> Answer {
    let body = body.map_err(|_| TimesError::TooLarge)?;
    aside(move || {
        let shift = workplace.shift_as_seen(&name, &seen)?;
        let span = workplace.folder().subject(&shift).analyse(&shift.labels)?.report.span;
        let times = platform::read(&encoding_rs::UTF_8.decode(&body).0, span, &shift.zone())?;
        let mut view = workplace.apply(shift, Edit::PlatformTimes(times.kept))?;
        view["times_left_out"] = times.left_out.into();
        Ok(view)
    })
    .await
}

pub async fn undo(State(workplace): Shared, Path(name): Path<String>, Query(seen): Query<Seen>) -> Answer {
    aside(move || {
        let mut shift = workplace.shift_as_seen(&name, &seen)?;
        let mut history = workplace.history.lock();
        let own = history
            .get_mut(&name)
            .filter(|(earlier, revision)| *revision == shift.revision && !earlier.is_empty());
        let (earlier, revision) = own.ok_or(Refusal::new(&"there is nothing to undo"))?;
        shift.save(earlier[earlier.len() - 1].clone())?;
        earlier.pop();
        revision.clone_from(&shift.revision);
        drop(history);
        workplace.view(&shift)
    })
    .await
}

impl Workplace {
    fn shift_as_seen(&self, name: &str, seen: &Seen) -> Result<Shift, Refusal> {
        Some(self.shift(name)?)
            .filter(|shift| shift.revision == seen.revision)
            .ok_or_else(Refusal::changed_elsewhere)
    }

    fn apply(&self, mut shift: Shift, edit: Edit) -> Answer {
        let before = shift.clone();
        let (folder, places) = (self.folder(), self.folder().places_before(&shift)?);
        let labels = edit.apply(&folder.subject(&shift).knowing(&places), &shift.labels)?;
        if labels != before.labels {
            let mut history = self.history.lock();
            shift.save(labels)?;
            let (earlier, revision) = history.entry(shift.name()).or_default();
            // Undoing must never take back what another program wrote in between.
            if *revision != before.revision {
                earlier.clear();
            }
            earlier.push(before.labels);
            revision.clone_from(&shift.revision);
        }
        self.view(&shift)
    }

    fn view(&self, shift: &Shift) -> Answer {
        let can_undo = (self.history.lock().get(&shift.name()))
            .is_some_and(|(earlier, revision)| !earlier.is_empty() && *revision == shift.revision);
        view::shift(&self.folder(), shift, can_undo).map(Json)
    }
}
