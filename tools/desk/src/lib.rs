//! The local page on which union staff check shifts, retrain and report.
//!
//! Rust holds every decision and every file. The page, in `web/`, draws what it is sent and sends
//! back what was pressed.

mod assets;
mod case;
mod editing;
mod evidence;
mod guard;
mod history;
mod jobs;
mod language;
mod listing;
mod patterns;
mod records;
mod refusal;
mod scene;
mod shapes;
mod state;
#[cfg(test)]
mod typescript;
mod uploads;
mod view;
mod work;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};
use doorstep_folder::FolderError;
use doorstep_words::{Text, text};

use crate::guard::Guard;
use crate::state::Workplace;

/// Why the page cannot be served.
#[derive(Debug, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum DeskError {
    /// The folder cannot be opened.
    Folder(#[from] FolderError),
    /// The system refused.
    Io(#[from] io::Error),
}

impl From<&DeskError> for Text {
    fn from(error: &DeskError) -> Self {
        match error {
            DeskError::Folder(error) => error.into(),
            DeskError::Io(cause) => text!(desk_cannot_serve, cause),
        }
    }
}

/// A folder's page, ready to be served.
pub struct Desk {
    listener: TcpListener,
    guard: Guard,
    workplace: Workplace,
}

impl Desk {
    /// Opens the folder, and takes a port that only this computer can reach. Port 0 is any free one.
    ///
    /// # Errors
    /// If the folder cannot be opened, or the port is taken.
    pub fn bind(folder: &Path, port: u16) -> Result<Self, DeskError> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let guard = Guard::new(listener.local_addr()?.port())?;
        Ok(Self { workplace: Workplace::open(folder)?, listener, guard })
    }

    /// The page's address. It holds a secret, without which nothing is answered.
    pub fn address(&self) -> String {
        self.guard.address()
    }

    /// Answers until Ctrl+C.
    ///
    /// # Errors
    /// If the system refuses.
    pub fn serve(self) -> Result<(), DeskError> {
        let at = |path: &str| format!("/{}/{path}", self.guard.secret);
        let router = Router::new()
            .route(&at(""), get(assets::page))
            .route(&at("web/catalogue.js"), get(assets::catalogue))
            .route(&at("web/{name}"), get(assets::embedded))
            .route(&at("report"), get(work::open_report))
            .route(&at("models/{id}/{part}"), get(assets::model))
            .route(&at("questions"), get(case::questions))
            .route(&at("statement"), get(case::statement))
            .route(&at("patterns"), get(patterns::page))
            .route(&at("api/incomes"), get(patterns::incomes).post(patterns::set_incomes))
            .route(&at("api/areas"), post(patterns::set_areas).layer(DefaultBodyLimit::disable()))
            .route(&at("log"), get(evidence::log))
            .route(&at("tables"), get(evidence::tables))
            .route(&at("seals/{name}"), get(evidence::sealed))
            .route(&at("api/audit"), get(case::audit).post(case::draw))
            .route(&at("api/audit/width"), post(case::set_width))
            .route(&at("api/terms"), get(case::terms).post(case::set_terms))
            .route(
                &at("api/records"),
                get(records::list).post(records::add).layer(DefaultBodyLimit::disable()),
            )
            .route(&at("api/records/{name}/remove"), post(records::remove))
            .route(&at("api/seal"), post(evidence::seal))
            .route(&at("api/verify"), post(evidence::verify).layer(DefaultBodyLimit::disable()))
            .route(&at("api/who"), post(evidence::sign))
            .route(&at("api/folder"), get(listing::folder))
            .route(&at("api/folder/progress"), get(listing::progress))
            .route(&at("api/model"), post(listing::adopt))
            .route(&at("api/recordings"), post(uploads::recordings).layer(DefaultBodyLimit::disable()))
            .route(&at("api/maps"), post(uploads::map).layer(DefaultBodyLimit::disable()))
            .route(&at("api/shifts/{name}"), get(editing::show).post(editing::edit))
            .route(&at("api/shifts/{name}/scene"), get(scene::show))
            .route(&at("api/files/{name}/{action}"), post(listing::dispose))
            .route(&at("api/shifts/{name}/redo"), post(editing::redo))
            .route(&at("api/shifts/{name}/undo"), post(editing::undo))
            .route(&at("api/shifts/{name}/times"), post(editing::times))
            .route(&at("api/jobs/{kind}"), get(work::progress))
            .route(&at("api/jobs/{kind}/stop"), post(work::stop))
            .route(&at("api/train"), post(work::train))
            .route(&at("api/report"), post(work::report))
            .fallback(guard::lost)
            .layer(middleware::from_fn_with_state(self.guard, guard::check))
            .with_state(Arc::new(self.workplace));
        self.listener.set_nonblocking(true)?;
        let serve = async {
            let serving = axum::serve(tokio::net::TcpListener::from_std(self.listener)?, router);
            tokio::select! { served = serving => served, stopped = tokio::signal::ctrl_c() => stopped }
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let served = runtime.block_on(serve);
        // Every file is replaced in one step, so a job can be left in its midst.
        runtime.shutdown_background();
        Ok(served?)
    }
}
