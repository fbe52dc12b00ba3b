//! Takes copies of recordings into a folder.

mod arrival;
mod present;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use doorstep_core::Span;
use doorstep_core::report::{Report, Warning};
use doorstep_import::Format;
use doorstep_labels::Labels;
use doorstep_words::{Text, text};
use jiff::tz::TimeZone;
use rayon::prelude::*;

use self::arrival::{Arrival, Content};
use self::present::{Present, neighbour, twins};
use crate::log::{self, Via};
use crate::names::plain_name;
use crate::{Folder, FolderError, Problem, Replay, Ride, ShiftFile, disk, names, shifts_in};

/// A recording that lasts this much longer than another of the same ride has more to say.
const LONGER_S: f64 = 120.0;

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
        let analysed = |arrival: Result<Arrival, FolderError>| {
            let arrival = arrival?;
            let subject = self.subject(&arrival.shift);
            let analysis = subject
                .analyse(&Labels::default())
                .map_err(|error| FolderError::at(&arrival.shift.path, error))?;
            let (ride, report) = (Ride::new(subject.recording, &analysis.samples.track()), analysis.report);
            Ok((arrival, ride, report))
        };
        let arrivals: Vec<Result<_, FolderError>> =
            arrival::arrivals(chosen, details, done).into_par_iter().map(analysed).collect();
        let _lock = disk::lock(&self.path)?;
        let mut present: Vec<_> = shifts_in(&self.path)?.into_par_iter().map(Present::at).collect();
        Ok(arrivals.into_iter().map(|arrival| self.take_in(arrival?, &mut present)).collect())
    }

    fn take_in(
        &self,
        (Arrival { name, content, mut shift }, ride, report): (Arrival, Ride, Report),
        present: &mut Vec<Present>,
    ) -> Result<Added, FolderError> {
        let (source, imported) = (shift.path.clone(), shift.imported.clone());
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
        present.retain(|other| twins.iter().all(|(twin, _)| twin.path != other.path));
        present.push(Present::new(shift.path.clone(), ride));

        remarks.splice(..0, shift.notes());
        if shift.labels.courier_key("").is_empty() {
            remarks.push(text!(note_no_pseudonym));
        }
        Ok(Added { shift: shift.refreshed()?, remarks })
    }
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
