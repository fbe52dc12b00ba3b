//! Text as people save and type it. Every reader of a person's file gets its characters, digits and
//! dates from here, so that what one of them understands, all do.

pub mod dates;
mod digits;
mod encoding;
mod number;
pub mod workbook;

pub use digits::plain_digits;
pub use encoding::{decode, decoding};
pub use number::{Number, means_absent};
