//! How much is read. Past each of these, a recording is refused as soon as that shows.

/// Twelve hours of accelerometer at 100 Hz are about 400 MB of text.
pub(crate) const UNPACKED_MB: u64 = 2000;
/// A year of Uber's device data is about 150 MB.
pub(crate) const POSITIONS_MB: u64 = 500;
/// Twice a day in capture mode at 200 Hz.
pub(crate) const JOURNAL_MB: u64 = 300;
/// Rows or points in a file of positions, and fixes in a joined recording. They take 120 MB of memory.
pub(crate) const POINTS: u64 = 5_000_000;
/// Sensor Logger can add a picture for every few seconds.
pub(crate) const FILES: usize = 10_000;
/// Files of positions in one folder or zip. An app that starts a new file every hour stays under this.
pub(crate) const JOINED_FILES: usize = 100;
/// Elements within elements, in XML or JSON. Real files have fewer than fifteen.
pub(crate) const DEPTH: usize = 64;
/// Parsers hold one row, element or string in memory, and no app writes one near this size.
pub(crate) const ITEM_BYTES: usize = 1 << 20;
