//! Decides which files make up a recording, and in which format each is.

use doorstep_protocol::journal::{EXTENSION as JOURNAL, MAGIC};

use crate::bundle::{Bundle, Member};
use crate::error::{ImportError, SourceProblem, TableProblem};
use crate::foreign::Foreign;
use crate::names::{Name, Part};
use crate::table::columns::{ACCELERATIONS, POSITIONS};
use crate::table::{Header, Located};
use crate::{Format, limits};

/// One file of positions, and the files that go with it.
pub(crate) struct Layout {
    pub(crate) format: Format,
    pub(crate) positions: Member,
    /// In order of preference.
    pub(crate) motion: Vec<Member>,
    pub(crate) annotations: Option<Member>,
    /// Sensor Logger's `Metadata.csv`, or phyphox's `meta/time.csv`.
    pub(crate) metadata: Option<Member>,
}

/// A layout for each file of positions, and the files that a person might expect to be read and that are not.
pub(crate) fn find(bundle: &mut Bundle) -> Result<(Vec<Layout>, Vec<Member>), ImportError> {
    let (members, mut found) = (bundle.members.clone(), Vec::new());
    for member in &members {
        found.extend(format_of(bundle, member)?.map(|format| (member, format)));
        if found.len() > limits::JOINED_FILES {
            return Err(ImportError::in_file(&bundle.path, SourceProblem::TooManyRecordings));
        }
    }
    let is_copy = |(member, _): &(&Member, Format)| {
        found.iter().any(|&(original, format)| is_second_copy(member, original, format))
    };
    let (copies, originals): (Vec<_>, Vec<_>) = found.iter().copied().partition(is_copy);
    let zips = members.iter().filter(|member| !member.is_asked_for && Name::of(&member.name).is_zip());
    match (&originals[..], &zips.collect::<Vec<_>>()[..]) {
        ([], []) => return Err(ImportError::in_file(&bundle.path, SourceProblem::NoRecording)),
        (_, [zip, ..]) => return Err(ImportError::in_file(&zip.path, SourceProblem::Nested)),
        _ => {}
    }
    let layouts: Vec<_> =
        originals.iter().map(|&(positions, format)| around(positions, format, &members)).collect();
    let lacks_motion = layouts.iter().any(|layout| layout.motion.is_empty());
    let is_used = |member: &Member| {
        let mut used = layouts.iter().flat_map(|layout| layout.motion.iter().chain([&layout.positions]));
        used.any(|used| used.name == member.name)
    };
    let is_missed =
        |member: &&Member| lacks_motion && Name::of(&member.name).stem.contains("accel") && !is_used(member);
    let unused =
        copies.iter().map(|&(member, _)| member).chain(members.iter().filter(is_missed)).cloned().collect();
    Ok((layouts, unused))
}

/// The format of a file that holds positions, or that is named as if it did.
fn format_of(bundle: &mut Bundle, member: &Member) -> Result<Option<Format>, ImportError> {
    let name = Name::of(&member.name);
    let is_plainly_named = name.part().is_some_and(|it| it.part == Part::Positions && it.tag.is_empty());
    let is_wanted = member.is_asked_for || name.is_track() || is_plainly_named && name.stem != "raw data";
    // A file that cannot be opened is only in the way if its name says that it is wanted.
    let magic = bundle.magic(member).unwrap_or_default();
    if name.extension == JOURNAL || magic.starts_with(MAGIC) {
        return Ok(Some(Format::Journal));
    }
    if magic.get(8..12) == Some(b".FIT") {
        return Ok(Some(Format::Fit));
    }
    if !(is_wanted || name.is_table() || name.is_json()) {
        return Ok(None);
    }
    let head = bundle.head(member)?;
    let format = by_content(&head);
    if format.is_some() || !is_wanted {
        return Ok(format);
    }
    let is_motion = || Located::find(&head, ACCELERATIONS).map(|_| Foreign::Accelerations);
    match Foreign::of_start(&magic, &head).or_else(is_motion) {
        _ if head.trim().is_empty() && !is_plainly_named => Err(TableProblem::Empty.into()),
        Some(foreign) => Err(SourceProblem::NotRead(foreign).into()),
        _ if name.is_track() || is_json(&head) => Err(SourceProblem::NotRead(Foreign::Unknown).into()),
        _ => Ok(Some(Format::Plain)),
    }
    .map_err(|problem: crate::Problem| ImportError::in_file(&member.path, problem))
}

