//! Streams the rows of a CSV file, past titles, blank rows and repeated headers.

pub(crate) mod columns;
mod header;
pub(crate) mod units;

use std::io::{self, Read};

use csv::StringRecord;
pub(crate) use header::{Column, Header, Located, Names};

use crate::bundle::{Bundle, Member};
use crate::error::{ImportError, Problem, SourceProblem, TableProblem};
use crate::limits;
use crate::note::{Skip, Tally};
use crate::text::Text;
use doorstep_text::means_absent;

/// A table, standing at one of its rows.
pub(crate) struct Table<'a> {
    reader: csv::Reader<Text<'a>>,
    member: &'a Member,
    required: &'static [Names],
    header: Header,
    separator: u8,
    lines_above: u64,
    header_line: u64,
    /// The column in which every sample has a digit.
    key: usize,
    row: StringRecord,
    line: u64,
    /// Whether `row` was read ahead and is still to be handed out.
    pending: bool,
    /// The number of cells in this sample's row, and in the one before it.
    widths: [usize; 2],
    /// How many more rows may come.
    room: u64,
    /// The first row that was skipped although something stood in its key column.
    pub(crate) unread_line: Option<u64>,
    pub(crate) skipped: Tally,
}

impl<'a> Table<'a> {
    /// Opens the table whose header names the `required` columns, of which the first is numeric or
    /// a time. `None` if the file is empty, as apps leave it for a sensor that gave nothing.
    pub(crate) fn open(
        bundle: &'a mut Bundle,
        member: &'a Member,
        required: &'static [Names],
    ) -> Result<Option<Self>, ImportError> {
        // Only accelerations are not kept row by row, and only they come in such numbers.
        let (most_mb, room) = if required == columns::ACCELERATIONS {
            (limits::UNPACKED_MB, u64::MAX)
        } else {
            (limits::POSITIONS_MB, limits::POINTS + 1)
        };
        let head = bundle.head(member)?;
        if head.trim().is_empty() {
            return Ok(None);
        }
        let Located { header, separator, bytes_above, lines_above } = Located::find(&head, required)
            .ok_or_else(|| ImportError::in_file(&member.path, no_header(required)))?;
        let mut text = bundle.text(member, most_mb)?;
        io::copy(&mut text.by_ref().take(bytes_above), &mut io::sink())
            .map_err(|error| ImportError::in_file(&member.path, SourceProblem::from(error)))?;
        let reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(separator)
            .buffer_capacity(64 * 1024)
            .from_reader(text);
        let mut table = Self {
            reader,
            member,
            required,
            header,
            separator,
            lines_above,
            header_line: lines_above + 1,
            key: 0,
            row: StringRecord::new(),
            line: lines_above,
            pending: false,
            widths: [0; 2],
            room,
            unread_line: None,
            skipped: Tally::default(),
        };
        table.read_header()?;
        Ok(Some(table))
    }

