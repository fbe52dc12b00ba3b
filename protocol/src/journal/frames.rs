//! Entries are written in frames: a length, its complement, the entries, and a CRC-32 of all that.

use super::{Entry, FIRST_VERSION, JournalError, LATEST_VERSION, MAGIC};

pub(super) const HEADER: usize = MAGIC.len() + 2;

/// How a new journal starts.
pub fn header() -> Vec<u8> {
    [MAGIC.as_slice(), &FIRST_VERSION.to_le_bytes()].concat()
}

/// One frame around some encoded entries, which take under 64 KiB.
pub fn frame(entries: &[u8]) -> Vec<u8> {
    let length = entries.len() as u16;
    let mut frame = [&length.to_le_bytes(), &(!length).to_le_bytes(), entries].concat();
    frame.extend(crc32fast::hash(&frame).to_le_bytes());
    frame
}

/// The entries and the total length of the frame that `bytes` start with, if it is whole.
pub(super) fn first_frame(bytes: &[u8]) -> Option<(&[u8], usize)> {
    let &[low, high, not_low, not_high] = bytes.first_chunk()?;
    let length = Some(u16::from_le_bytes([low, high]))
        .filter(|&length| !length == u16::from_le_bytes([not_low, not_high]))?;
    let (checked, rest) = bytes.split_at_checked(4 + usize::from(length))?;
    (crc32fast::hash(checked) == u32::from_le_bytes(*rest.first_chunk()?))
        .then(|| (&checked[4..], checked.len() + 4))
}

/// Hands each entry to `apply`, which says whether it made sense. Returns the length of the whole
/// frames. What follows them is a write that a crash cut short.
///
/// # Errors
/// If it is no journal, is of a later format, or is damaged before its end.
pub fn read(bytes: &[u8], mut apply: impl FnMut(Entry) -> bool) -> Result<usize, JournalError> {
    let version = bytes.strip_prefix(MAGIC).and_then(<[u8]>::first_chunk).ok_or(JournalError::NotAJournal)?;
    match u16::from_le_bytes(*version) {
        FIRST_VERSION..=LATEST_VERSION => {}
        0 => return Err(JournalError::Damaged(MAGIC.len())),
        later => return Err(JournalError::NewerFormat(later)),
    }
    let mut whole = HEADER;
    while let Some((mut entries, length)) = first_frame(&bytes[whole..]) {
        while !entries.is_empty() {
            let entry;
            (entry, entries) =
                postcard::take_from_bytes(entries).map_err(|_| JournalError::Damaged(whole))?;
            if !apply(entry) {
                return Err(JournalError::Damaged(whole));
            }
        }
        whole += length;
    }
    // Each frame is synced before the next is written, so a crash spoils one at most, and leaves
    // no good one after it.
    let tail = &bytes[whole..];
    if tail.len() > usize::from(u16::MAX) + 8
        || (1..tail.len()).any(|start| first_frame(&tail[start..]).is_some())
    {
        return Err(JournalError::Damaged(whole));
    }
    Ok(whole)
}
