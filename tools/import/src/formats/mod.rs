//! Reads the files of a recording, each with the reader for its kind.

mod accelerometer;
mod fit;
mod gpx;
mod journal;
mod json;
mod kml;
mod owntracks;
mod phyphox;
mod points;
mod positions;
mod sensor_logger;
mod tcx;
mod timeline;
mod xml;

use doorstep_core::Recording;
use jiff::tz::TimeZone;

use self::points::Points;
use crate::bundle::{Bundle, Member};
use crate::clock::Clock;
use crate::error::ImportError;
use crate::layout::Layout;
use crate::note::Note;
use crate::{Format, Imported, limits};

pub(crate) fn read(
    bundle: &mut Bundle,
    layout: &Layout,
    zone: Option<&TimeZone>,
) -> Result<Imported, ImportError> {
    let mut imported = Imported {
        recording: Recording::default(),
        format: layout.format,
        zone: zone.cloned(),
        details: None,
        is_simulated: false,
        notes: Vec::new(),
    };
    if layout.format == Format::Journal {
        return journal::read(bundle, &layout.positions, imported);
    }
    let mut anchors = Vec::new();
    match (layout.format, &layout.metadata) {
        (Format::Phyphox, Some(member)) => anchors = phyphox::anchors(bundle, member, &mut imported)?,
        (Format::SensorLogger, Some(member)) => sensor_logger::zone(bundle, member, &mut imported)?,
        _ => {}
    }
    let known_zone = imported.zone.clone();
    let clock = || Clock::new(known_zone.as_ref(), &anchors);

    read_positions(bundle, &layout.positions, clock(), &mut imported)?;
    for member in &layout.motion {
        if imported.recording.motion().is_empty() {
            accelerometer::read(bundle, member, clock(), &mut imported)?;
        }
    }
    if let Some(member) = &layout.annotations {
        sensor_logger::annotations(bundle, member, clock(), &mut imported)?;
    }
    if layout.format == Format::Phyphox && anchors.is_empty() {
        for note in imported.notes.iter_mut().filter(|note| **note == Note::RelativeTimes) {
            *note = Note::Unanchored;
        }
    }
    Ok(imported)
}

fn read_positions(
    bundle: &mut Bundle,
    member: &Member,
    clock: Clock,
    imported: &mut Imported,
) -> Result<(), ImportError> {
    let most_mb = limits::POSITIONS_MB;
    match imported.format {
        Format::Gpx => xml::read(
            bundle.text(member, most_mb)?,
            gpx::Gpx::default(),
            Points::new(member, clock, imported),
        ),
        Format::Tcx => xml::read(
            bundle.text(member, most_mb)?,
            tcx::Tcx::default(),
            Points::new(member, clock, imported),
        ),
        Format::Kml => xml::read(
            bundle.text(member, most_mb)?,
            kml::Kml::default(),
            Points::new(member, clock, imported),
        ),
        Format::Timeline => timeline::read(bundle, Points::new(member, clock, imported)),
        Format::OwnTracks => owntracks::read(bundle, Points::new(member, clock, imported)),
        Format::Fit => fit::read(bundle, member, imported),
        _ => positions::read(bundle, member, clock, imported),
    }
}
