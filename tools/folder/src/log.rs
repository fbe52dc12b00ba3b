//! Who changed what, and when. Lines are only ever added.
//!
//! Each shift has a file of its own, so that erasing the shift can take it along. Whatever a labels file says beyond
//! its log was written outside the page.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use doorstep_analytics::dossier::PayTerms;
use doorstep_core::Span;
use doorstep_labels::{Labels, Source, TrueStop};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{Folder, FolderError, disk, dossier};

const OF_THE_FOLDER: &str = "log.jsonl";
const OF_SHIFTS: &str = "log";

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    version: u32,
    /// For a change outside the page, when the file was last written.
    pub at: Timestamp,
    /// The name that staff gave, or else that of their account. It is empty for a change outside the page.
    pub who: String,
    /// What was done.
    pub event: Event,
}

/// Something that was done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A shift's labels changed.
    Labels {
        /// How.
        via: Via,
        /// What they no longer say.
        removed: Vec<Statement>,
        /// What they say now.
        added: Vec<Statement>,
    },
    /// A shift, a map or a platform's record was taken out of use.
    Removed(String),
    /// That was undone.
    PutBack(String),
    /// A shift was deleted or erased, with its log.
    Deleted(String),
    /// A platform's record was added.
    RecordsAdded(String),
    /// An audit drew these shifts.
    Drawn(Vec<String>),
    /// Staff set what pay is set against.
    Terms(PayTerms),
}

/// How labels came to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Via {
    /// On the staff's page.
    Page,
    /// By a platform's record.
    Record,
    /// They came with the recording.
    Added,
    /// By another program, or before there was a log.
    Outside,
}

/// One thing that a labels file says, and that a figure may rest on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each is the key of that name in the labels")]
pub enum Statement {
    Stop(TrueStop),
    OffDuty(Span),
    Courier(String),
    Platform(String),
    Vehicle(String),
    Checked,
    CheckedByRecord,
}

/// What a shift's labels say that was not said on the page or by a record.
#[derive(Clone, Debug, Default)]
pub struct Outside {
    /// Whether there is, or ever was, any such change.
    pub is_edited: bool,
    /// The stops that have their label so.
    pub stops: Vec<Span>,
}

fn statements(labels: &Labels) -> Vec<Statement> {
    // A simulator's labels are nobody's claim, and every page says that they are simulated.
    let stops = labels.stops.iter().filter(|stop| stop.by != Source::Simulator || !labels.simulated);
    let is_simulators = labels.simulated && labels.stops.iter().all(|stop| stop.by == Source::Simulator);
    let whole = [
        labels.courier.clone().map(Statement::Courier),
        labels.platform.clone().map(Statement::Platform),
        labels.vehicle.clone().map(Statement::Vehicle),
        (labels.checked && !is_simulators).then_some(if labels.checked_by_record {
            Statement::CheckedByRecord
        } else {
            Statement::Checked
        }),
    ];
    let spans =
        stops.copied().map(Statement::Stop).chain(labels.off_duty.iter().copied().map(Statement::OffDuty));
    whole.into_iter().flatten().chain(spans).collect()
}

/// To the second.
pub(crate) fn now() -> Timestamp {
    Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default()
}

pub(crate) fn path_for(shift: &Path) -> PathBuf {
    dossier::path_of(shift.parent().unwrap_or(shift), OF_SHIFTS).join(disk::name_of(shift) + ".jsonl")
}

/// A line that a crash has torn is passed over. What it said then shows as a change outside the page.
fn read(path: &Path) -> Result<Vec<Line>, FolderError> {
    Ok(disk::text(path)?
        .unwrap_or_default()
        .lines()
        .filter_map(|line| serde_json::from_str(line).ok())
        .collect())
}

fn append(path: &Path, lines: &[Line]) -> Result<(), FolderError> {
    let attempt = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let mut file = File::options().create(true).read(true).append(true).open(path)?;
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        let mut text = if last == [b'\n'] { String::new() } else { "\n".into() };
        for line in lines {
            text += &(serde_json::to_string(line)? + "\n");
        }
        file.write_all(text.as_bytes()).and_then(|()| file.sync_data())
    };
    if lines.is_empty() { Ok(()) } else { attempt().map_err(|error| FolderError::at(path, error)) }
}

fn change(before: &[Statement], after: &[Statement], via: Via, who: &str, at: Timestamp) -> Option<Line> {
    let beyond = |own: &[Statement], other: &[Statement]| {
        own.iter().filter(|it| !other.contains(it)).cloned().collect()
    };
    let (removed, added): (Vec<_>, Vec<_>) = (beyond(before, after), beyond(after, before));
    (removed.len() + added.len() > 0).then(|| Line {
        version: 1,
        at,
        who: who.into(),
        event: Event::Labels { via, removed, added },
    })
}

