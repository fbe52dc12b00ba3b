//! Recordings whose truth is known.

use std::collections::BTreeMap;
use std::path::Path;

use doorstep_core::map::Map;
use doorstep_core::{
    Analysis, Fix, Given, KnownPlaces, Label, Model, Recording, RecordingError, Span, Time, analyze,
};
use doorstep_labels::{Labels, TrueStop};
use rayon::prelude::*;

use crate::rows::true_stop;
use crate::{Condition, LearnError};

/// A shift with restaurants and customers labelled.
#[derive(Clone, Debug)]
pub struct LabelledShift<'a> {
    /// What to call it in messages and exports.
    pub name: String,
    /// The samples, without what the courier said of them.
    pub recording: Recording,
    /// What really happened at each stop.
    pub labels: Labels,
    /// The map that covers it.
    pub map: Option<&'a Map>,
    /// The checksum of the recording as it is in its file. A shift that has no file has none.
    pub checksum: Option<u32>,
}

impl<'a> LabelledShift<'a> {
    /// A shift that is only in memory.
    pub fn new(name: String, recording: Recording, labels: Labels, map: Option<&'a Map>) -> Self {
        Self { name, recording, labels, map, checksum: None }
    }

    /// Whether a stop has its label from a model, with nobody's word for it.
    pub(crate) fn is_only_the_models_word(&self, stop: Span) -> bool {
        let stops = &self.labels.stops;
        // Where a person listed the visits, what is not listed is no visit by that person's word.
        true_stop(stop, stops)
            .map_or_else(|| stops.iter().any(|stop| stop.by.is_inferred()), |real| real.by.is_inferred())
    }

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

/// For each courier, the numbers of their shifts in time order. The couriers are in order of appearance.
pub(crate) fn by_courier(shifts: &[&LabelledShift]) -> Vec<Vec<usize>> {
    let (mut numbers, mut couriers) = (BTreeMap::new(), Vec::<Vec<usize>>::new());
    for (number, shift) in shifts.iter().enumerate() {
        let courier = *numbers.entry(shift.labels.courier_key(&shift.name)).or_insert(couriers.len());
        couriers.resize(couriers.len().max(courier + 1), Vec::new());
        couriers[courier].push(number);
    }
    for own in &mut couriers {
        own.sort_by_key(|&number| shifts[number].labels.stops.first().map(|stop| stop.span.start));
    }
    couriers
}

/// Analyses one courier's shifts as a phone would, each with the places of those before it. The model
/// is shown no label and no button press. Shifts with no pseudonym may be anybody's, so they stand alone.
pub(crate) fn in_turn<T>(
    career: &[&LabelledShift],
    model: &Model,
    condition: Condition,
    take: impl Fn(&LabelledShift, Analysis) -> T,
) -> Result<Vec<T>, LearnError> {
    let mut places = KnownPlaces::default();
    let next = |shift: &&LabelledShift| {
        let (recording, map) = condition.apply(&shift.recording, shift.map);
        let given = Given { places: &places, ..Given::NOTHING };
        let analysis = analyze(&recording, model, map, given).map_err(|error| shift.failure(error))?;
        if condition.memory && shift.labels.pseudonym().is_some() {
            places.remember(&analysis.sightings);
        }
        Ok(take(shift, analysis))
    };
    career.iter().map(next).collect()
}

/// The same for the shifts of many couriers, on all cores. The results are in the order of the shifts.
pub(crate) fn each_in_turn<T: Send>(
    shifts: &[&LabelledShift],
    model: &Model,
    condition: Condition,
    take: impl Fn(&LabelledShift, Analysis) -> T + Sync,
) -> Result<Vec<T>, LearnError> {
    let of_courier = |own: Vec<usize>| {
        let career: Vec<_> = own.iter().map(|&number| shifts[number]).collect();
        Ok(own.into_iter().zip(in_turn(&career, model, condition, &take)?).collect())
    };
    let couriers: Vec<Vec<_>> =
        by_courier(shifts).into_par_iter().map(of_courier).collect::<Result<_, LearnError>>()?;
    let mut results: Vec<_> = couriers.into_iter().flatten().collect();
    results.sort_by_key(|&(number, _)| number);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}

/// A trace that says when the driver was on foot, but not what for.
#[derive(Clone, Debug)]
pub struct VisitTrace {
    /// The van's fixes.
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
