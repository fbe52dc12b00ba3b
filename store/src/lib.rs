//! What a phone keeps: shift journals, corrections, known places, the model and maps, and the upload queue.
//!
//! Everything lives in one folder, which a [`Store`] owns. It reads no clock and opens no socket:
//! the host says what time it is, and performs the requests that it is handed.

mod amendments;
mod assets;
mod clock;
mod diagnostic;
mod disk;
mod error;
mod history;
mod live;
mod moving;
mod notes;
mod places;
mod preferences;
mod questions;
mod recorder;
mod replay;
mod report;
mod start;
mod store;
mod totals;
mod upload;
mod writer;

pub use clock::Now;
pub use disk::replace_file;
pub use doorstep_protocol::journal::{Details, JournalError, Outage, Shift};
pub use doorstep_protocol::{Reply, ShiftId, Vehicle};
pub use error::StoreError;
pub use history::{Listed, Listing};
pub use live::{Advice, REMIND_AFTER_STILL_S, Status};
pub use preferences::Preferences;
pub use questions::Question;
pub use recorder::{AccelerometerSample, Location};
pub use replay::Replay;
pub use report::{ShiftReport, ShiftState};
pub use store::Restaurant;
pub use totals::{PeriodTotals, monday_of};
pub use upload::{Answer, Blocked, Call, CallError, Outcome, Request, Task, UploadState, server_of};

/// A phone's shifts.
pub struct Store {
    folder: std::path::PathBuf,
    assets: assets::Assets,
    running: Option<recorder::Recorder>,
    in_flight: Option<upload::InFlight>,
    recall: places::Recall,
    /// Of the shift that was last analysed, which is mostly the running one.
    progress: doorstep_core::Progress,
    _lock: std::fs::File,
}
