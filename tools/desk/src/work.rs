//! Retraining and reporting, and the progress of every job.

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use doorstep_folder::{REPORT, disk, shifts_in};
use doorstep_report::{Counted, count_shifts};
use doorstep_retrain::{self as training, Checked, KeptModels, Purpose};
use serde_json::{Value, json};

use crate::assets;
use crate::jobs::{Job, Kind};
use crate::refusal::Refusal;
use crate::state::{Shared, Workplace, in_background};

pub async fn progress(State(workplace): Shared, Path(kind): Path<Kind>) -> Result<Json<Value>, Refusal> {
    workplace.jobs.progress(kind).map(Json)
}

/// Asked for while it runs, it is the same job.
pub async fn train(State(workplace): Shared) -> Json<()> {
    let own = workplace.clone();
    workplace.jobs.start(Kind::Train, move |job| {
        let folder = own.sound_folder()?;
        let paths = shifts_in(&folder.path)?;
        let done = job.counter(paths.len(), 0.0, 0.4);
        let checked = Checked::read(&paths, None, &folder.maps, Purpose::Learning, &done)?;
        let left_out: Vec<_> = checked.left_out.iter().map(|line| own.within_folder(line)).collect();
        let done = job.counter(training::STEPS, 0.4, 1.0);
        let retrained = training::retrain(&checked, &folder.model, KeptModels(&folder).current_record().as_ref(), 1, &done)
            .map_err(|error| Refusal::new(&[&[error.to_string()], &left_out[..left_out.len().min(10)]].concat().join("\n")))?;
        KeptModels(&folder).keep(&retrained)?;
        Ok(json!({"heading": retrained.heading(), "explanation": retrained.explanation(), "left_out": left_out}))
    });
    Json(())
}

pub async fn report(State(workplace): Shared) -> Json<()> {
    let own = workplace.clone();
    workplace.jobs.start(Kind::Report, move |job| {
        let Counted { left_out, remarks, .. } = own.write_report(job)?;
        let lines = left_out.iter().map(|line| format!("Left out: {line}")).chain(remarks);
        Ok(json!({"file": REPORT, "remarks": lines.map(|line| own.within_folder(&line)).collect::<Vec<_>>()}))
    });
    Json(())
}

/// The report of the folder as it is now, which is written anew if need be.
pub async fn open_report(State(workplace): Shared) -> Result<Response, Refusal> {
    let path = workplace.folder().path.join(REPORT);
    let file = path.clone();
    in_background(move || {
        let is_current = file.exists() && *workplace.reported.lock() == Some(workplace.folder().state()?);
        if is_current { Ok(()) } else { workplace.write_report(&Job::default()).map(drop) }
    })
    .await?;
    assets::written_page(&path).await
}

impl Workplace {
    fn write_report(&self, job: &Job) -> Result<Counted, Refusal> {
        let state = self.folder().state()?;
        let folder = self.sound_folder()?;
        let counted = count_shifts(&folder, &job.counter(shifts_in(&folder.path)?.len(), 0.0, 1.0))?;
        disk::replace(&folder.path.join(REPORT), counted.report.html().as_bytes())?;
        *self.reported.lock() = Some(state);
        Ok(counted)
    }
}