/// What some lines leave standing, each with how it came about.
fn standing(lines: &[Line]) -> Vec<(&Statement, Via)> {
    let mut standing = Vec::<(&Statement, Via)>::new();
    for line in lines {
        if let Event::Labels { via, removed, added } = &line.event {
            standing.retain(|(statement, _)| !removed.contains(statement));
            standing.extend(added.iter().map(|statement| (statement, *via)));
        }
    }
    standing
}

/// A shift's lines, and last the one that is due for a change outside the page. Says whether there is that one.
fn lines_of(shift: &Path, labels: &Labels) -> Result<(Vec<Line>, bool), FolderError> {
    let mut lines = read(&path_for(shift))?;
    let logged: Vec<_> = standing(&lines).into_iter().map(|(statement, _)| statement.clone()).collect();
    let written = fs::metadata(Labels::path_for(shift)).and_then(|about| about.modified());
    let at = written
        .ok()
        .and_then(|time| Timestamp::try_from(time).ok())
        .map_or_else(now, |at| at.round(jiff::Unit::Second).unwrap_or(at));
    let due = change(&logged, &statements(labels), Via::Outside, "", at);
    let is_due = due.is_some();
    lines.extend(due);
    Ok((lines, is_due))
}

/// Logs a change to a shift's labels, after any that was made outside the page. `before` is `None` for a new shift.
/// It comes before the labels are written.
pub(crate) fn note(
    shift: &Path,
    before: Option<&Labels>,
    after: &Labels,
    via: Via,
    who: &str,
) -> Result<(), FolderError> {
    let due = match before {
        Some(before) => lines_of(shift, before).map(|(mut lines, is_due)| lines.pop().filter(|_| is_due))?,
        None => None,
    };
    let own = change(&before.map(statements).unwrap_or_default(), &statements(after), via, who, now());
    append(&path_for(shift), &due.into_iter().chain(own).collect::<Vec<_>>())
}

/// Sets a shift's labels against its log.
///
/// # Errors
/// If the log cannot be read.
pub fn outside(shift: &Path, labels: &Labels) -> Result<Outside, FolderError> {
    let lines = lines_of(shift, labels)?.0;
    let is_a_label = |it: &Statement| {
        !matches!(it, Statement::Courier(_) | Statement::Platform(_) | Statement::Vehicle(_))
    };
    let is_edit = |line: &Line| match &line.event {
        Event::Labels { via: Via::Outside | Via::Added, removed, added } => {
            !removed.is_empty() || added.iter().any(is_a_label)
        }
        _ => false,
    };
    let stops = standing(&lines).into_iter().filter_map(|standing| match standing {
        (Statement::Stop(stop), Via::Outside | Via::Added) => Some(stop.span),
        _ => None,
    });
    Ok(Outside { is_edited: lines.iter().any(is_edit), stops: stops.collect() })
}

impl Folder {
    /// The folder must be locked.
    pub(crate) fn log(&self, event: Event) -> Result<(), FolderError> {
        append(
            &dossier::path_of(&self.path, OF_THE_FOLDER),
            &[Line { version: 1, at: now(), who: self.who.clone(), event }],
        )
    }

    /// The whole log in time order, each line with the name of its shift if it has one. It includes the changes
    /// outside the page that no save has written down yet.
    ///
    /// # Errors
    /// If the folder or a part of the log cannot be read.
    pub fn whole_log(&self) -> Result<Vec<(Option<String>, Line)>, FolderError> {
        use rayon::prelude::*;
        let crate::Contents { shifts, removed, .. } = crate::Contents::of(&self.path)?;
        let of_shift = |path: PathBuf| {
            let lines = match crate::read_labels(&path) {
                Ok((Some(labels), _)) => lines_of(&path, &labels)?.0,
                _ => read(&path_for(&path))?,
            };
            Ok(lines.into_iter().map(|line| (Some(disk::name_of(&path)), line)).collect::<Vec<_>>())
        };
        let of_shifts: Vec<_> =
            [shifts, removed].concat().into_par_iter().map(of_shift).collect::<Result<_, FolderError>>()?;
        let own = read(&dossier::path_of(&self.path, OF_THE_FOLDER))?.into_iter().map(|line| (None, line));
        let mut all: Vec<_> = own.chain(of_shifts.into_iter().flatten()).collect();
        all.sort_by_key(|(_, line)| line.at);
        Ok(all)
    }
}
