//! Names what people send in place of a recording, and says how to get one.

use infer::MatcherType;

/// A kind of file that is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foreign {
    /// Such as a screenshot of the route.
    #[error("is a picture, which holds no track; export the ride from the app as GPX, FIT or CSV")]
    Picture,
    /// Such as a recording of the screen.
    #[error("is a video or a sound, which holds no track; export the ride from the app as GPX, FIT or CSV")]
    Video,
    /// A PDF, a web page or a word processor's file.
    #[error(
        "is a document or a web page, which holds no track; export the ride from the app as GPX, FIT or CSV"
    )]
    Document,
    /// Such as an `.xlsx` or `.ods` file.
    #[error("is a spreadsheet workbook; export the recording as CSV")]
    Workbook,
    /// Its usual ending, such as `rar`.
    #[error("is a {0} archive, and only zip and gzip are opened; unpack it first")]
    Archive(&'static str),
    /// An app's own SQLite file.
    #[error("is an app's database; export the recording from that app as CSV or GPX")]
    Database,
    /// An OpenStreetMap extract, or a pack.
    #[error("is a map, not a recording; give it to “Add a map”, or to `doorstep map build` or --map")]
    Map,
    /// A receiver's raw sentences.
    #[error("is an NMEA log, which is not read; convert it to GPX, for example with GPSBabel")]
    Nmea,
    /// It has no agreed place for times.
    #[error("is GeoJSON, which is not read; export the track as GPX or CSV")]
    GeoJson,
    /// That app's other export.
    #[error("is Sensor Logger's JSON export, which is not read; in the app, export it as a zip of CSV files")]
    SensorLoggerJson,
    /// One half of a recording.
    #[error("holds accelerations and no positions; give it together with its gps.csv or Location.csv")]
    Accelerations,
    /// Anything else that is not text, or is XML of another kind.
    #[error("is in no format that Doorstep reads; export the ride from the app as GPX, FIT, TCX, KML or CSV")]
    Unknown,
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
