//! Google Maps' Timeline: the export from an Android phone or an iPhone, and Takeout's `Records.json`.

use doorstep_core::Time;

use super::json::{self, Dialect, Object};
use super::points::{Point, Points};
use crate::bundle::Bundle;
use crate::error::{ImportError, SourceProblem};
use crate::foreign::Foreign;
use crate::limits;
use crate::note::Note;

/// An export has the phone's own fixes for its last weeks at most. Google's outline of the route goes
/// back further, but is timed to the minute.
struct Timeline {
    takes_the_outline: bool,
    has_outline: bool,
}

pub(super) fn read(bundle: &mut Bundle, mut points: Points) -> Result<(), ImportError> {
    let mut timeline = Timeline { takes_the_outline: false, has_outline: false };
    let mut pass = |timeline: &mut Timeline, points: &mut Points| {
        json::read(bundle.text(points.member, limits::POSITIONS_MB)?, 0, timeline, points)
    };
    pass(&mut timeline, &mut points)?;
    match (points.imported.recording.fixes().is_empty(), timeline.has_outline) {
        (true, false) => {
            return Err(ImportError::in_file(&points.member.path, SourceProblem::NotRead(Foreign::Unknown)));
        }
        (true, true) => {
            timeline.takes_the_outline = true;
            pass(&mut timeline, &mut points)?;
            points.imported.notes.push(Note::OnlyAnOutline);
        }
        (false, true) => points.imported.notes.push(Note::OutlineNotRead),
        (false, false) => {}
    }
    points.finish()
}

impl Dialect for Timeline {
    const KEYS: &[&str] = &[
        "latLng",
        "latitudeE7",
        "longitudeE7",
        "timestamp",
        "timestampMs",
        "accuracyMeters",
        "accuracy",
        "speedMetersPerSecond",
        "point",
        "time",
        "startTime",
        "durationMinutesOffsetFromStartTime",
    ];

    fn take(&mut self, object: &Object, outer: &[Object], points: &mut Points) -> Result<(), ImportError> {
        self.has_outline |= object.get("point").is_some();
        let (place, time) = if self.takes_the_outline {
            (object.get("point").and_then(degrees), outline_time(object, outer))
        } else {
            let scaled = |key| Some(format!("{}e-7", object.get(key)?));
            let place =
                object.get("latLng").and_then(degrees).or(scaled("latitudeE7").zip(scaled("longitudeE7")));
            (place, Some(object.text(&["timestamp", "timestampMs"])).filter(|time| !time.is_empty()))
        };
        // Places with no time are Google's guesses at visits, and at home and work.
        let Some(((lat, lon), time)) = place.zip(time) else { return Ok(()) };
        let (accuracy, speed) =
            (object.text(&["accuracyMeters", "accuracy"]), object.text(&["speedMetersPerSecond"]));
        points.add(Point { line: object.line, lat, lon, time, accuracy, speed, ..Point::default() })
    }
}

/// From `50.85°, 4.35°` or `geo:50.85,4.35`.
fn degrees(text: &str) -> Option<(String, String)> {
    let (lat, lon) = text
        .trim_start_matches("geo:")
        .split_once(", ")
        .or(text.trim_start_matches("geo:").split_once(','))?;
    let bare = |number: &str| number.trim_matches(|it: char| !it.is_ascii_digit() && it != '-').to_owned();
    Some((bare(lat), bare(lon)))
}

/// An iPhone counts minutes from the start of the path.
fn outline_time(point: &Object, outer: &[Object]) -> Option<String> {
    let from_the_start = || {
        let start: jiff::Timestamp = outer.last()?.get("startTime")?.parse().ok()?;
        let minutes: f64 = point.get("durationMinutesOffsetFromStartTime")?.parse().ok()?;
        Some(Time::from(start).plus_s(60.0 * minutes).to_string())
    };
    point.get("time").map(str::to_owned).or_else(from_the_start)
}
