//! Spares a running shift the survey of its past hours.

use std::hash::{Hash, Hasher};
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHasher;

use super::Survey;
use super::findings::Findings;
use crate::gait::Asking;
use crate::map::Map;
use crate::model::Model;
use crate::recording::Correction;
use crate::track::Samples;

/// What the last analysis found in each section of its shift. With it, the next one is quicker and gives the same
/// result: a section is surveyed again unless its samples, those before it, its corrections, the model and the map
/// are all as they were.
///
/// ```
/// # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/examples/ride.rs")); }
/// # use example::*;
/// # let (recording, model) = (ride_with_a_wait(), bundled_model());
/// use doorstep_core::{Given, Progress, analyze};
/// let progress = Progress::default();
/// let live = analyze(&recording, &model, None, Given { progress: Some(&progress), ..Given::NOTHING });
/// assert_eq!(live.unwrap().report, analyze(&recording, &model, None, &[]).unwrap().report);
/// ```
#[derive(Debug, Default)]
pub struct Progress(Mutex<Vec<(u64, Findings)>>);

impl Progress {
    pub(crate) fn survey(
        &self,
        samples: &Samples,
        model: &Model,
        map: Option<&Map>,
        corrections: &[Correction],
    ) -> Survey {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut state, mut all) = (FxHasher::default(), Findings::default());
        (model.checksum(), map.map(Map::checksum)).hash(&mut state);
        for (number, section) in samples.sections(corrections).iter().enumerate() {
            section.hash_content(samples, corrections, &mut state);
            if kept.get(number).is_none_or(|(key, _)| *key != state.finish()) {
                kept.truncate(number);
                let found =
                    Findings::of(section, samples, model.gait(), Asking::WhereNeeded, map, corrections);
                kept.push((state.finish(), found));
            }
            all.extend(&kept[number].1);
        }
        Survey::of(samples, all)
    }
}
