//! `doorstep admin`: what only someone with the database itself may do.

use std::path::PathBuf;

use anyhow::{Context, Result};
use doorstep_server::{Database, LedgerChoice, Restored, now};
use doorstep_words::text;

use super::access::Location;
use crate::outputs;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    location: Location,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Make a staff account, or give one a new password
    AddStaff {
        /// The name to log in with
        name: String,
    },
    /// Remove a staff account
    RemoveStaff {
        /// The name that it logs in with
        name: String,
    },
    /// End a courier's token and recovery code, and print a new code
    Revoke {
        /// The pseudonym that the courier's app shows
        courier: String,
    },
    /// Keep a courier, such as a test phone, out of the figures
    Exclude {
        /// The pseudonym that the courier's app shows
        courier: String,
        /// Count them again
        #[arg(long)]
        undo: bool,
    },
    /// Confirm that this computer's clock is right, after it has leapt ahead
    TrustClock,
    /// Copy the database into an empty one: to back it up, or to move it
    Copy {
        /// A new SQLite file, or a postgres:// URL
        #[arg(value_name = "FILE_OR_URL")]
        target: String,
    },
    /// Bring a backup's data into the database, without what has been erased or revoked since
    Restore {
        /// What `admin copy` made
        #[arg(value_name = "FILE_OR_URL")]
        backup: String,
        /// The server's ledger, if the database is lost and the ledger is no longer where the backup says
        #[arg(long, value_name = "FILE")]
        ledger: Option<PathBuf>,
        /// Both are lost: bring back even what has been erased or revoked since
        #[arg(long, conflicts_with = "ledger")]
        without_ledger: bool,
    },
}

pub fn run(args: &Args) -> Result<()> {
    let location = &args.location.database;
    tokio::runtime::Runtime::new()?.block_on(async {
        let database = match &args.command {
            Command::Restore { backup, .. } => {
                Database::open_unchanged(backup).await.context("the backup")?
            }
            Command::Copy { .. } => Database::open_unchanged(location).await?,
            _ => Database::open(location).await?,
        };
        let done = carry_out(&args.command, &database, location).await;
        if database.is_ledger_behind().await.unwrap_or(false) {
            outputs::remark("The ledger could not be written, so a restore would undo the latest changes. A running server keeps trying.");
        }
        database.close().await;
        outputs::say(&done?)
    })
}

/// Returns what to tell the operator.
async fn carry_out(command: &Command, database: &Database, location: &str) -> Result<String> {
    Ok(match command {
        Command::AddStaff { name } => {
            format!("The password of {name} is {}. It is not shown again.", database.add_staff(name).await?)
        }
        Command::RemoveStaff { name } => {
            database.remove_staff(name).await.map(|()| format!("Removed {name}."))?
        }
        Command::Revoke { courier } => {
            format!(
                "Revoked. To let the courier back in, give them the recovery code {}",
                database.revoke(courier).await?
            )
        }
        Command::Exclude { courier, undo } => {
            database.set_excluded(courier, !undo).await?;
            format!("{}, from each figure's next batch on.", if *undo { "Counted again" } else { "Left out" })
        }
        Command::TrustClock => {
            database.trust_clock(now()).await?;
            format!("It is {}. Within the hour, the server deletes what has expired by that time.", now())
        }
        Command::Copy { target } => {
            let shifts = text!(shifts, count = database.copy_to(target).await.context("the target")?);
            format!("Copied the database, with {shifts}. To restore a backup, use `doorstep admin restore`.")
        }
        Command::Restore { ledger, without_ledger, .. } => {
            let usual = if *without_ledger { LedgerChoice::Without } else { LedgerChoice::Usual };
            let restored =
                database.restore_into(location, &ledger.clone().map_or(usual, LedgerChoice::At)).await?;
            format!("{} Phones will send again what is missing.", describe(restored))
        }
    })
}

fn describe(restored: Restored) -> String {
    let shifts = |count: u64| text!(shifts, count);
    match restored {
        Restored::IntoTheLiveDatabase(gained) => {
            format!(
                "Restored {}. All that the database had is kept, and so are its erasures and revocations.",
                shifts(gained)
            )
        }
        Restored::Anew(held, Some(ledger)) => format!(
            "Restored {}, with the erasures, revocations and new couriers of {}.",
            shifts(held),
            ledger.display()
        ),
        Restored::Anew(held, None) => format!(
            "Restored {}. Whatever was erased or revoked since the backup is back: tell the couriers, and renew the staff's \
             passwords. Couriers who joined since need a new invitation.",
            shifts(held)
        ),
    }
}
