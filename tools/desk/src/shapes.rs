//! What the page is sent. `types/shapes.d.ts` is generated from these.
//!
//! Times are Unix milliseconds, and places are metres east and north. Prose goes as a message's id and arguments.

use doorstep_analytics::dossier::Stage;
use doorstep_core::gait::Gait;
use doorstep_core::map::StreetKind;
use doorstep_core::report::{Activity, Probabilities, Totals};
use doorstep_core::{Identity, Label, LatLon};
use doorstep_labels::Source;
use doorstep_records::Role;
use doorstep_review::Doubt;
use doorstep_words::Text;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

macro_rules! shapes {
    ($($item:item)*) => { $(#[derive(Clone, Debug, Serialize, TS)] $item)* };
}

pub type Point = [f64; 2];

/// One job of each kind can run at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum JobKind {
    Recordings,
    Maps,
    Train,
    Report,
    Records,
    Seal,
    Verify,
}

/// A change as its tab described it.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Deed {
    /// What was done, in the page's own words.
    pub what: String,
    /// Where in the shift.
    pub at: i64,
}

shapes! {
    #[derive(Deserialize)]
    pub struct Span { pub start: i64, pub end: i64 }

    /// The courier's clock is so many seconds ahead of UTC from some time on.
    #[derive(Deserialize)]
    pub struct Offset { pub from: i64, pub seconds: i32 }

    /// What the list and a shift's heading both show.
    #[expect(clippy::struct_excessive_bools, reason = "each is a remark of its own on the page")]
    #[derive(Deserialize)]
    pub struct About {
        pub span: Span,
        pub zone: String,
        pub offsets: Vec<Offset>,
        pub courier: Option<String>,
        pub platform: Option<String>,
        pub vehicle: Option<String>,
        /// Whether an audit has drawn it.
        pub is_audited: bool,
        pub is_checked_by_record: bool,
        pub simulated: bool,
        pub mock: bool,
        /// Whether it may not be delivery work.
        pub doubted: bool,
        pub has_motion: bool,
        pub checked: bool,
        /// How many stops a person has labelled.
        pub answered: usize,
        /// How many are still to be looked at.
        pub left: usize,
    }

    /// A tester's press or one of the platform's times, and the number of its stop.
    pub struct Mark {
        pub time: i64,
        #[ts(type = "Label")]
        pub label: Label,
        pub stop: Option<usize>,
    }

    /// Something that the model went by. Its weight is negative if it speaks against the label.
    pub struct Reason { pub text: Text, pub weight: f32 }

    /// A food place that a stop may be at.
    pub struct Nearby {
        #[ts(type = "Identity")]
        pub identity: Identity,
        pub name: String,
        pub metres: f32,
        pub is_named: bool,
    }

    pub struct Stop {
        pub span: Span,
        #[ts(type = "Label")]
        pub label: Label,
        #[ts(type = "Source")]
        pub by: Source,
        pub at: Option<Point>,
        #[ts(type = "{ lat: number, lon: number } | null")]
        pub place: Option<LatLon>,
        #[ts(type = "Record<Label, number>")]
        pub probabilities: Probabilities,
        #[ts(type = "Label")]
        pub likeliest: Label,
        pub reasons: Vec<Reason>,
        #[ts(type = "Doubt[]")]
        pub doubts: Vec<Doubt>,
        /// Null where no map covers it.
        pub nearby: Option<Vec<Nearby>>,
        #[ts(type = "Identity | null")]
        pub chosen: Option<Identity>,
        pub press: Option<Mark>,
    }

    pub struct Period {
        pub span: Span,
        #[ts(type = "Activity")]
        pub activity: Activity,
        pub reason: Option<Text>,
    }

    /// What a tab's Undo and Redo would do.
    pub struct Offers { pub undo: Option<Deed>, pub redo: Option<Deed> }

    pub struct Shift {
        pub name: String,
        pub revision: String,
        pub history: Offers,
        /// What has just been undone or redone.
        pub stepped: Option<Deed>,
        pub about: About,
        /// The name of another drawn shift that is still to be checked.
        pub next_audited: Option<String>,
        pub model: String,
        #[ts(type = "Record<'working_s' | 'at_restaurant_s' | 'idle_s' | 'unknown_s', number>")]
        pub totals: Totals,
        pub deliveries: usize,
        pub notes: Vec<Text>,
        pub timeline: Vec<Period>,
        pub stops: Vec<Stop>,
        /// The numbers of the stops to look at, the most doubtful first.
        pub queue: Vec<usize>,
        pub breaks: Vec<Span>,
        pub presses: Vec<Mark>,
        pub platform_times: Vec<Mark>,
        /// How many of those were typed, and are not from the folder's records.
        pub typed_times: usize,
        pub platform_text: Text,
        #[ts(type = "number | null")]
        pub platform_offset_h: Option<i8>,
        /// How many of the times that were just entered lie outside the shift.
        pub times_left_out: usize,
    }

    /// What no edit changes. Its lists are long, so their items are tuples.
    pub struct Scene {
        pub pieces: Vec<Vec<(i64, Point)>>,
        #[ts(type = "[start: number, end: number, speed: number, gait: Gait][]")]
        pub legs: Vec<(i64, i64, f64, Gait)>,
        #[ts(type = "[time: number, energy: number][]")]
        pub motion: Vec<(i64, f64)>,
        pub map: Option<Surroundings>,
    }

    pub struct Surroundings {
        pub credit: String,
        #[ts(type = "[kind: StreetKind, line: Point[]][]")]
        pub streets: Vec<(StreetKind, Vec<Point>)>,
        pub food: Vec<(String, Point)>,
        pub signals: Vec<Point>,
    }

    #[derive(Deserialize)]
    pub struct Row { pub name: String, pub about: About, pub has_map: bool }

    pub struct Unreadable { pub name: String, pub problem: Text }

    #[serde(untagged)]
    pub enum Listed { Row(Row), Unreadable(Unreadable) }

    pub struct ListedMap { pub file: String, pub food: usize }

    pub struct KeptModel {
        pub id: String,
        /// As RFC 3339 writes a time.
        pub made: String,
        pub shifts: usize,
        pub standing: Text,
        pub is_advised: bool,
    }

    #[serde(untagged)]
    pub enum ListedModel { Kept(KeptModel), Unreadable { problem: Text } }

    pub struct Folder {
        pub path: String,
        /// The name under which changes are logged.
        pub who: String,
        pub shifts: Vec<Listed>,
        pub removed: Vec<String>,
        /// Why each file that is named like a recording is none.
        pub strays: Vec<Text>,
        pub damaged: Vec<Unreadable>,
        /// Those that run, or whose outcome no page has shown.
        pub jobs: Vec<JobKind>,
        pub maps: Vec<ListedMap>,
        pub model: String,
        pub is_bundled: bool,
        pub models: Vec<ListedModel>,
    }

    pub struct Arrival { pub name: String, pub remarks: Vec<Text> }

    pub struct Remarked { pub sum: Text, pub remarks: Vec<Text> }

    pub struct ListedRecord { pub name: String, pub content: Remarked }

    /// A table of which staff must say which column is which.
    pub struct UnknownTable {
        pub file: Text,
        pub headings: Vec<String>,
        pub samples: Vec<Vec<String>>,
        #[ts(type = "[role: Role, column: number][]")]
        pub guesses: Vec<(Role, usize)>,
    }

    pub struct Audit {
        pub standing: Text,
        pub draws: usize,
        /// The drawn shifts that are still to be checked.
        pub open: Vec<String>,
        pub unchecked: usize,
        /// How many to draw next.
        pub advised: usize,
        /// The wanted width of an interval, in percentage points.
        pub width: f64,
    }

    /// What pay is set against, as it is typed.
    #[derive(Deserialize)]
    pub struct Terms {
        pub wage: String,
        pub cost_per_km: String,
        pub currency: String,
        #[ts(type = "Stage[]")]
        pub unpaid: Vec<Stage>,
    }

    /// What came of a job, under the name of its kind.
    #[serde(rename_all = "snake_case", tag = "kind")]
    pub enum Outcome {
        Recordings { refusals: Vec<Text>, added: Vec<Arrival>, lined_up: Vec<Text> },
        Maps { file: String },
        Train { heading: Text, explanation: Text, left_out: Vec<Text> },
        Report { file: &'static str, language: &'static str, remarks: Vec<Text> },
        Records { files: Vec<Remarked>, lined_up: Vec<Text>, unknown: Option<UnknownTable> },
        Seal { file: String, fingerprint: Text },
        Verify { changes: Vec<Text>, findings: Vec<Text> },
    }

    pub struct Progress { pub share: f64, pub result: Option<Outcome> }
}

impl From<doorstep_core::Span> for Span {
    fn from(span: doorstep_core::Span) -> Self {
        Self { start: span.start.unix_ms(), end: span.end.unix_ms() }
    }
}
