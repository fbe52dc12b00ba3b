//! Decides which files make up the recording, and in which format.

use std::path::Path;

use doorstep_store::{EXTENSION as JOURNAL, MAGIC};

use crate::Format;
use crate::bundle::{Bundle, Member, is_litter};
use crate::error::{ImportError, SourceProblem, TableProblem};
use crate::formats::POSITION_COLUMNS;
use crate::table::{Header, Located};

const TABLE_EXTENSIONS: [&str; 3] = ["csv", "tsv", "txt"];
/// Tables with these names are taken for positions even if their header is broken.
const POSITION_NAMES: [&str; 2] = ["gps", "location"];
/// The plain form's name, then those of Sensor Logger and phyphox. The first that gives motion is used.
const MOTION_NAMES: [&str; 6] = [
    "accel",
    "accelerometer",
    "totalacceleration",
    "linear accelerometer",
    "linear acceleration",
    "acceleration",
];

/// The files of one recording.
pub(crate) struct Layout {
    pub(crate) format: Format,
    pub(crate) positions: Member,
    /// In order of preference.
    pub(crate) motion: Vec<Member>,
    pub(crate) annotations: Option<Member>,
    /// Sensor Logger's `Metadata.csv`, or phyphox's `meta/time.csv`.
    pub(crate) metadata: Option<Member>,
    /// Files that a person might expect to be read, and that are not.
    pub(crate) unused: Vec<Member>,
}

/// Whether `path` looks like a recording, by name alone: a `.shift`, `.csv`, `.tsv`, `.gpx` or `.zip`
/// file other than an accelerometer's, or a folder with a `gps.csv`, `Location.csv`, `Raw Data.csv`,
/// GPX file or journal. Hidden files and `NAME.labels.json` are not.
pub fn is_recording(path: &Path) -> bool {
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let name = name_of(path);
    if is_litter(&name) {
        return false;
    }
    if let Ok(entries) = path.read_dir() {
        return entries.flatten().map(|entry| name_of(&entry.path())).any(|name| {
            let file = Name::of(&name);
            !is_litter(&name)
                && (matches!(&*file.extension, "gpx" | JOURNAL)
                    || file.is_positions()
                    || file.is_table("raw data"))
        });
    }
    let file = Name::of(&name);
    matches!(file.extension.as_str(), "csv" | "tsv" | "gpx" | "zip" | JOURNAL)
        && !MOTION_NAMES.contains(&&*file.stem)
}

/// Whether a file has one of the names that apps give to the parts of a recording, such as `gps.csv`
/// and `accel.csv`.
pub fn is_part_of_a_folder(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut stems = POSITION_NAMES.iter().chain(&MOTION_NAMES).chain(&["raw data", "annotation", "metadata"]);
    stems.any(|stem| Name::of(&name).is_table(stem))
}

pub(crate) fn find(bundle: &mut Bundle) -> Result<Layout, ImportError> {
    let (mut found, mut unused) = (Vec::new(), Vec::new());
    for member in bundle.members.clone() {
        if let Some(format) = format_of(bundle, &member)? {
            found.push((member, format));
        }
    }
    let originals = found.clone();
    found.retain(|(member, _)| {
        let is_copy = originals.iter().any(|(original, format)| is_second_copy(member, original, *format));
        unused.extend(is_copy.then(|| member.clone()));
        !is_copy
    });
    let zips = bundle.members.iter().filter(|member| Name::of(&member.name).extension == "zip");
    let zips: Vec<_> = zips.filter(|_| !bundle.is_lone_file).collect();
    match (&found[..], &zips[..]) {
        ([], []) => Err(ImportError::in_file(&bundle.path, SourceProblem::NoRecording)),
        ([], [zip]) => Err(ImportError::in_file(&zip.path, SourceProblem::Nested)),
        ([(positions, format)], []) => Ok(around(positions, *format, &bundle.members, unused)),
        _ => {
            let members = found.iter().map(|(member, _)| member).chain(zips);
            let names = members.map(|member| member.name.clone()).collect();
            Err(ImportError::in_file(&bundle.path, SourceProblem::Several(names)))
        }
    }
}

