//! `doorstep patterns`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use doorstep_folder::Folder;
use doorstep_report::patterns_json;
use doorstep_words::text;

use super::report;
use crate::outputs;

#[derive(clap::Args)]
pub struct Args {
    /// The folder of shifts and records
    folder: PathBuf,
    /// The page to write [default: doorstep-patterns.html in FOLDER, and none with --json]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print the patterns as JSON
    #[arg(long)]
    json: bool,
    /// A GeoJSON file of areas with census figures. The folder keeps them.
    #[arg(long, value_name = "FILE")]
    areas: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let folder = Folder::open(&args.folder)?;
    let output = args.output.clone().unwrap_or_else(|| args.folder.join("doorstep-patterns.html"));
    outputs::check_folder_of(&output)?;
    let areas = args.areas.as_ref().map_or_else(|| folder.areas(), |file| folder.set_areas(file))?;
    let page = report::counted(&folder)?.patterns(&folder.incomes()?, &areas);
    if args.output.is_some() || !args.json {
        outputs::write(&output, page.html(outputs::language(), &folder.maps, false).as_bytes())?;
    }
    if args.json {
        Ok(writeln!(std::io::stdout(), "{}", doorstep_pages::text::json_line(&patterns_json(&page)))?)
    } else {
        outputs::say(text!(command_wrote, file = &output))
    }
}
