//! A folder's shifts, stops and records as tables. They hold no customer's place.

use std::io::{self, Cursor, Write};

use doorstep_analytics::{Category, Order, Payment, Record};
use doorstep_core::Time;
use doorstep_folder::{Folder, FolderError};
use doorstep_report::{Counted, Entry};
use jiff::tz::Offset;
use rayon::prelude::*;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::log;
use crate::table::{self, Cell, Table};

/// The name of the workbook that has every table but the log.
pub const WORKBOOK: &str = "doorstep.xlsx";

/// A file's name and its content.
pub(crate) type File = (String, Vec<u8>);

#[rustfmt::skip]
const SHIFTS: &[&str] = &[
    "shift", "courier", "platform", "vehicle", "start", "end", "checked", "checked_by", "edited_outside",
    "working_s", "at_restaurant_s", "idle_s", "unknown_s", "off_duty_s", "distance_km", "deliveries", "simulated",
];
const STOPS: &[&str] = &[
    "shift",
    "courier",
    "start",
    "end",
    "label",
    "by",
    "seconds",
    "restaurant",
    "checked",
    "edited_outside",
];
#[rustfmt::skip]
const ORDERS: &[&str] = &[
    "courier", "platform", "accepted", "arrived", "picked_up", "at_door", "delivered", "restaurant", "pickup_lat",
    "pickup_lon", "distance_km", "pay", "tip", "currency", "vehicle", "completed", "simulated",
];
const PAYMENTS: &[&str] = &["courier", "platform", "booked", "kind", "category", "amount", "currency"];
const ONLINE: &[&str] = &["courier", "platform", "start", "end", "seconds", "has_order"];

/// Every file of an export: a CSV for each table, the log and the workbook.
///
/// # Errors
/// If the log cannot be read, or a table has more rows than a sheet can.
pub fn export(folder: &Folder, counted: &Counted) -> Result<Vec<File>, FolderError> {
    let tables = of(counted);
    let (workbook, mut files) = rayon::join(|| table::workbook(&tables), || as_csv(&tables));
    files.extend(as_csv(&[log::table(folder)?]));
    files.push((
        WORKBOOK.into(),
        workbook.map_err(|error| FolderError::at(WORKBOOK, io::Error::other(error)))?,
    ));
    Ok(files)
}

/// Some files as one, for a browser to save.
///
/// # Errors
/// Never in practice, since it is written to memory.
pub fn zipped(files: &[File]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(content)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub(crate) fn as_csv(tables: &[Table]) -> Vec<File> {
    tables.par_iter().map(|table| (format!("{}.csv", table.name), table.csv().into())).collect()
}

pub(crate) fn of(counted: &Counted) -> Vec<Table> {
    let records: Vec<_> = counted.dossier.careers.values().flat_map(|career| &career.records).collect();
    let simulated = counted.has_simulated_records;
    let clock = |entry: &Entry| {
        let zone = entry.zone(counted.now.time_zone());
        move |time: Time| Cell::time(Some(time), zone.to_offset(time.into()))
    };
    let shifts = counted.shifts.iter().map(|entry| {
        let (at, checker) = (clock(entry), if entry.is_checked_by_record { "record" } else { "person" });
        let seconds =
            [entry.seconds.working, entry.seconds.at_restaurant, entry.seconds.idle, entry.seconds.unknown];
        let whose =
            [Some(&entry.name), entry.courier.as_ref(), entry.platform.as_ref(), entry.vehicle.as_ref()];
        (whose.map(Cell::text).into_iter())
            .chain([at(entry.span().start), at(entry.span().end), Cell::Truth(entry.is_checked)])
            .chain([Cell::text(entry.is_checked.then_some(checker)), Cell::Truth(entry.is_edited_outside)])
            .chain(
                seconds
                    .into_iter()
                    .chain([entry.off_duty_s, entry.distance_m / 1000.0])
                    .map(Cell::thousandths),
            )
            .chain([Cell::number(Some(entry.deliveries)), Cell::Truth(entry.is_simulated)])
            .collect()
    });
    let stops = counted.shifts.iter().flat_map(|entry| {
        let at = clock(entry);
        entry.stops.iter().map(move |stop| {
            vec![
                Cell::text(Some(&entry.name)),
                Cell::text(entry.courier.as_ref()),
                at(stop.span.start),
                at(stop.span.end),
                Cell::code(stop.label),
                Cell::code(stop.by),
                Cell::thousandths(stop.span.seconds()),
                Cell::text(stop.restaurant.as_ref()),
                Cell::Truth(entry.is_checked),
                Cell::Truth(stop.is_edited_outside),
            ]
        })
    });
    let payments = records.iter().flat_map(|record| record.payments.iter().map(|it| payment(record, it)));
    let online = records.iter().flat_map(|record| {
        record.online.iter().map(|online| {
            let offset = Offset::from_seconds(online.utc_offset_s).unwrap_or(Offset::UTC);
            let span = [online.span.start, online.span.end].map(|time| Cell::time(Some(time), offset));
            whose(record)
                .chain(span)
                .chain([Cell::thousandths(online.span.seconds()), Cell::Truth(online.has_order)])
                .collect()
        })
    });
    vec![
        Table { name: "shifts", headings: SHIFTS, rows: shifts.collect() },
        Table { name: "stops", headings: STOPS, rows: stops.collect() },
        orders(&records, simulated),
        Table { name: "uncompleted", headings: ORDERS, rows: order_rows(&records, false, simulated) },
        Table { name: "payments", headings: PAYMENTS, rows: payments.collect() },
        Table { name: "online", headings: ONLINE, rows: online.collect() },
    ]
}

/// The completed orders of some records, as the plain order table.
pub fn orders(records: &[&Record], simulated: bool) -> Table {
    Table { name: "orders", headings: ORDERS, rows: order_rows(records, true, simulated) }
}

fn whose(record: &Record) -> impl Iterator<Item = Cell> {
    [record.courier.as_ref(), record.platform.as_ref()].map(Cell::text).into_iter()
}

fn order_rows(records: &[&Record], completed: bool, simulated: bool) -> Vec<Vec<Cell>> {
    let row = |record: &Record, order: &Order| {
        let numbers = [order.place.map(|it| it.lat), order.place.map(|it| it.lon), order.distance_km];
        (whose(record).chain(order.moments().map(|time| Cell::time(time, order.offset()))))
            .chain([Cell::text(order.restaurant.as_ref())])
            .chain(numbers.map(Cell::number))
            .chain([order.pay, order.tip].map(Cell::number))
            .chain([order.currency.as_ref(), order.vehicle.as_ref()].map(Cell::text))
            .chain([Cell::Truth(completed), Cell::Truth(simulated)])
            .collect()
    };
    let own = records.iter().flat_map(|record| record.orders.iter().map(move |order| (record, order)));
    own.filter(|(_, order)| order.is_completed == completed)
        .map(|(record, order)| row(record, order))
        .collect()
}

fn payment(record: &Record, payment: &Payment) -> Vec<Cell> {
    let (kind, category) = match &payment.category {
        Category::Other(word) => (Cell::text(Some("other")), Some(word)),
        known => (Cell::code(known), None),
    };
    let booked = payment.at.map_or(Cell::Empty, |at| Cell::Clock(at, None));
    let amount = [Cell::number(Some(payment.amount)), Cell::text(payment.currency.as_ref())];
    whose(record).chain([booked, kind, Cell::text(category)]).chain(amount).collect()
}
