//! `doorstep evaluate`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use doorstep_folder::packs;
use doorstep_learn::evaluate::{CROSS_VALIDATION_STEPS, evaluate};
use doorstep_retrain::Purpose;

use crate::inputs::{self, MapAndZone};
use crate::outputs;

#[derive(clap::Args)]
pub struct Args {
    /// Folders of checked shifts that the model did not learn from
    #[arg(required = true, value_name = "SHIFTS")]
    shifts: Vec<PathBuf>,
    #[command(flatten)]
    map_and_zone: MapAndZone,
    /// The model to score [default: the bundled one]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// Print JSON instead of tables
    #[arg(long)]
    json: bool,
    /// Write each detected stop's features, true label and fold as CSV
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    args.export.iter().try_for_each(|path| outputs::check_folder_of(path))?;
    let (model, maps) = (packs::model(args.model.as_deref())?, args.map_and_zone.maps(&args.shifts)?);
    let shifts =
        inputs::checked_shifts(&args.shifts, args.map_and_zone.timezone.as_ref(), &maps, Purpose::Scoring)?
            .shifts;
    let unmapped = shifts.iter().filter(|shift| shift.map.is_none()).count();
    if unmapped > 0 {
        eprintln!("No map covers {unmapped} of the {} shifts, so they are scored without one.", shifts.len());
    }

    let bar = outputs::progress("Scoring", CROSS_VALIDATION_STEPS);
    let (evaluation, table) = evaluate(&shifts, &model, &|| bar.inc(1))?;
    drop(bar);
    if let Some(path) = &args.export {
        let mut csv = Vec::new();
        table.write_csv(&mut csv)?;
        outputs::write(path, &csv)?;
    }
    let text = if args.json { serde_json::to_string(&evaluation)? + "\n" } else { evaluation.to_string() };
    Ok(std::io::stdout().write_all(text.as_bytes())?)
}
