//! Ties phyphox's experiment time, which stands still during a pause, to the time of day.

use crate::Imported;
use crate::bundle::{Bundle, Member};
use crate::clock::{Anchor, Clock, zone_in};
use crate::error::{ImportError, TimeProblem};
use crate::note::Skip;
use crate::table::{Names, Table};
use doorstep_text::Number;

const ELAPSED: Names = &["experiment time", "experimenttime"];
const SYSTEM_TIME: Names = &["system time", "systemtime"];
const EVENT: Names = &["event"];

/// One anchor for each `START` in `meta/time.csv`.
pub(super) fn anchors(
    bundle: &mut Bundle,
    member: &Member,
    imported: &mut Imported,
) -> Result<Vec<Anchor>, ImportError> {
    let mut anchors = Vec::new();
    let Some(mut table) = Table::open(bundle, member, &[ELAPSED, SYSTEM_TIME, EVENT])? else {
        return Ok(anchors);
    };
    let (elapsed, system_time, event) =
        (table.required(ELAPSED)?, table.required(SYSTEM_TIME)?, table.required(EVENT)?);
    let as_text = table.optional(&["systemtimetext"])?;
    let mut is_running = false;
    while table.advance()? {
        // A lost `START` would move every later sample by the length of a pause.
        match table.cell(&event).to_ascii_uppercase().as_str() {
            "START" => is_running = true,
            "PAUSE" if std::mem::take(&mut is_running) => continue,
            _ => return Err(table.error(TimeProblem::BrokenAnchors)),
        }
        let elapsed_s = match Number::parse(table.cell(&elapsed)) {
            Some(number) if number.decimals >= 0 => number.value,
            Some(_) => return Err(table.error(TimeProblem::Rounded)),
            None => return Err(table.error(TimeProblem::Unreadable)),
        };
        let exact = |cell: &str| {
            let mut clock = Clock::new(imported.zone.as_ref(), &[]);
            let time = clock.read(cell, table.line()).map_err(|problem| table.error(problem))?;
            clock.finish(&member.path).map(|_| time)
        };
        let text = as_text.as_ref().map_or("", |column| table.cell(column));
        // A spreadsheet rounds the number and leaves the text alone.
        let start = exact(table.cell(&system_time)).or_else(|error| exact(text).map_err(|_| error))?;
        anchors.push(Anchor { elapsed_s, start });
        imported.zone = imported.zone.take().or_else(|| zone_in(text));
    }
    anchors.sort_by(|a, b| a.elapsed_s.total_cmp(&b.elapsed_s).then(a.start.cmp(&b.start)));
    let lost_a_row = table.skipped.has(Skip::NoTime) || table.skipped.has(Skip::CutOff);
    if lost_a_row || anchors.first().is_some_and(|first| first.elapsed_s >= 1.0) {
        return Err(ImportError::in_file(&member.path, TimeProblem::BrokenAnchors));
    }
    Ok(anchors)
}
