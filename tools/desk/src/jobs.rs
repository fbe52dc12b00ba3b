//! Work that takes longer than a browser waits. It belongs to the folder and not to a page, so any page
//! can ask how far it is, and an outcome waits until one has shown it.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use doorstep_words::{Text, text};
use parking_lot::Mutex;

use crate::refusal::Refusal;
use crate::shapes::{JobKind, Outcome, Progress};

#[derive(Default)]
pub struct Job {
    share: Mutex<f64>,
    outcome: Mutex<Option<Result<Outcome, Text>>>,
    was_shown: Mutex<bool>,
}

impl Job {
    pub fn reach(&self, share: f64) {
        *self.share.lock() = share;
    }

    /// Something to call for each of `steps` steps, which take the job from one share to another.
    pub fn counter(&self, steps: usize, from: f64, to: f64) -> impl Fn() + Sync {
        let done = AtomicUsize::new(1);
        move || self.reach(from + (to - from) * done.fetch_add(1, Ordering::Relaxed) as f64 / steps as f64)
    }
}

#[derive(Default)]
pub struct Jobs(Mutex<HashMap<JobKind, Arc<Job>>>);

impl Jobs {
    /// Returns whether it has started, which it does not while another of its kind runs.
    pub fn start(
        &self,
        kind: JobKind,
        work: impl FnOnce(&Job) -> Result<Outcome, Refusal> + Send + 'static,
    ) -> bool {
        let (mut jobs, job) = (self.0.lock(), Arc::new(Job::default()));
        if jobs.get(&kind).is_some_and(|running| running.outcome.lock().is_none()) {
            return false;
        }
        jobs.insert(kind, job.clone());
        tokio::spawn(async move {
            let own = job.clone();
            let outcome =
                tokio::task::spawn_blocking(move || work(&own).map_err(|refusal| refusal.text)).await;
            *job.outcome.lock() = Some(outcome.unwrap_or_else(|panic| Err(panic.to_string().into())));
        });
        true
    }

    /// The kinds of those that run, or whose outcome no page has shown.
    pub fn pending(&self) -> Vec<JobKind> {
        self.0.lock().iter().filter(|(_, job)| !*job.was_shown.lock()).map(|(&kind, _)| kind).collect()
    }

    pub fn progress(&self, kind: JobKind) -> Result<Progress, Refusal> {
        let job = self.0.lock().get(&kind).cloned().ok_or(Refusal::new(text!(desk_no_such_job)))?;
        let outcome = job.outcome.lock().clone();
        *job.was_shown.lock() = outcome.is_some();
        let result = outcome.transpose().map_err(Refusal::new)?;
        Ok(Progress { share: *job.share.lock(), result })
    }
}
