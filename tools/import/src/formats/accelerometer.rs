//! Streams a table of accelerations into one summary a second.

use doorstep_core::{Fix, MotionMeter, Recording};

use crate::Imported;
use crate::bundle::{Bundle, Member};
use crate::clock::Clock;
use crate::error::{ImportError, TableProblem};
use crate::note::Note;
use crate::number::number_in;
use crate::table::columns::{ACCELERATIONS, TIME};
use crate::table::{Column, Names, Table, units};

pub(super) fn read(
    bundle: &mut Bundle,
    member: &Member,
    clock: Clock,
    imported: &mut Imported,
) -> Result<(), ImportError> {
    if let Some(mut table) = Table::open(bundle, member, ACCELERATIONS)? {
        summarise(&mut table, clock, member, &mut imported.recording)?;
        imported.notes.extend(table.skipped.into_notes(&member.name));
    }
    if !has_motion_during_fixes(&imported.recording) {
        imported.notes.push(Note::NoMotion(member.name.clone()));
    }
    Ok(())
}

fn summarise(
    table: &mut Table,
    mut clock: Clock,
    member: &Member,
    recording: &mut Recording,
) -> Result<(), ImportError> {
    let time_column = table.required(TIME)?;
    clock.follow(&time_column).map_err(|problem| table.header_error(problem))?;
    let scaled = |names: Names| {
        let column = table.required(names)?;
        let scale =
            column.scale(units::METRES_A_SECOND_SQUARED).map_err(|problem| table.header_error(problem))?;
        Ok::<_, ImportError>((column, scale))
    };
    let axes = [scaled(ACCELERATIONS[1])?, scaled(ACCELERATIONS[2])?, scaled(ACCELERATIONS[3])?];
    let (mut meter, mut gravity) = (MotionMeter::default(), Gravity::default());
    while table.advance()? {
        let Some(xyz) = acceleration(table, &axes)? else { continue };
        match clock.read(table.cell(&time_column), table.line()) {
            Ok(time) => {
                gravity.add(xyz);
                if let Some(second) = meter.push(time, xyz) {
                    recording.push_motion(second);
                }
            }
            Err(problem) => table.refuse_unless_cut(&time_column, problem)?,
        }
    }
    meter.finish().for_each(|second| recording.push_motion(second));
    clock.finish(&member.path)?;
    if gravity.is_one() {
        return Err(table.header_error(TableProblem::InGravities));
    }
    Ok(())
}

/// The row's three axes in m/s², or `None` if the row was skipped for lack of one.
#[inline]
fn acceleration(table: &mut Table, axes: &[(Column, f64); 3]) -> Result<Option<[f32; 3]>, ImportError> {
    let mut xyz = [0.0; 3];
    for (value, (column, scale)) in xyz.iter_mut().zip(axes) {
        match number_in(table.cell(column), column.name) {
            Ok(Some(number)) if number.grouped => {
                return Err(table.error(TableProblem::Thousands(column.name)));
            }
            Ok(Some(number)) => *value = (number.value * scale) as f32,
            Ok(None) => {
                table.skip_incomplete();
                return Ok(None);
            }
            Err(problem) => return table.refuse_unless_cut(column, problem).map(|()| None),
        }
    }
    Ok(Some(xyz))
}

fn has_motion_during_fixes(recording: &Recording) -> bool {
    let times = || recording.fixes().iter().map(Fix::time);
    times().min().zip(times().max()).is_some_and(|(first, last)| {
        recording.motion().iter().any(|second| (first.plus_s(-1.0)..=last).contains(&second.start()))
    })
}

/// Watches the mean acceleration. In m/s² it is near 9.8 with gravity and near 0 without, never 1.
#[derive(Default)]
struct Gravity {
    sum: [f32; 3],
    samples: u64,
    blocks_near_one: u64,
}

impl Gravity {
    /// Long enough to average out steps, and short enough that the phone seldom turns.
    const BLOCK: u64 = 100;

    #[inline]
    fn add(&mut self, xyz: [f32; 3]) {
        self.sum = std::array::from_fn(|axis| self.sum[axis] + xyz[axis]);
        self.samples += 1;
        if self.samples.is_multiple_of(Self::BLOCK) {
            let length = std::mem::take(&mut self.sum).iter().map(|sum| sum * sum).sum::<f32>().sqrt();
            self.blocks_near_one += u64::from((0.85..1.15).contains(&(length / Self::BLOCK as f32)));
        }
    }

    fn is_one(&self) -> bool {
        self.blocks_near_one * 2 > self.samples / Self::BLOCK
    }
}