/// The format of a file that holds positions, or that is named as if it did.
fn format_of(bundle: &mut Bundle, member: &Member) -> Result<Option<Format>, ImportError> {
    let name = Name::of(&member.name);
    // A file that cannot be opened is only in the way if its name says that it is wanted.
    if name.extension == JOURNAL
        || bundle.first_bytes(member, MAGIC.len() as u64).is_ok_and(|first| first == MAGIC)
    {
        return Ok(Some(Format::Journal));
    }
    if !bundle.is_lone_file && name.extension != "gpx" && !TABLE_EXTENSIONS.contains(&&*name.extension) {
        return Ok(None);
    }
    let head = bundle.head(member)?;
    Ok(if head.contains("<gpx") {
        Some(Format::Gpx)
    } else if let Some(located) = Located::find(&head, POSITION_COLUMNS) {
        Some(app_of(&located.header))
    } else if name.extension == "gpx" && head.trim().is_empty() {
        return Err(ImportError::in_file(&member.path, TableProblem::Empty));
    } else if name.extension == "gpx" || head.trim_start().starts_with("<?xml") {
        Some(Format::Gpx)
    } else {
        (bundle.is_lone_file || name.is_positions()).then_some(Format::Plain)
    })
}

fn app_of(header: &Header) -> Format {
    if header.has("secondselapsed") {
        Format::SensorLogger
    } else if header.has_with_unit("time", "s") && header.has_with_unit("latitude", "°") {
        Format::Phyphox
    } else if header.has("horizontalaccuracy") && header.has_with_unit("time", "s") {
        // A re-save in a legacy encoding spoils the degree sign.
        Format::Phyphox
    } else if header.has("elevation") && header.has("bearing") {
        Format::GpsLogger
    } else {
        Format::Plain
    }
}

/// GPSLogger can write one log in several formats, of which only the CSV has the accuracy. Sensor
/// Logger can add the positions of a watch to those of the phone.
fn is_second_copy(member: &Member, original: &Member, format: Format) -> bool {
    let (name, original) = (Name::of(&member.name), Name::of(&original.name));
    name.folder == original.folder
        && match format {
            Format::GpsLogger => name.stem == original.stem && name.extension == "gpx",
            Format::SensorLogger => name.is_table("watchlocation") && original.is_table("location"),
            _ => false,
        }
}

fn around(positions: &Member, format: Format, members: &[Member], mut unused: Vec<Member>) -> Layout {
    let home = Name::of(&positions.name).folder;
    let others = || members.iter().filter(|member| member.name != positions.name);
    let table = |folder: &str, stem: &str| {
        let mut named = others().map(|member| (member, Name::of(&member.name)));
        let (member, _) =
            named.find(|(_, name)| name.folder.eq_ignore_ascii_case(folder) && name.is_table(stem))?;
        Some(member.clone())
    };
    let wanted = MOTION_NAMES.iter().filter(|_| format != Format::Journal);
    let motion: Vec<_> = wanted.filter_map(|stem| table(home, stem)).collect();
    if motion.is_empty() {
        unused.extend(others().filter(|member| Name::of(&member.name).stem.contains("accel")).cloned());
    }
    let (annotations, metadata) = match format {
        Format::SensorLogger => (table(home, "annotation"), table(home, "metadata")),
        Format::Phyphox => (None, table(&format!("{home}meta/"), "time")),
        _ => (None, None),
    };
    Layout { format, positions: positions.clone(), motion, annotations, metadata, unused }
}

/// A member's name in parts, the last two in lower case.
struct Name<'a> {
    /// Empty, or with its final `/`.
    folder: &'a str,
    stem: String,
    extension: String,
}

impl<'a> Name<'a> {
    fn of(name: &'a str) -> Self {
        let (folder, file) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
        let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
        Self { folder, stem: stem.to_lowercase(), extension: extension.to_lowercase() }
    }

    fn is_table(&self, stem: &str) -> bool {
        self.stem == stem && TABLE_EXTENSIONS.contains(&&*self.extension)
    }

    fn is_positions(&self) -> bool {
        POSITION_NAMES.iter().any(|stem| self.is_table(stem))
    }
}
