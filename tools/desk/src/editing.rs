//! Changes a shift's labels. Each request names the revision that the page was showing, and is
//! refused if the file has moved on.

use axum::Json;
use axum::extract::{Multipart, Path, Query, State};
use doorstep_folder::ShiftFile;
use doorstep_folder::log::Via;
use doorstep_review::platform::{self, TimesError};
use doorstep_review::{Change, Edit};
use serde::Deserialize;

use crate::history::Direction;
use crate::refusal::Refusal;
use crate::shapes::{Deed, Shift};
use crate::state::{Shared, Workplace, in_background};
use crate::view;

type Answer = Result<Json<Shift>, Refusal>;

/// Who asks, and what they see.
#[derive(Deserialize)]
pub struct Asker {
    tab: String,
    #[serde(default)]
    revision: String,
}

pub async fn show(State(workplace): Shared, Path(name): Path<String>, Query(asker): Query<Asker>) -> Answer {
    in_background(move || workplace.view(&workplace.shift(&name)?, &asker)).await
}

pub async fn edit(
    State(workplace): Shared,
    Path(name): Path<String>,
    Query(asker): Query<Asker>,
    Query(deed): Query<Deed>,
    Json(edit): Json<Edit>,
) -> Answer {
    in_background(move || workplace.apply(workplace.shift_as_seen(&name, &asker)?, edit, &asker, deed)).await
}

/// Takes the platform's times from a form with the fields `typed` and `file`.
pub async fn times(
    State(workplace): Shared,
    Path(name): Path<String>,
    Query(asker): Query<Asker>,
    Query(deed): Query<Deed>,
    mut form: Multipart,
) -> Answer {
    let (mut typed, mut file) = (String::new(), Vec::new());
    while let Some(field) = form.next_field().await.map_err(|_| TimesError::TooLarge)? {
        match field.name() {
            Some("file") => file = field.bytes().await.map_err(|_| TimesError::TooLarge)?.into(),
            _ => typed = field.text().await.map_err(|_| TimesError::TooLarge)?,
        }
    }
    in_background(move || {
        let shift = workplace.shift_as_seen(&name, &asker)?;
        let span = workplace.folder().subject(&shift).analyse(&shift.labels)?.report.span;
        let times = platform::read(&typed, &file, span, &shift.zone())?;
        let mut view = workplace.apply(shift, Edit::PlatformTimes(times.kept), &asker, deed)?;
        view.times_left_out = times.left_out;
        Ok(view)
    })
    .await
}

pub async fn undo(State(workplace): Shared, Path(name): Path<String>, Query(asker): Query<Asker>) -> Answer {
    in_background(move || workplace.step(Direction::Undo, &name, &asker)).await
}

pub async fn redo(State(workplace): Shared, Path(name): Path<String>, Query(asker): Query<Asker>) -> Answer {
    in_background(move || workplace.step(Direction::Redo, &name, &asker)).await
}

impl Workplace {
    fn shift_as_seen(&self, name: &str, asker: &Asker) -> Result<ShiftFile, Refusal> {
        Some(self.shift(name)?)
            .filter(|shift| shift.revision == asker.revision)
            .ok_or_else(Refusal::changed_elsewhere)
    }

    fn apply(&self, mut shift: ShiftFile, edit: Edit, asker: &Asker, deed: Deed) -> Answer {
        let (folder, before) = (self.folder(), shift.labels.clone());
        let after = edit.apply(&folder.subject(&shift).knowing(&folder.places_before(&shift)?), &before)?;
        if after != before {
            shift.save(after.clone(), Via::Page, &folder.who)?;
            if after.pseudonym() != before.pseudonym() {
                folder.line_up(&|| ())?;
                shift = shift.refreshed()?;
            }
            self.history.record(
                &asker.tab,
                &shift.name(),
                deed,
                Change { before, after: shift.labels.clone() },
            );
        }
        self.view(&shift, asker)
    }

    /// It needs no revision, since it takes back one change and leaves all others.
    fn step(&self, direction: Direction, name: &str, asker: &Asker) -> Answer {
        let (folder, read) = (self.folder(), self.shift(name)?);
        let (places, mut shift) = (folder.places_before(&read)?, read.clone());
        let deed = self.history.step(
            direction,
            &asker.tab,
            &folder.subject(&read).knowing(&places),
            &mut shift,
            &folder.who,
        )?;
        let mut view = self.view(&shift, asker)?;
        view.stepped = Some(deed);
        Ok(view)
    }

    fn view(&self, shift: &ShiftFile, asker: &Asker) -> Answer {
        view::shift(&self.folder(), shift, self.history.offers(&asker.tab, &shift.name())).map(Json)
    }
}
