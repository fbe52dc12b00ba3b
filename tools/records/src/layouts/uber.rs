//! Uber Eats' trips, time online and payments. A `_local` column is local, even where it ends in `Z`.

use doorstep_analytics::{Category, Online, Order, Payment, Record};
use doorstep_core::{Span, Time};
use doorstep_text::Number;
use jiff::tz::TimeZone;

use super::{LONGEST_ORDER_S, in_order};
use crate::amounts::{self, Amounts};
use crate::grid::Grid;
use crate::times::{Times, Written};
use crate::{Clock, Problem, Reason, RecordsError, Remarks, Table};

pub(super) const NAME: &str = "Uber Eats";
pub(super) const TRIPS: [&str; 3] =
    ["courier_begintrip_timestamp_local", "courier_dropoff_timestamp_local", "delivery_status"];
pub(super) const ONLINE: [&str; 2] = ["earner_state", "begin_timestamp_utc"];
pub(super) const PAYMENTS: [&str; 3] = ["amount_local", "currency_code", "category"];

const KM_IN_A_MILE: f64 = 1.609_344;
/// No app stays on for longer without a break.
const LONGEST_ONLINE_S: f64 = 72.0 * 3600.0;

/// How far a clock is ahead of UTC, to the quarter of an hour.
fn offset_s(local: Option<Written>, utc: Option<Written>) -> Option<i32> {
    let quarters = (local?.wall().seconds_since(utc?.time()) / 900.0).round();
    (quarters.abs() <= 60.0).then_some(900 * quarters as i32)
}

pub(super) fn trips(grid: &Grid, zone: &TimeZone, table: &mut Table) -> Result<Record, RecordsError> {
    let column = |name: &str| grid.header.column(name);
    let moments = ["accept", "arrival_pickup", "begintrip", "arrival_dropoff", "dropoff"]
        .map(|moment| column(&format!("courier_{moment}_timestamp_local")));
    let (utc, times) = (column("courier_accept_timestamp_utc"), Times::new(grid, &moments, None));
    let legs = ["courier_accept_to_pickup_distance_miles", "courier_begintrip_to_dropoff_miles"]
        .map(|name| Amounts::new(grid, column(name)));
    let (place, status) =
        (["courier_begintrip_lat", "courier_begintrip_lng"].map(column), column("delivery_status"));
    let (mut orders, mut offsets) = (Vec::new(), Vec::new());
    for row in &grid.rows {
        // A distance that no courier rides is a fault of the phone, and not of the file.
        let [to_restaurant, to_customer] = legs.each_ref().map(|leg| leg.distance(row).ok().flatten());
        let mut order = Order {
            is_completed: row.cell(status).is_some_and(|word| word.eq_ignore_ascii_case("completed")),
            place: amounts::place(grid, row, place)?,
            distance_km: to_customer.map(|miles| {
                ((miles + to_restaurant.unwrap_or_default()) * KM_IN_A_MILE * 1000.0).round() / 1000.0
            }),
            ..Order::default()
        };
        for (moment, column) in order.moments_mut().into_iter().zip(moments) {
            *moment = times.read(row, column)?.map(Written::wall);
        }
        if let Some((accepted, offset_s)) =
            order.accepted.zip(offset_s(times.read(row, moments[0])?, times.read(row, utc)?))
        {
            offsets.push((accepted, offset_s));
            keep_to_one_offset(&mut order, accepted.plus_s((-offset_s).into()), offset_s, zone);
        }
        orders.extend(in_order(order, row.line, &mut table.remarks));
    }
    offsets.sort_unstable();
    table.is_local = offsets.is_empty();
    for order in &mut orders {
        order.utc_offset_s = order.span().and_then(|span| nearest(&offsets, span.start)).unwrap_or_default();
        let ahead_s = f64::from(order.utc_offset_s);
        order.moments_mut().into_iter().flatten().for_each(|moment| *moment = moment.plus_s(-ahead_s));
    }
    Ok(Record { orders, ..Record::default() })
}

