//! Reads and writes the labels file.

use std::path::{Path, PathBuf};

use doorstep_core::Span;
use serde::{Deserialize, Serialize};

use crate::{Labels, LabelsError, Source, VERSION, VERSION_WITHOUT_RECORDS, spelling, to_lines, typed_name};

/// How the name of a labels file ends.
pub const SUFFIX: &str = ".labels.json";

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

impl Labels {
    /// Reads a labels file. Its spans may be in any order.
    ///
    /// # Errors
    /// If it is malformed or of an unknown version, or its spans overlap.
    pub fn from_json(text: &str) -> Result<Self, LabelsError> {
        let mut whole = serde_json::from_str(text).map_err(LabelsError::Malformed)?;
        let spelt = spelling::tidy(&mut whole);
        let Versioned::<serde_json::Value> { version, content } =
            serde_json::from_value(whole).map_err(LabelsError::Malformed)?;
        if !(1..=VERSION).contains(&version) {
            return Err(LabelsError::UnknownVersion(version));
        }
        spelt?;
        let mut labels = Self::deserialize(content).map_err(LabelsError::Malformed)?;
        if version == 1 {
            // That version could hold nothing but the whole truth.
            labels.checked = true;
            let by = if labels.simulated { Source::Simulator } else { Source::Person };
            labels.stops.iter_mut().for_each(|stop| stop.by = by);
        }
        (labels.courier, labels.platform) =
            (typed_name(labels.courier.as_deref()), typed_name(labels.platform.as_deref()));
        labels.vehicle = typed_name(labels.vehicle.as_deref()).map(|name| name.to_lowercase());
        labels.checked_by_record &= labels.checked;
        labels.put_in_order()?;
        Ok(labels)
    }

    /// Sorts every list by time.
    ///
    /// # Errors
    /// If a span is empty or overlaps another of its list.
    pub fn put_in_order(&mut self) -> Result<(), LabelsError> {
        self.stops.sort_by_key(|stop| stop.span.start);
        self.off_duty.sort_by_key(|span| span.start);
        self.platform_times.sort_by_key(|time| time.minute);
        self.gaits.sort_by_key(|run| run.span.start);
        check(self.stops.iter().map(|stop| stop.span))?;
        check(self.off_duty.iter().copied())?;
        check(self.gaits.iter().map(|run| run.span))
    }

    /// The labels as a file, with a line for each span, so that a change is a short diff.
    pub fn to_json(&self) -> String {
        let has_record = self.stops.iter().any(|stop| stop.by == Source::Record);
        to_lines(&Versioned {
            version: if has_record { VERSION } else { VERSION_WITHOUT_RECORDS },
            content: self,
        })
    }

    /// Where the labels of a recording lie: beside it, under its whole name with [`SUFFIX`] added.
    pub fn path_for(recording: &Path) -> PathBuf {
        let mut name = recording.file_name().unwrap_or_default().to_owned();
        name.push(SUFFIX);
        recording.with_file_name(name)
    }
}

fn check(spans: impl Iterator<Item = Span>) -> Result<(), LabelsError> {
    let mut spans = spans.peekable();
    while let Some(span) = spans.next() {
        if span.end <= span.start || spans.peek().is_some_and(|next| next.start < span.end) {
            return Err(LabelsError::BadSpan(span));
        }
    }
    Ok(())
}
