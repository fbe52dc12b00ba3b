//! Wolt's tasks: a row for each pickup and each hand-over, in no order, paired by when their order was created.

use std::collections::BTreeMap;

use doorstep_analytics::{Order, Record};
use jiff::tz::TimeZone;

use super::plain::{is_local, timed};
use super::{in_order, vehicle};
use crate::grid::{Grid, Row};
use crate::times::{Times, Written};
use crate::{Problem, RecordsError, Table};

pub(super) const NAME: &str = "Wolt";
pub(super) const TASKS: [&str; 3] = ["Task creation time", "Task completion time", "Is pickup task"];

#[derive(Clone, Copy)]
struct Task<'a> {
    row: &'a Row,
    started: Option<Written>,
    arrived: Option<Written>,
    completed: Option<Written>,
}

#[derive(Default)]
struct Tasks<'a> {
    pickups: Vec<Task<'a>>,
    hand_overs: Vec<Task<'a>>,
}

pub(super) fn tasks(grid: &Grid, zone: &TimeZone, table: &mut Table) -> Result<Record, RecordsError> {
    let [created, completed, is_pickup] = TASKS.map(|name| grid.header.column(name));
    let [started, arrived, carried_on] =
        ["Started at", "Arrived at", "Completed with vehicle type"].map(|name| grid.header.column(name));
    let times = Times::new(grid, &[created, completed, started, arrived], None);
    let mut orders = BTreeMap::<_, Tasks>::new();
    for row in &grid.rows {
        let [started, arrived, completed] = [started, arrived, completed].map(|at| times.read(row, at));
        let task = Task { row, started: started?, arrived: arrived?, completed: completed? };
        let tasks = orders.entry(times.read(row, created)?.map(Written::time).ok_or(row.line)).or_default();
        match &*row.cell(is_pickup).unwrap_or_default().to_lowercase() {
            "true" | "waar" | "vrai" | "1" => tasks.pickups.push(task),
            "false" | "onwaar" | "faux" | "0" => tasks.hand_overs.push(task),
            _ if task.started.or(task.arrived).or(task.completed).is_none() => tasks.pickups.push(task),
            _ => return Err(grid.refuse_cell(row, is_pickup.unwrap_or_default(), Problem::UnknownWord)),
        }
    }
    let mut paired = Vec::new();
    for Tasks { mut pickups, mut hand_overs } in orders.into_values() {
        // Several orders can be created at one moment, and a task that was given up can come again.
        for tasks in [&mut pickups, &mut hand_overs] {
            tasks.sort_by_key(|task| task.completed.map(Written::time).ok_or(()));
        }
        for number in 0..pickups.len().max(hand_overs.len()) {
            let (pickup, hand_over) = (pickups.get(number).copied(), hand_overs.get(number).copied());
            let moments = [
                pickup.and_then(|task| task.started),
                pickup.and_then(|task| task.arrived),
                pickup.and_then(|task| task.completed),
                hand_over.and_then(|task| task.arrived),
                hand_over.and_then(|task| task.completed),
            ];
            paired.extend(hand_over.or(pickup).map(|task| (task.row, moments)));
        }
    }
    table.is_local = is_local(paired.iter().map(|(_, moments)| moments));
    let orders = paired.into_iter().filter_map(|(row, moments)| {
        let vehicle = row.name(carried_on).as_deref().map(vehicle);
        in_order(Order { vehicle, ..timed(moments, table.is_local, zone) }, row.line, &mut table.remarks)
    });
    Ok(Record { orders: orders.collect(), ..Record::default() })
}