fn by_content(head: &str) -> Option<Format> {
    const SIGNS: [(&[&str], Format); 5] = [
        (&["<gpx"], Format::Gpx),
        (&["<TrainingCenterDatabase"], Format::Tcx),
        (&["<kml"], Format::Kml),
        (&["\"tst\":", "\"tst\" :"], Format::OwnTracks),
        (
            &[
                "\"rawSignals\"",
                "\"semanticSegments\"",
                "\"timelinePath\"",
                "\"latitudeE7\"",
                "\"placeLocation\"",
            ],
            Format::Timeline,
        ),
    ];
    let signed = SIGNS.iter().find(|(signs, _)| signs.iter().any(|sign| head.contains(sign)));
    let table = || Located::find(head, POSITIONS).filter(|_| !is_json(head));
    signed.map(|&(_, format)| format).or_else(|| Some(app_of(&table()?.header)))
}

fn is_json(head: &str) -> bool {
    head.trim_start().starts_with(['{', '[']) && head.contains("\":")
}

fn app_of(header: &Header) -> Format {
    if header.has("secondselapsed") {
        Format::SensorLogger
    } else if header.has_with_unit("time", "s")
        && (header.has_with_unit("latitude", "°") || header.has("horizontalaccuracy"))
    {
        Format::Phyphox
    } else if header.has("elevation") && header.has("bearing") {
        Format::GpsLogger
    } else {
        Format::Plain
    }
}

/// GPSLogger can write one log in several formats, of which only the CSV has the accuracy. Sensor
/// Logger can add the positions of a watch, of the satellites alone and of the network alone.
fn is_second_copy(member: &Member, original: &Member, format: Format) -> bool {
    let (name, original) = (Name::of(&member.name), Name::of(&original.name));
    let is_spare = || {
        let ranks = name.part().zip(original.part());
        ranks.is_some_and(|(own, other)| {
            own.part == Part::SparePositions && own.tag == other.tag && own.rank > other.rank
        })
    };
    name.folder == original.folder
        && match format {
            Format::GpsLogger => name.stem == original.stem && matches!(&*name.extension, "gpx" | "kml"),
            Format::Gpx => name.stem == original.stem && name.extension == "kml",
            _ => is_spare(),
        }
}

fn around(positions: &Member, format: Format, members: &[Member]) -> Layout {
    let own = Name::of(&positions.name);
    let named = || members.iter().map(|member| (member, Name::of(&member.name)));
    let beside = named().filter(|(member, name)| name.folder == own.folder && member.name != positions.name);
    let mut beside: Vec<_> = beside.filter_map(|(member, name)| Some((member, name.part()?))).collect();
    beside.sort_by_key(|(_, name)| name.rank);
    let tables = |part: Part| {
        let all: Vec<_> = beside.iter().filter(|(_, name)| name.part == part).collect();
        // Where no tag matches, the tables are still this file's if no other could claim them.
        let is_taken =
            |tag: &str| beside.iter().any(|(_, name)| name.part == Part::Positions && name.tag == tag);
        let only =
            all.first().map(|(_, name)| &name.tag).filter(|&tag| all.iter().all(|it| it.1.tag == *tag));
        let tag = only.filter(|tag| !is_taken(tag)).cloned().unwrap_or_else(|| own.tag());
        all.into_iter().filter(move |(_, name)| name.tag == tag).map(|&(member, _)| member.clone())
    };
    let is_anchors = |name: &Name| {
        name.folder.eq_ignore_ascii_case(&format!("{}meta/", own.folder))
            && name.is_table()
            && name.stem == "time"
    };
    let (annotations, metadata) = match format {
        Format::SensorLogger => (tables(Part::Annotations).next(), tables(Part::Metadata).next()),
        Format::Phyphox => {
            (None, named().find(|(_, name)| is_anchors(name)).map(|(member, _)| member.clone()))
        }
        _ => (None, None),
    };
    let motion = tables(Part::Motion).filter(|_| format != Format::Journal).collect();
    Layout { format, positions: positions.clone(), motion, annotations, metadata }
}
