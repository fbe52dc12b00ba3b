//! `doorstep report`.

use std::path::PathBuf;

use anyhow::Result;
use doorstep_analytics::Part;
use doorstep_folder::{Folder, REPORT, shifts_in};
use doorstep_pages::figures::{couriers_in_words, name};
use doorstep_pages::words::{count, hours, percent};
use doorstep_report::count_shifts;

use crate::{inputs, outputs};

#[derive(clap::Args)]
pub struct Args {
    /// The folder of shifts
    folder: PathBuf,
    /// A map pack, or a folder of them [default: those in FOLDER]
    #[arg(long, value_name = "FILE_OR_FOLDER")]
    map: Option<PathBuf>,
    /// The page to write [default: doorstep-report.html in FOLDER]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut folder = Folder::open(&args.folder)?;
    if let Some(path) = &args.map {
        folder.maps = inputs::maps_at(path)?;
    }
    let output = args.output.clone().unwrap_or_else(|| args.folder.join(REPORT));
    outputs::check_folder_of(&output)?;
    let bar = outputs::progress("Counting", shifts_in(&args.folder)?.len());
    let counted = count_shifts(&folder, &|| bar.inc(1))?;
    drop(bar);
    counted.left_out.iter().for_each(|line| outputs::remark(&format!("Left out: {line}")));
    counted.remarks.iter().for_each(|line| outputs::remark(line));
    outputs::write(&output, counted.report.html().as_bytes())?;

    let (all, kind) =
        (counted.report.all, if counted.report.simulated { "simulated shift" } else { "shift" });
    let (couriers, shifts) = (couriers_in_words(&all), count(all.hours.shifts, kind));
    outputs::say(&format!("{couriers}, {shifts}, {} hours on duty", hours(all.hours.on_duty_s())))?;
    for part in Part::ALL {
        outputs::say(&format!("  {}: {}", name(part), percent(all.hours.shares()[part])))?;
    }
    outputs::say(&format!("Wrote {}.", output.display()))
}
