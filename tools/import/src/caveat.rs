//! What a report over many shifts must say of how one was read.

use doorstep_words::{Text, text};
use serde::{Deserialize, Serialize};

/// A kind of [`Note`](crate::Note) that can move a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the catalogue has a sentence for each")]
pub enum Caveat {
    Skipped,
    NoDate,
    Rounded,
    Unused,
    NoEnd,
    Rollover,
    Speeds,
    Silent,
    Outline,
}

impl From<Caveat> for Text {
    fn from(caveat: Caveat) -> Self {
        match caveat {
            Caveat::Skipped => text!(caveat_skipped),
            Caveat::NoDate => text!(caveat_no_date),
            Caveat::Rounded => text!(caveat_rounded),
            Caveat::Unused => text!(caveat_unused),
            Caveat::NoEnd => text!(caveat_no_end),
            Caveat::Rollover => text!(caveat_rollover),
            Caveat::Speeds => text!(caveat_speeds),
            Caveat::Silent => text!(caveat_silent),
            Caveat::Outline => text!(caveat_outline),
        }
    }
}
