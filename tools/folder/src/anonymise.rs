//! A copy of a recording that shows a fault without showing who rode where.
//!
//! Moving and turning a route hides little: its corners can be laid back on a street map. So each ride
//! is steered anew at random, which keeps every speed and no corner. Stops stay rigid, so the detector
//! sees in them what it saw before.

use doorstep_core::report::Report;
use doorstep_core::track::Track;
use std::f32::consts::TAU;

use doorstep_core::track::Gap;
use doorstep_core::{
    Correction, Fix, KnownPlaces, LatLon, Metres, MotionSecond, Press, Projection, Recording, Span, Time,
};
use doorstep_labels::{Labels, TrueGait, TrueStop, same_stop};
use doorstep_protocol::journal::{Details, compose_journal};
use doorstep_review::Subject;
use rand::{Rng, RngExt};

use crate::{FolderError, ShiftFile};

/// The open Atlantic.
const NOWHERE: LatLon = LatLon { lat: 30.0, lon: -40.0 };
/// Every copy starts at noon on 1 January 2001, in UTC.
const START_MINUTE: i64 = 16_305_840;
/// A ride gets a new curve after this distance.
const CURVE_M: f32 = 120.0;
/// No curve is sharper than a circle of this radius.
const TIGHTEST_M: f32 = 70.0;
/// The way in and out stay rigid with their stop for this long.
const APPROACH_S: f64 = 6.0;
/// Slower steps may be the receiver's noise. Steered all one way, they would add up to a ride.
const RIDING_MPS: f32 = 1.5;
/// A fix that the analysis dropped is put no farther from the track, as it may be the courier's home.
const STRAY_M: f32 = 2000.0;
/// By chance a route can come out much like the real one, so the most unlike of this many is taken.
const ROUTES: usize = 4;

/// A recording without its name, place and date, and how well it still shows the original's stops.
#[derive(Clone, Debug)]
pub struct Anonymous {
    /// A journal with no name, no real place or date, and no raw accelerometer.
    pub journal: Vec<u8>,
    /// Its labels, without the courier, the platform and the restaurants.
    pub labels: Labels,
    /// How many stops the original has.
    pub stops: usize,
    /// How many of them the copy has too.
    pub found_again: usize,
    /// How many of those get the same label there.
    pub labelled_alike: usize,
}

/// A place on the real track, where that lies in the copy, and how far the copy is turned there.
#[derive(Clone, Copy)]
struct Anchor {
    real: Metres,
    bent: Metres,
    angle: f32,
    /// How a fix strays from the smoothed track shows the corners too, so on a ride that is dropped.
    steered_fix: Option<Metres>,
}

