//! A shift as plain text.

use comfy_table::{CellAlignment, Table, presets};
use doorstep_core::report::Report;
use doorstep_words::amounts::length;
use doorstep_words::{Language, say, text};

use crate::clock::Clock;
use crate::entries::{Entries, Entry};
use crate::{ShownShift, text, words};

/// What a courier reads in a terminal: the stops and gaps in local time, the totals, and what the
/// analysis lacked. It ends with a line break.
pub fn table(shift: &ShownShift) -> String {
    let (clock, entries, language) = (Clock::of(shift), Entries::of(shift.report), shift.language);
    let mut parts = vec![format!(
        "{}\n{}, {}\n{}",
        text::visible(shift.source),
        clock.day_in_words(),
        clock.span(shift.report.span),
        say!(language, shift_times_are_in, zone = clock.zone_in_words()),
    )];
    parts.push(list(&entries.listed, clock));
    parts.extend(words::halts(&entries.halts).map(|halts| language.say(&halts)));
    parts.push(totals(shift.report, language));
    let remarks: Vec<_> = shift.remarks().into_iter().map(|note| say!(language, shift_note, note)).collect();
    parts.extend((!remarks.is_empty()).then(|| remarks.join("\n")));
    parts.join("\n\n") + "\n"
}

fn list(entries: &[Entry], clock: Clock) -> String {
    let language = clock.language;
    if entries.is_empty() {
        return say!(language, shift_no_stops);
    }
    let mut table = Table::new();
    table.set_header([
        "#".into(),
        say!(language, column_from),
        say!(language, column_to),
        say!(language, column_length),
        say!(language, column_what),
        say!(language, column_labelled_by),
    ]);
    table.add_rows(entries.iter().map(|entry| {
        [
            entry.stop.map(|(number, _)| number.to_string()).unwrap_or_default(),
            clock.time(entry.span.start),
            clock.time(entry.span.end),
            language.say(&length(entry.span.seconds())),
            language.say(&entry.description()),
            entry.stop.map(|(_, stop)| language.say(&words::basis(stop))).unwrap_or_default(),
        ]
    }));
    in_columns(table, &[0, 3])
}

fn totals(report: &Report, language: Language) -> String {
    let totals = report.totals;
    let lengths_s = [
        (say!(language, working), totals.working_s),
        (format!("  {}", say!(language, shift_of_which_delivery)), totals.delivery_s),
        (say!(language, waiting_at_restaurants), totals.at_restaurant_s),
        (say!(language, waiting_between_orders), totals.idle_s),
        (say!(language, unknown), totals.unknown_s),
        (say!(language, off_duty), totals.off_duty_s),
        (say!(language, shift_whole), report.span.seconds()),
    ];
    let mut table = Table::new();
    table.add_rows(lengths_s.map(|(name, seconds)| [name, language.say(&length(seconds))]));
    let deliveries =
        say!(language, name_and_detail, name = text!(deliveries), detail = words::deliveries(report));
    let distance =
        say!(language, name_and_detail, name = text!(shift_distance), detail = words::distance(report));
    format!("{}\n\n{deliveries}\n{distance}", in_columns(table, &[1]))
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
