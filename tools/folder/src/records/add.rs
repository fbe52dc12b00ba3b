//! Takes a platform's records into a folder. If one file is refused, none is added.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use doorstep_analytics::{Order, Record};
use doorstep_labels::typed_name;
use doorstep_records::{Clock, Found, Headings, Layout, shared_lines};
use doorstep_words::{Text, text};
use jiff::tz::TimeZone;

use super::{Import, LinedUp, merged};
use crate::log::Event;
use crate::{Details, Folder, FolderError, Problem, ShiftFile, disk, names};

/// Two couriers can share a line by chance, but not this many, or all that they have.
const TELLING_LINES: usize = 5;

/// What came of adding some files.
#[derive(Debug)]
pub struct AddedRecords {
    /// For each file, a sentence on what is new in it, and remarks on its rows.
    pub files: Vec<(Text, Vec<Text>)>,
    /// What that did to the shifts.
    pub lined_up: LinedUp,
}

/// The completed orders, the payments and the spans online.
fn lines<'a>(records: impl IntoIterator<Item = &'a Record>) -> [usize; 3] {
    let records = Vec::from_iter(records);
    let sum = |count: fn(&Record) -> usize| records.iter().copied().map(count).sum();
    [
        sum(|it| it.orders.iter().filter(|order| order.is_completed).count()),
        sum(|it| it.payments.len()),
        sum(|it| it.online.len()),
    ]
}

fn pseudonym(record: &Record) -> Option<String> {
    record.courier.as_deref().map(str::to_lowercase)
}

impl Folder {
    /// Adds files of records, and labels the shifts by them. `done` is called for each shift.
    ///
    /// # Errors
    /// If a file cannot be read, or the folder has it as another courier's.
    pub fn add_records(
        &self,
        files: &[PathBuf],
        details: &Details,
        headings: &Headings,
        done: &(dyn Fn() + Sync),
    ) -> Result<AddedRecords, FolderError> {
        let lock = disk::lock(&self.path)?;
        let mut imports = self.imports()?;
        let zone =
            details.zone.clone().unwrap_or_else(|| self.likely_zone(details.courier.as_deref(), &imports));
        let (mut said, mut changed, mut before) = (Vec::new(), BTreeSet::new(), merged(&imports));
        for file in files {
            let found = doorstep_records::read(file, &zone, headings).map_err(Box::new)?;
            let (mut import, mut remarks) =
                (new_import(file, &found, &zone, details)?, remarks_on(&found, file));
            changed.extend(settle_courier(&mut import, &mut imports, file)?);
            if import.records().any(|record| record.courier.is_none()) {
                remarks.push(text!(records_no_pseudonym));
            }
            let at = imports.iter().position(|old| old.tables == import.tables).unwrap_or(imports.len());
            match imports.get_mut(at) {
                Some(old) if details.zone.is_none() || old.zone == import.zone => {}
                Some(old) => {
                    (old.zone, old.clock) = (import.zone, Clock::default());
                    changed.insert(at);
                }
                None => {
                    import.name = self.free_name(file, &imports);
                    imports.push(import);
                    changed.insert(at);
                }
            }
            let after = merged(&imports);
            let (had, has) = (lines(&before), lines(&after));
            let [orders, payments, online] = [0, 1, 2].map(|at| has[at].saturating_sub(had[at]));
            let name = disk::name_of(file);
            let sum = if after == before {
                text!(records_nothing_new, file = name)
            } else if has == had {
                text!(records_changed, file = name)
            } else {
                text!(records_added, file = name, orders, payments, online)
            };
            said.push((at, sum, remarks));
            before = after;
        }
        for &at in &changed {
            self.save_import(&imports[at])?;
            self.log(Event::RecordsAdded(imports[at].name.clone()))?;
        }
        drop(lock);
        let lined_up = self.line_up_with(&mut imports, done)?;
        let with_clock = |(at, sum, mut remarks): (usize, Text, Vec<Text>)| {
            remarks.extend(imports[at].clock_in_words());
            (sum, remarks)
        };
        Ok(AddedRecords { files: said.into_iter().map(with_clock).collect(), lined_up })
    }

