//! The journal that a phone keeps of a shift.

use std::io::Read;

use doorstep_protocol::journal::Shift;
use jiff::tz::{Offset, TimeZone};

use crate::bundle::{Bundle, Member};
use crate::error::{ImportError, SourceProblem};
use crate::note::Note;
use crate::{Imported, limits};

pub(super) fn read(
    bundle: &mut Bundle,
    member: &Member,
    mut imported: Imported,
) -> Result<Imported, ImportError> {
    let refuse = |problem| ImportError::in_file(&member.path, problem);
    let mut source = bundle.bytes(member, limits::JOURNAL_MB)?;
    let mut bytes = Vec::with_capacity(member.bytes as usize + 1);
    source.read_to_end(&mut bytes).map_err(|error| refuse(error.into()))?;
    let shift = Shift::from_journal(&bytes).map_err(|error| refuse(SourceProblem::Journal(error)))?;
    if shift.unread_bytes > 0 {
        imported.notes.push(Note::JournalCutOff(shift.unread_bytes));
    }
    imported.notes.extend((!shift.is_finished).then_some(Note::Unfinished));
    imported.notes.extend(shift.awaits_confirmation().then_some(Note::UnconfirmedEnd));
    // A journal that was cut from a file has no zone if the file had none.
    let offset_s = Some(shift.details.utc_offset_s)
        .filter(|&offset_s| offset_s != 0 || !shift.details.time_zone.is_empty());
    let by_offset = || Offset::from_seconds(offset_s?).ok().map(TimeZone::fixed);
    Ok(Imported {
        zone: imported.zone.or_else(|| TimeZone::get(&shift.details.time_zone).ok()).or_else(by_offset),
        recording: shift.recording,
        details: Some(shift.details),
        ..imported
    })
}
