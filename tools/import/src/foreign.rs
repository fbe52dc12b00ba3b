//! Names what people send in place of a recording, and says how to get one.

use doorstep_words::{Text, text};
use infer::MatcherType;

/// A kind of file that is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum Foreign {
    /// Such as a screenshot of the route.
    Picture,
    /// Such as a recording of the screen.
    Video,
    /// A PDF, a web page or a word processor's file.
    Document,
    /// Such as an `.xlsx` or `.ods` file.
    Workbook,
    /// Its usual ending, such as `rar`.
    Archive(&'static str),
    /// An app's own SQLite file.
    Database,
    /// An OpenStreetMap extract, or a pack.
    Map,
    /// A receiver's raw sentences.
    Nmea,
    /// It has no agreed place for times.
    GeoJson,
    /// That app's other export.
    SensorLoggerJson,
    /// One half of a recording.
    Accelerations,
    /// Anything else that is not text, or is XML of another kind.
    Unknown,
}

impl From<&Foreign> for Text {
    fn from(kind: &Foreign) -> Self {
        match kind {
            Foreign::Picture => text!(foreign_picture),
            Foreign::Video => text!(foreign_video),
            Foreign::Document => text!(foreign_document),
            Foreign::Workbook => text!(foreign_workbook),
            Foreign::Archive(ending) => text!(foreign_archive, ending),
            Foreign::Database => text!(foreign_database),
            Foreign::Map => text!(foreign_map),
            Foreign::Nmea => text!(foreign_nmea),
            Foreign::GeoJson => text!(foreign_geojson),
            Foreign::SensorLoggerJson => text!(foreign_sensor_logger),
            Foreign::Accelerations => text!(foreign_accelerations),
            Foreign::Unknown => text!(foreign_unknown),
        }
    }
}

impl Foreign {
    /// Office files are zips, each kind with a file of its own inside.
    pub(crate) fn of_zip_entry(path: &[&str]) -> Option<Self> {
        match path {
            ["xl", "workbook.xml" | "workbook.bin"] | ["content.xml"] => Some(Self::Workbook),
            ["word", "document.xml"] | ["ppt", "presentation.xml"] => Some(Self::Document),
            _ => None,
        }
    }

    /// What a file is, going by its first bytes and the text that they make. `None` if it may be a table.
    pub(crate) fn of_start(magic: &[u8], head: &str) -> Option<Self> {
        let is_binary = head.contains(|it: char| it.is_control() && !it.is_whitespace());
        let has = |signs: &[&str]| signs.iter().any(|sign| head.contains(sign));
        // Some formats' signatures are a few plain letters, with which a table may start as well.
        let known =
            infer::get(magic).filter(|kind| is_binary || ["pdf", "html", "rtf"].contains(&kind.extension()));
        Some(match known.map(|kind| (kind.matcher_type(), kind.extension())) {
            _ if magic.starts_with(b"DOORMAP") || has(&["OSMHeader", "<osm "]) => Self::Map,
            _ if magic.starts_with(&[0xD0, 0xCF, 0x11, 0xE0]) => Self::Workbook,
            Some((MatcherType::Image, _)) => Self::Picture,
            Some((MatcherType::Video | MatcherType::Audio, _)) => Self::Video,
            Some((_, "pdf" | "html" | "rtf")) => Self::Document,
            Some((_, "sqlite")) => Self::Database,
            Some((MatcherType::Archive, ending)) => Self::Archive(ending),
            _ if has(&["<svg"]) => Self::Picture,
            _ if has(&["$GPRMC", "$GNRMC", "$GPGGA", "$GNGGA"]) => Self::Nmea,
            _ if has(&["\"FeatureCollection\"", "\"LineString\""]) => Self::GeoJson,
            _ if has(&["\"seconds_elapsed\":"]) => Self::SensorLoggerJson,
            _ if is_binary || head.trim_start().starts_with('<') => Self::Unknown,
            _ => return None,
        })
    }
}
