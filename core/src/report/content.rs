//! What a report holds. Its JSON form is described in `docs/formats.md`.

use serde::{Deserialize, Serialize};

use crate::gap::GapReason;
use crate::map::OsmId;
use crate::place::LatLon;
use crate::recording::Label;
use crate::time::{Span, Time};

/// The result of analysing one shift.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// From Start to Finish where the recording has those, and else from its first fix to its last.
    #[serde(flatten)]
    pub span: Span,
    /// In time order; they never overlap.
    pub stops: Vec<LabelledStop>,
    /// Orders whose pickup and hand-over were both seen.
    pub deliveries: Vec<Delivery>,
    /// Orders of which only one end was seen.
    pub partial_deliveries: Vec<PartialDelivery>,
    /// Every instant of the shift lies in exactly one period.
    pub timeline: Vec<Period>,
    /// Sums over the timeline.
    pub totals: Totals,
    /// How many fixes were used, and why the others were not.
    pub fixes: FixCounts,
    /// What the analysis lacked.
    pub warnings: Vec<Warning>,
    /// The identity of the model.
    pub model: String,
}

/// A stop and what it was for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LabelledStop {
    /// From getting off the vehicle, or halting, to riding away.
    #[serde(flatten)]
    pub span: Span,
    /// The mean position, weighted by accuracy. A stop that a person put in a gap has none.
    #[serde(flatten)]
    pub place: Option<LatLon>,
    /// The final label.
    pub label: Label,
    /// The forest's view, before the rules.
    pub probabilities: Probabilities,
    /// The probabilities given the whole shift, the courier's known places and people's labels.
    pub posterior: Probabilities,
    /// Where the label came from.
    pub decided_by: DecidedBy,
    /// For a restaurant, the name on the map, if a person chose it or no other is likely.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// And its identity on the map.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub osm_id: Option<OsmId>,
    /// Whether that identity may be told to others. If the stop was really a hand-over, it would give away a customer's door.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub may_disclose: bool,
}

/// A probability for each label. They sum to one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probabilities {
    /// Of a pickup.
    pub restaurant: f32,
    /// Of a hand-over.
    pub customer: f32,
    /// Of anything else.
    pub other: f32,
}

impl From<[f32; 3]> for Probabilities {
    /// In the order of [`Label::ALL`].
    fn from([restaurant, customer, other]: [f32; 3]) -> Self {
        Self { restaurant, customer, other }
    }
}

impl Probabilities {
    /// No doubt at all.
    pub fn certain(label: Label) -> Self {
        Label::ALL.map(|each| f32::from(each == label)).into()
    }

    /// The probability of one label.
    pub fn of(self, label: Label) -> f32 {
        match label {
            Label::Restaurant => self.restaurant,
            Label::Customer => self.customer,
            Label::Other => self.other,
        }
    }

    /// The most probable label. A tie goes to `Other`.
    pub fn likeliest(self) -> Label {
        Label::ALL.into_iter().max_by(|&a, &b| self.of(a).total_cmp(&self.of(b))).unwrap_or(Label::Other)
    }
}

/// Where a label came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DecidedBy {
    /// It is the forest's likeliest label.
    Forest,
    /// The shift rules, a known place or a button press outweighed the forest.
    Rules,
    /// Someone corrected or confirmed it.
    Person,
}

/// One order, from restaurant to customer. Orders are taken to be handed over in the order of pickup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Delivery {
    /// When the courier left the restaurant.
    pub picked_up: Time,
    /// When the courier left the customer.
    pub delivered: Time,
}

/// An order with one end in a gap or outside the recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartialDelivery {
    /// When the courier left the restaurant, if that was seen.
    pub picked_up: Option<Time>,
    /// When the courier left the customer, if that was seen.
    pub delivered: Option<Time>,
}

/// A part of the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Period {
    /// It starts where the period before it ends.
    #[serde(flatten)]
    pub span: Span,
    /// What the courier did.
    pub activity: Activity,
    /// For `Unknown`, why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<GapReason>,
}

/// What a courier does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    /// Moving with no order, traffic halts included. Working.
    RidingEmpty,
    /// At a pickup. Waiting.
    AtRestaurant,
    /// With an order on board, traffic halts included. Working.
    Delivering,
    /// At a hand-over. Working.
    AtCustomer,
    /// Any other stop with no order, unless it is a traffic halt. Waiting.
    Idle,
    /// Paused by the courier. Neither.
    OffDuty,
    /// No usable data, or a stay so long that it may be a break. Neither.
    Unknown,
}

/// Sums over the timeline. Working, waiting, unknown and off duty make up the whole shift.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    /// Riding empty, delivering and at customers.
    pub working_s: f64,
    /// At restaurants and idle.
    pub waiting_s: f64,
    /// Without usable data, or in a long stay that nobody has explained.
    pub unknown_s: f64,
    /// Time that the courier paused, or that was marked as a break.
    pub off_duty_s: f64,
    /// Delivering and at customers.
    pub delivery_s: f64,
    /// Waiting at restaurants.
    pub at_restaurant_s: f64,
    /// Waiting between orders.
    pub idle_s: f64,
    /// Travelled outside stops, gaps and pauses.
    pub distance_m: f64,
}

/// What became of a recording's fixes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FixCounts {
    /// In the track.
    pub used: usize,
    /// At 0, 0 or not on Earth.
    pub no_position: usize,
    /// With the time of another fix, or within half a second of it.
    pub duplicate: usize,
    /// Cached from long before the shift, or with a wild timestamp.
    pub stray_time: usize,
    /// Too inaccurate to use.
    pub coarse: usize,
    /// Part of a jump to another place and back.
    pub jumped: usize,
    /// Marked as mock. These are used all the same.
    pub mock: usize,
}

/// Something that the analysis lacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Warning {
    /// No map was given.
    NoMap,
    /// Some stops lie outside the map's cover.
    OutsideMap,
    /// There are no accelerometer samples in the shift.
    NoAccelerometer,
    /// The accelerometer is absent for over a tenth of the shift.
    AccelerometerHoles,
    /// The fixes are usually over 15 s apart.
    SparseFixes,
    /// Most fixes are too inaccurate to use.
    CoarseLocation,
    /// Some fixes are marked as mock.
    MockFixes,
    /// The stops do not look like a courier's rounds. No figure over many shifts counts such a recording
    /// until a person has labelled a visit in it, or checked it.
    NotDeliveryWork,
    /// The deliveries were made without a vehicle, whose parking is what marks a visit.
    OnFoot,
}
