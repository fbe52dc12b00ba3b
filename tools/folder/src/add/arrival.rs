//! From the files that someone chose to the shifts in them: paired, joined, cut, and with their labels.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use doorstep_core::track::Samples;
use doorstep_import::{Ends, Imported};
use doorstep_labels::{Labels, typed_name};
use doorstep_protocol::journal::compose_journal;
use rayon::prelude::*;

use super::Details;
use crate::{FolderError, Problem, ShiftFile, disk, shift};

/// A shift that is about to be added.
pub(super) struct Arrival {
    /// What it is to be called, if that is free.
    pub name: String,
    pub content: Content,
    /// As it was read where it lies now.
    pub shift: ShiftFile,
}

pub(super) enum Content {
    /// One file, zip or folder.
    Whole,
    /// Files that go into a folder: for each file of positions, that and its companions.
    Parts(Vec<Vec<PathBuf>>),
    /// One shift of a long recording.
    Journal(Vec<u8>),
}

/// The refusals come first. `done` is called for each file of positions.
pub(super) fn arrivals(
    chosen: &[PathBuf],
    details: &Details,
    done: &(dyn Fn() + Sync),
) -> Vec<Result<Arrival, FolderError>> {
    let (labels, files): (Vec<_>, Vec<_>) =
        chosen.iter().cloned().partition(|path| disk::name_of(path).ends_with(doorstep_labels::SUFFIX));
    let read = |(path, companions): (PathBuf, Vec<PathBuf>)| {
        let shift = read(&path, &companions, details);
        done();
        Ok((shift?, [vec![path], companions].concat()))
    };
    let (mut read_well, mut results) = (Vec::new(), Vec::new());
    for outcome in doorstep_import::gather(&files).into_par_iter().map(read).collect::<Vec<_>>() {
        outcome.map_or_else(|error| results.push(Err(error)), |recording| read_well.push(recording));
    }
    let mut arrivals: Vec<_> = chains(read_well).into_iter().map(joined).collect();
    let is_beside_its_recording = |path: &&PathBuf| files.iter().any(|file| Labels::path_for(file) == **path);
    for path in labels.iter().filter(|path| !is_beside_its_recording(path)) {
        results.extend(give_labels(path, &mut arrivals).err().map(Err));
    }
    let typed = |mut arrival: Arrival| {
        let labels = &mut arrival.shift.labels;
        labels.courier = typed_name(details.courier.as_deref()).or(labels.courier.take());
        labels.platform = typed_name(details.platform.as_deref()).or(labels.platform.take());
        arrival
    };
    results.extend(arrivals.into_iter().map(typed).flat_map(cut));
    results
}

/// The zone that was given counts only for a recording that shows none.
fn read(path: &Path, companions: &[PathBuf], details: &Details) -> Result<ShiftFile, FolderError> {
    let (mut shift, zone) = match (ShiftFile::of_files(path, companions, None), &details.zone) {
        (Ok(shift), Some(zone)) if shift.imported.zone.is_none() => (shift, zone),
        (Err(FolderError::Import(error)), Some(zone)) if error.wants_a_zone() => {
            (ShiftFile::of_files(path, companions, Some(zone))?, zone)
        }
        (other, _) => return other,
    };
    Arc::make_mut(&mut shift.imported).zone = Some(zone.clone());
    shift.labels.time_zone = zone.iana_name().map(str::to_owned);
    Ok(shift)
}

