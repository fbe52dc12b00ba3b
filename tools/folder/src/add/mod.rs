//! Takes copies of recordings into a folder.

mod arrival;

use crate::log::{self, Via};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use doorstep_core::Span;
use doorstep_core::report::Warning;
use doorstep_import::{Ends, Format};
use doorstep_labels::Labels;
use doorstep_words::{Text, text};
use jiff::tz::TimeZone;
use rayon::prelude::*;

use self::arrival::{Arrival, Content};
use crate::names::plain_name;
use crate::{Folder, FolderError, Problem, Replay, Ride, ShiftFile, disk, names, read_labels, shifts_in};

/// A recording that lasts this much longer than another of the same ride has more to say.
const LONGER_S: f64 = 120.0;
/// Recordings that are further apart than this do not follow on.
const NEIGHBOUR_S: f64 = 3600.0;

/// What is said about a recording when it is added. It goes over what the recording's own labels say.
#[derive(Clone, Debug, Default)]
pub struct Details {
    /// The courier's pseudonym.
    pub courier: Option<String>,
    /// The platform that the courier worked for.
    pub platform: Option<String>,
    /// The zone of the courier's clock, for a recording that does not show it.
    pub zone: Option<TimeZone>,
}

/// A shift that is now in the folder.
#[derive(Debug)]
pub struct Added {
    /// As it lies there.
    pub shift: ShiftFile,
    /// What whoever added it should know, in sentences.
    pub remarks: Vec<Text>,
}

/// The shifts that a folder has, each with a span that it lies within if that is known without reading it.
type Present = Vec<(PathBuf, Option<Span>)>;

impl Folder {
    /// Copies recordings in, unchanged, with their companions and the labels that lie beside them. Those
    /// that follow on become one shift, and one of many days becomes many. Each keeps its name, with a
    /// number if that is taken. `done` is called for each recording that has been read.
    ///
    /// One that cannot be read or analysed, or that the folder has already, gives an error and leaves nothing.
    ///
    /// # Errors
    /// If the folder cannot be listed or locked.
    pub fn add(
        &self,
        chosen: &[PathBuf],
        details: &Details,
        done: &(dyn Fn() + Sync),
    ) -> Result<Vec<Result<Added, FolderError>>, FolderError> {
        let arrivals = arrival::arrivals(chosen, details, done);
        let _lock = disk::lock(&self.path)?;
        let within = |path: PathBuf| {
            let read = || Some(Ride::of(&ShiftFile::read(&path, None).ok()?.imported.recording)?.span());
            let span = Replay::load(&path).ok().flatten().and_then(|replay| replay.bounds()).or_else(read);
            (path, span)
        };
        let mut present: Present = shifts_in(&self.path)?.into_par_iter().map(within).collect();
        Ok(arrivals.into_iter().map(|arrival| self.take_in(arrival?, &mut present)).collect())
    }

    fn take_in(
        &self,
        Arrival { name, content, mut shift }: Arrival,
        present: &mut Present,
    ) -> Result<Added, FolderError> {
        let (source, imported) = (shift.path.clone(), shift.imported.clone());
        let analysis = self
            .subject(&shift)
            .analyse(&Labels::default())
            .map_err(|error| FolderError::at(&source, error))?;
        let (ride, report) = (Ride::new(&imported.recording, &analysis.samples.track()), analysis.report);
        let twins = twins(&ride, present);
        let lacks_motion = |shift: &ShiftFile| shift.imported.recording.motion().is_empty();
        let is_outdone = |(twin, span): &(ShiftFile, Span)| {
            let gained_s = ride.span().seconds() - span.seconds();
            let is_covered = ride.span().overlap_s(*span) > span.seconds() - LONGER_S;
            let has_more = gained_s > LONGER_S || lacks_motion(twin) && !lacks_motion(&shift);
            is_covered && has_more && (lacks_motion(twin) || !lacks_motion(&shift))
        };
        if let Some((twin, span)) = twins.iter().find(|twin| !is_outdone(twin)) {
            let name = if matches!(content, Content::Journal(_)) { name.into() } else { source };
            let beyond_s = ride.span().seconds() - ride.span().overlap_s(*span);
            let problem = if beyond_s > LONGER_S {
                Problem::PartDuplicate(twin.name(), beyond_s as u32)
            } else {
                Problem::Duplicate(twin.name())
            };
            return Err(FolderError::at(name, problem));
        }
        let warnings = report.warnings.iter().filter(|&&warning| warning != Warning::NoMap);
        let mut remarks: Vec<_> = warnings.map(|&warning| Text::from(warning)).collect();
        let has_two_files = matches!(imported.format, Format::Plain | Format::SensorLogger | Format::Phyphox);
        if has_two_files && lacks_motion(&shift) {
            remarks.push(text!(note_add_accelerometer));
        }
        remarks.extend(neighbour(&shift, ride.span(), present).map(|other| text!(note_follows_on, other)));
        for (twin, _) in &twins {
            inherit(&mut shift.labels, &twin.labels);
            remarks.push(text!(note_replaces, other = twin.name()));
        }

        let failed = |error| FolderError::at(&source, error);
        let draft = tempfile::tempdir_in(&self.path).map_err(|error| FolderError::at(&self.path, error))?;
        let copy = draft.path().join("copy");
        write(&content, &source, &copy).map_err(failed)?;
        let (stem, ending) = name_parts(&name, copy.is_dir());
        shift.path = self.free_path(&stem, &ending);
        fs::rename(copy, &shift.path).map_err(failed)?;
        log::note(&shift.path, None, &shift.labels, Via::Added, &self.who)?;
        disk::replace(&Labels::path_for(&shift.path), shift.labels.to_json().as_bytes())?;
        let mut replay = Replay::from_report(&shift, report)?;
        replay.is_of_a_copy = true;
        replay.save(&shift.path)?;
        twins.iter().try_for_each(|(twin, _)| names::mark(&twin.path))?;
        present.retain(|(path, _)| twins.iter().all(|(twin, _)| twin.path != *path));
        present.push((shift.path.clone(), Some(ride.span())));

        remarks.splice(..0, shift.notes());
        if shift.labels.courier_key("").is_empty() {
            remarks.push(text!(note_no_pseudonym));
        }
        Ok(Added { shift: shift.refreshed()?, remarks })
    }
}

