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
mod live;
mod places;
mod recorder;
mod start;
mod store;
mod upload;
mod writer;

pub use clock::Now;
pub use doorstep_protocol::journal::{Details, JournalError, Outage, Shift};
pub use doorstep_protocol::{ShiftId, Vehicle};
pub use error::StoreError;
pub use history::{Listed, Listing, PeriodTotals, ShiftState};
pub use live::{Advice, Status};
pub use recorder::{AccelerometerSample, Location};
pub use store::{Restaurant, ShiftReport, Store};
pub use upload::{Answer, Blocked, Call, CallError, Outcome, Request, Task, UploadState};
