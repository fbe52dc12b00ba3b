//! A tidy table, as CSV and as a sheet of a workbook.

use doorstep_core::Time;
use doorstep_pages::text;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

/// A table with one row for each thing, and one kind of value in each column.
pub struct Table {
    pub(crate) name: &'static str,
    pub(crate) headings: &'static [&'static str],
    pub(crate) rows: Vec<Vec<Cell>>,
}

pub(crate) enum Cell {
    Empty,
    Text(String),
    /// In its exact digits.
    Number(String),
    Truth(bool),
    /// What a clock showed, with its offset if that is known.
    Clock(DateTime, Option<Offset>),
}

impl Cell {
    pub fn text(text: Option<impl AsRef<str>>) -> Self {
        text.map_or(Self::Empty, |text| Self::Text(text.as_ref().into()))
    }

    /// An enum's word in JSON.
    pub fn code(code: impl serde::Serialize) -> Self {
        Self::text(serde_json::json!(code).as_str())
    }

    pub fn number(number: Option<impl ToString>) -> Self {
        number.map_or(Self::Empty, |number| Self::Number(number.to_string()))
    }

    pub fn thousandths(number: f64) -> Self {
        Self::number(Some((number * 1000.0).round() / 1000.0 + 0.0))
    }

    pub fn time(time: Option<Time>, offset: Offset) -> Self {
        time.map_or(Self::Empty, |time| Self::Clock(offset.to_datetime(time.into()), Some(offset)))
    }

    fn in_csv(&self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(words) => text::cell(words),
            Self::Number(digits) => digits.clone(),
            Self::Truth(truth) => truth.to_string(),
            Self::Clock(clock, None) => format!("{clock:.3}"),
            Self::Clock(clock, Some(offset)) => {
                let minutes = offset.seconds().abs() / 60;
                format!(
                    "{clock:.3}{}{:02}:{:02}",
                    if offset.is_negative() { '-' } else { '+' },
                    minutes / 60,
                    minutes % 60
                )
            }
        }
    }
}

impl Table {
    /// In UTF-8, with commas and decimal points.
    pub fn csv(&self) -> String {
        let rows =
            self.rows.iter().map(|row| row.iter().map(Cell::in_csv).collect::<Vec<_>>().join(",") + "\n");
        [self.headings.join(",") + "\n"].into_iter().chain(rows).collect()
    }

    /// A sheet has no offsets, so its times are those of the courier's clock.
    fn fill(&self, sheet: &mut Worksheet) -> Result<(), XlsxError> {
        let (bold, moment) = (Format::new().set_bold(), Format::new().set_num_format("yyyy-mm-dd hh:mm:ss"));
        sheet.set_name(self.name)?.set_freeze_panes(1, 0)?;
        for (column, heading) in (0..).zip(self.headings) {
            sheet.write_string_with_format(0, column, *heading, &bold)?.set_column_width(column, 19)?;
        }
        for (row, cells) in (1..).zip(&self.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Empty => continue,
                    Cell::Text(words) => sheet.write_string(row, column, words),
                    Cell::Number(digits) => {
                        sheet.write_number(row, column, digits.parse().unwrap_or(f64::NAN))
                    }
                    Cell::Truth(truth) => sheet.write_boolean(row, column, *truth),
                    Cell::Clock(clock, _) => {
                        let as_utc = Offset::UTC.to_timestamp(*clock).unwrap_or_default().as_second();
                        sheet.write_datetime_with_format(
                            row,
                            column,
                            ExcelDateTime::from_timestamp(as_utc)?,
                            &moment,
                        )
                    }
                }?;
            }
        }
        Ok(())
    }
}

/// A sheet for each table. Text stays text there, whatever it starts with.
pub(crate) fn workbook(tables: &[Table]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    tables.iter().try_for_each(|table| table.fill(workbook.add_worksheet()))?;
    workbook.save_to_buffer()
}
