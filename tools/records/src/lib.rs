//! Reads what a platform returns to a courier, and the plain order table. `docs/records.md` gives the layouts.
//!
//! A cell that cannot be read refuses the whole file. A row that can be read but not used is counted, with its reason.

mod amounts;
mod clock;
mod error;
mod files;
mod grid;
mod layouts;
mod merge;
mod remarks;
mod times;

use std::path::Path;

pub use amounts::currency;
pub use clock::Clock;
use doorstep_analytics::Record;
pub use error::{Problem, RecordsError};
use jiff::tz::TimeZone;
pub use layouts::{Columns, Headings, Layout, Role, UnknownTable};
pub use merge::{merge, shared_lines};
pub use remarks::{Reason, Remarks};
use serde::{Deserialize, Serialize};

/// What is kept of one table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// What kind of table it was.
    pub layout: Layout,
    /// Whether its times have no offset. They are then kept as if they were in UTC, until a [`Clock`] places them.
    pub is_local: bool,
    /// Whether it says that a simulator made it.
    #[serde(default)]
    pub is_simulated: bool,
    /// How many rows it had, apart from empty ones and headings.
    pub rows: usize,
    /// Those that were not simply used.
    pub remarks: Remarks,
    /// One for each courier and platform in it.
    pub records: Vec<Record>,
}

/// What was found in a file, a zip or a folder.
#[derive(Clone, Debug, Default)]
pub struct Found {
    /// Each with the name of its file.
    pub tables: Vec<(String, Table)>,
    /// The headings of a plain table's other columns.
    pub unused_columns: Vec<String>,
    /// The names of the other files.
    pub passed_over: Vec<String>,
}

/// Reads a CSV file, a workbook, or the zip or folder that a platform sent. `zone` is that of the courier's clock.
///
/// # Errors
/// If it has no table that is known, or a cell of one cannot be read.
pub fn read(path: &Path, zone: &TimeZone, known: &Headings) -> Result<Found, RecordsError> {
    let (mut found, mut unknown) = (Found::default(), None);
    let is_wanted = |start: &str| layouts::recognise(start, known).is_some();
    files::each(path, &is_wanted, &mut |file| {
        if let Some(header) = layouts::recognise(&file.text, known) {
            found.tables.push((file.name.clone(), layouts::read(&file, &header, zone)?));
            found.unused_columns.extend(header.unused_columns());
        } else {
            let own = UnknownTable::of(&file.text).filter(|_| file.stands_alone);
            // A sheet with only one of the two headings has a slip in the other.
            let has = |role| own.as_ref().is_some_and(|table| table.guesses.contains_key(&role));
            if let Some(table) = own.clone().filter(|_| has(Role::PickedUp) || has(Role::Delivered)) {
                return Err(RecordsError {
                    file: file.name,
                    line: None,
                    problem: Problem::UnknownTable(table),
                });
            }
            unknown = unknown.take().or(own);
            found.passed_over.push(file.name);
        }
        Ok(())
    })?;
    let problem = match &found.tables[..] {
        [] => unknown.map_or(Problem::NoTable, Problem::UnknownTable),
        tables if tables.iter().any(|(_, table)| !table.records.is_empty()) => return Ok(found),
        tables => Problem::NothingUsed(tables.iter().flat_map(|(_, table)| table.remarks.lines()).collect()),
    };
    Err(RecordsError { file: path.display().to_string(), line: None, problem })
}
