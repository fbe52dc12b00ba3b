//! OwnTracks: its recorder's `.rec` file, which has one message a line after a time and a topic, or
//! the same messages as plain JSON.

use std::io::{BufRead, BufReader};

use super::json::{self, Dialect, Object};
use super::points::{Point, Points};
use crate::bundle::Bundle;
use crate::error::{ImportError, SourceProblem};
use crate::limits;
use crate::note::Skip;

struct OwnTracks;

pub(super) fn read(bundle: &mut Bundle, mut points: Points) -> Result<(), ImportError> {
    let is_json = bundle.head(points.member)?.trim_start().starts_with(['{', '[']);
    let text = bundle.text(points.member, limits::POSITIONS_MB)?;
    if is_json {
        json::read(text, 0, &mut OwnTracks, &mut points)?;
        return points.finish();
    }
    let (mut lines, mut line) = (BufReader::new(text), String::new());
    for above in 0.. {
        line.clear();
        lines.get_mut().start_item();
        if lines.read_line(&mut line).map_err(|error| points.error(above + 1, SourceProblem::from(error)))?
            == 0
        {
            break;
        }
        if let Some(start) = line.find('{') {
            json::read(line[start..].trim_end().as_bytes(), above, &mut OwnTracks, &mut points)?;
        } else if lines.get_ref().is_unfinished() {
            points.skipped.skip(Skip::CutOff, above + 1);
        }
    }
    points.finish()
}

impl Dialect for OwnTracks {
    const KEYS: &[&str] = &["_type", "lat", "lon", "tst", "acc", "vel"];

    fn take(&mut self, object: &Object, _: &[Object], points: &mut Points) -> Result<(), ImportError> {
        // A region has a place and a time too, but the time is when it was drawn.
        if object.get("_type").map_or(object.get("lat").is_none(), |kind| kind != "location") {
            return Ok(());
        }
        let speed_kmh = object.get("vel").and_then(|speed| speed.parse::<f64>().ok());
        points.add(Point {
            line: object.line,
            lat: object.text(&["lat"]),
            lon: object.text(&["lon"]),
            time: object.text(&["tst"]),
            accuracy: object.text(&["acc"]),
            speed: speed_kmh.map(|speed| (speed / 3.6).to_string()).unwrap_or_default(),
            ..Point::default()
        })
    }
}
