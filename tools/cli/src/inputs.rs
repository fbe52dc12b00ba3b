//! Opens the maps and the checked shifts that the commands share.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use doorstep_core::map::Map;
use doorstep_folder::{packs, shifts_in};
use doorstep_labels::Labels;
use doorstep_retrain::{Checked, Purpose};
use doorstep_words::text;
use jiff::tz::TimeZone;

use crate::outputs;

/// Where the recordings were made.
#[derive(clap::Args)]
pub struct MapAndZone {
    /// A map pack, or a folder of them from which each recording gets the one that covers it
    #[arg(long, value_name = "FILE_OR_FOLDER")]
    map: Option<PathBuf>,
    /// The courier's time zone, such as Europe/Helsinki [default: the recording's, else this computer's]
    #[arg(long, value_name = "ZONE", value_parser = parse_zone)]
    pub timezone: Option<TimeZone>,
}

impl MapAndZone {
    /// The packs that were named, or else those in some folders of shifts.
    pub fn maps(&self, folders: &[PathBuf]) -> Result<Vec<Map>> {
        let Some(path) = &self.map else {
            let own = folders.iter().filter(|folder| folder.is_dir()).map(|folder| packs::maps_in(folder));
            return Ok(own.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect());
        };
        maps_at(path)
    }
}

/// One pack, or those of a folder in the order of their names.
pub fn maps_at(path: &Path) -> Result<Vec<Map>> {
    let maps = if path.is_dir() { packs::maps_in(path)? } else { vec![packs::map(path)?] };
    ensure!(!maps.is_empty(), text!(command_no_packs, folder = path));
    Ok(maps)
}

pub fn parse_zone(name: &str) -> Result<TimeZone> {
    TimeZone::get(name).map_err(|_| anyhow!("give an IANA name such as Europe/Helsinki, or UTC"))
}

/// The checked shifts in some folders. A path may also be one labelled recording.
pub fn checked_shifts<'a>(
    paths: &[PathBuf],
    zone: Option<&TimeZone>,
    maps: &'a [Map],
    purpose: Purpose,
) -> Result<Checked<'a>> {
    let mut recordings = Vec::new();
    for path in paths {
        if Labels::path_for(path).exists() || path.is_file() {
            recordings.push(path.clone());
        } else {
            recordings.extend(shifts_in(path)?);
        }
    }
    let bar = outputs::progress(text!(progress_reading), recordings.len());
    let checked = Checked::read(&recordings, zone, maps, purpose, &|| bar.inc(1))?;
    drop(bar);
    checked.left_out.iter().for_each(outputs::remark);
    ensure!(
        paths.is_empty() || !checked.shifts.is_empty(),
        text!(command_nothing_checked, ending = doorstep_labels::SUFFIX)
    );
    Ok(checked)
}
