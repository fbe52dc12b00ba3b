//! From checked shifts to a new model, with its card and the page that judges it.

mod card;
mod page;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use doorstep_core::Model;
use doorstep_core::map::Map;
use doorstep_labels::to_lines;
pub use doorstep_learn::evaluate::Verdict;
use doorstep_learn::evaluate::{COMPARISON_STEPS, Comparison, compare};
use doorstep_learn::{LabelledShift, Lessons};
use jiff::tz::TimeZone;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{CURRENT_MODEL, Folder, FolderError, Problem, Ride, Shift, disk, packs};

/// How often [`retrain`] reports progress.
pub const STEPS: usize = COMPARISON_STEPS + 1;
/// The endings of a model's page, card and record, which lie beside it.
pub const PAGE: &str = ".html";
/// See [`PAGE`].
pub const CARD: &str = ".md";
const RECORD: &str = ".json";

/// What checked shifts are read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Shifts with mock fixes are left out, and so are those that cannot be read.
    Learning,
    /// The first are kept, since a score changes no model. The second are an error.
    Scoring,
}

/// The shifts whose labels are the truth.
#[derive(Debug)]
pub struct Checked<'a> {
    /// Each recording once.
    pub shifts: Vec<LabelledShift<'a>>,
    /// The other shifts, each with the reason.
    pub left_out: Vec<String>,
    fingerprints: Vec<String>,
}

impl<'a> Checked<'a> {
    /// Reads the checked ones among some recordings. `done` is called for each.
    ///
    /// # Errors
    /// For scoring, if labels cannot be read, or the recording of a checked shift.
    pub fn read(
        paths: &[PathBuf],
        zone: Option<&TimeZone>,
        maps: &'a [Map],
        purpose: Purpose,
        done: &(dyn Fn() + Sync),
    ) -> Result<Self, FolderError> {
        let one = |path: &PathBuf| {
            let read = match crate::shift::read_labels(path)?.0 {
                None => Err("has no labels"),
                Some(labels) if !labels.checked => Err("is not checked"),
                Some(_) => match Shift::read_kept(path, zone)? {
                    shift if purpose == Purpose::Learning && shift.has_mock_fixes() => Err("has mock fixes"),
                    shift => Ok((
                        shift.fingerprint(),
                        Ride::of(&shift.imported.recording),
                        shift.to_learn_from(maps),
                    )),
                },
            };
            done();
            Ok(read)
        };
        let read: Vec<Result<_, FolderError>> = paths.par_iter().map(one).collect();
        let (mut checked, mut seen) =
            (Self { shifts: Vec::new(), left_out: Vec::new(), fingerprints: Vec::new() }, Vec::<Ride>::new());
        for (path, read) in paths.iter().zip(read) {
            let read = match read {
                Err(error) if purpose == Purpose::Learning => {
                    checked.left_out.push(format!("Left out, as it cannot be read: {error}"));
                    continue;
                }
                read => read?,
            };
            // One ride under two pseudonyms would be both learned from and scored.
            let once = |(fingerprint, ride, shift): (String, Option<Ride>, _)| {
                if ride.as_ref().is_some_and(|ride| seen.iter().any(|earlier| earlier.is_same(ride))) {
                    return Err("is there twice");
                }
                seen.extend(ride);
                Ok((fingerprint, shift))
            };
            match read.and_then(once) {
                Ok((fingerprint, shift)) => {
                    checked.fingerprints.push(fingerprint);
                    checked.shifts.push(shift);
                }
                Err(reason) => checked.left_out.push(format!("Left out, as it {reason}: {}", path.display())),
            }
        }
        Ok(checked)
    }
}

/// What is kept about a retrained model, so that a later one can be set against it fairly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    version: u32,
    /// The model's id.
    pub model: String,
    /// When it was trained.
    pub made: jiff::Timestamp,
    /// The id of the model that it was set against.
    pub against: String,
    /// How that came out.
    pub verdict: Verdict,
    /// The fingerprints of the recordings that it learned from.
    pub shifts: Vec<String>,
}

impl Record {
    /// The record beside a model file, if there is one.
    ///
    /// # Errors
    /// If that is damaged, or of a later version.
    pub fn beside(model: &Path) -> Result<Option<Self>, FolderError> {
        disk::load(&disk::beside(model, RECORD))
    }
}

/// A new model, and what there is to say of it.
#[derive(Debug)]
pub struct Retrained {
    /// The model.
    pub model: Model,
    /// Its record.
    pub record: Record,
    /// How it did on couriers left out. With one courier, nobody could be.
    pub comparison: Option<Comparison>,
    couriers: usize,
    /// Whether some shifts have no pseudonym, so that there may be more couriers.
    has_unnamed: bool,
    left_out: usize,
    simulated_shifts: usize,
    /// Whether it is not known which shifts the current model learned from.
    is_against_a_stranger: bool,
}

