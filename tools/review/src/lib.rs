//! Checking a shift: which stops to look at, why the model chose as it did, and what an edit does.
//!
//! Nothing here touches a file. A [`Review`] is a function of the recording and its labels, and an
//! [`Edit`] is a function from labels to labels.

mod doubts;
mod edit;
pub mod platform;
mod reasons;
mod undo;

use doorstep_core::map::Map;
use doorstep_core::report::{DecidedBy, GapReason, LabelledStop, Period, Report};
use doorstep_core::{
    Analysis, Correction, Given, KnownPlaces, Label, Model, Recording, RecordingError, Span, analyze,
};
use doorstep_labels::{Labels, Source, TrueStop};
pub use doubts::Doubt;
pub use edit::{Edit, EditError};
pub use reasons::{Reason, reasons};
pub use undo::Change;

/// A recorded shift, and what it is analysed with.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'a> {
    /// The samples, and what the courier said. Labels go over that.
    pub recording: &'a Recording,
    /// What the courier's earlier shifts say of their places.
    pub places: &'a KnownPlaces,
    /// It labels the stops that no person has.
    pub model: &'a Model,
    /// The map that covers the shift.
    pub map: Option<&'a Map>,
    /// Whether an audit has drawn it. A person must then look at every stop that could be a visit.
    pub is_audited: bool,
}

/// A shift as its labels have it, and what is left to look at.
#[derive(Clone, Debug)]
pub struct Review<'a> {
    /// The analysis, bound by the labels.
    pub analysis: Analysis<'a>,
    /// For each of its stops, the label and where that came from.
    pub stops: Vec<TrueStop>,
    /// For each of its stops, what speaks against that label.
    pub doubts: Vec<Vec<Doubt>>,
    /// The numbers of the stops that a person has yet to label, the most doubtful first, with a few
    /// confident ones mixed in.
    pub queue: Vec<usize>,
    /// For each of the platform's times, the number of its stop.
    pub platform_stops: Vec<Option<usize>>,
}

impl<'a> Subject<'a> {
    /// The same shift, helped by the courier's earlier ones.
    #[must_use]
    pub fn knowing(self, places: &'a KnownPlaces) -> Self {
        Self { places, ..self }
    }

    /// Analyses the shift with its labels binding. A checked shift has no visit but those labelled,
    /// whatever a later model finds.
    ///
    /// # Errors
    /// If the recording is empty or too long.
    pub fn analyse(&self, labels: &Labels) -> Result<Analysis<'a>, RecordingError> {
        let (mut corrections, names): (Vec<_>, Vec<_>) =
            (labels.corrections().collect(), labels.names().collect());
        let run = |corrections: &[Correction]| {
            analyze(
                self.recording,
                self.model,
                self.map,
                Given { corrections, names: &names, places: self.places, progress: None },
            )
        };
        let analysis = run(&corrections)?;
        let unbound = || {
            analysis.report.stops.iter().filter(|stop| {
                stop.decided_by != DecidedBy::Person && long_stay(&analysis.report, stop.span).is_none()
            })
        };
        if !labels.checked || unbound().all(|stop| stop.label == Label::Other) {
            return Ok(analysis);
        }
        corrections.extend(unbound().map(|stop| Correction::Stop(stop.span, Label::Other)));
        run(&corrections)
    }

    /// Analyses the shift, and finds what a person should look at.
    ///
    /// # Errors
    /// If the recording is empty or too long.
    pub fn review(&self, labels: &Labels) -> Result<Review<'a>, RecordingError> {
        let analysis = self.analyse(labels)?;
        let stops: Vec<_> = analysis.report.stops.iter().map(|stop| self.trace(stop, labels)).collect();
        let platform_stops = platform::line_up(&labels.platform_times, &analysis.report.stops);
        let mut review = Review { analysis, stops, doubts: Vec::new(), queue: Vec::new(), platform_stops };
        review.doubts = (0..review.stops.len())
            .map(|stop| doubts::about(stop, &review, labels, self.is_audited))
            .collect();
        review.queue = doubts::queue(&review, labels);
        Ok(review)
    }

    /// Finds where a stop's label came from.
    fn trace(&self, stop: &LabelledStop, labels: &Labels) -> TrueStop {
        let meets = |span| stop.span.overlap(span).is_some();
        let is_couriers = |said: &Correction| matches!(*said, Correction::Stop(span, _) if meets(span));
        let inferred = |by| TrueStop::new(stop.span, stop.label, by);
        match labels.stops.iter().find(|given| meets(given.span)) {
            Some(&given) => TrueStop { span: stop.span, ..given },
            None if self.recording.said.corrections.iter().any(is_couriers) => inferred(Source::Courier),
            None if stop.decided_by == DecidedBy::Forest => inferred(Source::Model),
            None => inferred(Source::Rules),
        }
    }
}

/// The stay of over an hour that a stop is part of, if nobody has said what that was. Silences and
/// drift can cut one stay into many stops.
fn long_stay(report: &Report, stop: Span) -> Option<Span> {
    let later = report.timeline.partition_point(|period| period.span.end <= stop.start);
    let is_long = |period: &&Period| period.reason == Some(GapReason::LongStay);
    report.timeline.get(later).filter(is_long)?;
    let is_unknown = |period: &&Period| period.reason.is_some();
    let first = report.timeline[..=later].iter().rev().take_while(is_unknown).filter(is_long).last()?;
    let last = report.timeline[later..].iter().take_while(is_unknown).filter(is_long).last()?;
    Some(Span::new(first.span.start, last.span.end))
}