/// Makes the copy. Whoever can repeat `rng` can undo it.
///
/// # Errors
/// If the recording is empty or too long.
pub fn anonymise(shift: &ShiftFile, subject: &Subject, rng: &mut impl Rng) -> Result<Anonymous, FolderError> {
    let refuse = |error| FolderError::at(&shift.path, error);
    let analysis = subject.analyse(&Labels::default()).map_err(refuse)?;
    let track = &analysis.samples.track();
    let routes = (0..ROUTES).map(|_| bend(track, &analysis.report, rng));
    let anchors = routes.max_by(|a, b| distortion_m(a).total_cmp(&distortion_m(b))).unwrap_or_default();
    // Whole minutes, so that motion summaries and the platform's times keep their places.
    let back_s = 60 * (track.span.start.unix_ms().div_euclid(60_000) - START_MINUTE);
    let time = |time: Time| time.plus_s(-back_s as f64);
    let span = |span: Span| Span::new(time(span.start), time(span.end));
    let is_inside = |time: Time| (track.span.start.plus_s(-1.0)..=track.span.end).contains(&time);

    let (original, mut copy, sea) = (subject.recording, Recording::default(), Projection::around(NOWHERE));
    for fix in original.fixes().iter().filter(|fix| is_inside(fix.time())) {
        let Some(place) = fix.place().map(|place| track.projection.to_metres(place)) else { continue };
        let before = track.points.partition_point(|point| track.time(point) <= fix.time()).saturating_sub(1);
        // With no usable fix at all there is no track to follow, and no shape worth keeping.
        let at = anchors.get(before).map_or(Metres::zeros(), |anchor| {
            let stray = if anchor.steered_fix == Some(place) { Metres::zeros() } else { place - anchor.real };
            anchor.bent + turned(stray.cap_magnitude(STRAY_M), anchor.angle)
        });
        let moved = Fix::new(time(fix.time()), sea.to_lat_lon(at))
            .with_accuracy_m(fix.accuracy_m().map(f64::from))
            .with_speed_mps(fix.speed_mps().map(f64::from));
        copy.push_fix(moved.with_mock(fix.is_mock()));
    }
    for second in original.motion().iter().filter(|second| is_inside(second.start())) {
        copy.push_motion(MotionSecond::from_parts(
            (time(second.start()).unix_ms() / 1000) as u32,
            second.to_parts().1,
        ));
    }
    original.presses().iter().for_each(|&press| copy.push_press(Press { time: time(press.time), ..press }));
    original.outages().iter().for_each(|&gap| copy.push_outage(Gap { span: span(gap.span), ..gap }));
    copy.set_span(span(track.span));
    let correction = |said: &Correction| match *said {
        Correction::Stop(old, label) => Correction::Stop(span(old), label),
        Correction::OffDuty(old) => Correction::OffDuty(span(old)),
    };
    copy.said.corrections = original.said.corrections.iter().map(correction).collect();
    copy.said.awaits_confirmation = original.said.awaits_confirmation;

    let again = Subject { recording: &copy, places: KnownPlaces::NONE, map: None, ..*subject };
    let again = again.analyse(&Labels::default()).map_err(refuse)?.report.stops;
    let twins = analysis.report.stops.iter().filter_map(|stop| {
        again.iter().find(|twin| same_stop(span(stop.span), twin.span)).map(|twin| twin.label == stop.label)
    });
    let (old, details) = (&shift.labels, Details { time_zone: "UTC".into(), ..Details::default() });
    Ok(Anonymous {
        journal: compose_journal(&copy, span(track.span), details),
        labels: Labels {
            simulated: old.simulated,
            checked: old.checked,
            checked_by_record: old.checked_by_record,
            stops: old
                .stops
                .iter()
                .map(|&stop| TrueStop { span: span(stop.span), restaurant: None, ..stop })
                .collect(),
            off_duty: old.off_duty.iter().copied().map(span).collect(),
            platform_times: (old.platform_times.iter())
                .map(|&shown| shown.later_by(time(shown.minute).seconds_since(shown.minute)))
                .collect(),
            gaits: old.gaits.iter().map(|&run| TrueGait { span: span(run.span), ..run }).collect(),
            ..Labels::default()
        },
        stops: analysis.report.stops.len(),
        found_again: twins.clone().count(),
        labelled_alike: twins.filter(|&alike| alike).count(),
    })
}

/// An anchor for each point of the track.
fn bend(track: &Track, report: &Report, rng: &mut impl Rng) -> Vec<Anchor> {
    let Some(first) = track.points.first() else { return Vec::new() };
    let angle = rng.random_range(0.0..TAU);
    let mut anchor = Anchor { real: first.at, bent: Metres::zeros(), angle, steered_fix: None };
    let (mut heading, mut curve_left_m, mut turn_per_m) = (None, 0.0, 0.0);
    let mut stops = report.stops.iter().map(|stop| stop.span).peekable();
    let mut anchors = Vec::new();
    for (before, point) in std::iter::once(first).chain(&track.points).zip(&track.points) {
        let (time, step) = (track.time(point), point.at - before.at);
        while stops.next_if(|stop| time.seconds_since(stop.end) > APPROACH_S).is_some() {}
        anchor.steered_fix = None;
        if stops.peek().is_some_and(|stop| stop.start.seconds_since(time) <= APPROACH_S) {
            heading = None;
        } else if step.norm() > (RIDING_MPS * point.seconds_since(before)).min(CURVE_M / 10.0) {
            curve_left_m -= step.norm();
            if curve_left_m <= 0.0 {
                (curve_left_m, turn_per_m) = (CURVE_M, rng.random_range(-1.0..1.0) / TIGHTEST_M);
            }
            let real_heading = step.y.atan2(step.x);
            let heading = heading.get_or_insert(real_heading + anchor.angle);
            *heading += turn_per_m * step.norm();
            (anchor.angle, anchor.steered_fix) = (*heading - real_heading, Some(point.raw));
        }
        (anchor.real, anchor.bent) = (point.at, anchor.bent + turned(step, anchor.angle));
        anchors.push(anchor);
    }
    anchors
}

/// How much the distances between some points of the track have changed, in all.
fn distortion_m(anchors: &[Anchor]) -> f32 {
    let sample = || anchors.iter().step_by(anchors.len() / 32 + 1);
    let change_m = |a: &Anchor, b: &Anchor| ((a.real - b.real).norm() - (a.bent - b.bent).norm()).abs();
    sample().flat_map(|a| sample().map(move |b| change_m(a, b))).sum()
}

fn turned(step: Metres, angle: f32) -> Metres {
    let (sin, cos) = angle.sin_cos();
    Metres::new(cos * step.x - sin * step.y, sin * step.x + cos * step.y)
}
