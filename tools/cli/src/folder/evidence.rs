//! `doorstep export`, `seal` and `verify`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use doorstep_folder::Folder;
use doorstep_words::text;

use super::records::with_a_bar;
use super::report;
use crate::outputs;

#[derive(clap::Args)]
pub struct Export {
    /// The folder of shifts and records
    folder: PathBuf,
    /// The folder to write the tables into, which is made if need be
    #[arg(short, long, value_name = "TABLES")]
    output: PathBuf,
}

#[derive(clap::Args)]
pub struct Seal {
    /// The folder of shifts and records
    folder: PathBuf,
    /// The zip to write. It must not exist yet.
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Put the inputs in too, so that anyone can recompute it. They show where couriers rode and customers live.
    #[arg(long)]
    with_tracks: bool,
}

#[derive(clap::Args)]
pub struct Verify {
    /// The seal
    file: PathBuf,
    /// The folder with its inputs [default: those in the seal, else the folder that it was made from]
    #[arg(long, value_name = "FOLDER")]
    folder: Option<PathBuf>,
}

pub fn export(Export { folder, output }: &Export) -> Result<()> {
    let folder = Folder::open(folder)?;
    let files = doorstep_evidence::export(&folder, &report::counted(&folder)?)?;
    std::fs::create_dir_all(output).with_context(|| output.display().to_string())?;
    files.iter().try_for_each(|(name, content)| outputs::check_is_ours(&output.join(name), content))?;
    for (name, content) in files {
        outputs::write(&output.join(&name), &content)?;
        outputs::say(text!(command_wrote, file = &output.join(name)))?;
    }
    Ok(())
}

pub fn seal(Seal { folder, output, with_tracks }: &Seal) -> Result<()> {
    outputs::check_folder_of(output)?;
    ensure!(!output.exists(), text!(command_exists, file = output));
    let (folder, setting) = (Folder::open(folder)?, (outputs::language(), doorstep_folder::now()));
    let sha256 = with_a_bar(&folder, |done| {
        doorstep_evidence::seal((&folder.path, &folder.who), output, *with_tracks, setting, done)
    })?;
    [text!(command_wrote, file = output), text!(seal_fingerprint, sha256), text!(seal_proves)]
        .into_iter()
        .try_for_each(outputs::say)
}

pub fn verify(Verify { file, folder }: &Verify) -> Result<()> {
    let bar = outputs::tally(text!(progress_counting));
    let verdict = doorstep_evidence::verify(file, folder.as_deref(), &|| bar.inc(1))?;
    drop(bar);
    verdict.findings.iter().chain(&verdict.changes).try_for_each(outputs::say)?;
    ensure!(verdict.changes.is_empty(), text!(verify_failed, count = verdict.changes.len()));
    Ok(())
}
