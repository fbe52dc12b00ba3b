//! Takes the phone's boots out of a journal that is about to leave it.
//!
//! The time and the id of a boot would link the recordings of one phone, and Apple forbids sending them. Only the
//! phone itself needs them, to resume a shift.

use super::Entry;
use super::frames::{self, HEADER};

/// The journal with each boot blanked. Its length stays the same, since that tells the server which copy is later.
/// What is damaged may hold a boot too, and is filled with zeros.
pub fn without_boots(mut journal: Vec<u8>) -> Vec<u8> {
    let (mut at, mut start_ms) = (HEADER, 0);
    while at < journal.len() {
        let Some((mut entries, length)) = frames::first_frame(&journal[at..]) else {
            journal[at] = 0;
            at += 1;
            continue;
        };
        let mut blanked = Vec::with_capacity(length);
        while let Ok((entry, rest)) = postcard::take_from_bytes(entries) {
            let own = &entries[..entries.len() - rest.len()];
            match entry {
                Entry::Booted { .. } => blanked.extend(blank_boot(start_ms, own.len())),
                Entry::Started { at, .. } => {
                    start_ms = at;
                    blanked.extend(own);
                }
                _ => blanked.extend(own),
            }
            entries = rest;
        }
        blanked.extend(entries);
        journal[at..at + length].copy_from_slice(&frames::frame(&blanked));
        at += length;
    }
    journal
}

/// A boot at the start of the shift, whose id is as many dashes as give the entry this length.
fn blank_boot(start_ms: i64, length: usize) -> Vec<u8> {
    let boots = [start_ms, 0].into_iter().flat_map(|at| (0..length).map(move |dashes| (at, dashes)));
    let mut entries = boots.map(|(at, dashes)| Entry::Booted { at, boot_id: "-".repeat(dashes) }.encode());
    entries.find(|entry| entry.len() == length).unwrap_or_else(|| vec![0; length])
}
