//! The rows of a table that were not simply used.

use std::collections::BTreeMap;

use doorstep_words::{Text, text};
use serde::{Deserialize, Serialize};

/// Why a row was not used, or not in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// It has no time, as a row of totals has not.
    NoTime,
    /// It is a payment without an amount.
    NoAmount,
    /// It is time offline.
    Offline,
    /// It ends before it starts, or lasts longer than any real one.
    Impossible,
    /// It is used, but for a time that was out of order.
    OddTime,
    /// Its order was cancelled, failed or never finished. Its time is counted apart.
    Uncompleted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Rows {
    count: usize,
    first_line: usize,
}

/// How many rows there are for each reason.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remarks(BTreeMap<Reason, Rows>);

impl Remarks {
    pub(crate) fn note(&mut self, reason: Reason, line: usize) {
        let rows = self.0.entry(reason).or_insert(Rows { count: 0, first_line: line });
        *rows = Rows { count: rows.count + 1, first_line: rows.first_line.min(line) };
    }

    /// The number of rows with this reason.
    pub fn count(&self, reason: Reason) -> usize {
        self.0.get(&reason).map_or(0, |rows| rows.count)
    }

    /// A sentence for each reason.
    pub fn lines(&self) -> impl Iterator<Item = Text> {
        self.0.iter().map(|(reason, rows)| {
            let reason = match reason {
                Reason::NoTime => text!(rows_no_time),
                Reason::NoAmount => text!(rows_no_amount),
                Reason::Offline => text!(rows_offline),
                Reason::Impossible => text!(rows_impossible),
                Reason::OddTime => text!(rows_odd_time),
                Reason::Uncompleted => text!(rows_uncompleted),
            };
            text!(rows_with_reason, reason, count = rows.count, line = rows.first_line.to_string())
        })
    }
}