/// Where the clocks change during an order, its later times are written as the clock at its start would have shown them.
fn keep_to_one_offset(order: &mut Order, accepted: Time, offset_s: i32, zone: &TimeZone) {
    let offset_at = |time: Time| zone.to_offset(time.into()).seconds();
    if offset_at(accepted) == offset_s && offset_at(accepted.plus_s(LONGEST_ORDER_S)) != offset_s {
        let mut after = accepted;
        for moment in order.moments_mut().into_iter().skip(1).flatten() {
            after = Clock::default().place(*moment, zone, Some(after));
            *moment = after.plus_s(offset_s.into());
        }
    }
}

fn nearest(offsets: &[(Time, i32)], time: Time) -> Option<i32> {
    let next = offsets.partition_point(|&(then, _)| then < time);
    let around = offsets[next.saturating_sub(1)..].iter().take(2);
    around.min_by_key(|(then, _)| then.unix_ms().abs_diff(time.unix_ms())).map(|&(_, offset_s)| offset_s)
}

pub(super) fn online(grid: &Grid, zone: &TimeZone, table: &mut Table) -> Result<Record, RecordsError> {
    let [state, begin, end, local, duration] =
        ["earner_state", "begin_timestamp_utc", "end_timestamp_utc", "begin_timestamp_local", "duration_ms"]
            .map(|name| grid.header.column(name));
    let (times, mut online) = (Times::new(grid, &[begin, end], None), Vec::new());
    for row in &grid.rows {
        let state = row.cell(state).unwrap_or("offline").to_lowercase();
        if state == "offline" {
            table.remarks.note(Reason::Offline, row.line);
            continue;
        }
        let (begun, lasted_ms) = (times.read(row, begin)?, row.cell(duration).and_then(Number::parse));
        let start = begun.map(Written::time);
        let by_duration = start.zip(lasted_ms).map(|(start, ms)| start.plus_s(ms.value / 1000.0));
        match start
            .zip(times.read(row, end)?.map(Written::time).or(by_duration))
            .map(|(a, b)| Span::new(a, b))
        {
            None => table.remarks.note(Reason::NoTime, row.line),
            Some(span) if !(0.0..=LONGEST_ONLINE_S).contains(&span.seconds()) => {
                table.remarks.note(Reason::Impossible, row.line);
            }
            Some(span) => {
                let usual = zone.to_offset(span.start.into()).seconds();
                let utc_offset_s = offset_s(times.read(row, local)?, begun).unwrap_or(usual);
                online.push(Online {
                    span,
                    has_order: ["enroute", "ontrip"].contains(&&*state),
                    utc_offset_s,
                });
            }
        }
    }
    Ok(Record { online, ..Record::default() })
}

pub(super) fn payments(grid: &Grid, remarks: &mut Remarks) -> Result<Record, RecordsError> {
    let [amount, code, category] = PAYMENTS.map(|name| grid.header.column(name));
    let booked = grid.header.column("recognize_timestamp_local");
    let (times, amounts, mut payments) =
        (Times::new(grid, &[booked], None), Amounts::new(grid, amount), Vec::new());
    for row in &grid.rows {
        let unknown = || grid.refuse_cell(row, code.unwrap_or_default(), Problem::BadCurrency);
        let mut currency =
            row.cell(code).map(|cell| amounts::currency(cell).ok_or_else(unknown)).transpose()?;
        let Some(amount) = amounts.money(row, &mut currency)? else {
            remarks.note(Reason::NoAmount, row.line);
            continue;
        };
        // A row of totals has nothing but its amount.
        if [booked, code, category]
            .iter()
            .all(|&at| row.cell(at).is_none_or(|cell| cell.to_lowercase().starts_with("tot")))
        {
            remarks.note(Reason::NoTime, row.line);
            continue;
        }
        let category = match &*row.name(category).unwrap_or_default().to_lowercase() {
            "driver_payment_fares" => Category::Fare,
            "tip" => Category::Tip,
            "tax" => Category::Tax,
            word => Category::Other(word.into()),
        };
        payments.push(Payment {
            at: times.read(row, booked)?.map(|it| it.clock),
            category,
            amount,
            currency,
        });
    }
    Ok(Record { payments, ..Record::default() })
}
