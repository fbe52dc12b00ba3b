//! The times in a platform's record.

use doorstep_analytics::Order;
use doorstep_core::{Label, Time};
use doorstep_labels::{PlatformTime, Recorded};

/// The pickups and hand-overs of some orders, in time order.
pub fn times_of(orders: &[Order]) -> Vec<PlatformTime> {
    // A table that is kept by hand has no seconds.
    let has_seconds = orders.iter().flat_map(Order::moments).flatten().any(|it| it.unix_ms() % 60_000 != 0);
    let time = |label, accepted, arrived: Option<Time>, done: Option<Time>| {
        // Of an order that was cancelled at the counter, only the arrival is known.
        let minute = Time::from_unix_ms(done.or(arrived)?.unix_ms().div_euclid(60_000) * 60_000);
        let recorded = Recorded {
            accepted,
            arrived: arrived.filter(|_| done.is_some()),
            done: done.filter(|_| has_seconds),
        };
        Some(PlatformTime { minute, label, recorded: Some(recorded) })
    };
    let times = orders.iter().flat_map(|order| {
        [
            time(Label::Restaurant, order.accepted, order.arrived, order.picked_up),
            time(
                Label::Customer,
                None,
                order.at_door,
                order.delivered.filter(|_| order.is_completed || order.at_door.is_some()),
            ),
        ]
    });
    let mut times: Vec<_> = times.flatten().collect();
    times.sort_by_key(PlatformTime::done);
    times
}