    fn read_header(&mut self) -> Result<(), ImportError> {
        self.read_row()?;
        self.header = Header::new(&self.row);
        self.key = self.required(self.required[0])?.index;
        self.pending = self.read_row()?;
        // The 2 in `m/s^2` does not make a number.
        let is_wordy = |cell: &str| !cell.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '-');
        let is_units = self.pending
            && !self.is_sample()
            && self.row.len() >= self.required.len()
            && self.row.iter().all(|cell| is_wordy(cell) && !means_absent(cell) || cell.is_empty())
            && !Header::new(&self.row).has_all(self.required);
        if is_units {
            self.header.add_units(&self.row);
            self.pending = false;
        }
        Ok(())
    }

    pub(crate) fn optional(&self, names: Names) -> Result<Option<Column>, ImportError> {
        self.header.column(names).map_err(|problem| self.header_error(problem))
    }

    pub(crate) fn required(&self, names: Names) -> Result<Column, ImportError> {
        self.optional(names)?.ok_or_else(|| self.header_error(no_header(self.required)))
    }

    /// Moves to the next row that has a sample. `false` at the end.
    #[inline]
    pub(crate) fn advance(&mut self) -> Result<bool, ImportError> {
        while std::mem::take(&mut self.pending) || self.read_row()? {
            if !self.is_sample() {
                self.pass_over()?;
                continue;
            }
            self.widths = [self.row.len(), self.widths[0]];
            if (self.header.width()..self.row.len()).any(|index| !self.cell_at(index).is_empty()) {
                return Err(self.error(TableProblem::TooManyCells));
            }
            if !(self.is_short() && self.is_unfinished()) {
                return Ok(true);
            }
            self.skip(Skip::CutOff);
        }
        Ok(false)
    }

    #[inline]
    fn is_sample(&self) -> bool {
        self.row.get(self.key).is_some_and(|cell| cell.bytes().any(|byte| byte.is_ascii_digit()))
    }

    #[cold]
    fn pass_over(&mut self) -> Result<(), ImportError> {
        if self.row.iter().all(|cell| cell.trim().is_empty()) {
            return Ok(());
        }
        let again = Header::new(&self.row);
        if !again.has_all(self.required) {
            self.unread_line =
                self.unread_line.or((!means_absent(self.cell_at(self.key))).then_some(self.line));
            self.skip(if self.is_unfinished() { Skip::CutOff } else { Skip::NoTime });
        } else if self.header.agrees_with(&again) {
            self.skip(Skip::RepeatedHeader);
            self.header = std::cmp::max_by_key(again, self.header.clone(), Header::width);
        } else {
            return Err(self.error(TableProblem::HeaderChanges));
        }
        Ok(())
    }

    #[inline]
    fn read_row(&mut self) -> Result<bool, ImportError> {
        self.reader.get_mut().start_item();
        let next_line = self.lines_above + self.reader.position().line();
        let found = self.reader.read_record(&mut self.row).map_err(|error| {
            let cause = match error.into_kind() {
                csv::ErrorKind::Io(cause) => cause,
                _ => io::ErrorKind::InvalidData.into(),
            };
            ImportError::at(&self.member.path, next_line, SourceProblem::from(cause))
        })?;
        // Only a row that ends inside a quote is read up to the very end, and so lacks its line feed.
        let is_open = self.reader.get_ref().is_exhausted();
        self.line = self.lines_above + self.reader.position().line() - u64::from(!is_open);
        if found && self.line != next_line {
            self.check_line_breaks()?;
        }
        if !self.row.as_slice().is_ascii() {
            self.row = self.row.iter().map(doorstep_text::plain_digits).collect();
        }
        let too_many = || ImportError::in_file(&self.member.path, SourceProblem::TooManyPoints);
        self.room = self.room.checked_sub(found.into()).ok_or_else(too_many)?;
        Ok(found)
    }

    /// An annotation may hold a line break, but a cell that holds whole rows has swallowed them.
    #[cold]
    fn check_line_breaks(&mut self) -> Result<(), ImportError> {
        self.line -= self.row.as_slice().matches('\n').count() as u64;
        let is_row = |line: &str| {
            line.split(char::from(self.separator)).count() >= self.required.len()
                && line.bytes().filter(u8::is_ascii_digit).count() > line.len() / 4
        };
        if self.row.iter().flat_map(|cell| cell.lines().skip(1)).any(is_row) {
            return Err(self.error(TableProblem::OpenQuote));
        }
        Ok(())
    }

    /// The row's cell in `column`, trimmed; empty if the row is too short.
    #[inline]
    pub(crate) fn cell(&self, column: &Column) -> &str {
        self.cell_at(column.index)
    }

    #[inline]
    fn cell_at(&self, index: usize) -> &str {
        let cell = self.row.get(index).unwrap_or_default();
        match cell.as_bytes() {
            [] | [b'-'..=b'9', .., b'0'..=b'z'] => cell,
            // The csv crate keeps quotes that follow a space, and a spreadsheet marks text with `'`.
            _ => cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\'')),
        }
    }

    pub(crate) fn line(&self) -> u64 {
        self.line
    }

    /// Whether the row may have lost its end: it lacks cells, or the file stops before its line end.
    #[inline]
    pub(crate) fn may_be_cut(&self) -> bool {
        self.is_short() || self.is_unfinished()
    }

    /// Going by the row before, since some apps write fewer cells than their header names.
    fn is_short(&self) -> bool {
        self.widths[0] < self.widths[1]
    }

    /// Whether the row has no cell after this column's.
    pub(crate) fn ends_by(&self, column: &Column) -> bool {
        self.row.len() <= column.index + 1
    }

    fn is_unfinished(&self) -> bool {
        self.reader.get_ref().is_unfinished()
    }

    pub(crate) fn skip(&mut self, reason: Skip) {
        self.skipped.skip(reason, self.line);
    }

    /// Skips the row for a missing value, or as cut off if that is the likelier cause.
    pub(crate) fn skip_incomplete(&mut self) {
        self.skip(if self.may_be_cut() { Skip::CutOff } else { Skip::NoValue });
    }

    /// Refuses the file, unless the bad cell in `column` is only where its line was cut off.
    pub(crate) fn refuse_unless_cut(
        &mut self,
        column: &Column,
        problem: impl Into<Problem>,
    ) -> Result<(), ImportError> {
        if self.may_be_cut() && self.ends_by(column) && self.line > self.header_line + 1 {
            self.skip(Skip::CutOff);
            return Ok(());
        }
        Err(self.error(problem))
    }

    pub(crate) fn error(&self, problem: impl Into<Problem>) -> ImportError {
        ImportError::at(&self.member.path, self.line, problem)
    }

    pub(crate) fn header_error(&self, problem: TableProblem) -> ImportError {
        ImportError::at(&self.member.path, self.header_line, problem)
    }
}

fn no_header(required: &[Names]) -> TableProblem {
    TableProblem::NoHeader(required.iter().map(|names| names[0]).collect::<Vec<_>>().join(", "))
}
