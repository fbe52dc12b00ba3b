//! `doorstep analyze`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use doorstep_core::Model;
use doorstep_core::map::Map;
use doorstep_core::report::Report;
use doorstep_folder::packs;
use doorstep_pages::{RouteLine, Shift};
use doorstep_store::analyze_confirmed;
use jiff::tz::TimeZone;
use rayon::prelude::*;

use crate::inputs::Whereabouts;
use crate::outputs;

/// Recordings are taken this many for each core at a time, so that results appear as they come.
const BATCH_PER_CORE: usize = 16;

#[derive(clap::Args)]
pub struct Args {
    /// Files, folders or zips: shift journals, plain CSV, GPX, GPSLogger, Sensor Logger or phyphox
    #[arg(required = true, value_name = "RECORDING")]
    recordings: Vec<PathBuf>,
    #[command(flatten)]
    whereabouts: Whereabouts,
    /// A model from `doorstep train` [default: the bundled one]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// Print one line of JSON for each recording, instead of a table
    #[arg(long)]
    json: bool,
    /// Write the stops and routes as GeoJSON
    #[arg(long, value_name = "FILE")]
    geojson: Option<PathBuf>,
    /// Write the timelines as a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

/// An analysed recording, without its samples.
pub struct Analysed<'a> {
    pub source: String,
    pub notes: Vec<String>,
    zone: TimeZone,
    report: Report,
    route: Vec<RouteLine>,
    map: Option<&'a Map>,
}

type Export = fn(&[Shift]) -> String;

pub fn run(args: &Args) -> Result<()> {
    let formats: [(_, Export); 3] = [
        (&args.geojson, doorstep_pages::geojson),
        (&args.csv, doorstep_pages::csv),
        (&args.html, doorstep_pages::html),
    ];
    let exports: Vec<_> =
        formats.iter().filter_map(|(path, export)| Some((path.as_deref()?, export))).collect();
    exports.iter().try_for_each(|(path, _)| outputs::check_folder_of(path))?;
    let (model, maps) = (packs::model(args.model.as_deref())?, args.whereabouts.maps(&[])?);

    let bar = outputs::progress("Analysing", args.recordings.len());
    let one = |path: &PathBuf| {
        let analysed =
            Analysed::new(path, args.whereabouts.timezone.as_ref(), &model, &maps, !exports.is_empty());
        bar.inc(1);
        analysed
    };
    let (mut kept, mut failed) = (Vec::new(), 0);
    for batch in args.recordings.chunks(BATCH_PER_CORE * rayon::current_num_threads()) {
        for analysed in batch.par_iter().map(one).collect::<Vec<_>>() {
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
    ensure!(failed == 0, "{failed} of {} recordings could not be analysed", args.recordings.len());
    Ok(())
}

impl<'a> Analysed<'a> {
    pub fn new(
        path: &Path,
        zone: Option<&TimeZone>,
        model: &Model,
        maps: &'a [Map],
        with_route: bool,
    ) -> Result<Self> {
        let source = path.to_string_lossy().into_owned();
        let imported = doorstep_import::read(path, zone)?;
        let map = Map::best_for(maps, &imported.recording);
        let (analysis, _) = analyze_confirmed(
            &imported.recording,
            &imported.corrections,
            imported.awaits_confirmation,
            model,
            map,
        )
        .context(source.clone())?;
        Ok(Self {
            route: if with_route { doorstep_pages::route(&analysis) } else { Vec::new() },
            report: analysis.report,
            zone: imported.zone.unwrap_or_else(|| TimeZone::try_system().unwrap_or(TimeZone::UTC)),
            notes: imported
                .notes
                .iter()
                .map(ToString::to_string)
                .chain(overlooked_accelerometer(path))
                .collect(),
            source,
            map,
        })
    }

    pub fn shift(&self) -> Shift<'_> {
        let Self { source, zone, report, route, notes, map } = self;
        Shift { source, zone, report, route, notes, map: *map }
    }
}

pub fn overlooked_accelerometer(path: &Path) -> Option<String> {
    let is_half = path.is_file() && path.ends_with("gps.csv") && path.with_file_name("accel.csv").exists();
    is_half.then(|| "There is an accel.csv beside this file. To use it, give the folder.".to_owned())
}