/// The shifts that are of the same ride, each with its span.
fn twins(ride: &Ride, present: &Present) -> Vec<(ShiftFile, Span)> {
    let near =
        present.iter().filter(|(_, span)| span.is_some_and(|span| span.overlap(ride.span()).is_some()));
    let twin = |(path, _): &(PathBuf, _)| {
        let shift = ShiftFile::read_kept(path, None).ok()?;
        let span = Ride::of(&shift.imported.recording).filter(|other| ride.is_same(other))?.span();
        Some((shift, span))
    };
    near.collect::<Vec<_>>().into_par_iter().filter_map(twin).collect()
}

/// The name of a shift of the same courier that this one follows on from, or that follows on from it.
fn neighbour(shift: &ShiftFile, span: Span, present: &Present) -> Option<String> {
    let around = Span::new(span.start.plus_s(-NEIGHBOUR_S), span.end.plus_s(NEIGHBOUR_S));
    let mut near = present.iter().filter(|(_, span)| span.is_some_and(|span| span.overlap(around).is_some()));
    near.find_map(|(path, _)| {
        let pseudonym = read_labels(path).ok()?.0.and_then(|labels| labels.pseudonym());
        let other =
            (pseudonym == shift.labels.pseudonym()).then(|| ShiftFile::read_kept(path, None))?.ok()?;
        let (own, others) = (Ends::of(&shift.imported)?, Ends::of(&other.imported)?);
        (own.follows(others) || others.follows(own)).then(|| other.name())
    })
}

/// Carries what people said of a recording over to a fuller one, which nobody has checked.
fn inherit(labels: &mut Labels, old: &Labels) {
    let mut more = labels.clone();
    more.stops.extend(
        old.stops.iter().filter(|stop| !stop.by.is_inferred() && stop.by != doorstep_labels::Source::Record),
    );
    more.off_duty.extend(&old.off_duty);
    more.platform_times.extend(old.platform_times.iter().filter(|time| time.recorded.is_none()));
    if !labels.checked && more.put_in_order().is_ok() {
        *labels = more;
    }
    labels.courier = labels.courier.take().or(old.courier.clone());
    labels.vehicle = labels.vehicle.take().or(old.vehicle.clone());
    labels.platform = labels.platform.take().or(old.platform.clone());
}

/// The stem and the ending under which a recording goes into a folder.
fn name_parts(name: &str, is_folder: bool) -> (String, String) {
    match name.rsplit_once('.').filter(|_| !is_folder) {
        // These endings mean other things in a folder.
        Some((stem, ending)) if !["map", "model", "removed"].contains(&&*ending.to_lowercase()) => {
            let stem = if ending.eq_ignore_ascii_case("json") { stem.replace('.', "-") } else { stem.into() };
            (plain_name(&stem), format!(".{}", plain_name(ending)))
        }
        _ => (plain_name(&name.replace('.', "-")), String::new()),
    }
}

fn write(content: &Content, source: &Path, to: &Path) -> io::Result<()> {
    match content {
        Content::Whole => copy(source, to),
        Content::Journal(bytes) => {
            fs::write(to, bytes).and_then(|()| fs::File::options().write(true).open(to)?.sync_all())
        }
        Content::Parts(parts) => {
            let mut names = HashSet::new();
            let is_flat = parts.iter().flatten().all(|file| names.insert(disk::name_of(file).to_lowercase()));
            let numbered = parts
                .iter()
                .zip(1..)
                .flat_map(|(files, number)| files.iter().map(move |file| (file, number)));
            numbered.into_iter().try_for_each(|(file, number): (_, usize)| {
                let folder = if is_flat { to.into() } else { to.join(number.to_string()) };
                copy(file, &folder.join(disk::name_of(file)))
            })
        }
    }
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    disk::files_in(from)?.into_iter().try_for_each(|(name, file)| {
        let target = if from.is_dir() { to.join(name) } else { to.into() };
        fs::create_dir_all(target.parent().unwrap_or(to))?;
        let mut copy = fs::File::create_new(target)?;
        io::copy(&mut fs::File::open(file)?, &mut copy).and_then(|_| copy.sync_all())
    })
}
