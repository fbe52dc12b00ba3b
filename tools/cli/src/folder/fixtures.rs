//! `doorstep fixtures`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use doorstep_folder::{Details, Folder, ShiftFile, anonymise, packs};
use doorstep_labels::Labels;
use doorstep_words::text;
use jiff::tz::TimeZone;
use rand::SeedableRng;

use super::check;
use crate::{inputs, outputs};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Copy recordings into a folder of shifts
    Add {
        /// The folder, which is made if need be
        folder: PathBuf,
        /// Anything that `analyze` reads. The labels beside one, and the accel.csv beside a gps.csv, come with it.
        #[arg(required = true, value_name = "RECORDING")]
        recordings: Vec<PathBuf>,
        /// The courier's pseudonym [default: that of a journal or the labels]
        #[arg(long, value_name = "PSEUDONYM")]
        courier: Option<String>,
        /// The platform that the courier worked for
        #[arg(long, value_name = "NAME")]
        platform: Option<String>,
        /// The courier's time zone, for recordings that do not show it
        #[arg(long, value_name = "ZONE", value_parser = inputs::parse_zone)]
        timezone: Option<TimeZone>,
    },
    /// Validate a folder, and replay it to show what a new model or version changes
    Check(check::Args),
    /// Write a copy of a recording with no name, place or date, for a bug report
    #[command(alias = "anonymize")]
    Anonymise {
        /// Anything that `analyze` reads
        recording: PathBuf,
        /// The journal to write. Any labels go beside it.
        #[arg(short, long, value_name = "FILE", default_value = "anonymous.shift")]
        output: PathBuf,
        /// The courier's time zone, for a recording whose times have no offset
        #[arg(long, value_name = "ZONE", value_parser = inputs::parse_zone)]
        timezone: Option<TimeZone>,
    },
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Add { folder, recordings, courier, platform, timezone } => {
            add(&folder, &recordings, &Details { courier, platform, zone: timezone })
        }
        Command::Check(args) => check::run(&args),
        Command::Anonymise { recording, output, timezone } => {
            write_anonymous(&ShiftFile::read(&recording, timezone.as_ref())?, &output)
        }
    }
}

fn add(path: &Path, recordings: &[PathBuf], details: &Details) -> Result<()> {
    ensure!(!path.is_file(), text!(command_folder_first, file = path));
    std::fs::create_dir_all(path).with_context(|| path.display().to_string())?;
    let bar = outputs::progress(text!(progress_reading), recordings.len());
    let folder = Folder::open(path)?;
    let results = folder.add(recordings, details, &|| bar.inc(1))?;
    drop(bar);
    let (count, mut failed) = (results.len(), 0);
    for result in results {
        match result {
            Ok(added) => {
                outputs::say(text!(command_added, file = &added.shift.path))?;
                added.remarks.iter().for_each(|remark| outputs::remark(outputs::indented(remark)));
            }
            Err(error) if count == 1 => return Err(error.into()),
            Err(error) => {
                outputs::complain(&error.into());
                failed += 1;
            }
        }
    }
    super::records::line_up(&folder)?;
    ensure!(failed == 0, text!(command_not_added, failed, all = count));
    Ok(())
}

fn write_anonymous(shift: &ShiftFile, output: &Path) -> Result<()> {
    outputs::check_folder_of(output)?;
    let labels_path = Labels::path_for(output);
    for taken in [output, &labels_path] {
        ensure!(!taken.exists(), text!(command_exists, file = taken));
    }
    // The copy can have no map, so it is set against the original without one.
    let model = packs::model(None)?;
    let mut secret = [0; 32];
    getrandom::fill(&mut secret)
        .map_err(|error| anyhow::anyhow!("no random numbers are to be had: {error}"))?;
    let copy =
        anonymise(shift, &shift.subject(&model, &[]), &mut rand_chacha::ChaCha20Rng::from_seed(secret))?;
    outputs::write(output, &copy.journal)?;
    let has_labels = !shift.revision.is_empty() || shift.labels.simulated;
    if has_labels {
        outputs::write(&labels_path, copy.labels.to_json().as_bytes())?;
    }
    outputs::say(if has_labels {
        text!(anonymous_with_labels, file = output)
    } else {
        text!(anonymous_alone, file = output)
    })?;
    outputs::say(text!(
        anonymous_stops,
        found = copy.found_again,
        stops = copy.stops,
        alike = copy.labelled_alike
    ))?;
    outputs::say(text!(anonymous_caution))
}
