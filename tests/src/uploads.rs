//! Summaries as a phone uploads them, and a fresh database to send them to.

use std::path::Path;
use std::process::Command;

use doorstep_core::report::{Activity, Period, Totals};
use doorstep_core::{Span, Time};
use serde_json::{Value, json};

/// Each order starts with this long a ride to its restaurant.
const FETCH_S: f64 = 240.0;
/// And ends with this long a hand-over.
const HAND_OVER_S: f64 = 60.0;

/// One round of a shift.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    /// The restaurant's node in OpenStreetMap.
    pub restaurant: i64,
    /// The wait there.
    pub wait_s: f64,
    /// The ride to the customer.
    pub ride_s: f64,
    /// The wait for the next order.
    pub idle_s: f64,
}

/// The body of an upload: revision 1 of a shift in Helsinki for Pedal, with three red lights on each ride.
pub fn summary(start: Time, orders: &[Order]) -> Value {
    let (mut now, mut timeline, mut stops, mut deliveries) = (start, Vec::new(), Vec::new(), Vec::new());
    let stop = |span: Span, label: &str, restaurant: Value| {
        json!({
            "start": span.start, "end": span.end, "label": label, "decided_by": "forest", "model_label": label,
            "confidence": 80 + span.start.unix_ms() / 1000 % 20, "restaurant": restaurant,
        })
    };
    for order in orders {
        let mut pass = |seconds: f64, activity| {
            let span = Span::new(now, now.plus_s(seconds));
            now = span.end;
            timeline.extend((seconds > 0.0).then_some(Period { span, activity, reason: None }));
            span
        };
        pass(FETCH_S, Activity::RidingEmpty);
        let (pickup, ride) =
            (pass(order.wait_s, Activity::AtRestaurant), pass(order.ride_s, Activity::Delivering));
        let (hand_over, idle) = (pass(HAND_OVER_S, Activity::AtCustomer), pass(order.idle_s, Activity::Idle));
        stops.push(stop(pickup, "restaurant", json!({"node": order.restaurant})));
        for share in [0.2, 0.5, 0.8] {
            let red = ride.start.plus_s(share * order.ride_s);
            stops.push(stop(Span::new(red, red.plus_s(0.05 * order.ride_s)), "other", Value::Null));
        }
        stops.push(stop(hand_over, "customer", Value::Null));
        stops.extend((order.idle_s > 0.0).then(|| stop(idle, "other", Value::Null)));
        deliveries.push(json!({"picked_up": pickup.end, "delivered": hand_over.end}));
    }
    json!({
        "version": 1, "revision": 1, "start": start, "end": now, "time_zone": "Europe/Helsinki", "courier": null,
        "platforms": ["Pedal"], "vehicle": "bike", "city": "Helsinki", "model": "0badc0de", "mock": false,
        "stops": stops, "deliveries": deliveries, "totals": Totals::of(&timeline, 500.0), "timeline": timeline,
    })
}

/// Where an empty database is: in `folder`, or on the PostgreSQL server that `DOORSTEP_TEST_POSTGRES`
/// names. That is a URL without a database.
///
/// # Panics
/// If `psql` cannot make one there.
pub fn fresh_database(folder: &Path, name: &str) -> String {
    let file = folder.join(name).display().to_string();
    let Ok(server) = std::env::var("DOORSTEP_TEST_POSTGRES") else { return file };
    let name = file.to_lowercase().replace(|character: char| !character.is_alphanumeric(), "_");
    let name = format!("test{}", &name[name.len().saturating_sub(50)..]);
    let create = Command::new("psql")
        .args([&format!("{server}/postgres"), "-qc", &format!("CREATE DATABASE {name}")])
        .status();
    assert!(create.is_ok_and(|status| status.success()), "psql could not make the database {name}");
    format!("{server}/{name}")
}
