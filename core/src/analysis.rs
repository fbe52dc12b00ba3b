//! Runs the stages in order.

use crate::detect::{self, Settings};
use crate::episodes::{self, Episode};
use crate::features::{self, Stop};
use crate::gait::{self, GaitForest, Leg};
use crate::labelling;
use crate::map::Map;
use crate::memory::{Gazetteer, KnownPlaces, Sighting};
use crate::model::Model;
use crate::naming::{self, Namer};
use crate::recording::{Correction, Label, Naming, Press, Recording};
use crate::report::{self, DecidedBy, LabelledStop, Report};
use crate::rules::{self, Event};
use crate::stays::Stays;
use crate::time::Span;
use crate::track::{RecordingError, Track};

/// A phone that has travelled less than this has visited nobody, whatever its stops look like.
const MIN_TRAVEL_M: f64 = 100.0;

/// What is known of a shift beside its samples. A list of corrections converts to it.
#[derive(Clone, Copy, Debug)]
pub struct Given<'a> {
    /// What people have said of its stops and breaks.
    pub corrections: &'a [Correction],
    /// The restaurants that people have chosen for its pickups.
    pub names: &'a [Naming],
    /// The courier's earlier shifts.
    pub places: &'a KnownPlaces,
}

impl Given<'_> {
    /// A shift that stands alone, and that nobody has corrected.
    pub const NOTHING: Self = Self { corrections: &[], names: &[], places: KnownPlaces::NONE };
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
    /// The cleaned track.
    pub track: Track<'a>,
    /// Its legs and their gaits.
    pub legs: Vec<Leg>,
    /// The stops and their features, in the order of the report's stops.
    pub stops: Vec<Stop>,
    /// For each stop, the latest button press that was taken to mean it.
    pub presses: Vec<Option<Press>>,
    /// What this shift adds to the courier's [`KnownPlaces`]. It does not depend on those.
    pub sightings: Vec<Sighting>,
    /// The result.
    pub report: Report,
}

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
                episodes,
                breaks,
                stops,
            },
            legs,
        )
    }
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
    Ok(analyze_track(Track::new(recording)?, recording.presses(), model, map, given.into()))
}

fn analyze_track<'a>(
    track: Track<'a>,
    presses: &[Press],
    model: &Model,
    map: Option<&Map>,
    given: Given,
) -> Analysis<'a> {
    let (survey, legs) = Survey::new(&track, model.gait(), map, given.corrections);
    let views: Vec<_> = survey.stops.iter().map(|stop| model.judge(&stop.features)).collect();
    let presses = labelling::pressed(&survey.stops, &views, presses);
    let distance_m = report::distance_m(&track, &legs, &survey.episodes);
    let mut events = labelling::events(&survey, &views);
    for (stop, press) in events.iter_mut().filter_map(Event::stop_mut).zip(&presses) {
        stop.pressed = press.map(|press| press.label);
        stop.may_be_visit &= distance_m >= MIN_TRAVEL_M;
    }

    let sightings = labelling::sightings(&events, model.costs(), given.names, &track.projection);
    let gazetteer = Gazetteer::new(&sightings, given.places, track.span.start, &track.projection);
    labelling::look_up_places(&mut events, &gazetteer);
    let (decisions, posterior) = rules::decode(&events, model.costs());

    let namer = map.map(|map| Namer {
        map,
        track: &track,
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
    let timeline = report::timeline(&survey, &decisions);
    let mut report = Report {
        span: track.span,
        stops: labelled.collect(),
        totals: report::Totals::of(&timeline, distance_m),
        fixes: track.counts,
        warnings: Vec::new(),
        model: model.id(),
        deliveries,
        partial_deliveries,
        timeline,
    };
    report.warnings = report::warnings(&track, &legs, &report, map);
    Analysis { track, legs, stops: survey.stops, presses, sightings, report }
}
