//! Receives couriers' labels, and shows a trade union where they wait.
//!
//! All that lasts is in the [`Database`], so any number of instances can share one on PostgreSQL.
//! `openapi.json` describes the phones' side, and `docs/server.md` how to run it.

mod calendar;
mod database;
mod error;
mod facts;
mod intake;
mod limits;
mod listen;
mod overview;
mod phones;
mod staff;
mod summary;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderValue, header};
use axum::response::Response;
use axum::{Router, middleware};
pub use database::{Courier, Database, Invitation, Settings};
use doorstep_core::Time;
pub use error::ServerError;
pub use summary::Checked;
use tokio::net::TcpListener;

use crate::intake::Intake;
use crate::limits::Limits;
use crate::overview::Overview;

const RECOUNT_EVERY: Duration = Duration::from_mins(1);
const EXPIRE_EVERY: Duration = Duration::from_hours(1);

/// What every request can reach.
struct App {
    database: Database,
    intake: Intake,
    limits: Limits,
    overview: Overview,
    downloads: phones::Downloads,
}

type Shared = axum::extract::State<Arc<App>>;

/// A server that is about to answer.
pub struct Server {
    listener: TcpListener,
    app: Arc<App>,
}

/// The present time.
pub fn now() -> Time {
    jiff::Timestamp::now().into()
}

impl Server {
    /// Takes the port. Connections wait until [`run`](Self::run).
    ///
    /// # Errors
    /// If the port is taken.
    pub fn bind(database: Database, address: SocketAddr) -> Result<Self, ServerError> {
        let listener = listen::bind(address).map_err(|error| ServerError::Listen(address, error))?;
        let (intake, limits) = (Intake::start(database.clone()), Limits::new());
        let app = App {
            database,
            intake,
            limits,
            overview: Overview::default(),
            downloads: phones::Downloads::default(),
        };
        Ok(Self { listener, app: Arc::new(app) })
    }

    /// Erases what has expired and counts the rest, so that the first overview is quick and right.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn prepare(&self) -> Result<(), ServerError> {
        self.app.database.expire(now()).await?;
        self.app.overview.recount(&self.app.database).await
    }

    /// Where it listens.
    ///
    /// # Errors
    /// If the system refuses.
    pub fn address(&self) -> std::io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Answers until the future is dropped. Nothing needs saving then: all that was acknowledged is on disk.
    pub async fn run(self) {
        let router = Router::new()
            .merge(phones::routes())
            .merge(staff::routes())
            .fallback(async || ServerError::refused(404, "there is nothing at this address"))
            .method_not_allowed_fallback(async || {
                ServerError::refused(405, "this address takes another method")
            })
            .layer(middleware::map_response(async |response| with_safe_headers(response)))
            .with_state(self.app.clone());
        let App { database, overview, limits, .. } = &*self.app;
        let recount = every(RECOUNT_EVERY, || {
            limits.forget_the_idle();
            overview.recount(database)
        });
        let expire = every(EXPIRE_EVERY, || database.expire(now()));
        tokio::join!(listen::serve(self.listener, router), recount, expire);
    }
}

async fn every<F: Future<Output = Result<(), ServerError>>>(period: Duration, work: impl Fn() -> F) {
    loop {
        tokio::time::sleep(period).await;
        if let Err(error) = work().await {
            error.log();
        }
    }
}

fn with_safe_headers(mut response: Response) -> Response {
    for (name, value) in [
        (header::CACHE_CONTROL, "no-store"),
        (header::CONTENT_SECURITY_POLICY, doorstep_pages::sheet::POLICY),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
