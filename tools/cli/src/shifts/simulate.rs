//! `doorstep simulate`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use doorstep_folder::packs;
use doorstep_simulate::{City, World};
use rayon::prelude::*;

use crate::outputs;

/// Leaves room for the last order within the limit on a recording's length.
const MAX_HOURS: f32 = 48.0;

#[derive(clap::Args)]
pub struct Args {
    /// The map pack whose streets and restaurants to use
    #[arg(long, value_name = "FILE")]
    map: PathBuf,
    /// The folder to write the shifts and their labels into
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,
    /// How many shifts to make
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
    shifts: u16,
    /// How many of them each courier works, on days that follow each other
    #[arg(long, value_name = "COUNT", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    shifts_each: u16,
    /// How long each should last; the last order is finished after that
    #[arg(long, default_value_t = 4.0)]
    hours: f32,
    /// The same seed and map give the same shifts
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Make only couriers of these worlds: counters, hatches, towers, pavements, suburbs, alike [default: all]
    #[arg(long, value_name = "WORLD", value_delimiter = ',', conflicts_with = "other_world")]
    world: Vec<World>,
    /// Make couriers who behave unlike those that the bundled model learned from
    #[arg(long)]
    other_world: bool,
}

/// The seed of one courier of a run. No two runs share a courier.
pub fn courier_seed(run: u32, number: u32) -> u64 {
    u64::from(run) << 32 | u64::from(number)
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(args.hours > 0.0 && args.hours <= MAX_HOURS, "--hours must be above 0 and at most {MAX_HOURS}");
    let city = City::new(&packs::map(&args.map)?).with_context(|| args.map.display().to_string())?;
    let city = city.inhabited_by(if args.other_world { &[World::Other] } else { &args.world });
    std::fs::create_dir_all(&args.output).with_context(|| args.output.display().to_string())?;
    let folder = |number: u16| args.output.join(format!("shift-{}-{number:03}", args.seed));
    for taken in (1..=args.shifts).map(folder) {
        ensure!(!taken.exists(), "{} exists: choose another folder or --seed", taken.display());
    }
    let bar = outputs::progress("Simulating", args.shifts.into());
    (1..=args.shifts).into_par_iter().try_for_each(|number| {
        let (courier, day) = (1 + (number - 1) / args.shifts_each, (number - 1) % args.shifts_each);
        let shift = city.courier(courier_seed(args.seed, courier.into())).shift(day, args.hours);
        bar.inc(1);
        shift.write(&folder(number)).with_context(|| folder(number).display().to_string())
    })?;
    drop(bar);
    Ok(writeln!(std::io::stdout(), "Wrote to {}. Simulated shifts: {}.", args.output.display(), args.shifts)?)
}
