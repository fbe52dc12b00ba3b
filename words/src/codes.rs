//! The words for the codes of the crates that ship on a phone, which hold no sentences for people themselves.

use std::io::{self, ErrorKind};

use doorstep_core::report::{Activity, GapReason, Warning};
use doorstep_core::track::MAX_HOURS;
use doorstep_core::{FileError, Label, RecordingError};
use doorstep_protocol::journal::JournalError;

use crate::{Text, text};

impl From<Activity> for Text {
    fn from(activity: Activity) -> Self {
        match activity {
            Activity::RidingEmpty => text!(activity_riding_empty),
            Activity::AtRestaurant => text!(activity_at_restaurants),
            Activity::Delivering => text!(activity_delivering),
            Activity::AtCustomer => text!(activity_at_customers),
            Activity::Idle => text!(activity_idle),
            Activity::OffDuty => text!(off_duty),
            Activity::Unknown => text!(unknown),
        }
    }
}

impl From<Label> for Text {
    fn from(label: Label) -> Self {
        match label {
            Label::Restaurant => text!(label_restaurant),
            Label::Customer => text!(label_customer),
            Label::Other => text!(label_other),
        }
    }
}

impl From<GapReason> for Text {
    fn from(reason: GapReason) -> Self {
        match reason {
            GapReason::NoFixes => text!(gap_no_fixes),
            GapReason::CoarseLocation => text!(gap_coarse_location),
            GapReason::PositionJumped => text!(gap_position_jumped),
            GapReason::Interrupted => text!(gap_interrupted),
            GapReason::LocationOff => text!(gap_location_off),
            GapReason::BatterySaver => text!(gap_battery_saver),
            GapReason::NoPermission => text!(gap_no_permission),
            GapReason::LongStay => text!(gap_long_stay),
            GapReason::DistanceFilter => text!(gap_distance_filter),
        }
    }
}

impl From<Warning> for Text {
    fn from(warning: Warning) -> Self {
        match warning {
            Warning::NoMap => text!(warning_no_map),
            Warning::OutsideMap => text!(warning_outside_map),
            Warning::NoAccelerometer => text!(warning_no_accelerometer),
            Warning::AccelerometerHoles => text!(warning_accelerometer_holes),
            Warning::SparseFixes => text!(warning_sparse_fixes),
            Warning::CoarseLocation => text!(warning_coarse_location),
            Warning::MockFixes => text!(warning_mock_fixes),
            Warning::NotDeliveryWork => text!(warning_not_delivery_work),
            Warning::OnFoot => text!(warning_on_foot),
        }
    }
}

impl From<&RecordingError> for Text {
    fn from(error: &RecordingError) -> Self {
        match *error {
            RecordingError::NoFixes => text!(recording_no_fixes),
            RecordingError::TooLong { hours } => {
                text!(
                    recording_too_long,
                    hours = Self::decimal(hours, 1),
                    limit = Self::decimal(MAX_HOURS, 0)
                )
            }
        }
    }
}

/// Staff handle models and map packs. Any other kind of file is the operator's to deal with, in English.
impl From<&FileError> for Text {
    fn from(error: &FileError) -> Self {
        match *error {
            FileError::WrongKind { kind: "model" } => text!(model_wrong_kind),
            FileError::WrongKind { kind: "map pack" } => text!(pack_wrong_kind),
            FileError::Damaged { kind: "model" } => text!(model_damaged),
            FileError::Damaged { kind: "map pack" } => text!(pack_damaged),
            FileError::UnknownVersion { kind: "model", found, supported } => {
                text!(model_newer, found, supported)
            }
            FileError::UnknownVersion { kind: "map pack", found, supported } => {
                text!(pack_newer, found, supported)
            }
            FileError::UnknownFeature(ref feature) => text!(model_unknown_feature, feature),
            _ => error.to_string().into(),
        }
    }
}

impl From<&JournalError> for Text {
    fn from(error: &JournalError) -> Self {
        match *error {
            JournalError::NotAJournal => text!(journal_wrong_kind),
            JournalError::NewerFormat(version) => text!(journal_newer, version),
            JournalError::Damaged(byte) => text!(journal_damaged, byte = byte.to_string()),
            JournalError::TooMany => text!(journal_too_large),
        }
    }
}

/// A rarer cause keeps the system's own words.
impl From<&io::Error> for Text {
    fn from(error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => text!(system_not_found),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => text!(system_denied),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => text!(system_full),
            _ => error
                .get_ref()
                .and_then(|cause| cause.downcast_ref())
                .cloned()
                .unwrap_or(error.to_string().into()),
        }
    }
}