/// Puts together the recordings that follow on. One with labels is a whole shift, by whoever made those.
fn chains(recordings: Vec<(ShiftFile, Vec<PathBuf>)>) -> Vec<Vec<(ShiftFile, Vec<PathBuf>)>> {
    let is_alone = recordings.len() == 1;
    let ends = |shift: &ShiftFile| {
        (!is_alone && shift.revision.is_empty()).then(|| Ends::of(&shift.imported)).flatten()
    };
    let mut timed: Vec<_> = recordings.into_par_iter().map(|it| (ends(&it.0), it)).enumerate().collect();
    timed.sort_by_key(|(_, (ends, _))| ends.map(Ends::start));
    let mut chains: Vec<(usize, Option<Ends>, Vec<_>)> = Vec::new();
    for (number, (ends, recording)) in timed {
        let follows = |last: Option<Ends>| ends.zip(last).is_some_and(|(ends, last)| ends.follows(last));
        match chains.iter_mut().rev().find(|(_, last, _)| follows(*last)) {
            Some((_, last, chain)) => {
                *last = ends;
                chain.push(recording);
            }
            None => chains.push((number, ends, vec![recording])),
        }
    }
    chains.sort_by_key(|&(number, ..)| number);
    chains.into_iter().map(|(.., chain)| chain).collect()
}

fn joined(chain: Vec<(ShiftFile, Vec<PathBuf>)>) -> Arrival {
    let (shifts, parts): (Vec<_>, Vec<_>) = chain.into_iter().unzip();
    let (first, is_whole) = (&parts[0][0], parts.iter().flatten().count() == 1);
    let own_name = disk::name_of(&first.canonicalize().unwrap_or_else(|_| first.clone()));
    let name = match own_name.split('.').next().unwrap_or_default() {
        _ if is_whole => own_name,
        _ if parts[0].len() > 1 => "recording".into(),
        stem => stem.into(),
    };
    let mut shift = shifts[0].clone();
    if shifts.len() > 1 {
        shift.imported =
            Arc::new(Imported::joined(&shifts.iter().map(|it| &*it.imported).collect::<Vec<_>>()));
    }
    Arrival { name, content: if is_whole { Content::Whole } else { Content::Parts(parts) }, shift }
}

/// Labels that are named for a folder come without it when its files are chosen one by one.
fn give_labels(path: &Path, arrivals: &mut [Arrival]) -> Result<(), FolderError> {
    let (labels, revision) = shift::labels_at(path)?;
    let labels =
        labels.ok_or_else(|| FolderError::at(path, std::io::Error::from(std::io::ErrorKind::NotFound)))?;
    let mut fitting = arrivals
        .iter_mut()
        .map(|arrival| &mut arrival.shift)
        .filter(|shift| shift.revision.is_empty() && shift::are_of(&labels, &shift.imported.recording));
    let (Some(shift), None) = (fitting.next(), fitting.next()) else {
        return Err(FolderError::at(path, Problem::LabelsOfNothing));
    };
    let (simulated, time_zone) = (labels.simulated || shift.labels.simulated, shift.labels.time_zone.take());
    shift.labels = Labels { simulated, time_zone: time_zone.or(labels.time_zone.clone()), ..labels };
    shift.revision = revision;
    Ok(())
}

/// Each shift of a long recording becomes a journal, so the days and nights between them stay out of the folder.
fn cut(arrival: Arrival) -> Vec<Result<Arrival, FolderError>> {
    let Arrival { name, shift: whole, .. } = &arrival;
    if !whole.imported.has_many_shifts() {
        return vec![Ok(arrival)];
    }
    let stem = name.split('.').next().unwrap_or_default();
    let as_journal = |shift: ShiftFile| {
        let recording = &shift.imported.recording;
        let span = Samples::new(recording).map_err(|error| FolderError::at(&shift.path, error))?.span;
        let zone = shift.imported.zone.as_ref();
        let details = doorstep_protocol::journal::Details {
            time_zone: zone.and_then(|zone| zone.iana_name()).unwrap_or_default().into(),
            utc_offset_s: zone.map_or(0, |zone| zone.to_offset(span.start.into()).seconds()),
            ..Default::default()
        };
        let day = shift.zone().to_datetime(span.start.into()).date();
        let content = Content::Journal(compose_journal(recording, span, details));
        Ok(Arrival {
            name: format!("{stem:.38}-{day}.{}", doorstep_protocol::journal::EXTENSION),
            content,
            shift,
        })
    };
    whole
        .clone()
        .into_shifts()
        .map_or_else(|error| vec![Err(error)], |shifts| shifts.into_iter().map(as_journal).collect())
}
