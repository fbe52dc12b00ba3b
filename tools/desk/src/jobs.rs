//! Work that takes longer than a browser waits. It belongs to the folder and not to a page, so any page
//! can ask how far it is, and an outcome waits until one has shown it.
//!
//! A job is stopped by unwinding from where it next tells its progress. Every file is replaced in one step, so that
//! leaves nothing half written.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use doorstep_words::{Text, text};
use parking_lot::Mutex;

use crate::refusal::Refusal;
use crate::shapes::{JobKind, Outcome, Progress};

#[derive(Default)]
pub struct Job {
    share: Mutex<f64>,
    outcome: Mutex<Option<Result<Outcome, Text>>>,
    was_shown: Mutex<bool>,
    is_stopped: AtomicBool,
}

/// What a stopped job unwinds with.
struct Stopped;

impl Job {
    pub fn reach(&self, share: f64) {
        *self.share.lock() = share;
        if self.is_stopped.load(Ordering::Relaxed) {
            std::panic::resume_unwind(Box::new(Stopped));
        }
    }

    pub fn share(&self) -> f64 {
        *self.share.lock()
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
            let cut_short = |error: tokio::task::JoinError| {
                let fault = error.to_string();
                match error.try_into_panic() {
                    Ok(cause) if cause.is::<Stopped>() && kind == JobKind::Records => {
                        text!(desk_stopped_records)
                    }
                    Ok(cause) if cause.is::<Stopped>() => text!(desk_stopped),
                    _ => fault.into(),
                }
            };
            *job.outcome.lock() = Some(outcome.unwrap_or_else(|error| Err(cut_short(error))));
        });
        true
    }

    /// A job that has passed its last step finishes all the same.
    pub fn stop(&self, kind: JobKind) {
        if let Some(job) = self.0.lock().get(&kind) {
            job.is_stopped.store(true, Ordering::Relaxed);
        }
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
        Ok(Progress { share: job.share(), result })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn outcome(jobs: &Jobs) -> Result<Outcome, Refusal> {
        loop {
            if let Some(outcome) = jobs.progress(JobKind::Maps)?.result {
                return Ok(outcome);
            }
            tokio::task::yield_now().await;
        }
    }

    #[tokio::test]
    async fn stopped_job_gets_no_further_and_the_next_one_runs() {
        let (jobs, (go_on, wait)) = (Jobs::default(), std::sync::mpsc::channel());
        let finish = |job: &Job| {
            job.counter(2, 0.0, 1.0)();
            Ok(Outcome::Maps { file: "city.map".into() })
        };
        jobs.start(JobKind::Maps, move |job| wait.recv().map_or_else(|_| unreachable!(), |()| finish(job)));
        jobs.stop(JobKind::Maps);
        go_on.send(()).unwrap();
        assert_eq!(outcome(&jobs).await.err().map(|refusal| refusal.text), Some(text!(desk_stopped)));
        assert!(jobs.start(JobKind::Maps, finish) && outcome(&jobs).await.is_ok());
    }
}
