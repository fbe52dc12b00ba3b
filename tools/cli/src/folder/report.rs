//! `doorstep report`.

use std::path::PathBuf;

use anyhow::Result;
use doorstep_analytics::Part;
use doorstep_folder::{Folder, REPORT, shifts_in};
use doorstep_pages::figures::{couriers_in_words, name};
use doorstep_report::count_shifts;
use doorstep_words::amounts::{hours, percent};
use doorstep_words::text;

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
    let bar = outputs::progress(text!(progress_counting), shifts_in(&args.folder)?.len());
    let counted = count_shifts(&folder, &|| bar.inc(1))?;
    drop(bar);
    counted.left_out.iter().for_each(|why| outputs::remark(text!(report_left_out, why)));
    counted.remarks.iter().for_each(outputs::remark);
    outputs::write(&output, counted.report.html(outputs::language()).as_bytes())?;

    let (all, count) = (counted.report.all, counted.report.all.hours.shifts);
    let shifts = if counted.report.simulated { text!(simulated_shifts, count) } else { text!(shifts, count) };
    outputs::say(text!(
        command_report_sum,
        couriers = couriers_in_words(&all),
        shifts,
        hours = hours(all.hours.on_duty_s())
    ))?;
    for part in Part::ALL {
        outputs::say(outputs::indented(text!(
            name_and_detail,
            name = name(part),
            detail = percent(all.hours.shares()[part], 1)
        )))?;
    }
    outputs::say(text!(command_wrote, file = &output))
}
