//! The plain order table, which has a row for each order.

use std::collections::{BTreeMap, BTreeSet};

use doorstep_analytics::{Name, Order, Record};
use jiff::ToSpan;
use jiff::tz::TimeZone;

use super::{LONGEST_ORDER_S, Role, in_order, vehicle};
use crate::amounts::{self, Amounts};
use crate::grid::{Grid, Row};
use crate::times::{Times, Written};
use crate::{Clock, Problem, Reason, RecordsError, Table};

const MOMENTS: [Role; 5] = [Role::Accepted, Role::Arrived, Role::PickedUp, Role::AtDoor, Role::Delivered];

/// The headings of a column that may say that an order was not completed, and how the words for that start.
pub(super) const STATUSES: [&str; 3] = ["completed", "status", "statut"];
const UNCOMPLETED: [&str; 9] =
    ["false", "onwaar", "faux", "cancel", "fail", "geannul", "mislukt", "annul", "echou"];

pub(super) fn orders(
    grid: &Grid,
    roles: &[(Role, usize)],
    zone: &TimeZone,
    table: &mut Table,
) -> Result<(), RecordsError> {
    if let Some(twice) = roles.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        let [first, second] = [0, 1].map(|at| grid.header.headings[twice[at].1].clone());
        return Err(RecordsError {
            file: grid.file.name.clone(),
            line: None,
            problem: Problem::TwoColumns(first, second),
        });
    }
    let column = |role: Role| roles.iter().find(|(own, _)| *own == role).map(|&(_, at)| at);
    let (moments, times) = (MOMENTS.map(column), Times::new(grid, &MOMENTS.map(column), column(Role::Date)));
    let [pay, tip, distance] =
        [Role::Pay, Role::Tip, Role::DistanceKm].map(|role| Amounts::new(grid, column(role)));
    let mut rows = Vec::new();
    for row in &grid.rows {
        let has_digits =
            |&at: &Option<usize>| row.cell(at).is_some_and(|cell| cell.contains(char::is_numeric));
        if moments.iter().any(has_digits) {
            rows.push((row, read_moments(&times, row, moments)?));
        } else {
            table.remarks.note(Reason::NoTime, row.line);
        }
    }
    table.is_local = is_local(rows.iter().map(|(_, moments)| moments));
    let statuses = STATUSES.map(|heading| grid.header.column(heading));
    let mut records = BTreeMap::<_, Record>::new();
    for (row, moments) in rows {
        let mut currency = match (row.cell(column(Role::Currency)), column(Role::Currency)) {
            (Some(cell), Some(at)) => {
                Some(amounts::currency(cell).ok_or_else(|| grid.refuse_cell(row, at, Problem::BadCurrency))?)
            }
            _ => None,
        };
        let mut order = Order {
            pay: pay.money(row, &mut currency)?,
            tip: tip.money(row, &mut currency)?,
            currency,
            distance_km: distance.distance(row)?,
            place: amounts::place(grid, row, [Role::PickupLat, Role::PickupLon].map(column))?,
            restaurant: row.name(column(Role::Restaurant)),
            vehicle: row.name(column(Role::Vehicle)).as_deref().map(vehicle),
            ..timed(moments, table.is_local, zone)
        };
        let has_failed = |cell: &str| UNCOMPLETED.iter().any(|word| crate::grid::key(cell).starts_with(word));
        order.is_completed &= !statuses.iter().any(|&at| row.cell(at).is_some_and(has_failed));
        let carried_s = order.delivered.zip(order.picked_up).map(|(end, start)| end.seconds_since(start));
        let is_dated_only = grid.file.is_sheet
            && carried_s == Some(0.0)
            && moments[4].is_some_and(|it| it.clock.time() == jiff::civil::Time::midnight());
        if is_dated_only {
            table.remarks.note(Reason::NoTime, row.line);
        } else if carried_s.is_some_and(|seconds| !(0.0..=LONGEST_ORDER_S).contains(&seconds)) {
            table.remarks.note(Reason::Impossible, row.line);
        } else if let Some(order) = in_order(order, row.line, &mut table.remarks) {
            let [courier, platform] = [Role::Courier, Role::Platform].map(|role| row.name(column(role)));
            let key = (courier.as_deref().map(str::to_lowercase), platform.as_deref().and_then(Name::of));
            records
                .entry(key)
                .or_insert_with(|| Record { courier, platform, ..Record::default() })
                .orders
                .push(order);
        }
    }
    table.records = records.into_values().collect();
    // People write a currency in some cells, and mean it for all.
    let named: BTreeSet<_> =
        table.records.iter().flat_map(|it| &it.orders).filter_map(|it| it.currency.clone()).collect();
    for order in table.records.iter_mut().flat_map(|it| &mut it.orders).filter(|_| named.len() == 1) {
        order.currency = named.first().cloned();
    }
    Ok(())
}

/// An order's times go on under its date after midnight.
fn read_moments(
    times: &Times,
    row: &Row,
    columns: [Option<usize>; 5],
) -> Result<[Option<Written>; 5], RecordsError> {
    let (mut moments, mut latest) = ([None; 5], None::<Written>);
    for (moment, column) in moments.iter_mut().zip(columns) {
        *moment = times.read(row, column)?.map(|mut written| {
            let goes_back_h =
                latest.map_or(0, |latest| latest.clock.duration_since(written.clock).as_hours());
            if !written.has_own_date && goes_back_h >= 18 {
                written.clock = written.clock.saturating_add(1.day());
            }
            written
        });
        latest = moment.or(latest);
    }
    Ok(moments)
}

pub(super) fn is_local<'a>(orders: impl Iterator<Item = &'a [Option<Written>; 5]>) -> bool {
    orders.flatten().flatten().all(|written| written.offset.is_none())
}

/// An order with these moments. In a table that has offsets, a time without one is on the courier's clock.
pub(super) fn timed(moments: [Option<Written>; 5], is_local: bool, zone: &TimeZone) -> Order {
    let mut order = Order { is_completed: moments[4].is_some(), ..Order::default() };
    for (moment, written) in order.moments_mut().into_iter().zip(moments) {
        *moment = written.map(|written| {
            if is_local || written.offset.is_some() {
                written.time()
            } else {
                Clock::default().place(written.wall(), zone, None)
            }
        });
    }
    if !is_local {
        // A `Z` says when it was, but not what the courier's clock showed.
        let written = moments.iter().flatten().filter_map(|it| it.offset).rfind(|offset| !offset.is_zero());
        let usual = order.span().map(|span| zone.to_offset(span.end.into()));
        order.utc_offset_s = written.or(usual).map_or(0, jiff::tz::Offset::seconds);
    }
    order
}
