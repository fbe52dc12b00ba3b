//! A table of positions. The CSV formats differ here only in what they call their columns.

use doorstep_core::{Correction, Fix, Press, Span};

use crate::bundle::{Bundle, Member};
use crate::clock::{Clock, zone_in};
use crate::error::{ImportError, TableProblem, TimeProblem};
use crate::note::Skip;
use crate::number::number_in;
use crate::table::columns::{LAT, LON, POSITIONS, TIME};
use crate::table::units::{self, Units};
use crate::table::{Column, Names, Table};
use crate::track::{Coordinates, Track};
use crate::{Imported, annotation};
use doorstep_text::{Number, means_absent};

pub(super) fn read(
    bundle: &mut Bundle,
    member: &Member,
    mut clock: Clock,
    imported: &mut Imported,
) -> Result<(), ImportError> {
    let mut table = Table::open(bundle, member, POSITIONS)?
        .ok_or_else(|| ImportError::in_file(&member.path, TableProblem::Empty))?;
    let columns = Columns::of(&table)?;
    clock.follow(&columns.time).map_err(|problem| table.header_error(problem))?;
    let (mut track, mut previous, mut local_zone) = (Track::default(), None, None);
    let mut offline_since = None;
    while table.advance()? {
        let Some(at) = columns.coordinates(&mut table, previous)? else { continue };
        let time = match clock.read(table.cell(&columns.time), table.line()) {
            Ok(time) => time,
            Err(problem) => {
                table.refuse_unless_cut(&columns.time, problem)?;
                continue;
            }
        };
        let has = |column: &Option<Column>, holds: fn(&str) -> bool| {
            column.as_ref().is_some_and(|it| holds(table.cell(it)))
        };
        imported.is_simulated |= has(&columns.simulated, |cell| flag(cell) == Some(true));
        if has(&columns.status, |cell| cell.eq_ignore_ascii_case("offline")) {
            offline_since.get_or_insert(time);
            table.skip(Skip::Offline);
            continue;
        }
        // The rows may run from the latest to the earliest.
        let offline = offline_since.take().map(|since| Span::new(time.min(since), time.max(since)));
        imported.recording.said.corrections.extend(offline.map(Correction::OffDuty));
        let fix = track.fix(table.line(), time, at).map_err(|problem| table.error(problem))?;
        match columns.with_details(fix, &table, at.0[0].mark) {
            Ok(fix) => imported.recording.push_fix(fix),
            Err((column, problem)) => table.refuse_unless_cut(column, problem)?,
        }
        previous = Some(at);
        if let Some(text) = columns.annotation.as_ref().map(|column| table.cell(column))
            && !text.is_empty()
        {
            match annotation::label(text) {
                Some(label) => imported.recording.push_press(Press { time, label }),
                None => table.skip(Skip::NoLabel),
            }
        }
        if let Some(column) = &columns.local_time
            && local_zone.is_none()
        {
            local_zone = zone_in(table.cell(column));
        }
    }
    if let Some(line) = table.unread_line.filter(|_| imported.recording.fixes().is_empty()) {
        return Err(ImportError::at(&member.path, line, TimeProblem::Unreadable));
    }
    let shown_zone = clock.finish(&member.path)?;
    imported.zone = imported.zone.take().or(shown_zone).or(local_zone);
    imported.notes.extend(track.finish(&imported.recording, &table.skipped, &member.path)?);
    imported.notes.extend(table.skipped.into_notes(&member.name));
    Ok(())
}

struct Columns {
    time: Column,
    place: [Column; 2],
    accuracy: Option<(Column, f64)>,
    speed: Option<(Column, f64)>,
    mock: Option<Column>,
    annotation: Option<Column>,
    /// GPSLogger repeats the time with the phone's offset.
    local_time: Option<Column>,
    /// Uber says whether the courier was online.
    status: Option<Column>,
    /// Doorstep's simulator marks its rows.
    simulated: Option<Column>,
}

impl Columns {
    fn of(table: &Table) -> Result<Self, ImportError> {
        let scaled = |names: Names, units: Units| {
            let Some(column) = table.optional(names)? else { return Ok(None) };
            let scale = column.scale(units).map_err(|problem| table.header_error(problem))?;
            Ok::<_, ImportError>(Some((column, scale)))
        };
        scaled(LAT, units::DEGREES)?;
        scaled(LON, units::DEGREES)?;
        Ok(Self {
            time: table.required(TIME)?,
            place: [table.required(LAT)?, table.required(LON)?],
            accuracy: scaled(&["accuracy", "horizontalaccuracy", "accuracym"], units::METRES)?,
            speed: scaled(&["speed", "velocity", "speedmps"], units::METRES_A_SECOND)?,
            mock: table.optional(&["mock", "ismock"])?,
            annotation: table.optional(&["annotation"])?,
            local_time: table.optional(&["timeoffset"])?,
            status: table.optional(&["driverstatus"])?,
            simulated: table.optional(&["simulated"])?,
        })
    }

    /// The row's position, or `None` if the row was skipped for lack of a whole one.
    #[inline]
    fn coordinates(
        &self,
        table: &mut Table,
        previous: Option<Coordinates>,
    ) -> Result<Option<Coordinates>, ImportError> {
        let [lat, lon] = &self.place;
        let is_cut = |at: Coordinates, before| {
            (0..2).any(|axis| table.ends_by(&self.place[axis]) && at.is_shortened(axis, before))
        };
        match Coordinates::parse(table.cell(lat), table.cell(lon)) {
            Ok(Some(at)) if !(table.may_be_cut() && previous.is_some_and(|before| is_cut(at, before))) => {
                return Ok(Some(at));
            }
            Ok(_) => table.skip_incomplete(),
            Err(problem) => {
                table.refuse_unless_cut(if lat.index > lon.index { lat } else { lon }, problem)?;
            }
        }
        Ok(None)
    }

    #[inline]
    fn with_details(
        &self,
        fix: Fix,
        table: &Table,
        mark: Option<u8>,
    ) -> Result<Fix, (&Column, TableProblem)> {
        let mut readings = [None; 2];
        for (reading, column) in readings.iter_mut().zip([&self.accuracy, &self.speed]) {
            let Some((column, scale)) = column else { continue };
            *reading = match number_in(table.cell(column), column.name) {
                Ok(Some(number)) if number.may_be_thousands(mark) => {
                    return Err((column, TableProblem::Thousands(column.name)));
                }
                Ok(number) => number.map(|number| number.value * scale),
                Err(problem) => return Err((column, problem)),
            };
        }
        let mock = match &self.mock {
            Some(column) => {
                flag(table.cell(column)).ok_or((column, TableProblem::NotANumber(column.name)))?
            }
            None => false,
        };
        Ok(fix.with_accuracy_m(readings[0]).with_speed_mps(readings[1]).with_mock(mock))
    }
}

fn flag(cell: &str) -> Option<bool> {
    let is_any = |words: [&str; 2]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
    match Number::parse(cell) {
        Some(number) => Some(number.value > 0.0),
        None if is_any(["true", "yes"]) => Some(true),
        None => (is_any(["false", "no"]) || means_absent(cell)).then_some(false),
    }
}
