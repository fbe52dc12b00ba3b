//! Garmin's binary FIT, which bike computers and watches write.

use std::io::BufReader;

use doorstep_core::{Fix, LatLon, Time};
use embedded_io_adapters::std::FromStd;
use jiff::tz::{Offset, TimeZone};
use rustyfit::profile::mesgdef::{Activity, FileId, Record};
use rustyfit::profile::typedef::{File, MesgNum};
use rustyfit::{Decoder, DecoderError, DecoderEvent, StreamingIterator};

use crate::bundle::{Bundle, Member};
use crate::error::{ImportError, PlaceProblem, Problem, SourceProblem};
use crate::note::Note;
use crate::{Imported, limits};

pub(super) fn read(bundle: &mut Bundle, member: &Member, imported: &mut Imported) -> Result<(), ImportError> {
    let mut bytes = FromStd::new(BufReader::new(bundle.bytes(member, limits::POSITIONS_MB)?));
    let refuse = |problem: Problem| Err(ImportError::in_file(&member.path, problem));
    let mut decoder = Decoder::new();
    let (mut events, mut messages) = (decoder.stream(&mut bytes), 0..limits::POINTS);
    while let Some(event) = events.next() {
        let message = match event {
            _ if messages.next().is_none() => return refuse(SourceProblem::TooManyPoints.into()),
            Ok(DecoderEvent::Message(message)) => message,
            Ok(_) => continue,
            // A device that loses power leaves its file unfinished.
            Err(DecoderError::UnexpectedEof) => {
                imported.notes.push(Note::CutOff(member.name.clone()));
                break;
            }
            Err(DecoderError::Io { err }) => return refuse(SourceProblem::from(err).into()),
            Err(_) => return refuse(SourceProblem::BadFit.into()),
        };
        match message.num {
            MesgNum::FILE_ID if FileId::from(message).r#type == File::COURSE => {
                return refuse(SourceProblem::PlannedRoute.into());
            }
            MesgNum::RECORD => {
                if let Some(fix) = fix(&Record::from(message)) {
                    imported.recording.push_fix(fix);
                }
            }
            MesgNum::ACTIVITY => {
                imported.zone = imported.zone.take().or_else(|| zone(&Activity::from(message)));
            }
            _ => {}
        }
    }
    if imported.recording.fixes().is_empty() { refuse(PlaceProblem::Missing.into()) } else { Ok(()) }
}

/// Until a device has found the sky, its records have no position.
fn fix(record: &Record) -> Option<Fix> {
    let place = LatLon::new(record.position_lat_degrees()?, record.position_long_degrees()?);
    let fix = Fix::new(Time::from_unix_s(record.timestamp.unix_timestamp()? as f64), place);
    let accuracy_m = (record.gps_accuracy != u8::MAX).then(|| record.gps_accuracy.into());
    Some(
        fix.with_accuracy_m(accuracy_m)
            .with_speed_mps(record.enhanced_speed_scaled().or(record.speed_scaled())),
    )
}

/// An activity gives its end on the device's clock as well as in UTC.
fn zone(activity: &Activity) -> Option<TimeZone> {
    let ahead_s = i64::from(activity.local_timestamp.0) - i64::from(activity.timestamp.0);
    let is_a_zone = ahead_s != 0 && ahead_s % 900 == 0 && ahead_s.abs() <= 14 * 3600;
    Offset::from_seconds(ahead_s as i32).ok().filter(|_| is_a_zone).map(TimeZone::fixed)
}
