//! `doorstep analyze`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use doorstep_core::RouteLine;
use doorstep_core::map::Map;
use doorstep_core::memory::Sighting;
use doorstep_core::report::Report;
use doorstep_core::track::Samples;
use doorstep_core::{KnownPlaces, Model};
use doorstep_folder::{ShiftFile, disk, packs};
use doorstep_labels::Labels;
use doorstep_pages::ShownShift;
use doorstep_words::{Text, text};
use jiff::tz::TimeZone;
use rayon::prelude::*;

use crate::inputs::MapAndZone;
use crate::outputs;

/// Recordings are taken this many for each core at a time, so that results appear as they come.
const BATCH_PER_CORE: usize = 16;

#[derive(clap::Args)]
pub struct Args {
    /// Files, folders or zips: shift journals, CSV, GPX, FIT, TCX, KML, Google Timeline or OwnTracks
    #[arg(required = true, value_name = "RECORDING")]
    recordings: Vec<PathBuf>,
    #[command(flatten)]
    map_and_zone: MapAndZone,
    /// A model from `doorstep train` [default: the bundled one]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// Take the recordings as one courier's: each is helped by those before it in time, as on a phone
    #[arg(long)]
    one_courier: bool,
    /// Show what the model makes of each recording, whatever the labels beside it say of its stops
    #[arg(long)]
    no_labels: bool,
    /// Print one line of JSON for each shift, instead of a table
    #[arg(long)]
    json: bool,
    /// Write the stops and routes as GeoJSON
    #[arg(long, value_name = "FILE")]
    geojson: Option<PathBuf>,
    /// Write the timelines as plain CSV, for programs
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write them as CSV with semicolons and decimal commas, for a Belgian Excel or LibreOffice
    #[arg(long, value_name = "FILE")]
    spreadsheet: Option<PathBuf>,
    /// Write a self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

/// A shift that has been read.
pub struct Input(ShiftFile);

/// What shifts are analysed with.
pub struct Packs {
    pub model: Model,
    pub maps: Vec<Map>,
}

/// An analysed recording, without its samples.
pub struct Analysed<'a> {
    pub source: String,
    pub notes: Vec<Text>,
    zone: TimeZone,
    report: Report,
    sightings: Vec<Sighting>,
    route: Vec<RouteLine>,
    map: Option<&'a Map>,
}

type Export = fn(&[ShownShift]) -> String;

pub fn run(args: &Args) -> Result<()> {
    let formats: [(_, Export); 4] = [
        (&args.geojson, doorstep_pages::geojson),
        (&args.csv, doorstep_pages::csv),
        (&args.spreadsheet, doorstep_pages::spreadsheet),
        (&args.html, doorstep_pages::html),
    ];
    let exports: Vec<_> =
        formats.iter().filter_map(|(path, export)| Some((path.as_deref()?, export))).collect();
    exports.iter().try_for_each(|(path, _)| outputs::check_folder_of(path))?;

    let bar = outputs::progress(text!(progress_analysing), args.recordings.len());
    let read = |path: &PathBuf| {
        let inputs = Input::read(path, args.map_and_zone.timezone.as_ref());
        bar.inc(1);
        let heeded = |input| Ok(if args.no_labels { Input::without_labels(input) } else { input });
        inputs.map_or_else(|error| vec![Err(error)], |inputs| inputs.into_iter().map(heeded).collect())
    };
    let (packs, mut lone) = match &args.recordings[..] {
        [path] => beside_the_start_up(args, || Some(read(path))),
        _ => (open_packs(args), None),
    };
    let (packs, with_route) = (&packs?, !exports.is_empty());
    let analyse = |input: Result<Input>| Analysed::new(&input?, packs, KnownPlaces::NONE, with_route);
    // One courier's recordings can only be put in order once all have been read.
    let batch = if args.one_courier || lone.is_some() {
        usize::MAX
    } else {
        BATCH_PER_CORE * rayon::current_num_threads()
    };
    let (mut kept, mut failed) = (Vec::new(), 0);
    for batch in args.recordings.chunks(batch) {
        let results: Vec<_> = match lone.take() {
            // One shift is done before the threads would have started.
            Some(inputs) if inputs.len() == 1 => inputs.into_iter().map(analyse).collect(),
            Some(inputs) if args.one_courier => in_turn(inputs, packs, with_route),
            Some(inputs) => inputs.into_par_iter().map(analyse).collect(),
            None if args.one_courier => in_turn(batch.par_iter().flat_map(read).collect(), packs, with_route),
            None => batch.par_iter().flat_map(read).map(analyse).collect(),
        };
        for analysed in results {
            match analysed {
                Ok(analysed) => {
                    let show = if args.json { doorstep_pages::json } else { doorstep_pages::table };
                    let printed = bar.suspend(|| writeln!(std::io::stdout(), "{}", show(&analysed.shift())));
                    // The files are still wanted when nobody reads the table.
                    if exports.is_empty() { printed? } else { kept.push(analysed) }
                }
                Err(error) if args.recordings.len() == 1 => return Err(error),
                Err(error) => {
                    bar.suspend(|| outputs::complain(&error));
                    failed += 1;
                }
            }
        }
    }
    drop(bar);

    let shifts: Vec<_> = kept.iter().map(Analysed::shift).collect();
    for (path, export) in exports.iter().filter(|_| !shifts.is_empty()) {
        outputs::write(path, export(&shifts).as_bytes())?;
    }
    ensure!(failed == 0, text!(command_not_analysed, failed, all = args.recordings.len()));
    Ok(())
}

