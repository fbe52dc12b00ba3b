//! All that leaves the phone. Each field is named here, so that nothing added to a report can
//! leak by default. There is no position in it, and no type that could hold one.

use doorstep_core::map::OsmId;
use doorstep_core::report::{DecidedBy, Delivery, GapReason, Period, Totals, Warning};
use doorstep_core::{Label, Span};
use serde::{Deserialize, Deserializer, Serialize};

use crate::shift::Vehicle;
use crate::{ShiftReport, ShiftState};

/// An exact distance from a known restaurant would help to find a customer.
const DISTANCE_STEP_M: f64 = 500.0;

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

impl Summary {
    /// `None` while the shift runs. If nothing of it is confirmed, or it does not look like delivery
    /// work, its span is empty.
    pub fn of(shift: &ShiftReport) -> Option<Self> {
        let ShiftReport { details, report, .. } = shift;
        let counts = !report.warnings.contains(&Warning::NotDeliveryWork);
        let end = shift.unconfirmed.map_or(report.span.end, |tail| tail.start);
        let span = Span::new(report.span.start, if counts { end } else { report.span.start });
        if shift.state == ShiftState::Running {
            return None;
        }
        let stops = report.stops.iter().filter(|_| counts).map(|stop| {
            let model_label = stop.probabilities.likeliest();
            SummaryStop {
                span: stop.span,
                label: stop.label,
                decided_by: stop.decided_by,
                confidence: (stop.probabilities.of(model_label) * 100.0).round() as u8,
                restaurant: stop.osm_id.filter(|_| stop.may_disclose),
                model_label,
            }
        });
        let timeline = report.timeline.iter().filter_map(|period| {
            // The protocol has no such reasons, and the union need not know who stayed at home.
            let reason = period
                .reason
                .filter(|reason| !matches!(reason, GapReason::LongStay | GapReason::DistanceFilter));
            Some(Period { span: period.span.overlap(span)?, reason, ..*period })
        });
        let timeline: Vec<_> = timeline.collect();
        let distance_m =
            (f64::from(counts) * report.totals.distance_m / DISTANCE_STEP_M).round() * DISTANCE_STEP_M;
        Some(Self {
            time_zone: details.time_zone.clone(),
            courier: details.courier.clone(),
            platforms: details.platforms.clone(),
            vehicle: details.vehicle,
            city: shift.city.clone(),
            model: report.model.clone(),
            mock: report.fixes.mock > 0,
            stops: stops.collect(),
            deliveries: report.deliveries.iter().filter(|_| counts).copied().collect(),
            totals: Totals::of(&timeline, distance_m),
            timeline,
            span,
        })
    }
}
