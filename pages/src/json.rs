//! A shift as one line of JSON.

use doorstep_core::report::Report;
use serde::Serialize;

use crate::clock::Clock;
use crate::{ShownShift, text};

#[derive(Serialize)]
struct Line<'a> {
    source: &'a str,
    day: String,
    time_zone: String,
    #[serde(flatten)]
    report: &'a Report,
    notes: Vec<String>,
}

/// The report's own keys, with `source`, `day`, `time_zone` and `notes`, and no line break.
///
/// `day` is the local date of the start. `time_zone` is an IANA name or, for a zone that has none,
/// an offset such as `+03:00`.
pub fn json(shift: &ShownShift) -> String {
    let clock = Clock::of(shift);
    text::json_line(&Line {
        source: shift.source,
        day: clock.day().to_string(),
        time_zone: clock.zone_id(),
        report: shift.report,
        notes: shift.notes.iter().map(ToString::to_string).collect(),
    })
}
