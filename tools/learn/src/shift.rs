//! Recordings whose truth is known.

use std::path::Path;

use doorstep_core::map::Map;
use doorstep_core::{Fix, Label, Recording, RecordingError, Span, Time};
use doorstep_labels::{Labels, TrueStop};

use crate::LearnError;

/// A shift with restaurants and customers labelled.
#[derive(Clone, Debug)]
pub struct LabelledShift<'a> {
    /// What to call it in messages and exports.
    pub name: String,
    /// The samples.
    pub recording: Recording,
    /// The truth.
    pub labels: Labels,
    /// The map that covers it.
    pub map: Option<&'a Map>,
}

impl LabelledShift<'_> {
    /// Whether any fix is marked as mock, which keeps a shift out of training.
    pub fn has_mock_fixes(&self) -> bool {
        self.recording.fixes().iter().any(Fix::is_mock)
    }

    /// Whether its labels are the whole truth, and its fixes came from the phone's own receiver.
    pub fn is_fit_to_learn_from(&self) -> bool {
        self.labels.checked && !self.has_mock_fixes()
    }

    /// The pickups and hand-overs.
    pub(crate) fn visits(&self) -> impl Iterator<Item = &TrueStop> {
        self.labels.stops.iter().filter(|stop| stop.label != Label::Other)
    }

    pub(crate) fn failure(&self, error: RecordingError) -> LearnError {
        LearnError::Recording { name: self.name.clone(), error }
    }
}

/// A trace that says when the driver was on foot, but not what for.
#[derive(Clone, Debug)]
pub struct VisitTrace {
    /// The samples.
    pub recording: Recording,
    /// The times on foot.
    pub visits: Vec<Span>,
    /// The times when the vehicle stood or crawled.
    pub halts: Vec<Span>,
}

impl VisitTrace {
    /// Joins a recording with its truth: a table of `start,end,label`, in Unix seconds, whose
    /// label is `visit` or `halt`.
    ///
    /// # Errors
    /// If the table cannot be read.
    pub fn with_truth(recording: Recording, truth: &Path) -> Result<Self, csv::Error> {
        #[derive(serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        enum Kind {
            Visit,
            Halt,
        }
        #[derive(serde::Deserialize)]
        struct Line {
            start: f64,
            end: f64,
            label: Kind,
        }
        let mut trace = Self { recording, visits: Vec::new(), halts: Vec::new() };
        let text = std::fs::read_to_string(truth)?.to_lowercase();
        let separator = text.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
        let mut table = csv::ReaderBuilder::new()
            .delimiter(separator)
            .flexible(true)
            .trim(csv::Trim::All)
            .from_reader(text.as_bytes());
        let header = table.headers()?.clone();
        for record in
            table.records().filter(|record| !record.as_ref().is_ok_and(|record| record.as_slice().is_empty()))
        {
            let Line { start, end, label } = record?.deserialize(Some(&header))?;
            let span = Span::new(Time::from_unix_s(start), Time::from_unix_s(end));
            match label {
                Kind::Visit => trace.visits.push(span),
                Kind::Halt => trace.halts.push(span),
            }
        }
        Ok(trace)
    }
}
