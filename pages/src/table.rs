//! A shift as plain text.

use comfy_table::{CellAlignment, Table, presets};
use doorstep_core::report::Report;

use crate::clock::Clock;
use crate::entries::{Entries, Entry};
use crate::{ShownShift, text, words};

/// What a courier reads in a terminal: the stops and gaps in local time, the totals, and what the
/// analysis lacked. It ends with a line break.
pub fn table(shift: &ShownShift) -> String {
    let clock = Clock::of(shift);
    let entries = Entries::of(shift.report);
    let mut parts = vec![format!(
        "{}\n{}, {}\nTimes are in {}.",
        text::visible(shift.source),
        clock.day_in_words(),
        clock.span(shift.report.span),
        clock.zone_in_words(),
    )];
    parts.push(list(&entries.listed, clock));
    parts.extend(words::halts(&entries.halts));
    parts.push(totals(shift.report));
    let remarks = shift.remarks();
    parts.extend((!remarks.is_empty()).then(|| format!("Note: {}", remarks.join("\nNote: "))));
    parts.join("\n\n") + "\n"
}

fn list(entries: &[Entry], clock: Clock) -> String {
    if entries.is_empty() {
        return "No pickups, hand-overs or waits were found.".to_owned();
    }
    let mut table = Table::new();
    table.set_header(["#", "From", "To", "Length", "What", "Labelled by"]);
    table.add_rows(entries.iter().map(|entry| {
        [
            entry.stop.map(|(number, _)| number.to_string()).unwrap_or_default(),
            clock.time(entry.span.start),
            clock.time(entry.span.end),
            words::length(entry.span.seconds()),
            entry.description(),
            entry.stop.map(|(_, stop)| words::basis(stop)).unwrap_or_default(),
        ]
    }));
    in_columns(table, &[0, 3])
}

fn totals(report: &Report) -> String {
    let totals = report.totals;
    let lengths_s = [
        ("Working", totals.working_s),
        ("  of which delivery time", totals.delivery_s),
        ("Waiting at restaurants", totals.at_restaurant_s),
        ("Waiting between orders", totals.idle_s),
        ("Unknown", totals.unknown_s),
        ("Off duty", totals.off_duty_s),
        ("Whole shift", report.span.seconds()),
    ];
    let mut table = Table::new();
    table.add_rows(lengths_s.map(|(name, seconds)| [name.to_owned(), words::length(seconds)]));
    let (deliveries, distance) = (words::deliveries(report), words::distance(report));
    format!("{}\n\nDeliveries: {deliveries}\nDistance: {distance}", in_columns(table, &[1]))
}

/// Without rules or wrapping, so that a line can be searched for and pasted into a message.
fn in_columns(mut table: Table, of_numbers: &[usize]) -> String {
    table.load_style(presets::NOTHING);
    for (nth, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if of_numbers.contains(&nth) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}
