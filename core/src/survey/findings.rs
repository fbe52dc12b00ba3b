//! What the points of a section show, which is all that is kept of them.

use crate::detect::{self, Settings};
use crate::episodes::{self, Episode};
use crate::features::{self, Mileage, Stop};
use crate::gait::{self, Asking, Gait, GaitForest, Leg};
use crate::map::Map;
use crate::recording::Correction;
use crate::time::Span;
use crate::track::{Samples, Section, Track};

const WALKING_MPS: f32 = 2.4;

/// Those of one section, or of all up to some section. [`Survey`](super::Survey) explains the fields.
#[derive(Clone, Debug, Default)]
pub(super) struct Findings {
    pub episodes: Vec<Episode>,
    pub breaks: Vec<Span>,
    pub stops: Vec<Stop>,
    pub mileage: Mileage,
    pub distance_m: f64,
    pub ridden_m: f32,
    pub used: usize,
    pub coarse: usize,
    pub interval_s: f32,
    pub good_accuracy_m: Option<f32>,
}

impl Findings {
    pub fn of(
        section: &Section,
        samples: &Samples,
        gait: &GaitForest,
        asking: Asking,
        map: Option<&Map>,
        corrections: &[Correction],
    ) -> Self {
        let track = section.track(samples);
        let legs = gait::classify_asking(&track, gait, asking);
        let detected = detect::find_stops(&track, &legs, &Settings::default());
        let (seen, breaks) = episodes::arrange(&track, &legs, &detected, corrections);
        let own = |span: Span| span.overlap(section.own);
        let episodes: Vec<_> = seen
            .iter()
            .filter_map(|episode| Some(Episode { span: own(episode.span)?, ..*episode }))
            .collect();
        let spans: Vec<_> =
            episodes.iter().filter(|episode| episode.is_stop()).map(|stop| stop.span).collect();

        let points = section.own_points(&track);
        let legs = &legs[legs.partition_point(|leg| leg.first() < points.start)
            ..legs.partition_point(|leg| leg.first() < points.end)];
        let rides =
            legs.iter().filter(|leg| leg.gait == Gait::Riding && leg.metres > WALKING_MPS * leg.seconds);
        Self {
            stops: features::measure(&track, legs, &spans, map),
            mileage: Mileage::default().after(legs),
            distance_m: distance_m(&track, legs, &seen),
            ridden_m: rides.map(|leg| leg.metres).sum(),
            used: points.len(),
            coarse: section.count_coarse(samples),
            interval_s: track.interval_s,
            good_accuracy_m: track.good_accuracy_m,
            breaks: breaks.into_iter().filter_map(own).collect(),
            episodes,
        }
    }

    /// Adds those of the next section. A gap or a time off duty that the cut went through is whole again.
    pub fn extend(&mut self, next: &Self) {
        let mut episodes = &next.episodes[..];
        if let Some((last, first)) = self.episodes.last_mut().zip(episodes.first())
            && (last.kind, last.span.end) == (first.kind, first.span.start)
            && !last.is_stop()
        {
            last.span.end = first.span.end;
            episodes = &episodes[1..];
        }
        self.episodes.extend(episodes);
        self.breaks.extend(&next.breaks);
        self.stops.extend(next.stops.iter().copied().map(|mut stop| {
            stop.on_arrival += self.mileage;
            stop.on_leaving += self.mileage;
            stop
        }));
        self.mileage += next.mileage;
        self.distance_m += next.distance_m;
        self.ridden_m += next.ridden_m;
        self.used += next.used;
        self.coarse += next.coarse;
        (self.interval_s, self.good_accuracy_m) = (next.interval_s, next.good_accuracy_m);
    }
}

/// Measured leg by leg, since from fix to fix the receiver's noise would add to it.
fn distance_m(track: &Track, legs: &[Leg], mut episodes: &[Episode]) -> f64 {
    let mut metres = 0.0;
    for leg in legs {
        let span = track.span_between(leg.first(), leg.last());
        episodes = &episodes[episodes.iter().take_while(|episode| episode.span.end <= span.start).count()..];
        let overlapping = episodes.iter().take_while(|episode| episode.span.start < span.end);
        let covered_s: f64 = overlapping.map(|episode| episode.span.overlap_s(span)).sum();
        metres += f64::from(leg.metres) * (1.0 - covered_s / span.seconds()).max(0.0);
    }
    metres
}
