//! `doorstep records`.

use doorstep_records::Headings;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use doorstep_folder::records::LinedUp;
use doorstep_folder::{Details, Folder, shifts_in};
use doorstep_words::text;
use jiff::tz::TimeZone;

use crate::{inputs, outputs};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add what a platform has returned to a courier, or a table of orders, and label the shifts by it
    Add {
        /// The folder, which is made if need be
        folder: PathBuf,
        /// Uber Eats' zip, Wolt's tasks, or the plain order table as CSV or .xlsx
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// The pseudonym that the courier's shifts have [default: that in the table]
        #[arg(long, value_name = "PSEUDONYM")]
        courier: Option<String>,
        /// The platform [default: that of the export, or that in the table]
        #[arg(long, value_name = "NAME")]
        platform: Option<String>,
        /// The courier's time zone [default: that of the shifts, else this computer's]
        #[arg(long, value_name = "ZONE", value_parser = inputs::parse_zone)]
        timezone: Option<TimeZone>,
    },
    /// List a folder's records
    List {
        /// The folder
        folder: PathBuf,
    },
    /// Delete a record, and take back the labels that it gave
    Remove {
        /// The folder
        folder: PathBuf,
        /// The record's name, as `list` gives it
        name: String,
    },
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Add { folder: path, files, courier, platform, timezone } => {
            ensure!(!path.is_file(), text!(command_folder_first, file = &path));
            std::fs::create_dir_all(&path).with_context(|| path.display().to_string())?;
            let (folder, details) = (Folder::open(&path)?, Details { courier, platform, zone: timezone });
            let headings = Headings { known: folder.settings()?.columns, must_be_known: false };
            let added = with_a_bar(&folder, |done| folder.add_records(&files, &details, &headings, done))?;
            for (sum, remarks) in added.files {
                outputs::say(sum)?;
                remarks.iter().try_for_each(|remark| outputs::say(outputs::indented(remark)))?;
            }
            tell(&added.lined_up)
        }
        Command::List { folder } => {
            for import in Folder::open(&folder)?.imports()? {
                outputs::say(text!(name_and_detail, name = &import.name, detail = import.in_words()))?;
                import.remarks().try_for_each(|remark| outputs::say(outputs::indented(remark)))?;
            }
            Ok(())
        }
        Command::Remove { folder, name } => {
            let folder = Folder::open(&folder)?;
            tell(&with_a_bar(&folder, |done| folder.remove_records(&name, done))?)
        }
    }
}

/// Labels shifts that have just come by the records that the folder has.
pub fn line_up(folder: &Folder) -> Result<()> {
    tell(&with_a_bar(folder, |done| folder.line_up(done))?)
}

fn tell(lined_up: &LinedUp) -> Result<()> {
    lined_up.in_words().into_iter().try_for_each(outputs::say)?;
    lined_up.disagreeing.iter().take(20).try_for_each(|name| outputs::say(outputs::indented(name)))
}

/// Does work that calls its argument for each shift.
pub fn with_a_bar<T>(
    folder: &Folder,
    work: impl FnOnce(&(dyn Fn() + Sync)) -> Result<T, doorstep_folder::FolderError>,
) -> Result<T> {
    let bar = outputs::progress(text!(progress_reading), shifts_in(&folder.path)?.len());
    Ok(work(&|| bar.inc(1))?)
}
