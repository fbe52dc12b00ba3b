//! The stages up to the labels, which the analysis and training share.

use crate::detect::{self, Settings};
use crate::episodes::{self, Episode};
use crate::features::{self, Stop};
use crate::gait::{self, GaitForest, Leg};
use crate::map::Map;
use crate::recording::Correction;
use crate::stays::Stays;
use crate::time::Span;
use crate::track::Track;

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
}

impl Survey {
    /// Also returns the track's legs.
    pub fn new(
        track: &Track,
        gait: &GaitForest,
        map: Option<&Map>,
        corrections: &[Correction],
    ) -> (Self, Vec<Leg>) {
        let legs = gait::classify(track, gait);
        let detected = detect::find_stops(track, &legs, &Settings::default());
        let (episodes, breaks) = episodes::arrange(track, &legs, &detected, corrections);
        let spans: Vec<_> =
            episodes.iter().filter(|episode| episode.is_stop()).map(|stop| stop.span).collect();
        let stops = features::measure(track, &legs, &spans, map);
        (
            Self {
                span: track.span,
                stays: Stays::find(&episodes, &stops, &breaks),
                distance_m: distance_m(track, &legs, &episodes),
                episodes,
                breaks,
                stops,
            },
            legs,
        )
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