/// Teaches the bundled model the checked shifts, and sets the result against `current`, whose
/// record is `known`. `done` is called up to [`STEPS`] times.
///
/// Every retraining starts from the bundled model, so a shift that was removed or corrected leaves
/// no trace in the next.
///
/// # Errors
/// If there is no checked shift, or one cannot be analysed.
pub fn retrain(
    checked: &Checked,
    current: &Model,
    known: Option<&Record>,
    seed: u64,
    done: &(dyn Fn() + Sync),
) -> Result<Retrained, FolderError> {
    let (bundled, shifts) = (packs::model(None)?, &checked.shifts);
    let lessons = Lessons::new(&bundled, shifts, seed)?;
    let model = lessons.model()?;
    done();
    let known = known.filter(|record| record.model == current.id());
    let is_known = |fingerprint: &String| known.is_some_and(|record| record.shifts.contains(fingerprint));
    let pairs = shifts.iter().zip(&checked.fingerprints);
    let known_names: HashSet<_> =
        pairs.filter(|(_, print)| is_known(print)).map(|(shift, _)| &shift.name).collect();
    let comparison = compare(&lessons, current, &|shift| known_names.contains(&shift.name), done)?;
    Ok(Retrained {
        record: Record {
            version: 1,
            model: model.id(),
            made: jiff::Timestamp::now(),
            against: current.id(),
            verdict: comparison.as_ref().map_or(Verdict::TooFew, |comparison| comparison.verdict),
            shifts: checked.fingerprints.clone(),
        },
        couriers: comparison.as_ref().map_or(1, |comparison| comparison.couriers.len()),
        has_unnamed: shifts.iter().any(|shift| shift.labels.courier_key("").is_empty()),
        left_out: checked.left_out.len(),
        simulated_shifts: shifts.iter().filter(|shift| shift.labels.simulated).count(),
        is_against_a_stranger: known.is_none() && current.id() != bundled.id(),
        comparison,
        model,
    })
}

impl Retrained {
    /// The model at `path`, then its page, card and record beside it.
    pub fn files(&self, path: &Path) -> [(PathBuf, Vec<u8>); 4] {
        [
            (path.into(), self.model.to_bytes()),
            (disk::beside(path, PAGE), self.page().into()),
            (disk::beside(path, CARD), self.card().into()),
            (disk::beside(path, RECORD), to_lines(&self.record).into()),
        ]
    }
}

impl Folder {
    /// Where the folder keeps the retrained model with an id.
    pub fn model_path(&self, id: &str) -> PathBuf {
        self.path.join("models").join(crate::add::plain_name(id) + ".model")
    }

    /// Keeps a retrained model in the folder, without starting to use it.
    ///
    /// # Errors
    /// If the system refuses.
    pub fn keep(&self, retrained: &Retrained) -> Result<PathBuf, FolderError> {
        let path = self.model_path(&retrained.record.model);
        fs::create_dir_all(self.path.join("models")).map_err(|error| FolderError::at(&self.path, error))?;
        // Retraining on the same shifts gives the model in use again. Its first verdict is the one to keep.
        if retrained.record.model != retrained.record.against || !path.exists() {
            retrained.files(&path).iter().try_for_each(|(path, content)| disk::replace(path, content))?;
        }
        Ok(path)
    }

    /// The records of the models that it keeps, the latest first, and then why any cannot be read.
    ///
    /// # Errors
    /// If they cannot be listed.
    pub fn records(&self) -> Result<Vec<Result<Record, FolderError>>, FolderError> {
        let folder = self.path.join("models");
        let files = if folder.is_dir() { disk::entries(&folder)? } else { Vec::new() };
        let models = files.iter().filter(|path| path.extension().is_some_and(|ending| ending == "model"));
        let mut records: Vec<_> = models.filter_map(|model| Record::beside(model).transpose()).collect();
        records.sort_by_key(|record| std::cmp::Reverse(record.as_ref().ok().map(|record| record.made)));
        Ok(records)
    }

    /// The record of the model in use. Without one, a comparison says that it may be unfair.
    pub fn current_record(&self) -> Option<Record> {
        Record::beside(&self.model_path(&self.model.id())).ok().flatten()
    }

    /// Makes a kept model the current one or, with `None`, the bundled one. Open the folder anew to use it.
    ///
    /// # Errors
    /// If there is no such model, or the system refuses.
    pub fn adopt(&self, id: Option<&str>) -> Result<(), FolderError> {
        let current = self.path.join(CURRENT_MODEL);
        let next = id.map(|id| packs::model(Some(&self.model_path(id)))).transpose()?;
        let failed = |error| FolderError::at(&current, Problem::Io(error));
        // A model that someone put there is nowhere else.
        if current.exists() {
            let damaged = || disk::digest(&current).map(|digest| format!("damaged-{digest}"));
            let id = packs::model(Some(&current)).map_or_else(|_| damaged(), |model| Ok(model.id()));
            let kept = self.model_path(&id.map_err(failed)?);
            if !kept.exists() {
                fs::create_dir_all(self.path.join("models")).map_err(failed)?;
                disk::replace(&kept, &fs::read(&current).map_err(failed)?)?;
            }
        }
        match next {
            Some(model) => disk::replace(&current, &model.to_bytes()),
            None if current.exists() => fs::remove_file(&current).map_err(failed),
            None => Ok(()),
        }
    }
}
