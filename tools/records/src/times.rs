//! Cells with a date and a time of day. Whether the day comes first is settled for the whole table.

use doorstep_core::Time;
use doorstep_text::dates::{self, Token, WrittenDate};
use jiff::civil::{self, Date, DateTime};
use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;

use crate::grid::{Grid, Row};
use crate::{Problem, RecordsError};

const YEARS: std::ops::Range<i16> = 2000..2100;

/// A moment as a cell has it.
#[derive(Clone, Copy)]
pub(crate) struct Written {
    pub clock: DateTime,
    pub offset: Option<Offset>,
    /// Whether the date was in the same cell.
    pub has_own_date: bool,
}

impl Written {
    /// Without an offset, it is taken as UTC.
    pub fn time(self) -> Time {
        Time::from(self.offset.unwrap_or(Offset::UTC).to_timestamp(self.clock).unwrap_or_default())
    }

    /// What the clock showed, as if that were UTC.
    pub fn wall(self) -> Time {
        Self { offset: None, ..self }.time()
    }
}

pub(crate) struct Times<'a> {
    grid: &'a Grid<'a>,
    /// For times whose cells have no date.
    date_column: Option<usize>,
    /// The cells of that column that are not empty, each with its line.
    dates: Vec<(usize, &'a str)>,
    day_first: Option<bool>,
}

struct Cell {
    date: Option<WrittenDate>,
    time: Option<(civil::Time, Option<Offset>)>,
}

impl<'a> Times<'a> {
    pub fn new(grid: &'a Grid<'a>, columns: &[Option<usize>], date_column: Option<usize>) -> Self {
        let shows_the_order = |cell: &str| match parse(cell, false)?.date? {
            WrittenDate::Numbered { month, day, may_be_swapped: true, .. } if day.max(month) > 12 => {
                Some(day > 12)
            }
            _ => None,
        };
        let cells =
            grid.rows.iter().flat_map(|row| columns.iter().chain([&date_column]).map(|&at| row.cell(at)));
        let mut unsure = cells.flatten().filter(|cell| !starts_with_a_year(cell));
        // No country that separates cells with semicolons writes the month first.
        let day_first = unsure.find_map(shows_the_order).or((grid.header.separator == b';').then_some(true));
        let dates = grid.rows.iter().filter_map(|row| Some((row.line, row.cell(date_column)?))).collect();
        Self { grid, date_column, dates, day_first }
    }

    /// People leave a date out where it is the same as in the row above.
    fn date_for(&self, row: &Row) -> Option<&str> {
        self.dates[..self.dates.partition_point(|&(line, _)| line <= row.line)].last().map(|&(_, date)| date)
    }

    pub fn read(&self, row: &Row, column: Option<usize>) -> Result<Option<Written>, RecordsError> {
        let (Some(text), Some(column)) = (row.cell(column), column) else { return Ok(None) };
        let unreadable = |column| self.grid.refuse_cell(row, column, Problem::NotATime);
        let Cell { date, time } = parse(text, false).ok_or_else(|| unreadable(column))?;
        // A workbook gives midnight as a date alone.
        let time = time.or(self.grid.file.is_sheet.then_some((civil::Time::midnight(), None)));
        let (time, offset) = time.ok_or_else(|| unreadable(column))?;
        let (date, date_column) = match (date, self.date_column) {
            (None, Some(at)) => (self.date_for(row).and_then(|cell| parse(cell, true)?.date), at),
            _ => (date, column),
        };
        let Some(written @ WrittenDate::Numbered { year: Some(_), month, day, may_be_swapped }) = date else {
            return Err(unreadable(date_column));
        };
        let day_first = self.day_first.or((!may_be_swapped || day == month).then_some(true));
        let day_first =
            day_first.ok_or_else(|| self.grid.refuse_cell(row, date_column, Problem::DayOrMonth))?;
        let date = written.read(day_first, Date::ZERO).filter(|date| YEARS.contains(&date.year()));
        let clock = date.ok_or_else(|| unreadable(date_column))?.to_datetime(time);
        Ok(Some(Written { clock, offset, has_own_date: date_column == column }))
    }
}

fn starts_with_a_year(cell: &str) -> bool {
    cell.as_bytes().get(..4).is_some_and(|start| start.iter().all(u8::is_ascii_digit))
}

fn parse(cell: &str, expects_date: bool) -> Option<Cell> {
    if let Some(pieces) = starts_with_a_year(cell).then(|| Pieces::parse(cell).ok()).flatten() {
        let date = pieces.date();
        let (year, month, day) = (Some(date.year()), date.month(), date.day());
        let date = Some(WrittenDate::Numbered { year, month, day, may_be_swapped: false });
        return Some(Cell { date, time: pieces.time().map(|time| (time, pieces.to_numeric_offset())) });
    }
    let found = dates::find(cell, expects_date);
    let (date, time) = match found.tokens[..] {
        [Token::Date(date), Token::Time(time)] | [Token::Time(time), Token::Date(date)] => {
            (Some(date), Some(time))
        }
        [Token::Date(date)] => (Some(date), None),
        [Token::Time(time)] => (None, Some(time)),
        _ => return None,
    };
    (!found.has_other_digits()).then(|| Cell { date, time: time.map(|time| (time.clock, time.offset)) })
}
