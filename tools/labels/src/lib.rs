//! The file that says what really happened in a recorded shift. See `docs/formats.md`.

mod error;
mod file;
mod lines;
mod spelling;

use doorstep_core::gait::Gait;
use doorstep_core::stays::LONGEST_VISIT_S;
use doorstep_core::{Correction, Identity, Label, Naming, Span, Time};
pub use error::LabelsError;
pub use file::SUFFIX;
pub use lines::to_lines;
use serde::{Deserialize, Serialize};

/// The version of a file that has a record's word in it.
const VERSION: u32 = 3;
/// That of any other, so that earlier releases still read it.
const VERSION_WITHOUT_RECORDS: u32 = 2;

/// What is known about one shift, beside its samples.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Labels {
    /// A pseudonym. One courier's shifts are never split between training and testing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub courier: Option<String>,
    /// The platform that the courier worked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub platform: Option<String>,
    /// What the courier rode, in lower case.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vehicle: Option<String>,
    /// The IANA zone of the courier's clock, where the recording does not show it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_zone: Option<String>,
    /// Whether a simulator made the shift.
    #[serde(default)]
    pub simulated: bool,
    /// For a simulated shift, the world whose ways its courier has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub world: Option<String>,
    /// Whether `stops` is the whole truth. Until then, nothing may be learned from the shift.
    #[serde(default)]
    pub checked: bool,
    /// Whether it is checked because a platform's record agrees throughout, and not by a person.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub checked_by_record: bool,
    /// How far the clock of the record that was lined up with it was ahead of the recording's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record_ahead_s: Option<i32>,
    /// In time order. Once the shift is checked, every visit is among them.
    pub stops: Vec<TrueStop>,
    /// Breaks, which count as neither working nor waiting, in time order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub off_duty: Vec<Span>,
    /// What the platform's app shows, in time order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub platform_times: Vec<PlatformTime>,
    /// How the courier moved, in time order, where that is known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gaits: Vec<TrueGait>,
    /// Keys that someone added, such as a note. They are written back as they were.
    #[serde(flatten)]
    pub other_keys: serde_json::Map<String, serde_json::Value>,
}

/// A stop that really happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrueStop {
    /// From getting off the vehicle, or halting, to riding away.
    #[serde(flatten)]
    pub span: Span,
    /// What it was for.
    pub label: Label,
    /// Who or what gave the label.
    #[serde(default)]
    pub by: Source,
    /// Whether a person set the span, where otherwise the detector did.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub drawn: bool,
    /// For a pickup, the restaurant that whoever labelled it chose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub restaurant: Option<Identity>,
}

/// Who or what gave a label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// Whoever went through the shift.
    #[default]
    Person,
    /// The courier, on the phone.
    Courier,
    /// The model's own view of the stop, unchanged by the rules.
    Model,
    /// The shift rules, against the model.
    Rules,
    /// The platform's record, or its times as someone pasted them.
    Record,
    /// The simulator that made the shift.
    Simulator,
}

/// A pickup or a hand-over, as the platform's app shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlatformTime {
    /// The start of the minute in which it happened.
    pub minute: Time,
    /// `Restaurant` for a pickup, `Customer` for a hand-over.
    pub label: Label,
    /// What the folder's records add. A time that was typed has none of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recorded: Option<Recorded>,
}

/// A pickup or a hand-over in a platform's record, on the recording's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recorded {
    /// When a pickup's order was accepted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub accepted: Option<Time>,
    /// When the courier got there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arrived: Option<Time>,
    /// When it was done, if the record has seconds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub done: Option<Time>,
}

impl PlatformTime {
    /// One of which only the minute is known.
    pub fn typed(minute: Time, label: Label) -> Self {
        Self { minute, label, recorded: None }
    }

    /// The span in which it was marked as done.
    pub fn swipe(&self) -> Span {
        let exact = self.recorded.and_then(|it| it.done);
        exact.map_or(Span::new(self.minute, self.minute.plus_s(60.0)), |done| Span::new(done, done))
    }

    /// The middle of that.
    pub fn done(&self) -> Time {
        self.swipe().start.plus_s(self.swipe().seconds() / 2.0)
    }

