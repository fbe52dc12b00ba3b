//! `doorstep publish`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use doorstep_protocol::{AssetKind, MAX_FILE_BYTES};

use crate::office::{Office, Reach};
use crate::outputs;

#[derive(clap::Args)]
pub struct Args {
    /// A model, which replaces the last, or map packs, which replace those of their names
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    reach: Reach,
}

pub fn run(args: &Args) -> Result<()> {
    let office = Office::open(&args.reach)?;
    for path in &args.files {
        let publish = || {
            ensure!(
                path.metadata()?.len() <= MAX_FILE_BYTES as u64,
                "at over 72 MB, this is too large for a phone"
            );
            office.publish(std::fs::read(path)?)
        };
        let asset = publish().with_context(|| path.display().to_string())?;
        let kind = if asset.kind == AssetKind::Model { "model" } else { "the map" };
        outputs::say(&format!("Published {kind} {}, with SHA-256 {}.", asset.name, asset.sha256))?;
    }
    Ok(())
}
