//! `doorstep demo`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use doorstep_core::KnownPlaces;
use doorstep_core::map::Map;
use doorstep_fixtures::{HELSINKI_MAP, SAMPLE_SHIFT, SAMPLE_ZONE};
use doorstep_words::text;
use jiff::tz::TimeZone;

use super::analyze::{Analysed, Input, Packs};
use crate::outputs;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the page
    #[arg(long, value_name = "FILE", default_value = "doorstep-demo.html")]
    html: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let mut zip = tempfile::NamedTempFile::with_suffix(".zip")?;
    zip.write_all(SAMPLE_SHIFT)?;
    let packs = Packs { model: doorstep_models::bundled()?, maps: vec![Map::from_bytes(HELSINKI_MAP)?] };
    let shifts = Input::read(zip.path(), Some(&TimeZone::get(SAMPLE_ZONE)?))?;
    let mut analysed = Analysed::new(&shifts[0], &packs, KnownPlaces::NONE, true)?;
    analysed.source = outputs::language().say(&text!(demo_source));
    analysed.notes.push(text!(demo_real_streets));

    let shift = analysed.shift();
    outputs::write(&args.html, doorstep_pages::html(&[shift]).as_bytes())?;
    let table = doorstep_pages::table(&shift);
    writeln!(std::io::stdout(), "{table}")?;
    outputs::say(text!(demo_open, file = &args.html))
}
