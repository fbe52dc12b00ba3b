//! `doorstep admin`: what only someone with the database itself may do.

use anyhow::{Context, Result};
use doorstep_pages::words::count;
use doorstep_server::Database;

use crate::office::Location;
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
        /// Its name
        name: String,
    },
    /// End a courier's token and recovery code, and print a new code
    Revoke {
        /// The pseudonym that the courier's app shows
        courier: String,
    },
    /// Copy the database into an empty one: to back it up, to restore it, or to move it
    Copy {
        /// A new SQLite file, or a postgres:// URL
        #[arg(value_name = "FILE_OR_URL")]
        target: String,
    },
}

pub fn run(args: &Args) -> Result<()> {
    tokio::runtime::Runtime::new()?.block_on(async {
        let database = Database::open(&args.location.database).await?;
        let done = match &args.command {
            Command::AddStaff { name } => {
                format!(
                    "The password of {name} is {}. It is not shown again.",
                    database.add_staff(name).await?
                )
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
            Command::Copy { target } => {
                let target = Database::create(target).await.context("the target")?;
                let shifts = database.copy_to(&target).await?;
                target.close().await;
                format!("Copied the database, with {}.", count(shifts as usize, "shift"))
            }
        };
        database.close().await;
        outputs::say(&done)
    })
}
