//! Gives each shift the times that its courier's records have for it, on the recording's own clock.

use std::collections::BTreeMap;
use std::path::PathBuf;

use doorstep_analytics::Record;
use doorstep_core::track::Samples;
use doorstep_core::{Span, Time};
use doorstep_labels::{Labels, PlatformTime};
use doorstep_records::Clock;
use doorstep_review::platform::{CONVINCING, Evidence, Fit, label_by_times, times_of};
use doorstep_words::{Text, text};
use rayon::prelude::*;

use super::{Import, merged};
use crate::log::Via;
use crate::{Folder, FolderError, Replay, ShiftFile, disk, read_labels};

/// Zones differ by multiples of this. The rest of an offset is the phone's.
const QUARTER_S: i32 = 900;
/// An order that was marked as done this long after a recording ends still belongs to it.
const MARGIN_S: f64 = 60.0;

/// How the shifts stand that the records have times for.
#[derive(Clone, Debug, Default)]
pub struct LinedUp {
    /// How many agree throughout, or had been checked by a person.
    pub checked: usize,
    /// The names of those that a person must look at.
    pub disagreeing: Vec<String>,
    /// Why each of some others could not be labelled.
    pub failed: Vec<Text>,
}

impl LinedUp {
    /// In sentences. There are none if no shift has times.
    pub fn in_words(&self) -> Vec<Text> {
        let (checked, open) = (self.checked, self.disagreeing.len());
        let sum = (checked + open > 0).then(|| text!(records_lined_up, all = checked + open, checked, open));
        sum.into_iter().chain(self.failed.iter().cloned()).collect()
    }
}

/// A shift's stops as the model has them. They are known without reading its recording.
struct Outline {
    path: PathBuf,
    fit: Fit,
    /// From its first stop to its last.
    stops: Span,
}

/// One record's pickups and hand-overs, in time order.
struct Times(Vec<PlatformTime>);

impl Times {
    fn of(record: &Record) -> Self {
        Self(times_of(&record.orders))
    }

    fn within(&self, span: Span) -> &[PlatformTime] {
        let from = |time: Time| self.0.partition_point(|own| own.done() < time);
        &self.0[from(span.start)..from(span.end).max(from(span.start))]
    }

    fn evidence(&self, shift: &Outline) -> Evidence {
        shift.fit.evidence(self.within(shift.fit.reach()))
    }

    fn pooled(&self, shifts: &[Outline]) -> Evidence {
        let near = shifts.par_iter().filter(|shift| !self.within(shift.fit.reach()).is_empty());
        near.map(|shift| self.evidence(shift)).reduce(Evidence::default, |all, one| all.with(&one))
    }
}

type Couriers = BTreeMap<Option<String>, Vec<Outline>>;

fn pseudonym(record: &Record) -> Option<String> {
    record.courier.as_deref().map(str::to_lowercase)
}

impl Folder {
    /// Labels the shifts by the records as they are now. Those whose times have not changed are left alone. `done` is
    /// called for each shift.
    ///
    /// # Errors
    /// If the folder or its records cannot be read.
    pub fn line_up(&self, done: &(dyn Fn() + Sync)) -> Result<LinedUp, FolderError> {
        if self.records_folder().exists() {
            self.line_up_with(&mut self.imports()?, done)
        } else {
            Ok(LinedUp::default())
        }
    }

    pub(super) fn line_up_with(
        &self,
        imports: &mut [Import],
        done: &(dyn Fn() + Sync),
    ) -> Result<LinedUp, FolderError> {
        let outline = |(path, courier): (PathBuf, Option<String>)| Some((courier, self.outline(path)?));
        let mut couriers = Couriers::new();
        for (courier, outline) in self.pseudonyms()?.into_par_iter().filter_map(outline).collect::<Vec<_>>() {
            couriers.entry(courier).or_default().push(outline);
        }
        for import in imports.iter_mut().filter(|import| import.tables.iter().any(|table| table.is_local)) {
            if let Some(clock) = find_clock(import, &couriers).filter(|&clock| clock != import.clock) {
                import.clock = clock;
                let _lock = disk::lock(&self.path)?;
                if self.import_names()?.contains(&import.name) {
                    self.save_import(import)?;
                }
            }
        }
        let records = merged(&*imports);
        let results = couriers.par_iter().flat_map(|(courier, shifts)| {
            let own = records.iter().filter(|record| pseudonym(record) == *courier).map(|record| {
                let times = Times::of(record);
                (record, times.pooled(shifts).offset_s(0), times)
            });
            let own: Vec<_> = own.collect();
            shifts
                .par_iter()
                .map(|shift| (shift, self.label_by_records(shift, &own)))
                .inspect(|_| done())
                .collect::<Vec<_>>()
        });
        let mut lined_up = LinedUp::default();
        for (shift, result) in results.collect::<Vec<_>>() {
            match result {
                Ok(labels) if labels.platform_times.iter().all(|time| time.recorded.is_none()) => {}
                Ok(labels) if labels.checked => lined_up.checked += 1,
                Ok(_) => lined_up.disagreeing.push(disk::name_of(&shift.path)),
                Err(error) => lined_up.failed.push(Text::from(&error)),
            }
        }
        Ok(lined_up)
    }

