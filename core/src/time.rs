//! Instants and spans, in UTC. Time zones are a matter of display and never enter the analysis.

use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// An instant, to the millisecond. It is written as ISO 8601 in UTC.
///
/// ```
/// use doorstep_core::Time;
/// assert_eq!(Time::from_unix_s(1_780_329_600.5).to_string(), "2026-06-01T16:00:00.500Z");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(i64);

impl Time {
    /// The years 1 and 9999. Clamping to them means that no difference of times can overflow.
    const EARLIEST_MS: i64 = -62_135_596_800_000;
    const LATEST_MS: i64 = 253_370_764_800_000;

    /// From milliseconds since 1970, clamped to the years 1 to 9999.
    pub fn from_unix_ms(ms: i64) -> Self {
        Self(ms.clamp(Self::EARLIEST_MS, Self::LATEST_MS))
    }

    /// From seconds since 1970, rounded to the millisecond.
    #[inline]
    pub fn from_unix_s(seconds: f64) -> Self {
        Self::from_unix_ms(nearest_ms(seconds))
    }

    /// Milliseconds since 1970.
    pub fn unix_ms(self) -> i64 {
        self.0
    }

    /// Seconds from `earlier` to this instant; negative if it is in fact later.
    pub fn seconds_since(self, earlier: Self) -> f64 {
        (self.0 - earlier.0) as f64 / 1000.0
    }

    /// This instant moved by some seconds, forwards or backwards.
    #[must_use]
    pub fn plus_s(self, seconds: f64) -> Self {
        Self::from_unix_ms(self.0.saturating_add(nearest_ms(seconds)))
    }
}

/// The library's rounding is a call, and this is done for every row of a file.
#[inline]
fn nearest_ms(seconds: f64) -> i64 {
    (seconds * 1000.0 + 0.5_f64.copysign(seconds)) as i64
}

impl From<jiff::Timestamp> for Time {
    fn from(timestamp: jiff::Timestamp) -> Self {
        Self::from_unix_ms(timestamp.as_millisecond())
    }
}

impl From<Time> for jiff::Timestamp {
    fn from(time: Time) -> Self {
        // Every `Time` lies within jiff's range.
        Self::from_millisecond(time.0).unwrap_or(Self::MAX)
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3}", jiff::Timestamp::from(*self))
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        match chrono::DateTime::parse_from_rfc3339(&text) {
            Ok(time) => Ok(Self::from_unix_ms(time.timestamp_millis())),
            // jiff reads the other forms of ISO 8601, but adds 90 kB. A phone reads only times that Doorstep wrote.
            Err(error) if cfg!(any(target_os = "android", target_os = "ios")) => Err(D::Error::custom(error)),
            Err(_) => text.parse::<jiff::Timestamp>().map(Self::from).map_err(D::Error::custom),
        }
    }
}

/// The time from `start` up to `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Span {
    /// The first instant.
    pub start: Time,
    /// The instant at which it is over.
    pub end: Time,
}

impl Span {
    /// The span between two instants.
    pub fn new(start: Time, end: Time) -> Self {
        Self { start, end }
    }

    /// Its length in seconds.
    pub fn seconds(self) -> f64 {
        self.end.seconds_since(self.start)
    }

    /// The part that lies in both spans, if it has any length.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let shared = Self::new(self.start.max(other.start), self.end.min(other.end));
        (shared.start < shared.end).then_some(shared)
    }

    /// What is left before `other`, and what is left after it.
    pub fn without(self, other: Self) -> [Option<Self>; 2] {
        [Self::new(self.start, other.start), Self::new(other.end, self.end)].map(|part| part.overlap(self))
    }

    /// The length in seconds of the part that lies in both spans.
    pub fn overlap_s(self, other: Self) -> f64 {
        self.overlap(other).map_or(0.0, Self::seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<Time> {
        serde_json::from_value(text.into()).ok()
    }

    #[test]
    fn phone_reads_every_time_that_is_written() {
        for ms in [i64::MIN, -1, 0, 1_780_329_600_500, i64::MAX] {
            let time = Time::from_unix_ms(ms);
            assert!(chrono::DateTime::parse_from_rfc3339(&time.to_string()).is_ok(), "{time}");
            assert_eq!(read(&time.to_string()), Some(time));
        }
    }

    #[test]
    fn computer_reads_other_forms_but_needs_an_offset() {
        for text in ["2026-06-01T18:00:00+02:00", "2026-06-01T16:00Z", "20260601T180000+0200"] {
            assert_eq!(read(text), Some(Time::from_unix_ms(1_780_329_600_000)), "{text}");
        }
        assert_eq!(read("2026-06-01T16:00:00"), None);
    }
}
