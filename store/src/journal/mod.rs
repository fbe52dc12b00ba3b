//! The journal: one shift as an append-only file. `docs/store.md` gives its layout.

mod anonymous;
mod compose;
mod entry;
mod frames;
mod writer;

pub(crate) use anonymous::without_boots;
pub use compose::compose_journal;
pub(crate) use entry::{Cursor, Entry};
pub(crate) use frames::read;
pub(crate) use writer::Writer;

/// How the name of a journal ends.
pub const EXTENSION: &str = "shift";
/// How its content starts.
pub const MAGIC: &[u8; 8] = b"DOORSHF\n";
/// A journal has the first version until it gets an entry that this lacks, so that as many releases
/// as possible can read it.
const FIRST_VERSION: u16 = 1;
const LATEST_VERSION: u16 = 2;