    /// That of the courier's first shift, or else of the latest record, or else this computer's.
    fn likely_zone(&self, courier: Option<&str>, imports: &[Import]) -> TimeZone {
        let courier = typed_name(courier).map(|name| name.to_lowercase());
        let shifts = self.pseudonyms().unwrap_or_default();
        let first = shifts.iter().find(|(_, own)| *own == courier).or(shifts.first());
        let of_shift = first.and_then(|(path, _)| ShiftFile::read(path, None).ok()?.imported.zone.clone());
        let zones = [of_shift, imports.last().map(Import::time_zone), TimeZone::try_system().ok()];
        zones.into_iter().flatten().find(|zone| zone.iana_name().is_some()).unwrap_or(TimeZone::UTC)
    }

    fn free_name(&self, file: &Path, imports: &[Import]) -> String {
        let stem = names::plain_name(&disk::name_of(file));
        let mut names = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}-{number}")));
        let is_free = |name: &String| imports.iter().all(|old| !old.name.eq_ignore_ascii_case(name));
        names.find(|name| is_free(name) && !self.records_folder().join(name).exists()).unwrap_or_default()
    }
}

impl Import {
    /// Whose it is, and what is in it.
    pub fn in_words(&self) -> Text {
        let names =
            |of: fn(&Record) -> Option<&String>| self.records().filter_map(of).collect::<BTreeSet<_>>();
        let (couriers, platforms) = (names(|it| it.courier.as_ref()), names(|it| it.platform.as_ref()));
        let couriers = match couriers.len() {
            0 => text!(records_of_nobody),
            1 => Text::joined(couriers, ""),
            count => text!(couriers, count),
        };
        let [orders, payments, online] = lines(self.records());
        let whose =
            Text::joined([couriers].into_iter().chain(platforms.into_iter().take(5).map(Text::from)), ", ");
        text!(records_content, whose, orders, payments, online)
    }

    /// What was not simply used of it, and on which clock it is.
    pub fn remarks(&self) -> impl Iterator<Item = Text> {
        self.tables.iter().flat_map(|table| table.remarks.lines()).chain(self.clock_in_words())
    }

    /// On which clock its times were taken to be, if it does not say.
    fn clock_in_words(&self) -> Option<Text> {
        let (Clock { is_utc, ahead_s }, zone) =
            (self.clock, if self.clock.is_utc { "UTC" } else { &self.zone });
        self.tables.iter().any(|table| table.is_local).then(|| match (is_utc, ahead_s) {
            (false, 0) => text!(records_clock_taken, zone),
            (true, 0) => text!(records_clock_found, clock = zone),
            _ => text!(
                records_clock_found,
                clock = format!("{zone} {:+}:{:02}", ahead_s / 3600, ahead_s.abs() / 60 % 60)
            ),
        })
    }
}

fn new_import(file: &Path, found: &Found, zone: &TimeZone, details: &Details) -> Result<Import, FolderError> {
    let mut tables: Vec<_> = found.tables.iter().map(|(_, table)| table.clone()).collect();
    for table in &mut tables {
        // What is given goes over the name in a file, but cannot be meant for several.
        let name =
            |records: &mut [Record], given: &Option<String>, of: fn(&mut Record) -> &mut Option<String>| {
                let is_one =
                    records.iter_mut().filter_map(|it| of(it).clone()).collect::<BTreeSet<_>>().len() <= 1;
                for own in records.iter_mut().map(of).filter(|own| is_one || own.is_none()) {
                    *own = typed_name(given.as_deref()).or(own.take());
                }
            };
        name(&mut table.records, &details.courier, |record| &mut record.courier);
        name(&mut table.records, &details.platform, |record| &mut record.platform);
    }
    Ok(Import {
        name: String::new(),
        added: jiff::Timestamp::now(),
        sha256: file
            .is_file()
            .then(|| disk::sha256(file))
            .transpose()
            .map_err(|it| FolderError::at(file, it))?,
        zone: zone.iana_name().unwrap_or("UTC").into(),
        clock: Clock::default(),
        tables,
    })
}

