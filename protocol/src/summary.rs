//! All that leaves the phone. Each field is named here, so that nothing added to a report can
//! leak by default. There is no position in it, and no type that could hold one.

use doorstep_core::map::OsmId;
use doorstep_core::report::{DecidedBy, Delivery, Period, Totals};
use doorstep_core::{Label, Span};
use serde::{Deserialize, Deserializer, Serialize};

/// A shift, as the union's server sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// When. It leaves out the unconfirmed end of a forgotten shift.
    #[serde(flatten)]
    pub span: Span,
    /// The courier's time zone.
    pub time_zone: String,
    /// The courier's pseudonym.
    pub courier: Option<String>,
    /// The platforms worked for.
    pub platforms: Vec<String>,
    /// What the courier rode.
    #[serde(default, deserialize_with = "any_vehicle")]
    pub vehicle: Option<Vehicle>,
    /// The name of the map pack that covers it.
    pub city: Option<String>,
    /// The id of the model.
    pub model: String,
    /// Whether any fix was marked as mock, which keeps it out of the union's totals.
    pub mock: bool,
    /// The stops.
    pub stops: Vec<SummaryStop>,
    /// The deliveries with both ends seen.
    pub deliveries: Vec<Delivery>,
    /// The timeline.
    pub timeline: Vec<Period>,
    /// Its sums, with the distance rounded to 500 m.
    pub totals: Totals,
}

/// A stop, without its place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SummaryStop {
    /// When.
    #[serde(flatten)]
    pub span: Span,
    /// The final label.
    pub label: Label,
    /// Where that came from.
    pub decided_by: DecidedBy,
    /// The forest's likeliest label.
    pub model_label: Label,
    /// The forest's probability of that, in percent.
    pub confidence: u8,
    /// For a restaurant, its identity on the map, if the courier chose it or no other is likely.
    pub restaurant: Option<OsmId>,
}

/// Another app may have its own words. No shift is refused for its vehicle: one that is not known is absent.
fn any_vehicle<'de, D: Deserializer<'de>>(text: D) -> Result<Option<Vehicle>, D::Error> {
    let word = Option::<String>::deserialize(text)?.unwrap_or_default().to_ascii_lowercase();
    let kinds = [
        (Vehicle::Scooter, &["scooter", "moped", "motor"][..]),
        (Vehicle::Bike, &["bike", "cycle"]),
        (Vehicle::Car, &["car", "van"]),
    ];
    Ok(kinds
        .into_iter()
        .find(|(_, parts)| parts.iter().any(|part| word.contains(part)))
        .map(|(kind, _)| kind))
}

/// What a courier rides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Vehicle {
    /// With or without a motor.
    Bike,
    /// Or a moped or motorbike.
    Scooter,
    /// Or a van.
    Car,
}
