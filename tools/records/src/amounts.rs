//! Cells with money, a distance or a coordinate.

use doorstep_core::LatLon;
use doorstep_text::{Number, plain_digits};
use rust_decimal::Decimal;

use crate::grid::{Grid, Row};
use crate::{Problem, RecordsError};

/// No line of an account comes near this in any currency, and no sum of such lines overflows.
const MOST_MONEY: f64 = 1e9;
/// A workbook's binary fractions are off far below this decimal.
const MONEY_DECIMALS: u32 = 6;
const MOST_KM: f64 = 1000.0;
const SIGNS: [(&str, &str); 5] =
    [("€", "EUR"), ("EURO", "EUR"), ("EUROS", "EUR"), ("£", "GBP"), ("$", "USD")];

/// One column of numbers.
pub(crate) struct Amounts<'a> {
    grid: &'a Grid<'a>,
    column: Option<usize>,
    /// The mark that the table uses for decimals, if that can be told.
    decimal_mark: Option<u8>,
}

/// The ISO 4217 code for a code or a sign.
pub fn currency(written: &str) -> Option<String> {
    let written = written.trim().to_uppercase();
    let code = SIGNS.iter().find(|(sign, _)| *sign == written).map_or(&*written, |(_, code)| code);
    (code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_uppercase())).then(|| code.into())
}

/// The number in a cell, and what stands around it.
fn split(cell: &str) -> Option<(Number, String)> {
    if let Some(number) = Number::parse(cell) {
        return Some((number, String::new()));
    }
    let cell = plain_digits(cell).replace(",-", "");
    let start = cell.find(|it: char| it.is_ascii_digit() || it == '.' || it == ',')?;
    let end = cell.rfind(|it: char| it.is_ascii_digit())? + 1;
    let around = format!("{}{}", &cell[..start], &cell[end..]);
    let mut number = Number::parse(cell.get(start..end)?)?;
    if around.contains('-') || around.contains('(') && around.contains(')') {
        number.value = -number.value;
    }
    Some((number, around.replace(|it: char| it.is_whitespace() || "-+()'".contains(it), "")))
}

impl<'a> Amounts<'a> {
    pub fn new(grid: &'a Grid<'a>, column: Option<usize>) -> Self {
        let numbers = grid.rows.iter().filter_map(|row| Some(split(row.cell(column)?)?.0));
        let mut plain =
            numbers.filter(|number| number.decimals != 3 || number.grouped || number.value.abs() < 1.0);
        let by_the_separator = if grid.header.separator == b';' { b',' } else { b'.' };
        let shown = if grid.file.is_sheet { None } else { plain.find_map(|number| number.mark) };
        Self { grid, column, decimal_mark: shown.or(Some(by_the_separator)) }
    }

    fn number(&self, row: &Row, most: f64) -> Result<Option<(f64, String)>, RecordsError> {
        let (Some(cell), Some(column)) = (row.cell(self.column), self.column) else { return Ok(None) };
        match split(cell).filter(|(number, _)| number.value.abs() <= most) {
            None => Err(self.grid.refuse_cell(row, column, Problem::NotANumber)),
            Some((number, _))
                if (Number { value: number.value.abs(), ..number }).may_be_thousands(self.decimal_mark) =>
            {
                Err(self.grid.refuse_cell(row, column, Problem::Thousands))
            }
            Some((number, around)) => Ok(Some((number.value, around))),
        }
    }

    /// An amount. A currency that stands with it, or in its heading, becomes the row's, and must not be another.
    pub fn money(&self, row: &Row, of_the_row: &mut Option<String>) -> Result<Option<Decimal>, RecordsError> {
        let (Some((value, around)), Some(column)) = (self.number(row, MOST_MONEY)?, self.column) else {
            return Ok(None);
        };
        let refuse = |problem| self.grid.refuse_cell(row, column, problem);
        if !around.is_empty() {
            let own = currency(&around).ok_or_else(|| refuse(Problem::NotANumber))?;
            if *of_the_row.get_or_insert(own.clone()) != own {
                return Err(refuse(Problem::BadCurrency));
            }
        } else if of_the_row.is_none()
            && self.grid.header.headings[column]
                .to_uppercase()
                .replace("EUR", "€")
                .rsplit([' ', '(', ')', '_'])
                .any(|word| word == "€")
        {
            *of_the_row = Some("EUR".into());
        }
        // Fifteen digits or fewer come back from an `f64` as they were written.
        let amount: Decimal = format!("{value:.*}", MONEY_DECIMALS as usize)
            .parse()
            .map_err(|_| refuse(Problem::NotANumber))?;
        Ok(Some(amount.normalize()))
    }

    /// A distance, in the unit of its column.
    pub fn distance(&self, row: &Row) -> Result<Option<f64>, RecordsError> {
        match (self.number(row, MOST_KM)?, self.column) {
            (Some((value, unit)), Some(column))
                if value < 0.0 || !["", "km"].contains(&&*unit.to_lowercase()) =>
            {
                Err(self.grid.refuse_cell(row, column, Problem::NotANumber))
            }
            (number, _) => Ok(number.map(|(value, _)| value)),
        }
    }
}

/// The place in two columns. One that is not on Earth, or at 0, 0, says that there is none.
pub(crate) fn place(
    grid: &Grid,
    row: &Row,
    columns: [Option<usize>; 2],
) -> Result<Option<LatLon>, RecordsError> {
    let [lat, lon] = columns.map(|column| {
        let (Some(cell), Some(column)) = (row.cell(column), column) else { return Ok(None) };
        let number = Number::parse(cell).ok_or_else(|| grid.refuse_cell(row, column, Problem::NotANumber))?;
        Ok(Some(number.value))
    });
    let place = lat?.zip(lon?).map(|(lat, lon)| LatLon::new(lat, lon));
    Ok(place.filter(|place| place.is_on_earth() && (place.lat, place.lon) != (0.0, 0.0)))
}
