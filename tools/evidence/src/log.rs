//! The log as a table for programs, and as a page for staff.

use doorstep_core::Span;
use doorstep_folder::log::{Event, Line, Statement, Via};
use doorstep_folder::{Folder, FolderError};
use doorstep_pages::sheet;
use doorstep_words::{Language, Text, say, text};
use jiff::tz::{Offset, TimeZone};

use crate::table::{Cell, Table};

const HEADINGS: &[&str] = &["at", "who", "shift", "action", "via", "what", "start", "end", "value", "by"];
const MOST_ON_THE_PAGE: usize = 1000;
/// A change of more statements than this is only counted on the page.
const MOST_SPELT_OUT: usize = 4;

/// A row for each thing that was said, taken back or done.
pub(crate) fn table(folder: &Folder) -> Result<Table, FolderError> {
    let rows = folder.whole_log()?.into_iter().flat_map(|(shift, Line { at, who, event, .. })| {
        let row = |action: &str, via: Option<Via>, rest: [Cell; 5]| {
            let start = [
                Cell::time(Some(at.into()), Offset::UTC),
                Cell::text(Some(&who)),
                Cell::text(shift.as_ref()),
            ];
            start.into_iter().chain([Cell::text(Some(action)), Cell::code(via)]).chain(rest).collect()
        };
        let deed = |action, value: &str| {
            row(action, None, [Cell::Empty, Cell::Empty, Cell::Empty, Cell::text(Some(value)), Cell::Empty])
        };
        match &event {
            Event::Labels { via, removed, added } => {
                let said = removed.iter().map(|it| ("unsaid", it)).chain(added.iter().map(|it| ("said", it)));
                said.map(|(action, statement)| row(action, Some(*via), cells(statement))).collect()
            }
            Event::Removed(name) => vec![deed("removed", name)],
            Event::PutBack(name) => vec![deed("put_back", name)],
            Event::Deleted(name) => vec![deed("deleted", name)],
            Event::RecordsAdded(name) => vec![deed("records_added", name)],
            Event::Drawn(names) => names.iter().map(|name| deed("drawn", name)).collect(),
            Event::Terms(terms) => vec![deed("terms", &serde_json::json!(terms).to_string())],
        }
    });
    Ok(Table { name: "log", headings: HEADINGS, rows: rows.collect() })
}

fn cells(statement: &Statement) -> [Cell; 5] {
    let (what, span, value, by): (_, Option<Span>, _, _) = match statement {
        Statement::Stop(stop) => ("stop", Some(stop.span), Cell::code(stop.label), Cell::code(stop.by)),
        Statement::OffDuty(span) => ("off_duty", Some(*span), Cell::Empty, Cell::Empty),
        Statement::Courier(name) => ("courier", None, Cell::text(Some(name)), Cell::Empty),
        Statement::Platform(name) => ("platform", None, Cell::text(Some(name)), Cell::Empty),
        Statement::Vehicle(name) => ("vehicle", None, Cell::text(Some(name)), Cell::Empty),
        Statement::Checked => ("checked", None, Cell::Empty, Cell::text(Some("person"))),
        Statement::CheckedByRecord => ("checked", None, Cell::Empty, Cell::text(Some("record"))),
    };
    let [start, end] =
        [span.map(|it| it.start), span.map(|it| it.end)].map(|time| Cell::time(time, Offset::UTC));
    [Cell::text(Some(what)), start, end, value, by]
}

/// The latest lines, newest first, on the clock of `zone`.
///
/// # Errors
/// If the log cannot be read.
pub fn log_page(folder: &Folder, zone: &TimeZone, language: Language) -> Result<String, FolderError> {
    let rows = folder.whole_log()?.into_iter().rev().take(MOST_ON_THE_PAGE).map(|(shift, line)| {
        let at = zone.to_datetime(line.at);
        let when = Text::joined([Text::from(at.date()), at.strftime("%H:%M").to_string().into()], ", ");
        vec![when, line.who.into(), shift.unwrap_or_default().into(), in_words(&line.event, zone)]
    });
    let headings = [text!(log_when), text!(log_who), text!(column_shift), text!(log_what)];
    let body = sheet::listing(language, &text!(log_help, count = MOST_ON_THE_PAGE), headings, rows);
    Ok(sheet::page(language, &say!(language, log_title), &sheet::way_back(language), &body, &[]))
}

fn in_words(event: &Event, zone: &TimeZone) -> Text {
    let clock = |span: Span| zone.to_datetime(span.start.into()).strftime("%H:%M").to_string();
    let statement = |statement: &Statement| match statement {
        Statement::Stop(stop) => Text::joined([clock(stop.span).into(), Text::from(stop.label)], " "),
        Statement::OffDuty(span) => Text::joined([clock(*span).into(), text!(off_duty)], " "),
        Statement::Courier(name) | Statement::Platform(name) | Statement::Vehicle(name) => name.into(),
        Statement::Checked | Statement::CheckedByRecord => text!(state_checked),
    };
    let list = |statements: &[Statement]| match statements.len() {
        0 => None,
        count if count > MOST_SPELT_OUT => Some(text!(log_many, count)),
        _ => Some(Text::joined(statements.iter().map(statement), ", ")),
    };
    match event {
        Event::Labels { via, removed, added } => {
            let via = match via {
                Via::Page => None,
                Via::Record => Some(text!(log_via_record)),
                Via::Added => Some(text!(log_via_added)),
                Via::Outside => Some(Text::strong(text!(log_via_outside))),
            };
            let changes = [
                list(added).map(|what| text!(log_said, what)),
                list(removed).map(|what| text!(log_unsaid, what)),
            ];
            Text::joined([via].into_iter().chain(changes).flatten(), " ")
        }
        Event::Removed(name) => text!(log_removed, name),
        Event::PutBack(name) => text!(log_put_back, name),
        Event::Deleted(name) => text!(log_deleted, name),
        Event::RecordsAdded(name) => text!(log_records_added, name),
        Event::Drawn(names) => text!(log_drawn, names = names.join(", ")),
        Event::Terms(_) => text!(log_terms),
    }
}
