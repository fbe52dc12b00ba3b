//! The kinds of table, each known by its headings.

mod columns;
mod plain;
mod uber;
mod wolt;

pub use columns::{Columns, Headings, Role, UnknownTable};
use doorstep_analytics::{Order, Record};
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::files::TableFile;
use crate::grid::{Grid, Header};
use crate::{Reason, RecordsError, Remarks, Table};

/// No part of 4,271 real orders took much over an hour. A slip in a date makes a day or more.
const LONGEST_ORDER_S: f64 = 12.0 * 3600.0;

/// A kind of table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// Uber Eats' "Courier Lifetime Trip Data".
    UberTrips,
    /// Its "Driver Online Offline".
    UberOnline,
    /// Its "Driver Payments".
    UberPayments,
    /// Wolt's `courier_tasks.csv`.
    Wolt,
    /// A row for each order.
    Plain,
}

pub(crate) struct Recognised {
    header: Header,
    layout: Layout,
    /// Of a plain table.
    roles: Vec<(Role, usize)>,
}

impl Recognised {
    /// Of a plain table, since one of them may be its pay under another name.
    pub fn unused_columns(self) -> impl Iterator<Item = String> {
        let is_unused = move |&(at, ref heading): &(usize, String)| {
            self.layout == Layout::Plain
                && !["", "simulated"].contains(&&**heading)
                && !plain::STATUSES.contains(&&*heading.to_lowercase())
                && self.roles.iter().all(|role| role.1 != at)
        };
        self.header.headings.into_iter().enumerate().filter(is_unused).map(|(_, heading)| heading)
    }
}

pub(crate) fn recognise(text: &str, known: &Headings) -> Option<Recognised> {
    Header::candidates(text).find_map(|header| {
        let has = |names: &[&str]| names.iter().all(|name| header.column(name).is_some());
        let layouts = [
            (has(&uber::TRIPS), Layout::UberTrips),
            (has(&uber::ONLINE), Layout::UberOnline),
            (has(&uber::PAYMENTS), Layout::UberPayments),
            (has(&wolt::TASKS), Layout::Wolt),
        ];
        match layouts.into_iter().find(|&(fits, _)| fits) {
            Some((_, layout)) => Some(Recognised { header, layout, roles: Vec::new() }),
            None => {
                Some(Recognised { roles: columns::roles(&header, known)?, layout: Layout::Plain, header })
            }
        }
    })
}

pub(crate) fn read(file: &TableFile, found: &Recognised, zone: &TimeZone) -> Result<Table, RecordsError> {
    let grid = Grid::read(file, &found.header)?;
    let mut table = Table {
        layout: found.layout,
        is_local: false,
        is_simulated: grid.rows.iter().any(|row| {
            row.cell(found.header.column("simulated"))
                .is_some_and(|it| ["1", "true"].contains(&&*it.to_lowercase()))
        }),
        rows: grid.rows.len(),
        remarks: Remarks::default(),
        records: Vec::new(),
    };
    let (platform, record) = match found.layout {
        Layout::UberTrips => (uber::NAME, uber::trips(&grid, zone, &mut table)?),
        Layout::UberOnline => (uber::NAME, uber::online(&grid, zone, &mut table)?),
        Layout::UberPayments => (uber::NAME, uber::payments(&grid, &mut table.remarks)?),
        Layout::Wolt => (wolt::NAME, wolt::tasks(&grid, zone, &mut table)?),
        Layout::Plain => return plain::orders(&grid, &found.roles, zone, &mut table).map(|()| table),
    };
    table
        .records
        .extend((record != Record::default()).then(|| Record { platform: Some(platform.into()), ..record }));
    Ok(table)
}

/// An order without the times that cannot be right, if any is left. The last that it has is trusted most, then the pickup.
fn in_order(mut order: Order, line: usize, remarks: &mut Remarks) -> Option<Order> {
    let (before, Some(end)) = (order.moments(), order.span().map(|span| span.end)) else {
        remarks.note(Reason::NoTime, line);
        return None;
    };
    for moment in order.moments_mut() {
        *moment = moment.filter(|&time| (0.0..=LONGEST_ORDER_S).contains(&end.seconds_since(time)));
    }
    let pickup = order.picked_up;
    order.at_door = order.at_door.filter(|&time| Some(time) >= pickup);
    for moment in [&mut order.accepted, &mut order.arrived] {
        *moment = moment.filter(|&time| pickup.or(order.at_door).is_none_or(|later| time <= later));
    }
    if order.moments() != before {
        remarks.note(Reason::OddTime, line);
    }
    // An order that is accepted at the counter has its wait from then on.
    order.arrived =
        order.arrived.map(|arrived| order.accepted.map_or(arrived, |accepted| arrived.max(accepted)));
    if !order.is_completed {
        remarks.note(Reason::Uncompleted, line);
    }
    Some(order)
}

/// One word for each kind of vehicle.
fn vehicle(written: &str) -> String {
    match &*crate::grid::key(written) {
        "bike" | "bicycle" | "fiets" | "velo" => "bike".into(),
        "scooter" | "moped" | "motorcycle" | "bromfiets" => "scooter".into(),
        "car" | "auto" | "voiture" => "car".into(),
        _ => written.to_lowercase(),
    }
}
