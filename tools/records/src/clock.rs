//! Places times that were written without an offset.

use doorstep_analytics::{Order, Record};
use doorstep_core::{Span, Time};
use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Serialize};

use crate::Table;

/// The clock that a table's times are on, where it does not say. By default that is the courier's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// Whether it goes by UTC, with no summer time, rather than by the courier's zone.
    pub is_utc: bool,
    /// How far it is ahead of that.
    pub ahead_s: i32,
}

impl Clock {
    /// In the hour that repeats when summer time ends, it is the first reading that is not before `after`.
    pub(crate) fn place(self, wall: Time, zone: &TimeZone, after: Option<Time>) -> Time {
        let wall = wall.plus_s((-self.ahead_s).into());
        let readings = zone.to_ambiguous_timestamp(Offset::UTC.to_datetime(wall.into()));
        match (readings.compatible().map(Time::from), readings.later()) {
            (Ok(first), Ok(second)) if !self.is_utc => {
                if Some(first) < after {
                    second.into()
                } else {
                    first
                }
            }
            _ => wall,
        }
    }

    fn place_order(self, order: &mut Order, zone: &TimeZone) {
        let mut after = None;
        for moment in order.moments_mut().into_iter().flatten() {
            // A time in the hour that the clocks skip is moved on, and must not pass the next.
            *moment = self.place(*moment, zone, after).max(after.unwrap_or(Time::from_unix_ms(0)));
            after = Some(*moment);
        }
        order.utc_offset_s = after.map_or(0, |time| zone.to_offset(time.into()).seconds());
    }
}

impl Table {
    /// Its records, with their true times. `zone` is the courier's.
    pub fn placed(&self, clock: Clock, zone: &TimeZone) -> Vec<Record> {
        let mut records = self.records.clone();
        for record in records.iter_mut().filter(|_| self.is_local) {
            record.orders.iter_mut().for_each(|order| clock.place_order(order, zone));
            for online in &mut record.online {
                let start = clock.place(online.span.start, zone, None);
                online.span = Span::new(start, clock.place(online.span.end, zone, Some(start)));
                online.utc_offset_s = zone.to_offset(start.into()).seconds();
            }
        }
        records
    }
}