fn open_packs(args: &Args) -> Result<Packs> {
    Ok(Packs { model: packs::model(args.model.as_deref())?, maps: args.map_and_zone.maps(&[])? })
}

/// Opening the packs, the system's time zones and the catalogue takes as long as reading a shift, so a second core does it.
fn beside_the_start_up<T>(args: &Args, work: impl FnOnce() -> T) -> (Result<Packs>, T) {
    std::thread::spawn(|| {
        (TimeZone::try_system().is_ok(), outputs::language().say(&text!(progress_analysing)))
    });
    std::thread::scope(|scope| {
        let (opening, done) = (scope.spawn(|| open_packs(args)), work());
        (opening.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), done)
    })
}

/// Analyses one courier's recordings in the order of their times. The results keep the given order.
fn in_turn(inputs: Vec<Result<Input>>, packs: &Packs, with_route: bool) -> Vec<Result<Analysed<'_>>> {
    let start_of = |input: &Result<Input>| {
        Some(Samples::new(&input.as_ref().ok()?.0.imported.recording).ok()?.span.start)
    };
    let mut numbered: Vec<_> =
        inputs.into_par_iter().enumerate().map(|(number, input)| (start_of(&input), number, input)).collect();
    numbered.sort_by_key(|&(start, number, _)| (start, number));
    let mut places = KnownPlaces::default();
    let next = |(_, number, input): (_, usize, Result<Input>)| {
        let analysed = input.and_then(|input| Analysed::new(&input, packs, &places, with_route));
        places.remember(analysed.as_ref().map_or(&[], |analysed| &analysed.sightings));
        (number, analysed)
    };
    let mut results: Vec<_> = numbered.into_iter().map(next).collect();
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, analysed)| analysed).collect()
}

impl Input {
    /// One for each shift of a recording.
    pub fn read(path: &Path, zone: Option<&TimeZone>) -> Result<Vec<Self>> {
        let shifts = ShiftFile::of_files(path, &[], zone)?.into_shifts()?;
        Ok(shifts.into_iter().map(Self).collect())
    }

    fn without_labels(mut self) -> Self {
        self.0.labels = Labels { simulated: self.0.labels.simulated, ..Labels::default() };
        self
    }

    fn notes(&self) -> Vec<Text> {
        let ShiftFile { path, labels, .. } = &self.0;
        let companions = doorstep_import::companions(path)
            .into_iter()
            .map(|file| text!(note_companion, file = disk::name_of(&file)));
        let labelled =
            (labels.checked || labels.corrections().next().is_some()).then(|| text!(note_labels_applied));
        let simulated = labels.simulated.then(|| text!(note_simulated));
        self.0.notes().into_iter().chain(companions).chain(labelled).chain(simulated).collect()
    }
}

impl<'a> Analysed<'a> {
    pub fn new(
        input: &Input,
        Packs { model, maps }: &'a Packs,
        places: &KnownPlaces,
        with_route: bool,
    ) -> Result<Self> {
        let recorded = &input.0;
        let source = recorded.path.to_string_lossy().into_owned();
        let analysis = recorded
            .subject(model, maps)
            .knowing(places)
            .analyse(&recorded.labels)
            .context(source.clone())?;
        Ok(Self {
            route: if with_route { doorstep_core::route(&analysis) } else { Vec::new() },
            report: analysis.report,
            sightings: analysis.sightings,
            zone: recorded.zone(),
            notes: input.notes(),
            map: Map::best_for(maps, &recorded.imported.recording),
            source,
        })
    }

    pub fn shift(&self) -> ShownShift<'_> {
        let Self { source, zone, report, route, notes, map, .. } = self;
        ShownShift { source, zone, report, route, notes, map: *map, language: outputs::language() }
    }
}
