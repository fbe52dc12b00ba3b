//! The few hundred bytes of a shift that the overview is made from.

use doorstep_core::Span;
use doorstep_core::map::OsmId;
use doorstep_core::report::{Activity, DecidedBy};
use doorstep_pages::figures::Hours;
use doorstep_store::Summary;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

/// This is stored, in postcard. A change to it needs a migration that derives it anew from the summaries.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Facts {
    /// Working, at restaurants, between orders and unknown.
    pub parts_s: [f64; 4],
    /// For each hour of the week on the courier's clock: the seconds on duty, at restaurants, and between orders.
    pub hours: Vec<(u8, [u32; 3])>,
    /// The seconds waited at each restaurant that the map knows.
    pub visits: Vec<(OsmId, u32)>,
    /// The seconds from each pickup to its hand-over.
    pub deliveries_s: Vec<u32>,
    /// How many stops there are.
    pub stops: u32,
    /// How many of them the courier labelled otherwise than the model.
    pub corrected: u32,
}

impl Facts {
    /// A shift with mock fixes has none.
    pub fn of(summary: &Summary, zone: &TimeZone) -> Self {
        if summary.mock {
            return Self::default();
        }
        let waits = summary.timeline.iter().filter(|period| period.activity == Activity::AtRestaurant);
        let waits: Vec<_> = waits.map(|period| period.span).collect();
        let visits = summary.stops.iter().filter_map(|stop| {
            let own = waits[waits.partition_point(|wait| wait.end <= stop.span.start)..].iter();
            let waited_s: f64 =
                own.take_while(|wait| wait.start < stop.span.end).map(|wait| wait.seconds()).sum();
            Some((stop.restaurant?, waited_s.round() as u32))
        });
        let corrections = summary
            .stops
            .iter()
            .filter(|stop| stop.decided_by == DecidedBy::Person && stop.label != stop.model_label);
        let deliveries =
            summary.deliveries.iter().map(|order| order.delivered.seconds_since(order.picked_up) as u32);
        Self {
            parts_s: Hours::of(&summary.totals).parts_s,
            hours: hours(summary, zone),
            visits: visits.collect(),
            deliveries_s: deliveries.collect(),
            stops: summary.stops.len() as u32,
            corrected: corrections.count() as u32,
        }
    }

    pub fn hours(&self) -> Hours {
        Hours { shifts: 1, parts_s: self.parts_s }
    }
}

fn hours(summary: &Summary, zone: &TimeZone) -> Vec<(u8, [u32; 3])> {
    let mut sums = [[0.0; 3]; 7 * 24];
    for period in summary.timeline.iter().filter(|period| period.activity != Activity::OffDuty) {
        let Span { mut start, end } = period.span;
        while start < end {
            let clock = zone.to_datetime(start.into());
            let into_hour_ms = (i32::from(clock.minute()) * 60 + i32::from(clock.second())) * 1000
                + i32::from(clock.millisecond());
            let until = end.min(start.plus_s(3600.0 - f64::from(into_hour_ms) / 1000.0));
            let sum =
                &mut sums[clock.weekday().to_monday_zero_offset() as usize * 24 + clock.hour() as usize];
            let counts = [true, period.activity == Activity::AtRestaurant, period.activity == Activity::Idle];
            sum.iter_mut()
                .zip(counts)
                .for_each(|(sum, counts)| *sum += f64::from(counts) * until.seconds_since(start));
            start = until;
        }
    }
    let rounded = sums.into_iter().map(|sum| sum.map(|seconds| seconds.round() as u32));
    (0..).zip(rounded).filter(|(_, sum)| sum[0] > 0).collect()
}
