//! An Excel workbook, as the text that copying its cells would give.

use std::io::Cursor;

use calamine::{DataRef, Reader, Xlsx};
use doorstep_words::{Text, text};

/// A workbook is unpacked in memory. A hundred thousand orders take a third of this.
const MAX_UNPACKED_MB: u128 = 200;
/// Cells further to the right, or further down, belong to no table that a person keeps.
const MAX_COLUMNS: usize = 256;
const MAX_ROWS: usize = 200_000;

/// Why a workbook cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum WorkbookError {
    /// It is damaged, protected by a password, or of another kind, such as `.xls` or `.ods`.
    Unreadable,
    /// It is past a limit.
    TooLarge,
}

impl From<&WorkbookError> for Text {
    fn from(error: &WorkbookError) -> Self {
        match error {
            WorkbookError::Unreadable => text!(workbook_unreadable),
            WorkbookError::TooLarge => text!(
                workbook_too_large,
                rows = MAX_ROWS,
                columns = MAX_COLUMNS,
                megabytes = MAX_UNPACKED_MB as u64
            ),
        }
    }
}

/// The tables in a file: each sheet of a workbook with tabs between its cells, or else the file's text.
/// A table's lines have the numbers of the sheet's rows.
///
/// # Errors
/// If the file is neither text nor a workbook within the limits.
pub fn tables(file: &[u8]) -> Result<Vec<String>, WorkbookError> {
    let Ok(mut zip) = zip::ZipArchive::new(Cursor::new(file)) else {
        let text = crate::decode(file);
        return if text.contains('\0') { Err(WorkbookError::Unreadable) } else { Ok(vec![text]) };
    };
    let sizes = (0..zip.len()).map(|index| zip.by_index_raw(index).map_or(0, |part| u128::from(part.size())));
    if sizes.sum::<u128>() > MAX_UNPACKED_MB << 20 {
        return Err(WorkbookError::TooLarge);
    }
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(|_| WorkbookError::Unreadable)?;
    let is_grid = |sheet: &&calamine::Sheet| sheet.typ == calamine::SheetType::WorkSheet;
    let names: Vec<_> = workbook.sheets_metadata().iter().filter(is_grid).map(|it| it.name.clone()).collect();
    let mut room = (MAX_UNPACKED_MB << 20) as usize;
    names.iter().map(|name| sheet(&mut workbook, name, &mut room)).collect()
}

/// `room` is what is left for all sheets' text, which can repeat a stored string any number of times.
fn sheet(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str, room: &mut usize) -> Result<String, WorkbookError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(|_| WorkbookError::Unreadable)?;
    let mut rows: Vec<Vec<String>> = Vec::new();
    while let Some(cell) = cells.next_cell().map_err(|_| WorkbookError::Unreadable)? {
        let Some(text) = as_typed(cell.get_value()) else { continue };
        let (row, column) = (cell.get_position().0 as usize, cell.get_position().1 as usize);
        if row >= MAX_ROWS || column >= MAX_COLUMNS {
            return Err(WorkbookError::TooLarge);
        }
        rows.resize_with(rows.len().max(row + 1), Vec::new);
        let added = (column + 1).saturating_sub(rows[row].len());
        *room = room.checked_sub(text.len() + added * size_of::<String>()).ok_or(WorkbookError::TooLarge)?;
        rows[row].extend(std::iter::repeat_n(String::new(), added));
        rows[row][column] = text.replace(['\r', '\n'], " ");
    }
    let mut table = csv::WriterBuilder::new().delimiter(b'\t').flexible(true).from_writer(Vec::new());
    // The writer would put quotes on a line with nothing else.
    let padded = rows.iter().map(|row| row.iter().map(String::as_str).chain(["", ""]).take(row.len().max(2)));
    padded.into_iter().try_for_each(|row| table.write_record(row)).map_err(|_| WorkbookError::Unreadable)?;
    let bytes = table.into_inner().map_err(|_| WorkbookError::Unreadable)?;
    String::from_utf8(bytes).map_err(|_| WorkbookError::Unreadable)
}

fn as_typed(value: &DataRef) -> Option<String> {
    Some(match value {
        DataRef::Empty | DataRef::Error(_) => return None,
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        // A workbook counts days: a time of day alone is under one, and a date alone is whole.
        DataRef::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            let (date, time) =
                (format!("{year:04}-{month:02}-{day:02}"), format!("{hour:02}:{minute:02}:{second:02}"));
            match moment.as_f64() {
                ..2.0 => time,
                days if days.fract() == 0.0 => date,
                _ => format!("{date} {time}"),
            }
        }
    })
}
