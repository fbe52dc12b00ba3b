//! Reads the files of a recording, each with the reader for its kind.

mod accelerometer;
mod gpx;
mod journal;
mod phyphox;
mod positions;
mod sensor_logger;

use doorstep_core::Recording;
use jiff::tz::TimeZone;

pub(crate) use positions::COLUMNS as POSITION_COLUMNS;

use crate::bundle::Bundle;
use crate::clock::Clock;
use crate::error::ImportError;
use crate::layout::Layout;
use crate::note::Note;
use crate::table::Names;
use crate::{Format, Imported};

const TIME: Names = &["time", "timestamp", "datetime"];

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
        corrections: Vec::new(),
        names: Vec::new(),
        awaits_confirmation: false,
        notes: layout.unused.iter().map(|member| Note::Unused(member.name.clone())).collect(),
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

    if layout.format == Format::Gpx {
        gpx::read(bundle, &layout.positions, clock(), &mut imported)?;
    } else {
        positions::read(bundle, &layout.positions, clock(), &mut imported)?;
    }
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
