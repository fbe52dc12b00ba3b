//! Runs the stages in order.

use crate::features::Stop;
use crate::labelling;
use crate::map::Map;
use crate::memory::{Gazetteer, KnownPlaces, Sighting};
use crate::model::Model;
use crate::naming::{self, Namer};
use crate::recording::{Correction, Label, Naming, Press, Recording};
use crate::report::{self, DecidedBy, LabelledStop, Report};
use crate::rules::Event;
use crate::survey::{Progress, Survey};
use crate::time::Span;
use crate::track::{RecordingError, Samples};

/// What is known of a shift beside its recording. A list of corrections converts to it.
#[derive(Clone, Copy, Debug)]
pub struct Given<'a> {
    /// What others have said of its stops and breaks. It goes over what the courier [said](Recording::said).
    pub corrections: &'a [Correction],
    /// The restaurants that people have chosen for its pickups.
    pub names: &'a [Naming],
    /// The courier's earlier shifts.
    pub places: &'a KnownPlaces,
    /// For a shift that is analysed again and again as it grows. It changes no result.
    pub progress: Option<&'a Progress>,
}

impl Given<'_> {
    /// A shift that stands alone, and that nobody has corrected.
    pub const NOTHING: Self =
        Self { corrections: &[], names: &[], places: KnownPlaces::NONE, progress: None };
}

impl<'a> From<&'a [Correction]> for Given<'a> {
    fn from(corrections: &'a [Correction]) -> Self {
        Self { corrections, ..Self::NOTHING }
    }
}

impl<'a, const COUNT: usize> From<&'a [Correction; COUNT]> for Given<'a> {
    fn from(corrections: &'a [Correction; COUNT]) -> Self {
        corrections.as_slice().into()
    }
}

impl<'a> From<&'a Vec<Correction>> for Given<'a> {
    fn from(corrections: &'a Vec<Correction>) -> Self {
        corrections.as_slice().into()
    }
}

/// A report, with what the stages found on the way to it.
#[derive(Clone, Debug)]
pub struct Analysis<'a> {
    /// The samples in order, from which the track can be made.
    pub samples: Samples<'a>,
    /// The stops and their features, in the order of the report's stops.
    pub stops: Vec<Stop>,
    /// For each stop, the latest button press that was taken to mean it.
    pub presses: Vec<Option<Press>>,
    /// What this shift adds to the courier's [`KnownPlaces`]. It does not depend on those.
    pub sightings: Vec<Sighting>,
    /// The end of a forgotten shift, which counts as off duty until the courier confirms it.
    pub unconfirmed: Option<Span>,
    /// The stops, the timeline and the totals.
    pub report: Report,
}

/// Analyses a shift, finished or not. The result depends on nothing but the arguments. The last is
/// a [`Given`], or just the corrections.
///
/// # Errors
/// If the recording is empty or too long.
pub fn analyze<'a, 'b>(
    recording: &'a Recording,
    model: &Model,
    map: Option<&Map>,
    given: impl Into<Given<'b>>,
) -> Result<Analysis<'a>, RecordingError> {
    let (given, said) = (given.into(), &recording.said);
    let (mut corrections, names) =
        ([&said.corrections, given.corrections].concat(), [&said.names, given.names].concat());
    let run = |samples, corrections: &[Correction]| {
        run_stages(samples, recording, model, map, Given { corrections, names: &names, ..given })
    };
    let whole = run(Samples::new(recording)?, &corrections);
    if !said.awaits_confirmation {
        return Ok(whole);
    }
    let tail = report::after_the_last_hand_over(&whole.report);
    corrections.push(Correction::OffDuty(tail));
    Ok(Analysis { unconfirmed: Some(tail), ..run(whole.samples, &corrections) })
}

fn run_stages<'a>(
    samples: Samples<'a>,
    recording: &Recording,
    model: &Model,
    map: Option<&Map>,
    given: Given,
) -> Analysis<'a> {
    let survey = match given.progress {
        Some(progress) => progress.survey(&samples, model, map, given.corrections),
        None => Survey::new(&samples, model.gait(), map, given.corrections),
    };
    let views = model.judge_all(survey.stops.iter().map(|stop| &stop.features));
    let presses = labelling::pressed(&survey.stops, &views, recording.presses());
    let mut events = labelling::events(&survey, &views);
    for (stop, press) in events.iter_mut().filter_map(Event::stop_mut).zip(&presses) {
        stop.pressed = press.map(|press| press.label);
    }

    let sightings = labelling::sightings(&events, model.costs(), given.names, &samples.projection);
    let gazetteer = Gazetteer::new(&sightings, given.places, samples.span.start, &samples.projection);
    let (decisions, posterior) = labelling::decide(&mut events, model.costs(), &gazetteer);

    let namer = map.map(|map| Namer {
        map,
        plane: samples.projection,
        good_accuracy_m: survey.good_accuracy_m,
        gazetteer: &gazetteer,
        sightings: &sightings,
        names: given.names,
    });
    let judged = events.iter().zip(decisions.iter().zip(posterior));
    let judged =
        judged.filter_map(|(event, (decision, posterior))| Some((event.stop()?, decision.label, posterior)));
    let labelled = survey.stops.iter().zip(judged).map(|(stop, (evidence, label, posterior))| {
        let food = namer
            .as_ref()
            .filter(|_| label == Label::Restaurant)
            .and_then(|namer| namer.restaurant(stop, posterior.restaurant));
        LabelledStop {
            span: stop.span,
            place: stop.place,
            probabilities: evidence.probabilities,
            decided_by: match evidence.given {
                Some(_) => DecidedBy::Person,
                None if label == evidence.probabilities.likeliest() => DecidedBy::Forest,
                None => DecidedBy::Rules,
            },
            name: food.map(|food| food.name.clone()).filter(|name| !name.is_empty()),
            osm_id: food.map(|food| food.id),
            may_disclose: food.is_some()
                && (evidence.given.is_some() || naming::is_surely_no_customer(stop, posterior, &sightings)),
            label,
            posterior,
        }
    });
    let (deliveries, partial_deliveries) = report::deliveries(&survey.episodes, &decisions);
    let timeline = report::timeline(&survey, &decisions, &recording.said.halts);
    let mut report = Report {
        span: samples.span,
        stops: labelled.collect(),
        totals: report::Totals::of(&timeline, survey.distance_m),
        fixes: survey.counts,
        warnings: Vec::new(),
        model: model.id(),
        deliveries,
        partial_deliveries,
        timeline,
    };
    report.warnings = report::warnings(&samples, &survey, &report, map);
    Analysis { samples, stops: survey.stops, presses, sightings, unconfirmed: None, report }
}
