//! What leaves a folder for others to check: its tables, its log and its seal. `docs/dossier.md` describes them.

mod log;
mod manifest;
mod seal;
mod table;
mod tables;
mod verify;

pub use log::log_page;
pub use seal::seal;
pub use table::Table;
pub use tables::{WORKBOOK, export, orders, zipped};
pub use verify::{Verdict, verify};
