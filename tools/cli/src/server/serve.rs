//! `doorstep serve`.

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use doorstep_server::{Database, Server, Settings};

use super::access::{Location, parse_address};
use super::fleet;
use crate::outputs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    location: Location,
    /// Where to listen. It speaks plain HTTP, so phones reach it through a TLS proxy.
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// The address that phones use, such as `https://shifts.union.example`. It is remembered.
    #[arg(long, value_name = "URL", value_parser = parse_address)]
    url: Option<String>,
    /// Delete each shift within this many days. It is remembered. [default: 730]
    #[arg(long, value_name = "DAYS", value_parser = clap::value_parser!(u32).range(30..=36_500))]
    keep_days: Option<u32>,
    /// Let a shorter --keep-days delete what is older than that
    #[arg(long, requires = "keep_days")]
    delete_older: bool,
    /// Where to keep the ledger that a restore needs: best on another disk. It is remembered. [default: beside the database]
    #[arg(long, value_name = "FILE_OR_FOLDER", conflicts_with = "demo")]
    ledger: Option<PathBuf>,
    /// Show a simulated fleet, in a database that is thrown away
    #[arg(long)]
    demo: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let scratch = args.demo.then(tempfile::tempdir).transpose()?;
    let location = scratch
        .as_ref()
        .map_or(args.location.database.clone(), |folder| folder.path().join("demo.db").display().to_string());
    tokio::runtime::Runtime::new()?.block_on(async {
        let database = Database::create(&location).await?;
        let outcome = tokio::select! {
            outcome = serve(args, &database) => outcome,
            asked = asked_to_stop() => {
                database.write_ledger().await;
                asked
            }
        };
        database.close().await;
        outcome
    })
}

async fn serve(args: &Args, database: &Database) -> Result<()> {
    let stored = database.settings().await?;
    if let Some(days) = args.keep_days.filter(|&days| days < stored.keep_days && !args.delete_older) {
        let older = database.count_older_than(days).await?;
        ensure!(
            older == 0,
            "keeping shifts for {days} days instead of {} would delete {older} of them for good. If you mean that, add --delete-older",
            stored.keep_days
        );
    }
    let mut settings = Settings {
        keep_days: args.keep_days.unwrap_or(stored.keep_days),
        simulated: stored.simulated || args.demo,
        ..stored
    };
    let server = Server::bind(database.clone(), args.listen)?;
    let here = server.address()?;
    let is_public = |url: &String| url.starts_with("https:");
    let local = format!("http://{}:{}", if here.is_ipv6() { "[::1]" } else { "127.0.0.1" }, here.port());
    settings.url = args.url.clone().or(Some(settings.url).filter(is_public)).unwrap_or(local);
    database.configure(&settings).await?;
    if database.lacks_its_ledger().await? {
        outputs::remark(
            "This database has couriers, but its ledger was not found. That is as expected at an upgrade. If it is a backup \
             that you have put back, it may hold what has been erased or revoked since: start again with --ledger and the \
             place of the old ledger.",
        );
    }
    match database.keep_ledger(args.ledger.as_deref()).await {
        Err(error) if args.ledger.is_some() => return Err(error.into()),
        // Couriers can still upload, and the ledger is tried again.
        Err(error) => outputs::remark(format!(
            "A lost database could not be restored safely. Give --ledger another place: {error}"
        )),
        Ok(_) => {}
    }
    if args.demo {
        fleet::fill(database).await?;
    }
    server.prepare().await?;

    if let Some((name, password)) = database.first_staff().await? {
        outputs::say(format!("Log in as {name} with the password {password}. It is not shown again."))?;
    }
    match (args.demo, is_public(&settings.url)) {
        (true, _) => outputs::say("The fleet is simulated, and is thrown away when this stops.")?,
        (false, true) => outputs::say(format!(
            "Phones use {}. Shifts are kept for {} days.",
            settings.url, settings.keep_days
        ))?,
        (false, false) => outputs::say(
            "Phones cannot reach this until it is behind a TLS proxy, whose address goes in --url.",
        )?,
    }
    outputs::say(format!("Listening on http://{here}"))?;
    server.run().await;
    Ok(())
}

async fn asked_to_stop() -> Result<()> {
    #[cfg(unix)]
    {
        let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
        tokio::select! {
            _ = terminate.recv() => Ok(()),
            interrupted = tokio::signal::ctrl_c() => Ok(interrupted?),
        }
    }
    #[cfg(not(unix))]
    Ok(tokio::signal::ctrl_c().await?)
}
