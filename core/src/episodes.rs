//! Lays stops, gaps and a person's corrections on one line of time. Between them, the courier moves.
//!
//! ```
//! # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/examples/ride.rs")); }
//! # use example::*;
//! # let (recording, model) = (ride_with_a_wait(), bundled_model());
//! let samples = doorstep_core::track::Samples::new(&recording).unwrap();
//! let survey = doorstep_core::Survey::new(&samples, model.gait(), None, &[]);
//! assert!(survey.episodes.len() == 1 && survey.episodes[0].is_stop());
//! ```

use crate::gait::{self, Leg};
use crate::recording::{Correction, Label};
use crate::report::GapReason;
use crate::time::Span;
use crate::track::Track;

/// A piece of track that has no stop and stays within this distance shows neither rest nor travel.
const MIN_TRAVEL_M: f32 = 30.0;
/// Nor does one of fewer legs than this, unless it is the whole recording.
const MIN_TRAVEL_LEGS: usize = 3;

/// A span in which the courier is not simply on the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Episode {
    /// From its start to its end.
    pub span: Span,
    /// Whether it is a stop, a gap or time off duty.
    pub kind: Kind,
}

/// What an episode is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A stop, with its label if a person gave one.
    Stop(Option<Label>),
    /// No usable data.
    Gap(GapReason),
    /// Not at work.
    OffDuty,
}

impl Episode {
    /// Whether it is a stop, detected or given.
    pub fn is_stop(&self) -> bool {
        matches!(self.kind, Kind::Stop(_))
    }
}

/// The episodes in time order. They never overlap, and none is empty.
///
/// Time off duty in the midst of a stop does not make two stops of it. Such breaks are returned apart.
pub fn arrange(
    track: &Track,
    legs: &[Leg],
    stops: &[Span],
    corrections: &[Correction],
) -> (Vec<Episode>, Vec<Span>) {
    let gaps = track.gaps.iter().map(|gap| Episode { span: gap.span, kind: Kind::Gap(gap.reason) });
    let mut episodes: Vec<_> = stops.iter().map(|&span| Episode { span, kind: Kind::Stop(None) }).collect();
    episodes.extend(gaps.chain(inconclusive_pieces(track, legs, stops)));
    episodes.sort_by_key(|episode| episode.span.start);
    episodes.dedup_by(|later, kept| {
        let continues = matches!((kept.kind, later.kind), (Kind::Gap(_), Kind::Gap(reason))
            if kept.span.end == later.span.start && (later.kind == kept.kind || reason == GapReason::NoFixes));
        kept.span.end = if continues { later.span.end } else { kept.span.end };
        continues
    });
    let mut breaks: Vec<Span> = Vec::new();
    for correction in corrections {
        let (span, kind) = match *correction {
            Correction::Stop(span, label) => (span, Kind::Stop(Some(label))),
            Correction::OffDuty(span) => (span, Kind::OffDuty),
        };
        let Some(span) = span.overlap(track.span) else { continue };
        let surrounds = |outer: Span, inner: Span| outer.start < inner.start && inner.end < outer.end;
        if kind == Kind::OffDuty
            && episodes.iter().any(|episode| episode.is_stop() && surrounds(episode.span, span))
        {
            breaks.push(span);
        } else {
            // A new label for the whole stop leaves its break alone.
            breaks = breaks
                .iter()
                .flat_map(|&old| {
                    if kind != Kind::OffDuty && !surrounds(span, old) {
                        old.without(span)
                    } else {
                        [Some(old), None]
                    }
                })
                .flatten()
                .collect();
            lay_over(&mut episodes, Episode { span, kind });
        }
    }
    (episodes, breaks)
}

fn inconclusive_pieces<'a>(
    track: &'a Track,
    legs: &'a [Leg],
    stops: &'a [Span],
) -> impl Iterator<Item = Episode> + 'a {
    track.pieces.iter().filter_map(|piece| {
        let span = track.span_between(piece.start, piece.end - 1);
        let next_stop = stops.get(stops.partition_point(|stop| stop.start < span.start));
        let points = &track.points[piece.clone()];
        let travels = points.iter().any(|point| (point.at - points[0].at).norm() >= MIN_TRAVEL_M)
            && (track.pieces.len() == 1
                || gait::between(legs, piece.start, piece.end - 1).len() >= MIN_TRAVEL_LEGS);
        let tells = travels || next_stop.is_some_and(|stop| stop.start < span.end);
        (!tells && span.start < span.end).then_some(Episode { span, kind: Kind::Gap(GapReason::NoFixes) })
    })
}

/// A given stop replaces the stops that it overlaps. All else is only cut back.
fn lay_over(episodes: &mut Vec<Episode>, given: Episode) {
    let first = episodes.partition_point(|episode| episode.span.end <= given.span.start);
    let end = episodes.partition_point(|episode| episode.span.start < given.span.end);
    let covered = &episodes[first..end];
    let rest_of = |episode: &Episode, span: Span| {
        let stays = span.start < span.end && !(given.is_stop() && episode.is_stop());
        stays.then_some(Episode { span, ..*episode })
    };
    let before = covered.first().and_then(|old| rest_of(old, Span::new(old.span.start, given.span.start)));
    let after = covered.last().and_then(|old| rest_of(old, Span::new(given.span.end, old.span.end)));
    episodes.splice(first..end, [before, Some(given), after].into_iter().flatten());
}
