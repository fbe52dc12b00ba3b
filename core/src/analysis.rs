//! Runs the stages in order.

use crate::detect::{self, Settings};
use crate::episodes::{self, Episode, Kind};
use crate::features::{self, Stop};
use crate::gait::{self, Leg};
use crate::map::{FoodPlace, Map};
use crate::model::Model;
use crate::recording::{Correction, Label, Press, Recording};
use crate::report::{self, DecidedBy, LabelledStop, Probabilities, Report};
use crate::rules::{self, Decision, Event};
use crate::track::{RecordingError, Track};

/// A phone that has travelled less than this has visited nobody, whatever its stops look like.
const MIN_TRAVEL_M: f64 = 100.0;
/// A tester presses the button up to this long after riding away.
const PRESS_AFTER_S: f64 = 60.0;
/// Or this long before the detected start.
const PRESS_BEFORE_S: f64 = 10.0;
/// A restaurant is named only if it is this near the stop.
const NAMED_WITHIN_M: f32 = 25.0;
/// And only if no other food place lies within this distance.
const RIVALS_WITHIN_M: f32 = 45.0;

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
    /// The result.
    pub report: Report,
}

/// Analyses a shift, finished or not. The result depends on nothing but the arguments.
///
/// # Errors
/// If the recording is empty or too long.
pub fn analyze<'a>(
    recording: &'a Recording,
    model: &Model,
    map: Option<&Map>,
    corrections: &[Correction],
) -> Result<Analysis<'a>, RecordingError> {
    let track = Track::new(recording)?;
    let legs = gait::classify(&track, &model.gait);
    let detected = detect::find_stops(&track, &legs, &Settings::default());
    let (episodes, breaks) = episodes::arrange(&track, &legs, &detected, corrections);
    let spans: Vec<_> = episodes.iter().filter(|episode| episode.is_stop()).map(|stop| stop.span).collect();
    let stops = features::measure(&track, &legs, &spans, map);
    let views: Vec<_> = stops.iter().map(|stop| model.judge(&stop.features)).collect();
    let presses = pressed(&stops, &views, recording.presses());
    let events = events(&episodes, &views, &presses);
    let distance_m = report::distance_m(&track, &legs, &episodes);
    let bound = (distance_m < MIN_TRAVEL_M).then(|| without_visits(&events));
    let decisions = rules::decode(bound.as_ref().unwrap_or(&events), track.span.end, model.longest_ride_s);

    let (deliveries, partial_deliveries) = report::deliveries(&episodes, &decisions);
    let timeline = report::timeline(track.span, &episodes, &decisions, &breaks);
    let report = Report {
        span: track.span,
        stops: label(&stops, &events, &decisions, map),
        totals: report::Totals::of(&timeline, distance_m),
        fixes: track.counts,
        warnings: report::warnings(&track, &stops, map),
        model: model.id(),
        deliveries,
        partial_deliveries,
        timeline,
    };
    Ok(Analysis { track, legs, stops, presses, report })
}

/// Lays the forest's view of each stop, and its press, among the gaps.
fn events(episodes: &[Episode], views: &[Probabilities], presses: &[Option<Press>]) -> Vec<Event> {
    let mut judged = views.iter().copied().zip(presses.iter().map(|press| press.map(|press| press.label)));
    let event = |episode: &Episode| {
        let Kind::Stop(given) = episode.kind else { return Some(Event::Blind(episode.span)) };
        let (probabilities, pressed) = judged.next()?;
        Some(Event::Stop { span: episode.span, probabilities, given, pressed })
    };
    episodes.iter().filter_map(event).collect()
}

/// Binds to `Other` every stop that no person has labelled.
fn without_visits(events: &[Event]) -> Vec<Event> {
    let mut events = events.to_vec();
    for event in &mut events {
        if let Event::Stop { given, .. } = event {
            given.get_or_insert(Label::Other);
        }
    }
    events
}

/// The latest press for each stop. A late press can fall on the red light after a visit, so it goes
/// to whichever of the stops in progress or just left best fits its label.
fn pressed(stops: &[Stop], views: &[Probabilities], presses: &[Press]) -> Vec<Option<Press>> {
    let mut presses = presses.to_vec();
    presses.sort_by_key(|press| (press.time, press.label as usize));
    let mut pressed = vec![None; stops.len()];
    for press @ Press { time, label } in presses {
        let first = stops.partition_point(|stop| time.seconds_since(stop.span.end) > PRESS_AFTER_S);
        let end = stops.partition_point(|stop| stop.span.start.seconds_since(time) <= PRESS_BEFORE_S);
        if let Some(meant) = (first..end).max_by(|&a, &b| views[a].of(label).total_cmp(&views[b].of(label))) {
            pressed[meant] = Some(press);
        }
    }
    pressed
}

fn label(stops: &[Stop], events: &[Event], decisions: &[Decision], map: Option<&Map>) -> Vec<LabelledStop> {
    let judged = events.iter().zip(decisions).filter_map(|(event, decision)| match *event {
        Event::Stop { probabilities, given, .. } => Some((probabilities, given, decision.label)),
        Event::Blind(_) => None,
    });
    let labelled = stops.iter().zip(judged).map(|(stop, (probabilities, given, label))| {
        let food = map.filter(|_| label == Label::Restaurant).and_then(|map| sole_food_place(stop, map));
        LabelledStop {
            span: stop.span,
            place: stop.place,
            decided_by: match given {
                Some(_) => DecidedBy::Person,
                None if label == probabilities.likeliest() => DecidedBy::Forest,
                None => DecidedBy::Rules,
            },
            name: food.map(|food| food.name.clone()).filter(|name| !name.is_empty()),
            osm_id: food.map(|food| food.id),
            label,
            probabilities,
        }
    });
    labelled.collect()
}

fn sole_food_place<'a>(stop: &Stop, map: &'a Map) -> Option<&'a FoodPlace> {
    let near: Vec<_> = map.around(stop.place?)?.food_within(RIVALS_WITHIN_M).collect();
    let &(food, _) = near.iter().find(|&&(_, metres)| metres <= NAMED_WITHIN_M)?;
    near.iter().all(|(other, _)| other.id == food.id).then_some(food)
}
