//! Turns recordings and their truth into rows to learn from. The stops are those that the detector
//! itself finds, with all its mistakes, since those are what the forest will be shown.

use doorstep_core::columns::{ABSENT, Column, Group};
use doorstep_core::features::Stop;
use doorstep_core::gait::{self, Gait, LegFeatures};
use doorstep_core::track::Track;
use doorstep_core::{Label, Span, Survey};
use doorstep_labels::{TrueGait, TrueStop};

use crate::fit::Row;

/// Where only visits are labelled, a leg slower than this is taken to be still.
const STILL_MPS: f32 = 0.4;

/// What is known of how a courier moved.
pub enum GaitTruth<'a> {
    /// The gait itself.
    Exact(&'a [TrueGait]),
    /// Only when the courier was off the vehicle, and when that is in doubt.
    Visits { visits: &'a [Span], doubtful: &'a [Span] },
}

impl GaitTruth<'_> {
    fn of(&self, span: Span, features: &LegFeatures) -> Option<Gait> {
        let mostly_in =
            |spans: &[Span]| spans.iter().any(|other| other.overlap_s(span) > span.seconds() / 2.0);
        match *self {
            Self::Exact(runs) => main_gait(runs, span),
            Self::Visits { doubtful, .. } if mostly_in(doubtful) => None,
            Self::Visits { visits, .. } => Some(match (mostly_in(visits), features.speed < STILL_MPS) {
                (true, true) => Gait::Standing,
                (true, false) => Gait::OnFoot,
                (false, true) => Gait::Halted,
                (false, false) => Gait::Riding,
            }),
        }
    }
}

/// The gait that takes up most of a span.
pub fn main_gait(runs: &[TrueGait], span: Span) -> Option<Gait> {
    let later = &runs[runs.partition_point(|run| run.span.end <= span.start)..];
    let mut seconds = [0.0; Gait::ALL.len()];
    for run in later.iter().take_while(|run| run.span.start < span.end) {
        seconds[run.gait as usize] += run.span.overlap_s(span);
    }
    let known = Gait::ALL.into_iter().filter(|&gait| seconds[gait as usize] > 0.0);
    known.max_by(|&a, &b| seconds[a as usize].total_cmp(&seconds[b as usize]))
}

/// A row for each leg with a known gait, in time order. Each sees only the `horizon` legs of its
/// stretch, as it would in a recording that short.
pub fn legs(track: &Track, truth: &GaitTruth, horizon: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for piece in &track.pieces {
        let legs: Vec<_> = gait::cut(track, piece.clone()).collect();
        for (leg, features) in
            legs.iter().zip(legs.chunks(horizon).flat_map(|stretch| gait::describe(track, stretch)))
        {
            let gait = truth.of(track.span_between(leg.first(), leg.last()), &features);
            if let Some(gait) = gait.filter(|_| leg.seconds <= track.silence_s()) {
                rows.push(Row { values: features.values().into(), class: gait as usize, weight: 1.0 });
            }
        }
    }
    rows
}

/// A row for each detected stop.
pub fn stops(survey: &Survey, truth: &[TrueStop]) -> Vec<Row> {
    let row = |stop: &Stop| Row {
        values: stop.features.values().into(),
        class: true_label(stop.span, truth) as usize,
        weight: 1.0,
    };
    survey.stops.iter().map(row).collect()
}

/// The true stop that a detected stop mostly is, or holds most of. Of several, the one that takes up most of it.
pub fn true_stop(stop: Span, truth: &[TrueStop]) -> Option<&TrueStop> {
    let shared =
        truth.iter().filter(|real| real.span.overlap_s(stop) > stop.seconds().min(real.span.seconds()) / 2.0);
    shared.max_by(|a, b| a.span.overlap_s(stop).total_cmp(&b.span.overlap_s(stop)))
}

/// Its label. A stop that is none of the true ones is no visit.
pub fn true_label(stop: Span, truth: &[TrueStop]) -> Label {
    true_stop(stop, truth).map_or(Label::Other, |real| real.label)
}

/// Makes one group of features absent.
pub fn mask(rows: &mut [Row], columns: &[Column], group: Group) {
    for row in rows {
        for (value, _) in row.values.iter_mut().zip(columns).filter(|(_, column)| column.group == group) {
            *value = ABSENT;
        }
    }
}
