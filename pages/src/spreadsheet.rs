//! Timelines as CSV.

use doorstep_core::Label;
use doorstep_core::report::{LabelledStop, Period};
use serde::Serialize;

use crate::clock::Clock;
use crate::entries::Entries;
use crate::words::CountsAs;
use crate::{ShownShift, text};

#[rustfmt::skip]
const COLUMNS: [&str; 20] = [
    "source", "day", "time_zone",
    "start_local", "end_local", "start_utc", "end_utc", "seconds", "activity", "counts_as", "gap_reason",
    "stop", "label", "decided_by", "name", "lat", "lon", "p_restaurant", "p_customer", "p_other",
];

/// A header, and a row for each period of each timeline, so that `seconds` sums to the totals.
///
/// The columns from `stop` on are filled where the courier was at a restaurant, at a customer or
/// idle. Text that a spreadsheet would run as a formula gets an apostrophe in front.
#[expect(clippy::missing_panics_doc, clippy::expect_used, reason = "rows of one width, written to memory")]
pub fn csv(shifts: &[ShownShift]) -> String {
    let bytes = write(shifts).expect("every row is flat and has every column");
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The same as [`csv`] gives, for a spreadsheet whose decimal mark is a comma.
#[expect(clippy::missing_panics_doc, clippy::expect_used, reason = "rows of one width, written to memory")]
pub fn spreadsheet(shifts: &[ShownShift]) -> String {
    write(shifts).and_then(|plain| text::with_semicolons(&plain)).expect("every row has every column")
}

fn write(shifts: &[ShownShift]) -> csv::Result<Vec<u8>> {
    let mut writer = text::csv_writer(Vec::new());
    writer.write_record(COLUMNS)?;
    for shift in shifts {
        let (clock, entries) = (Clock::of(shift), Entries::of(shift.report));
        // A bare offset would start with a sign, as a formula does.
        let zone = shift.zone.iana_name().map_or_else(|| format!("UTC{}", clock.zone_id()), text::cell);
        let of_shift = (text::cell(shift.source), clock.day().to_string(), zone);
        for period in &shift.report.timeline {
            writer.serialize((&of_shift, of_period(period, clock), of_stop(entries.stop_in(period))))?;
        }
    }
    Ok(writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn of_period(&Period { span, activity, reason }: &Period, clock: Clock) -> impl Serialize {
    let local = (clock.iso(span.start), clock.iso(span.end));
    (local, span.start, span.end, span.seconds(), activity, CountsAs::of(activity), reason)
}

fn of_stop(numbered: Option<(usize, &LabelledStop)>) -> impl Serialize {
    let (number, stop) = numbered.unzip();
    let place = stop.and_then(|stop| stop.place).filter(|place| place.is_on_earth());
    (
        number,
        stop.map(|stop| stop.label),
        stop.map(|stop| stop.decided_by),
        stop.and_then(|stop| stop.name.as_deref()).map(text::cell),
        place.map(|place| format!("{:.6}", place.lat)),
        place.map(|place| format!("{:.6}", place.lon)),
        Label::ALL.map(|label| stop.map(|stop| stop.probabilities.of(label))),
    )
}
