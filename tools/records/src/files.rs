//! The text of each table in a file, a workbook, a zip or a folder.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use doorstep_text::workbook;
use zip::ZipArchive;

use crate::{Problem, RecordsError};

/// Of all tables in one file, unpacked. Ten years of Uber's trips take a twentieth of this.
pub(crate) const MAX_MB: u64 = 200;
/// A file among many is judged by this much of its start, so that a year of positions costs nothing.
const START_BYTES: u64 = 16_384;
const MAX_FILES: usize = 10_000;

pub(crate) struct TableFile {
    /// As an error gives it.
    pub name: String,
    /// Only its start, if it is not wanted.
    pub text: String,
    pub is_sheet: bool,
    /// Whether it was named by itself, or is a sheet of a workbook that was.
    pub stands_alone: bool,
}

type Take<'a> = &'a mut dyn FnMut(TableFile) -> Result<(), RecordsError>;

pub(crate) fn each(path: &Path, is_wanted: &dyn Fn(&str) -> bool, take: Take) -> Result<(), RecordsError> {
    let name = path.display().to_string();
    let refuse = |problem| RecordsError { file: name.clone(), line: None, problem };
    let open = |path: &Path| File::open(path).map_err(|error| refuse(Problem::Io(error)));
    let mut room = MAX_MB << 20;
    if path.is_dir() {
        let walk = walkdir::WalkDir::new(path).max_depth(6).sort_by_file_name().into_iter();
        for (count, entry) in walk.enumerate() {
            let entry = entry.map_err(|error| refuse(Problem::Io(error.into())))?;
            let within = entry.path().strip_prefix(path).unwrap_or(entry.path()).to_string_lossy();
            if count > MAX_FILES {
                return Err(refuse(Problem::TooLarge));
            } else if entry.path().is_file() && !is_litter(&within) {
                take(member(entry.path().display().to_string(), open(entry.path())?, is_wanted, &mut room)?)?;
            }
        }
        return Ok(());
    }
    match ZipArchive::new(open(path)?) {
        Ok(zip) if zip.len() > MAX_FILES => Err(refuse(Problem::TooLarge)),
        Ok(mut zip)
            if zip.index_for_name("[Content_Types].xml").or(zip.index_for_name("mimetype")).is_none() =>
        {
            for index in 0..zip.len() {
                let file = zip.by_index(index).map_err(|_| refuse(Problem::BadZip))?;
                let within = String::from_utf8_lossy(file.name_raw()).into_owned();
                if file.is_file() && !is_litter(&within) {
                    take(member(format!("{name}/{within}"), file, is_wanted, &mut room)?)?;
                }
            }
            Ok(())
        }
        zip => {
            let bytes = all_of(open(path)?, Vec::new(), &mut room).map_err(refuse)?;
            if zip.is_err() && bytes.starts_with(b"PK\x03\x04") {
                return Err(refuse(Problem::BadZip));
            }
            let mut tables =
                workbook::tables(&bytes).map_err(|error| refuse(Problem::Workbook(error)))?.into_iter();
            tables.try_for_each(|text| {
                take(TableFile { name: name.clone(), text, is_sheet: zip.is_ok(), stands_alone: true })
            })
        }
    }
}

fn member(
    name: String,
    mut file: impl Read,
    is_wanted: &dyn Fn(&str) -> bool,
    room: &mut u64,
) -> Result<TableFile, RecordsError> {
    let read = || {
        let mut start = Vec::new();
        file.by_ref().take(START_BYTES).read_to_end(&mut start).map_err(Problem::Io)?;
        let text = doorstep_text::decode(&start);
        if is_wanted(&text) { Ok(doorstep_text::decode(&all_of(file, start, room)?)) } else { Ok(text) }
    };
    match { read }() {
        Ok(text) => Ok(TableFile { name, text, is_sheet: false, stands_alone: false }),
        Err(problem) => Err(RecordsError { file: name, line: None, problem }),
    }
}

fn all_of(file: impl Read, mut start: Vec<u8>, room: &mut u64) -> Result<Vec<u8>, Problem> {
    file.take(*room + 1).read_to_end(&mut start).map_err(Problem::Io)?;
    *room = room.checked_sub(start.len() as u64).ok_or(Problem::TooLarge)?;
    Ok(start)
}

fn is_litter(path: &str) -> bool {
    path.split(['/', '\\']).any(|part| part.starts_with('.') && part != "." || part == "__MACOSX")
}
