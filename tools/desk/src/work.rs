//! Retraining and reporting, and the progress of every job.

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use doorstep_folder::{REPORT, disk, shifts_in};
use doorstep_pages::figures::FolderReport;
use doorstep_report::Counted;
use doorstep_retrain::{self as training, Checked, KeptModels, Purpose};
use doorstep_words::{Language, Text, text};
use std::sync::Arc;

use crate::assets;
use crate::jobs::Job;
use crate::language::Reader;
use crate::refusal::Refusal;
use crate::shapes::{JobKind, Outcome, Progress};
use crate::state::{Shared, Workplace, in_background};

pub async fn progress(
    State(workplace): Shared,
    Path(kind): Path<JobKind>,
) -> Result<Json<Progress>, Refusal> {
    workplace.jobs.progress(kind).map(Json)
}

pub async fn stop(State(workplace): Shared, Path(kind): Path<JobKind>) -> Json<()> {
    workplace.jobs.stop(kind);
    Json(())
}

/// Asked for while it runs, it is the same job.
pub async fn train(State(workplace): Shared, Reader { language, .. }: Reader) -> Json<()> {
    let own = workplace.clone();
    workplace.jobs.start(JobKind::Train, move |job| {
        let folder = own.sound_folder()?;
        let paths = shifts_in(&folder.path)?;
        let done = job.counter(paths.len(), 0.0, 0.4);
        let checked = Checked::read(&paths, None, &folder.maps, Purpose::Learning, &done)?;
        let left_out: Vec<_> = checked.left_out.iter().map(|line| own.within_folder(line)).collect();
        let done = job.counter(training::STEPS, 0.4, 1.0);
        let retrained = training::retrain(
            &checked,
            &folder.model,
            KeptModels(&folder).current_record().as_ref(),
            1,
            &done,
        )
        .map_err(|error| {
            Refusal::new(Text::joined(
                [&Text::from(&error)].into_iter().chain(left_out.iter().take(10)),
                "\n",
            ))
        })?;
        KeptModels(&folder).keep(&retrained, language)?;
        Ok(Outcome::Train { heading: retrained.heading(), explanation: retrained.explanation(), left_out })
    });
    Json(())
}

pub async fn report(State(workplace): Shared, Reader { language, .. }: Reader) -> Json<()> {
    let own = workplace.clone();
    workplace.jobs.start(JobKind::Report, move |job| {
        let Counted { left_out, remarks, .. } = &*own.write_report(job, language)?;
        let lines = left_out.iter().map(|why| text!(report_left_out, why)).chain(remarks.iter().cloned());
        Ok(Outcome::Report {
            file: REPORT,
            language: language.tag(),
            remarks: lines.map(|line| own.within_folder(&line)).collect(),
        })
    });
    Json(())
}

/// The report of the folder as it is now, which is written anew if need be.
pub async fn open_report(
    State(workplace): Shared,
    Reader { language, .. }: Reader,
) -> Result<Response, Refusal> {
    let path = workplace.folder().path.join(REPORT);
    let file = path.clone();
    in_background(move || {
        let is_current =
            file.exists() && *workplace.reported.lock() == Some((workplace.folder().state()?, language));
        if is_current { Ok(()) } else { workplace.write_report(&Job::default(), language).map(drop) }
    })
    .await?;
    assets::written_page(&path).await
}

impl Workplace {
    fn write_report(&self, job: &Job, language: Language) -> Result<Arc<Counted>, Refusal> {
        let folder = self.folder();
        let state = folder.state()?;
        let counted = self.counted(&job.counter(shifts_in(&folder.path)?.len(), 0.0, 1.0))?;
        let report = FolderReport { written: doorstep_folder::now().datetime(), ..counted.report.clone() };
        disk::replace(&folder.path.join(REPORT), report.html(language).as_bytes())?;
        *self.reported.lock() = Some((state, language));
        Ok(counted)
    }
}