    /// When the courier got there, by the record.
    pub fn arrived(&self) -> Option<Time> {
        self.recorded?.arrived.filter(|&arrived| arrived <= self.done())
    }

    /// When a pickup's order was accepted, by the record.
    pub fn accepted(&self) -> Option<Time> {
        self.recorded?.accepted.filter(|&accepted| accepted <= self.done())
    }

    /// The same on a clock that is so much later.
    #[must_use]
    pub fn later_by(self, seconds: f64) -> Self {
        let later = |time: Option<Time>| time.map(|time| time.plus_s(seconds));
        let recorded = self.recorded.map(|Recorded { accepted, arrived, done }| Recorded {
            accepted: later(accepted),
            arrived: later(arrived),
            done: later(done),
        });
        Self { minute: self.minute.plus_s(seconds), recorded, ..self }
    }
}

/// A span with one gait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrueGait {
    /// For how long the courier moved in this way.
    #[serde(flatten)]
    pub span: Span,
    /// How the courier moved.
    pub gait: Gait,
}

impl TrueStop {
    /// A detected stop with the label that `by` gave it.
    pub fn new(span: Span, label: Label, by: Source) -> Self {
        Self { span, label, by, drawn: false, restaurant: None }
    }
}

impl Source {
    /// Whether the label was inferred from the sensors, and so can be wrong.
    pub fn is_inferred(self) -> bool {
        matches!(self, Self::Model | Self::Rules)
    }
}

impl Labels {
    /// The stops and breaks, as the analysis takes them. Checking a shift stores the model's labels
    /// too, but only a person can say what a long stay was.
    pub fn corrections(&self) -> impl Iterator<Item = Correction> + '_ {
        let binds =
            |stop: &&TrueStop| !stop.by.is_inferred() || stop.drawn || stop.span.seconds() <= LONGEST_VISIT_S;
        let stops = self.stops.iter().filter(binds).map(|stop| Correction::Stop(stop.span, stop.label));
        stops.chain(self.off_duty.iter().copied().map(Correction::OffDuty))
    }

    /// The stops that no break covers. A break leaves its stop's label in the file, for when it is taken back.
    pub fn stops_on_duty(&self) -> Vec<TrueStop> {
        let is_covered =
            |stop: &TrueStop| self.off_duty.iter().any(|pause| pause.overlap(stop.span) == Some(stop.span));
        self.stops.iter().filter(|stop| !is_covered(stop)).copied().collect()
    }

    /// The keys of other people's lists, which may hold spans that they expect to count.
    pub fn unused_lists(&self) -> impl Iterator<Item = &str> {
        self.other_keys.iter().filter(|(_, value)| value.is_array()).map(|(key, _)| key.as_str())
    }

    /// The restaurants that were chosen, as the analysis takes them.
    pub fn names(&self) -> impl Iterator<Item = Naming> + '_ {
        self.stops
            .iter()
            .filter(|stop| stop.label == Label::Restaurant && !stop.by.is_inferred())
            .filter_map(|stop| Some(Naming { span: stop.span, restaurant: stop.restaurant? }))
    }

    /// The courier's pseudonym in lower case, if there is one.
    pub fn pseudonym(&self) -> Option<String> {
        typed_name(self.courier.as_deref()).map(|name| name.to_lowercase())
    }

    /// The same for all shifts of one courier, however the pseudonym was typed.
    ///
    /// Real shifts without a pseudonym may all be one courier's, so they share a key. A simulator
    /// makes up a courier for each shift, which `shift` then tells apart.
    pub fn courier_key(&self, shift: &str) -> String {
        match self.pseudonym() {
            Some(name) => format!("named {name}"),
            None if self.simulated => format!("simulated {shift}"),
            None => String::new(),
        }
    }
}

/// A pseudonym or a platform with single spaces between its words, or `None` if nothing in it shows.
pub fn typed_name(typed: Option<&str>) -> Option<String> {
    let is_blank =
        |character: char| character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}');
    let words: Vec<_> = typed?.split(is_blank).filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join(" "))
}

/// Whether two spans are of one stop: they overlap by more than half of their union.
pub fn same_stop(a: Span, b: Span) -> bool {
    a.overlap_s(b) > Span::new(a.start.min(b.start), a.end.max(b.end)).seconds() / 2.0
}
