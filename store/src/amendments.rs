//! A second copy of what the courier has said about a shift.
//!
//! A journal's last frame that fails its checksum looks like a write that a crash cut short, and is set aside. If it
//! held a correction that the courier was told is saved, the copy brings that back.

use doorstep_core::Format;
use doorstep_protocol::ShiftId;
use doorstep_protocol::journal::{Entry, Shift};

use crate::writer::Writer;
use crate::{Store, StoreError, disk};

const AMENDMENTS: &str = "amendments.bin";
const FORMAT: Format = Format { kind: "copy of corrections", magic: b"DOORAMD\n", version: 1 };

impl Store {
    /// Follows each amendment. The journal has that already, so a failure here loses nothing.
    pub(crate) fn copy_amendments(&self, id: ShiftId, amendments: &[Entry]) {
        if let Err(error) = disk::replace(&self.shift_folder(id).join(AMENDMENTS), &FORMAT.write(&amendments))
        {
            log::warn!("a correction has no second copy: {error}");
        }
    }

    /// Appends the amendments that a journal has lost. Says whether there were any.
    pub(crate) fn mend(&self, id: ShiftId, journal: &[u8]) -> Result<bool, StoreError> {
        let copy = disk::read(&self.shift_folder(id).join(AMENDMENTS)).ok().flatten().unwrap_or_default();
        let Ok(copy) = FORMAT.open(&copy).and_then(|(_, body)| FORMAT.decode::<Vec<Entry>>(body)) else {
            return Ok(false);
        };
        let Ok(shift) = Shift::from_journal(journal) else { return Ok(false) };
        let lost = copy.strip_prefix(&shift.amendments[..]).unwrap_or_default();
        if !lost.is_empty() {
            let mut writer =
                Writer::open(&self.journal_path(id), journal, journal.len() - shift.unread_bytes)?;
            lost.iter().try_for_each(|entry| writer.commit(entry))?;
        }
        Ok(!lost.is_empty())
    }
}
