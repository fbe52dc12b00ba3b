//! The files that Sensor Logger adds to its positions and accelerations.

use doorstep_core::Press;
use jiff::tz::TimeZone;

use crate::bundle::{Bundle, Member};
use crate::clock::Clock;
use crate::error::ImportError;
use crate::note::{Note, Skip};
use crate::table::columns::TIME;
use crate::table::{Located, Names, Table};
use crate::{Imported, annotation};

const TEXT: Names = &["text"];
const ZONE: Names = &["recordingtimezone"];
const METADATA_COLUMNS: &[Names] = &[&["version", "recordingepochtime"], ZONE];

/// Takes the zone from `Metadata.csv`, unless one was given. Older versions of the app write none.
pub(super) fn zone(bundle: &mut Bundle, member: &Member, imported: &mut Imported) -> Result<(), ImportError> {
    if imported.zone.is_none()
        && Located::find(&bundle.head(member)?, METADATA_COLUMNS).is_some()
        && let Some(mut table) = Table::open(bundle, member, METADATA_COLUMNS)?
    {
        let column = table.required(ZONE)?;
        // The times are Unix times, so a fault here need not cost the recording.
        if table.advance().unwrap_or(false) {
            imported.zone = TimeZone::get(table.cell(&column)).ok();
        }
        imported.notes.extend(imported.zone.is_none().then_some(Note::UnknownZone));
    }
    Ok(())
}

/// Takes the presses from `Annotation.csv`.
pub(super) fn annotations(
    bundle: &mut Bundle,
    member: &Member,
    mut clock: Clock,
    imported: &mut Imported,
) -> Result<(), ImportError> {
    let Some(mut table) = Table::open(bundle, member, &[TIME, TEXT])? else { return Ok(()) };
    let (time, text) = (table.required(TIME)?, table.required(TEXT)?);
    while table.advance()? {
        let Some(label) = annotation::label(table.cell(&text)) else {
            table.skip(Skip::NoLabel);
            continue;
        };
        match clock.read(table.cell(&time), table.line()) {
            Ok(time) => imported.recording.push_press(Press { time, label }),
            Err(problem) => table.refuse_unless_cut(&time, problem)?,
        }
    }
    clock.finish(&member.path)?;
    imported.notes.extend(table.skipped.into_notes(&member.name));
    Ok(())
}
