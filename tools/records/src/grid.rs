//! A table's header and its rows, as text.

use csv::{ReaderBuilder, StringRecord, Trim};
use doorstep_text::means_absent;

use crate::files::TableFile;
use crate::{Problem, RecordsError};

pub(crate) const MAX_ROWS: usize = 1_000_000;
const MAX_CELLS: usize = 30 * MAX_ROWS;
const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];
/// No title above a table is longer.
const HEADER_WITHIN_LINES: usize = 30;
const MAX_HEADER_BYTES: usize = 16_000;

/// A line that may be a table's header.
#[derive(Clone)]
pub(crate) struct Header {
    pub headings: Vec<String>,
    /// The same, in lower case and with nothing but letters and digits.
    pub keys: Vec<String>,
    pub separator: u8,
    lines_above: usize,
    bytes_above: usize,
}

pub(crate) struct Grid<'a> {
    pub file: &'a TableFile,
    pub header: &'a Header,
    pub rows: Vec<Row>,
}

pub(crate) struct Row {
    pub line: usize,
    cells: StringRecord,
}

pub(crate) fn key(heading: &str) -> String {
    let plain = heading.to_lowercase().replace(['é', 'è', 'ê'], "e").replace(['à', 'â'], "a");
    plain.replace(|it: char| !it.is_alphanumeric(), "")
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

impl Header {
    /// Each of the first lines, split in each way that gives two cells or more.
    pub fn candidates(text: &str) -> impl Iterator<Item = Self> {
        let (mut bytes_above, mut lines_above) = (0, 0);
        text.split_inclusive(['\n', '\r']).take(2 * HEADER_WITHIN_LINES).flat_map(move |line| {
            let above = (lines_above, bytes_above);
            bytes_above += line.len();
            lines_above += usize::from(!(line.ends_with('\r') && text[bytes_above..].starts_with('\n')));
            SEPARATORS.into_iter().filter(move |_| line.len() <= MAX_HEADER_BYTES).filter_map(
                move |separator| {
                    let cells =
                        reader(line, separator).records().next()?.ok().filter(|cells| cells.len() > 1)?;
                    let headings: Vec<_> = cells.iter().map(|cell| cell.trim().to_owned()).collect();
                    let keys = headings.iter().map(|heading| key(heading)).collect();
                    Some(Self { headings, keys, separator, lines_above: above.0, bytes_above: above.1 })
                },
            )
        })
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.keys.iter().position(|own| *own == key(name))
    }

    /// The first few rows below it.
    pub fn samples(&self, text: &str, count: usize) -> Vec<Vec<String>> {
        let rows = reader(&text[self.bytes_above..], self.separator).into_records().skip(1).flatten();
        let brief = |cell: &str| cell.trim().chars().take(40).collect();
        let rows = rows.filter(|row| row.iter().any(|cell| !cell.trim().is_empty())).take(count);
        rows.map(|row| row.iter().take(self.keys.len()).map(brief).collect()).collect()
    }
}

impl<'a> Grid<'a> {
    pub fn read(file: &'a TableFile, header: &'a Header) -> Result<Self, RecordsError> {
        let (text, width) = (&file.text[header.bytes_above..], header.keys.len());
        let mut grid = Self { file, header, rows: Vec::new() };
        let count = |text: &str, byte: u8| text.bytes().filter(|&own| own == byte).count();
        if count(text, header.separator) > MAX_CELLS || count(text, b'\n').max(count(text, b'\r')) > MAX_ROWS
        {
            return Err(RecordsError { file: file.name.clone(), line: None, problem: Problem::TooLarge });
        }
        // The parser counts lines by `\n` alone.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut rows = ReaderBuilder::new();
        rows.delimiter(header.separator).flexible(true).trim(Trim::All);
        for cells in rows.from_reader(text.as_bytes()).into_records().flatten() {
            let start = cells.position().cloned().unwrap_or_else(csv::Position::new);
            let empty_lines = text[start.byte() as usize..].bytes().take_while(|&byte| byte == b'\n').count();
            let row = Row { line: header.lines_above + start.line() as usize + empty_lines, cells };
            let holds_rows = |cell: &str| cell.contains('\n') && count(cell, header.separator) + 1 >= width;
            if row.cells.iter().skip(width).any(|cell| !cell.is_empty()) || row.cells.iter().any(holds_rows) {
                return Err(grid.refuse(&row, Problem::Ragged));
            }
            let is_heading = row.cells.iter().eq(header.headings.iter().map(String::as_str));
            if !is_heading && row.cells.iter().any(|cell| !cell.is_empty()) {
                grid.rows.push(row);
            }
        }
        match &grid.rows[..] {
            [.., above, last]
                if last.cells.len() < above.cells.len()
                    && last.cells.len() < width
                    && !text.ends_with('\n')
                    && last.has_digits() =>
            {
                Err(grid.refuse(last, Problem::Ragged))
            }
            _ => Ok(grid),
        }
    }

    pub fn refuse(&self, row: &Row, problem: Problem) -> RecordsError {
        RecordsError { file: self.file.name.clone(), line: Some(row.line), problem }
    }

    /// A refusal that names a cell's column.
    pub fn refuse_cell(&self, row: &Row, column: usize, problem: fn(String) -> Problem) -> RecordsError {
        self.refuse(row, problem(self.header.headings[column].clone()))
    }
}

impl Row {
    /// `None` if there is no such column, or the cell says that it has no value.
    pub fn cell(&self, column: Option<usize>) -> Option<&str> {
        self.cells.get(column?).filter(|cell| *cell != "\\N" && !means_absent(cell))
    }

    /// A name, without the apostrophe that keeps a spreadsheet from running it.
    pub fn name(&self, column: Option<usize>) -> Option<String> {
        let cell = self.cells.get(column?).filter(|cell| !["\\N", "-", "#N/A"].contains(cell))?;
        let cell =
            cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(cell);
        doorstep_labels::typed_name(Some(&cell[..cell.floor_char_boundary(200)]))
    }

    fn has_digits(&self) -> bool {
        self.cells.get(0).is_some_and(|cell| cell.contains(|it: char| it.is_ascii_digit()))
            || self.cells.len() > 1
    }
}
