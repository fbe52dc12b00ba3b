//! `doorstep train`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use doorstep_core::map::Map;
use doorstep_folder::{Folder, disk, packs};
use doorstep_labels::Labels;
use doorstep_learn::{LabelledShift, TRAINING_STEPS, VisitTrace};
use doorstep_retrain::{self as training, Checked, KeptModels, Purpose, Record};
use doorstep_simulate::{City, World};
use doorstep_words::text;
use rayon::prelude::*;

use crate::inputs::{self, MapAndZone};
use crate::outputs;
use crate::shifts::simulate;

/// The couriers who are simulated for training work so many shifts, in turn. Most work one, for
/// breadth, and a few work many, for the memory of places.
const SHIFTS_EACH: [u16; 11] = [1, 1, 1, 1, 1, 1, 1, 1, 2, 4, 12];
/// Their shifts last so many hours, in turn.
const HOURS: [f32; 7] = [0.6, 2.0, 3.0, 4.0, 1.2, 2.5, 3.0];
/// Their numbers start above those of `doorstep simulate`, so that its shifts are fit for testing.
const FIRST_NUMBER: u32 = 1 << 16;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("anew").multiple(true).requires("output"))]
pub struct Args {
    /// Folders of checked shifts
    #[arg(value_name = "SHIFTS", required_unless_present = "simulate")]
    shifts: Vec<PathBuf>,
    #[command(flatten)]
    map_and_zone: MapAndZone,
    /// The model to set the new one against [default: the folder's current one, else the bundled one]
    #[arg(long, value_name = "FILE", conflicts_with = "anew")]
    model: Option<PathBuf>,
    /// Learn everything from the given data, and nothing from the bundled model
    #[arg(long, group = "anew")]
    from_scratch: bool,
    /// From scratch, and also from this many shifts, simulated on the maps in turn
    #[arg(long, value_name = "COUNT", requires = "map", group = "anew")]
    simulate: Option<u16>,
    /// Simulate nothing of these worlds, so that the model can be scored on them
    #[arg(long, value_name = "WORLD", value_delimiter = ',', requires = "simulate")]
    leave_out: Vec<World>,
    /// From scratch, and also from traces that tell visits from halts: each NAME.gps.csv has a NAME.truth.csv
    #[arg(long, value_name = "NAME.gps.csv", num_args = 1.., group = "anew")]
    visit_traces: Vec<PathBuf>,
    /// The same seed and data give the same model
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// The model to write [default: models/ID.model in the folder]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    args.output.iter().try_for_each(|path| outputs::check_folder_of(path))?;
    let maps = args.map_and_zone.maps(&args.shifts)?;
    let checked =
        inputs::checked_shifts(&args.shifts, args.map_and_zone.timezone.as_ref(), &maps, Purpose::Learning)?;
    let is_anew = args.from_scratch || args.simulate.is_some() || !args.visit_traces.is_empty();
    match &args.output {
        Some(output) if is_anew => from_scratch(args, checked.shifts, &maps, output),
        _ => retrain(args, &checked),
    }
}

fn retrain(args: &Args, checked: &Checked) -> Result<()> {
    let folder = match &args.shifts[..] {
        [path] if path.is_dir() && !Labels::path_for(path).exists() => Some(Folder::open(path)?),
        _ => None,
    };
    ensure!(folder.is_some() || args.output.is_some(), text!(train_one_folder));
    let (current, record) = match (&args.model, &folder) {
        (Some(path), _) => (packs::model(Some(path))?, Record::beside(path)?),
        (None, Some(folder)) => (folder.model.clone(), KeptModels(folder).current_record()),
        (None, None) => (packs::model(None)?, None),
    };
    let bar = outputs::progress(text!(progress_training), training::STEPS);
    let retrained = training::retrain(checked, &current, record.as_ref(), args.seed.into(), &|| bar.inc(1))?;
    drop(bar);
    let path = match (&args.output, &folder) {
        (None, Some(folder)) => KeptModels(folder).keep(&retrained, outputs::language())?,
        (output, _) => {
            let path = output.clone().unwrap_or_default();
            retrained
                .files(&path, outputs::language())
                .iter()
                .try_for_each(|(path, content)| outputs::write(path, content))?;
            path
        }
    };
    outputs::say(text!(train_wrote, id = retrained.model.id(), file = &path))?;
    outputs::say(retrained.learned_from())?;
    outputs::say(text!(train_verdict, heading = retrained.heading(), explanation = retrained.explanation()))?;
    let [page, card] = [training::PAGE, training::CARD].map(|ending| disk::beside(&path, ending));
    outputs::say(text!(train_files, page = &page, card = &card))
}

fn from_scratch<'a>(
    args: &Args,
    mut shifts: Vec<LabelledShift<'a>>,
    maps: &'a [Map],
    output: &Path,
) -> Result<()> {
    let traces: Vec<_> = args.visit_traces.par_iter().map(|path| visit_trace(path)).collect::<Result<_>>()?;
    if let Some(count) = args.simulate {
        shifts.extend(simulated(maps, count, &args.leave_out, args.seed)?);
    }

    let bar = outputs::progress(text!(progress_training), TRAINING_STEPS);
    let model = doorstep_learn::train(&shifts, &traces, args.seed.into(), &|| bar.inc(1))?;
    drop(bar);
    outputs::write(output, &model.to_bytes())?;
    let (path, size) = (output.display(), model.to_bytes().len().div_ceil(1000));
    outputs::say(format!("Wrote model {} to {path} ({size} kB), from {}.", model.id(), model.learned_from()))
}

fn visit_trace(path: &Path) -> Result<VisitTrace> {
    let name = path.to_str().and_then(|path| path.strip_suffix(".gps.csv"));
    let name = name.with_context(|| format!("{}: a visit trace's name ends in .gps.csv", path.display()))?;
    let truth = format!("{name}.truth.csv");
    VisitTrace::with_truth(doorstep_import::read(path, None)?.recording, truth.as_ref()).context(truth)
}

fn simulated<'a>(
    maps: &'a [Map],
    count: u16,
    left_out: &[World],
    seed: u32,
) -> Result<Vec<LabelledShift<'a>>> {
    ensure!(count > 0, "--simulate needs at least one shift");
    let worlds: Vec<_> = World::LEARNED.into_iter().filter(|world| !left_out.contains(world)).collect();
    ensure!(!worlds.is_empty(), "--leave-out must leave at least one world");
    let prepare =
        |map: &Map| Ok(City::new(map).with_context(|| map.places().name.clone())?.inhabited_by(&worlds));
    let cities: Vec<_> = maps.par_iter().map(prepare).collect::<Result<_>>()?;
    let bar = outputs::progress("Simulating", count.into());
    let careers = (0..).flat_map(|courier: usize| {
        (0..SHIFTS_EACH[courier % SHIFTS_EACH.len()]).map(move |day| (courier, day))
    });
    let one = |(number, day): (usize, u16)| {
        let (city, hours) = (number % maps.len(), HOURS[(number + usize::from(day)) % HOURS.len()]);
        let shift = cities[city]
            .courier(simulate::courier_seed(seed, FIRST_NUMBER + number as u32))
            .shift(day, hours);
        bar.inc(1);
        let name = format!("shift {day} of simulated courier {number}");
        LabelledShift::new(name, shift.recording(), shift.labels, Some(&maps[city]))
    };
    Ok(careers.take(count.into()).collect::<Vec<_>>().into_par_iter().map(one).collect())
}
