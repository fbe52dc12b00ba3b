//! `doorstep publish`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use doorstep_protocol::{AssetKind, MAX_FILE_BYTES};

use super::access::{ServerAccess, ServerOptions};
use crate::outputs;

#[derive(clap::Args)]
pub struct Args {
    /// A model, which replaces the last, or map packs, which replace those of their names
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    server: ServerOptions,
}

pub fn run(args: &Args) -> Result<()> {
    let access = ServerAccess::open(&args.server)?;
    for path in &args.files {
        let publish = || {
            ensure!(
                path.metadata()?.len() <= MAX_FILE_BYTES as u64,
                "at over 72 MB, this is too large for a phone"
            );
            access.publish(std::fs::read(path)?)
        };
        let asset = publish().with_context(|| path.display().to_string())?;
        let kind = if asset.kind == AssetKind::Model { "model" } else { "the map" };
        outputs::say(&format!("Published {kind} {}, with SHA-256 {}.", asset.name, asset.sha256))?;
    }
    Ok(())
}