    fn outline(&self, path: PathBuf) -> Option<Outline> {
        let anew = || Replay::of(self, &ShiftFile::read_kept(&path, None).ok()?).ok();
        let replay = Replay::load(&path).ok().flatten().or_else(anew)?;
        let stops: Vec<_> = replay.stops.iter().map(|stop| (stop.span, stop.label)).collect();
        Some(Outline {
            fit: Fit::new(&stops),
            stops: Span::new(stops.first()?.0.start, stops.last()?.0.end),
            path,
        })
    }

    /// Each record comes with the offset that its clock has in most of the courier's shifts.
    fn label_by_records(
        &self,
        outline: &Outline,
        records: &[(&Record, i32, Times)],
    ) -> Result<Labels, FolderError> {
        let offsets: Vec<_> = records
            .iter()
            .map(|(_, usual_s, times)| {
                let evidence = times.evidence(outline);
                let ahead_s = evidence.offset_s(*usual_s);
                (ahead_s, evidence.at(ahead_s) > 0.0)
            })
            .collect();
        let times_in = |span: Span| {
            let own = records.iter().zip(&offsets).flat_map(|((.., times), &(ahead_s, _))| {
                let ahead_s = f64::from(ahead_s);
                times.within(moved(span, ahead_s)).iter().map(move |time| time.later_by(-ahead_s))
            });
            let mut own: Vec<_> = own.collect();
            own.sort_by_key(|time| time.minute);
            own
        };
        let labels = read_labels(&outline.path)?.0.unwrap_or_default();
        let is_among_the_stops =
            |time: &&PlatformTime| (outline.stops.start..outline.stops.end).contains(&time.done());
        let recorded = labels.platform_times.iter().filter(|time| time.recorded.is_some());
        let times = times_in(outline.stops);
        if recorded.clone().filter(is_among_the_stops).eq(&times)
            && (!times.is_empty() || recorded.count() == 0)
        {
            return Ok(labels);
        }

        let mut shift = ShiftFile::read_kept(&outline.path, None)?;
        let failed = |error| FolderError::at(&outline.path, error);
        let whole = Samples::new(&shift.imported.recording).map_err(failed)?.span;
        let mut labels = shift.labels.clone();
        labels.platform_times.retain(|time| time.recorded.is_none());
        labels.platform_times.extend(times_in(Span::new(whole.start, whole.end.plus_s(MARGIN_S))));
        labels.platform_times.sort_by_key(|time| time.minute);
        let fitting: Vec<_> = records.iter().zip(&offsets).filter(|(_, (_, fits))| *fits).collect();
        labels.record_ahead_s = fitting.first().map(|(_, (ahead_s, _))| *ahead_s);
        if let [((record, ..), _)] = fitting[..] {
            labels.platform = labels.platform.or(record.platform.clone());
        }
        let online = fitting.iter().flat_map(|((record, ..), (ahead_s, _))| {
            record.online.iter().filter_map(|online| moved(online.span, -f64::from(*ahead_s)).overlap(whole))
        });
        let labels =
            label_by_times(&self.subject(&shift), &labels, &online.collect::<Vec<_>>()).map_err(failed)?;
        shift.save(labels, Via::Record, &self.who)?;
        Ok(shift.labels)
    }
}

fn moved(span: Span, seconds: f64) -> Span {
    Span::new(span.start.plus_s(seconds), span.end.plus_s(seconds))
}

/// The clock on which an import's times fit its couriers' shifts, if they convincingly do on any. Of two that fit about
/// as well, the plainer is taken: that matters for the months that have no recording.
fn find_clock(import: &Import, couriers: &Couriers) -> Option<Clock> {
    let zone = import.time_zone();
    let best = |is_utc: bool| {
        let placed = import
            .tables
            .iter()
            .filter(|table| table.is_local)
            .flat_map(|table| table.placed(Clock { is_utc, ahead_s: 0 }, &zone));
        let pooled =
            placed.filter_map(|record| Some(Times::of(&record).pooled(couriers.get(&pseudonym(&record))?)));
        let (ahead_s, evidence) = pooled.fold(Evidence::default(), |all, one| all.with(&one)).best();
        let ahead_s = (ahead_s + QUARTER_S / 2).div_euclid(QUARTER_S) * QUARTER_S;
        let oddness = f64::from(u8::from(is_utc) + 2 * u8::from(ahead_s != 0));
        (Clock { is_utc, ahead_s }, evidence, evidence - oddness * (1.0 + evidence / 50.0))
    };
    let found = (!couriers.is_empty()).then(|| [false, true].map(best))?;
    let (clock, evidence, _) = found.into_iter().max_by(|a, b| a.2.total_cmp(&b.2))?;
    (evidence > CONVINCING).then_some(clock)
}
