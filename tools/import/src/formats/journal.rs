//! The journal that a phone keeps of a shift.

use doorstep_store::Shift;
use jiff::tz::{Offset, TimeZone};

use crate::Imported;
use crate::bundle::{Bundle, Member};
use crate::error::{ImportError, SourceProblem};
use crate::note::Note;

/// Twice a day in capture mode at 200 Hz.
const MAX_BYTES: u64 = 300_000_000;

pub(super) fn read(
    bundle: &mut Bundle,
    member: &Member,
    mut imported: Imported,
) -> Result<Imported, ImportError> {
    let bytes = bundle.first_bytes(member, MAX_BYTES + 1)?;
    let refuse = |problem| ImportError::in_file(&member.path, problem);
    if bytes.len() as u64 > MAX_BYTES {
        return Err(refuse(SourceProblem::JournalTooLarge));
    }
    let shift = Shift::from_journal(&bytes).map_err(|error| refuse(SourceProblem::Journal(error)))?;
    if shift.unread_bytes > 0 {
        imported.notes.push(Note::JournalCutOff(shift.unread_bytes));
    }
    imported.notes.extend((!shift.is_finished).then_some(Note::Unfinished));
    imported.notes.extend(shift.awaits_confirmation().then_some(Note::UnconfirmedEnd));
    let by_offset = || Offset::from_seconds(shift.details.utc_offset_s).ok().map(TimeZone::fixed);
    Ok(Imported {
        zone: imported.zone.or_else(|| TimeZone::get(&shift.details.time_zone).ok()).or_else(by_offset),
        corrections: shift.corrections(),
        names: shift.names(),
        awaits_confirmation: shift.awaits_confirmation(),
        recording: shift.recording,
        details: Some(shift.details),
        ..imported
    })
}
