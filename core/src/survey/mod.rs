//! The stages up to the labels, which the analysis and training share.

mod findings;
mod progress;

pub use progress::Progress;

use self::findings::Findings;
use crate::episodes::Episode;
use crate::features::{self, Stop};
use crate::gait::{Asking, GaitForest};
use crate::map::Map;
use crate::recording::Correction;
use crate::report::FixCounts;
use crate::stays::Stays;
use crate::time::Span;
use crate::track::Samples;

/// A shift's stops, found and measured but not yet labelled. Training starts from these too.
#[derive(Clone, Debug)]
pub struct Survey {
    /// The whole shift.
    pub span: Span,
    /// The stops, gaps and time off duty.
    pub episodes: Vec<Episode>,
    /// The time off duty that lies inside stops.
    pub breaks: Vec<Span>,
    /// The measures of each episode that is a stop.
    pub stops: Vec<Stop>,
    /// The stays that are too long to be guessed at.
    pub stays: Stays,
    /// How far the courier travelled while on duty.
    pub distance_m: f64,
    /// What became of the fixes.
    pub counts: FixCounts,
    /// How far the courier plainly rode, faster than anyone walks.
    pub(crate) ridden_m: f32,
    /// As the whole shift's track has them.
    pub(crate) interval_s: f32,
    pub(crate) good_accuracy_m: Option<f32>,
}

impl Survey {
    /// Surveys a shift, one section after another.
    pub fn new(samples: &Samples, gait: &GaitForest, map: Option<&Map>, corrections: &[Correction]) -> Self {
        Self::asking(samples, gait, Asking::WhereNeeded, map, corrections)
    }

    /// The same with every leg's gait judged by itself. A forest that learns from that labels a little better.
    pub fn to_learn_from(samples: &Samples, gait: &GaitForest, map: Option<&Map>) -> Self {
        Self::asking(samples, gait, Asking::EveryLeg, map, &[])
    }

    fn asking(
        samples: &Samples,
        gait: &GaitForest,
        asking: Asking,
        map: Option<&Map>,
        corrections: &[Correction],
    ) -> Self {
        let mut all = Findings::default();
        for section in samples.sections(corrections) {
            all.extend(&Findings::of(&section, samples, gait, asking, map, corrections));
        }
        Self::of(samples, all)
    }

    fn of(samples: &Samples, all: Findings) -> Self {
        let Findings {
            episodes,
            breaks,
            mut stops,
            distance_m,
            ridden_m,
            used,
            coarse,
            interval_s,
            good_accuracy_m,
            mileage: _,
        } = all;
        features::compare(samples.span, &mut stops);
        let counts =
            FixCounts { used, coarse, jumped: samples.fixes.len() - used - coarse, ..samples.counts };
        log::debug!("survey: {counts:?}, {} stops", stops.len());
        let stays = Stays::find(&episodes, &stops, &breaks);
        Self {
            span: samples.span,
            episodes,
            breaks,
            stops,
            stays,
            distance_m,
            counts,
            ridden_m,
            interval_s,
            good_accuracy_m,
        }
    }
}