fn remarks_on(found: &Found, file: &Path) -> Vec<Text> {
    let of_tables = found.tables.iter().flat_map(|(name, table)| {
        let is_the_file = *name == file.display().to_string();
        let name = disk::name_of(Path::new(name));
        table.remarks.lines().map(move |detail| {
            if is_the_file { detail } else { text!(name_and_detail, name = &name, detail) }
        })
    });
    let others = found.passed_over.len();
    let columns = Text::joined(found.unused_columns.iter().take(20), ", ");
    let unused = (!found.unused_columns.is_empty()).then(|| text!(records_unused_columns, columns));
    of_tables.chain(unused).chain((others > 0).then(|| text!(records_passed_over, count = others))).collect()
}

/// Lines that the folder has already tell whose a record is. Returns the numbers of the earlier imports that have
/// gained a pseudonym by that.
fn settle_courier(new: &mut Import, imports: &mut [Import], file: &Path) -> Result<Vec<usize>, FolderError> {
    let mut renamed = Vec::new();
    let size = |record: &Record| record.orders.len() + record.payments.len() + record.online.len();
    let is_one_couriers =
        |import: &Import| import.records().map(pseudonym).collect::<BTreeSet<_>>().len() == 1;
    let (is_single, is_an_export) =
        (is_one_couriers(new), new.tables.iter().all(|it| it.layout != Layout::Plain));
    for (at, old) in imports.iter_mut().enumerate().filter(|(_, old)| is_single && is_one_couriers(old)) {
        let pairs = || new.records().flat_map(|own| old.records().map(move |other| (own, other)));
        let shared: usize = pairs().map(|(own, other)| shared_lines(own, other)).sum();
        let fewest = new.records().map(size).sum::<usize>().min(old.records().map(size).sum());
        let is_same = shared >= TELLING_LINES.min(fewest) && 2 * shared >= overlapping(pairs());
        let Some((own, other)) = pairs().next().map(|(a, b)| (a.courier.clone(), b.courier.clone())) else {
            continue;
        };
        let name = |import: &mut Import, courier: &Option<String>| {
            import
                .tables
                .iter_mut()
                .flat_map(|it| &mut it.records)
                .for_each(|it| it.courier.clone_from(courier));
        };
        match (&own, &other) {
            (Some(a), Some(b)) if is_same && a.to_lowercase() != b.to_lowercase() => {
                return Err(FolderError::at(file, Problem::RecordsOfAnother(b.clone(), old.name.clone())));
            }
            (Some(_), None) if is_same => {
                name(old, &own);
                renamed.push(at);
            }
            (None, Some(_)) if is_same => name(new, &other),
            (None, None) if !is_same && is_an_export && overlapping(pairs()) >= TELLING_LINES => {
                return Err(FolderError::at(file, Problem::RecordsNeedAPseudonym(old.name.clone())));
            }
            _ => {}
        }
    }
    Ok(renamed)
}

/// How many orders of each first record lie in the period of the second, if that is of the same platform.
fn overlapping<'a>(pairs: impl Iterator<Item = (&'a Record, &'a Record)>) -> usize {
    let within = |(own, other): (&Record, &Record)| {
        let starts = |record: &Record| {
            record.orders.iter().filter_map(Order::span).map(|it| it.start).collect::<Vec<_>>()
        };
        let others = starts(other);
        let period = others.iter().min().zip(others.iter().max()).filter(|_| own.platform == other.platform);
        starts(own)
            .iter()
            .filter(|start| period.is_some_and(|(first, last)| (first..=last).contains(start)))
            .count()
    };
    pairs.map(within).sum()
}
