//! Picks what leaves the phone out of a report.

use doorstep_core::Span;
use doorstep_core::report::{GapReason, Period, Totals, Warning};
use doorstep_protocol::{Summary, SummaryStop};

use crate::{ShiftReport, ShiftState};

/// An exact distance from a known restaurant would help to find a customer.
const DISTANCE_STEP_M: f64 = 500.0;

impl ShiftReport {
    /// What the server gets. `None` while the shift runs. If nothing of it is confirmed, or it does not look like delivery
    /// work, its span is empty.
    pub fn summary(&self) -> Option<Summary> {
        let Self { details, report, .. } = self;
        let counts = !report.warnings.contains(&Warning::NotDeliveryWork);
        let end = self.unconfirmed.map_or(report.span.end, |tail| tail.start);
        let span = Span::new(report.span.start, if counts { end } else { report.span.start });
        if self.state == ShiftState::Running {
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
        Some(Summary {
            time_zone: details.time_zone.clone(),
            courier: details.courier.clone(),
            platforms: details.platforms.clone(),
            vehicle: details.vehicle,
            city: self.city.clone(),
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
