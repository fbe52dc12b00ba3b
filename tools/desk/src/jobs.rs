//! Work that takes longer than a browser waits. One job runs at a time, and the page asks how far it is.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::Json;
use axum::extract::State;
use doorstep_folder::training::{self, Checked, Purpose, Record};
use doorstep_folder::{Folder, REPORT, disk, shifts_in};
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::refusal::Refusal;
use crate::state::{Shared, Workplace, aside};

#[derive(Default)]
pub struct Job {
    share: Mutex<f64>,
    outcome: Mutex<Option<Result<Value, String>>>,
}

impl Job {
    pub fn reach(&self, share: f64) {
        *self.share.lock() = share;
    }

    /// Something to call for each of `steps` steps, which take the job from one share to another.
    fn counter(&self, steps: usize, from: f64, to: f64) -> impl Fn() + Sync {
        let done = AtomicUsize::new(1);
        move || self.reach(from + (to - from) * done.fetch_add(1, Ordering::Relaxed) as f64 / steps as f64)
    }
}

pub fn start(
    workplace: Arc<Workplace>,
    work: impl FnOnce(&Folder, &Job) -> Result<Value, Refusal> + Send + 'static,
) -> Result<Json<()>, Refusal> {
    let job = Arc::new(Job::default());
    match &mut *workplace.job.lock() {
        Some(running) if running.outcome.lock().is_none() => {
            return Err(Refusal::new(&"another job is still running: try again in a moment"));
        }
        slot => *slot = Some(job.clone()),
    }
    tokio::spawn(async move {
        let own = job.clone();
        let outcome = aside(move || work(&*workplace.reopen()?, &own)).await;
        *job.outcome.lock() = Some(outcome.map_err(|refusal| refusal.text));
    });
    Ok(Json(()))
}

pub async fn progress(State(workplace): Shared) -> Result<Json<Value>, Refusal> {
    let job = workplace.job.lock().clone().ok_or(Refusal::new(&"no job has been started"))?;
    let result = job.outcome.lock().clone().transpose().map_err(|text| Refusal::new(&text))?;
    Ok(Json(json!({"share": *job.share.lock(), "result": result})))
}

pub async fn train(State(workplace): Shared) -> Result<Json<()>, Refusal> {
    start(workplace, |folder, job| {
        let paths = shifts_in(&folder.path)?;
        let checked = Checked::read(
            &paths,
            None,
            &folder.maps,
            Purpose::Learning,
            &job.counter(paths.len(), 0.0, 0.4),
        )?;
        let known = Record::beside(&folder.model_path(&folder.model.id()))?;
        let done = job.counter(training::STEPS, 0.4, 1.0);
        let retrained = training::retrain(&checked, &folder.model, known.as_ref(), 1, &done)?;
        folder.keep(&retrained)?;
        Ok(json!({
            "heading": retrained.heading(),
            "explanation": retrained.explanation(),
        }))
    })
}

pub async fn report(State(workplace): Shared) -> Result<Json<()>, Refusal> {
    start(workplace, |folder, job| {
        let counted = folder.count(&job.counter(shifts_in(&folder.path)?.len(), 0.0, 1.0))?;
        disk::replace(&folder.path.join(REPORT), counted.report.html().as_bytes())?;
        Ok(json!({"file": REPORT, "left_out": counted.left_out}))
    })
}
