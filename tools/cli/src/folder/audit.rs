//! `doorstep audit`.

use std::path::PathBuf;

use anyhow::Result;
use doorstep_folder::Folder;
use doorstep_report::{DEFAULT_DRAW, count, draw};
use doorstep_words::text;

use super::records::with_a_bar;
use crate::outputs;

#[derive(clap::Args)]
pub struct Args {
    /// The folder of shifts
    folder: PathBuf,
    /// How many more to draw [default: 30, or none while drawn shifts are still to be checked]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    shifts: Option<u32>,
}

pub fn run(args: &Args) -> Result<()> {
    let folder = Folder::open(&args.folder)?;
    let names = with_a_bar(&folder, |done| match args.shifts {
        Some(wanted) => draw(&folder, wanted as usize, done),
        None => match count(&folder, &folder.settings()?, doorstep_folder::now(), done)?.progress.open {
            open if open.is_empty() => draw(&folder, DEFAULT_DRAW, &|| ()),
            open => Ok(open),
        },
    })?;
    if names.is_empty() {
        outputs::remark(text!(audit_nothing_to_draw));
    }
    names.into_iter().try_for_each(outputs::say)
}
