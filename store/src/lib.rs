//! What a phone keeps: shift journals, corrections, known places, the model and maps, and the upload queue.
//!
//! Everything lives in one folder, which a [`Store`] owns. It reads no clock and opens no socket:
//! the host says what time it is, and performs the requests that it is handed.

mod amendments;
mod assets;
mod clock;
mod disk;
mod error;
mod history;
mod journal;
mod live;
mod places;
pub mod protocol;
mod recorder;
mod shift;
mod start;
mod store;
mod upload;

pub use clock::Now;
pub use error::{JournalError, StoreError};
pub use history::{Listed, Listing, PeriodTotals, ShiftState};
pub use journal::{EXTENSION, MAGIC, compose_journal};
pub use live::{Advice, Status};
pub use recorder::{AccelerometerSample, Location};
pub use shift::{Details, Outage, Shift, ShiftId, Vehicle};
pub use store::{Restaurant, ShiftReport, Store};
pub use upload::{
    Answer, Blocked, Call, CallError, Outcome, Request, Summary, SummaryStop, Task, UploadState,
};
