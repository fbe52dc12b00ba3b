//! Why a shift does not count.

use doorstep_words::{Text, text};

/// Why a shift does not count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    Altered,
    Unreadable,
    Mock,
    Simulated,
    NoTimeOnDuty,
    NoVisit,
    NotDeliveryWork,
    Repeated,
}

impl Omission {
    /// For the report, which names no shift.
    pub fn of_many(self, count: usize) -> Text {
        match self {
            Self::Altered => text!(omitted_altered, count),
            Self::Unreadable => text!(omitted_unreadable, count),
            Self::Mock => text!(omitted_mock, count),
            Self::Simulated => text!(omitted_simulated, count),
            Self::NoTimeOnDuty => text!(omitted_no_time, count),
            Self::NoVisit => text!(omitted_no_visit, count),
            Self::NotDeliveryWork => text!(omitted_not_delivery_work, count),
            Self::Repeated => text!(omitted_repeated, count),
        }
    }

    /// For whoever writes the report. `file` is the shift's name or, if it could not be used at all, the error.
    pub fn of_one(self, file: Text) -> Text {
        match self {
            Self::Altered | Self::Unreadable => file,
            Self::Mock => text!(omission_mock, file),
            Self::Simulated => text!(omission_simulated, file),
            Self::NoTimeOnDuty => text!(omission_no_time, file),
            Self::NoVisit => text!(omission_no_visit, file),
            Self::NotDeliveryWork => text!(omission_not_delivery_work, file),
            Self::Repeated => text!(omission_repeated, file),
        }
    }
}
