//! `doorstep publish`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use doorstep_protocol::{AssetKind, MAX_FILE_BYTES};
use doorstep_words::text;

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
                text!(too_large_for_a_phone, megabytes = MAX_FILE_BYTES >> 20)
            );
            access.publish(std::fs::read(path)?)
        };
        let asset = publish().with_context(|| path.display().to_string())?;
        let (name, sha256) = (asset.name, asset.sha256);
        outputs::say(match asset.kind {
            AssetKind::Model => text!(published_model, name, sha256),
            AssetKind::Map => text!(published_map, name, sha256),
        })?;
    }
    Ok(())
}
