//! The record that a platform would keep of a simulated shift.

use std::collections::VecDeque;

use doorstep_analytics::Order;
use doorstep_core::{Fix, Label, Span, Time};
use doorstep_labels::TrueStop;
use jiff::tz::TimeZone;

use crate::dice::Dice;

/// A longer stop with no order is a wait for the next one.
const WAIT_S: f64 = 120.0;
/// The share of orders in which the courier does not mark an arrival.
const NO_ARRIVAL: f32 = 0.03;

/// The app notes an arrival a little late, and the courier swipes a little before leaving.
pub fn orders(stops: &[TrueStop], fixes: &[Fix], zone: &TimeZone, dice: &mut Dice) -> Vec<Order> {
    let (mut orders, mut on_board) = (Vec::new(), VecDeque::<Order>::new());
    let (mut free_since, mut latest) = (fixes.first().map(Fix::time), None::<Order>);
    for stop in stops {
        let within = |time: Time| {
            Time::from_unix_ms(time.clamp(stop.span.start, stop.span.end).unix_ms() / 1000 * 1000)
        };
        let done = within(stop.span.end.plus_s((-dice.between(0.0, 15.0)).into()));
        let arrived = within(stop.span.start.plus_s(dice.between(0.0, 40.0).into())).min(done);
        let arrived = Some(arrived).filter(|_| dice.between(0.0, 1.0) >= NO_ARRIVAL);
        match stop.label {
            Label::Other if on_board.is_empty() && stop.span.seconds() >= WAIT_S => free_since = Some(done),
            Label::Other => {}
            Label::Restaurant => {
                let fix = fixes.get(fixes.partition_point(|fix| fix.time() < done));
                let order = Order {
                    accepted: free_since.map(|since| since.min(arrived.unwrap_or(done))),
                    arrived,
                    picked_up: Some(done),
                    place: fix.and_then(Fix::place),
                    utc_offset_s: zone.to_offset(done.into()).seconds(),
                    ..Order::default()
                };
                on_board.push_back(latest.insert(order).clone());
            }
            Label::Customer => {
                // A hand-over with nothing on board is of a second order from the latest restaurant.
                let Some(order) = on_board.pop_front().or(latest.clone()) else { continue };
                orders.push(paid(
                    Order { at_door: arrived, delivered: Some(done), is_completed: true, ..order },
                    dice,
                ));
                free_since = Some(done);
            }
        }
    }
    orders.extend(on_board);
    orders
}

/// With a made-up distance, fare and tip.
pub fn paid(order: Order, dice: &mut Dice) -> Order {
    let waited_s = order.wait().map_or(0.0, Span::seconds);
    let km = ((order.span().map_or(0.0, Span::seconds) - waited_s) / 30.0).round() / 10.0;
    let euros = |amount: f64| format!("{amount:.2}").parse().ok();
    Order {
        distance_km: Some(km),
        pay: euros(2.9 + 0.8 * km),
        tip: euros(f64::from(dice.sometimes(0.2, 1.0, 3.0).round())),
        currency: Some("EUR".into()),
        ..order
    }
}
