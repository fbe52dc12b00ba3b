//! `doorstep map`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use doorstep_core::map::Bounds;
use doorstep_words::text;

use crate::outputs;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a map pack from an OpenStreetMap extract
    Build {
        /// An OpenStreetMap extract of the city or its country
        #[arg(value_name = "CITY.osm.pbf")]
        extract: PathBuf,
        /// The pack to write
        #[arg(short, long, value_name = "CITY.map")]
        output: PathBuf,
        /// Keep only this box, in degrees, to cut a city from a country's extract
        #[arg(long, value_name = "WEST,SOUTH,EAST,NORTH", value_parser = doorstep_map::parse_bbox, allow_hyphen_values = true)]
        bbox: Option<Bounds>,
    },
}

pub fn run(Command::Build { extract, output, bbox }: &Command) -> Result<()> {
    const STEPS: usize = 1000;
    outputs::check_folder_of(output)?;
    let bar = outputs::progress(text!(progress_reading), STEPS);
    let map = doorstep_map::build(extract, *bbox, &|share| bar.set_position((share * STEPS as f64) as u64))
        .with_context(|| extract.display().to_string())?;
    drop(bar);
    let (bytes, places) = (map.to_bytes(), map.places());
    outputs::write(output, &bytes)?;
    let (food, signals, junctions) = (places.food.len(), places.signals.len(), places.junctions.len());
    let kilobytes = bytes.len().div_ceil(1000);
    outputs::say(text!(
        command_wrote_pack,
        file = output,
        kilobytes,
        food,
        signals,
        junctions,
        credit = &places.attribution
    ))
}
