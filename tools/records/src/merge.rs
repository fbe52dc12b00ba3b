//! Makes one record of tables that may overlap.
//!
//! Within a table, equal lines all count, since two orders can share every time and two payments can be rightly
//! identical. Between tables, a line counts as often as it does in the one that has it most often.

use std::collections::{BTreeMap, HashMap, HashSet};

use doorstep_analytics::{Category, Name, Order, Payment, Record};
use doorstep_core::Time;

use crate::{Layout, Table};

/// An order's pickup and delivery, to the minute, as a list that is kept by hand has them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Minutes {
    moments: [Option<i64>; 2],
    /// Whether they are as a table without offsets wrote them. Such tables agree even if their clocks are unknown.
    is_wall: bool,
}

impl Minutes {
    fn of(order: &Order, is_wall: bool) -> Self {
        let start = order.picked_up.or(order.span().map(|span| span.start));
        let minute = |time: Option<Time>| time.map(|time| time.unix_ms().div_euclid(60_000));
        Self { moments: [minute(start), minute(order.delivered)], is_wall }
    }

    fn off_by(self, slip: [i64; 2]) -> Self {
        Self { moments: [0, 1].map(|at| self.moments[at].map(|minute| minute + slip[at])), ..self }
    }
}

/// How a list that was rounded by hand can be off.
const SLIPS: [[i64; 2]; 8] = [[0, -1], [-1, 0], [-1, -1], [0, 1], [1, 0], [1, 1], [-1, 1], [1, -1]];

fn is_in_minutes(order: &Order) -> bool {
    order.moments().iter().flatten().all(|time| time.unix_ms() % 60_000 == 0)
}

#[derive(Default)]
struct Career {
    records: Vec<Record>,
    /// Each order's record and its number there.
    orders: HashMap<Minutes, Vec<(usize, usize)>>,
    payments: HashMap<Payment, usize>,
    online: HashSet<(Time, Time, bool)>,
}

/// One record for each courier and platform. The tables come with their [placed](Table::placed) records, oldest first.
pub fn merge<'a>(tables: impl IntoIterator<Item = (&'a Table, Vec<Record>)>) -> Vec<Record> {
    // A platform's own word goes before a list, and a later export before an earlier.
    let mut tables: Vec<_> = tables.into_iter().collect();
    tables.reverse();
    tables.sort_by_key(|(table, _)| table.layout == Layout::Plain);
    let mut careers = BTreeMap::<_, Career>::new();
    for (table, placed) in tables {
        for (record, written) in placed.into_iter().zip(&table.records) {
            let career = careers.entry(record.courier.as_deref().map(str::to_lowercase)).or_default();
            career.add(record, table.is_local.then_some(written));
        }
    }
    let mut records: Vec<_> = careers.into_values().flat_map(|career| career.records).collect();
    records.retain(|record| record.orders.len() + record.payments.len() + record.online.len() > 0);
    for record in &mut records {
        record.orders.sort_by_key(|order| order.span().map(|span| (span.start, span.end)));
        record.payments.sort();
        record.online.sort_by_key(|online| (online.span.start, online.span.end));
    }
    records
}

impl Career {
    fn add(&mut self, Record { courier, platform, orders, payments, online }: Record, wall: Option<&Record>) {
        let name = |platform: &Option<String>| Name::of(platform.as_deref()?);
        let at = self.records.iter().position(|known| name(&known.platform) == name(&platform));
        let at = at.unwrap_or_else(|| {
            self.records.push(Record { courier, platform, ..Record::default() });
            self.records.len() - 1
        });
        let keys = |number: usize, order: &Order| {
            [Some(Minutes::of(order, false)), wall.map(|it| Minutes::of(&it.orders[number], true))]
                .into_iter()
                .flatten()
        };
        // An order in the very same minutes goes before one that is a minute off.
        let (mut twins, mut taken) = (vec![None; orders.len()], HashSet::new());
        for slips in [&[[0, 0]][..], &SLIPS].into_iter().filter(|_| !self.orders.is_empty()) {
            for (number, order) in orders.iter().enumerate() {
                let near =
                    keys(number, order).flat_map(|key| slips.iter().map(move |&slip| key.off_by(slip)));
                let fits = |&&(record, twin): &&(usize, usize)| {
                    let (platforms, twin) = (
                        [at, record].map(|it| name(&self.records[it].platform)),
                        &self.records[record].orders[twin],
                    );
                    let may_slip = slips.len() == 1 || is_in_minutes(order) || is_in_minutes(twin);
                    may_slip && (platforms[0] == platforms[1] || platforms.contains(&None))
                };
                let mut candidates =
                    near.filter_map(|key| self.orders.get(&key)).flatten().filter(fits).copied();
                twins[number] = twins[number].or_else(|| candidates.find(|&twin| taken.insert(twin)));
            }
        }
        let booked_days: Vec<HashSet<_>> = (self.records.iter())
            .map(|it| {
                it.payments
                    .iter()
                    .filter(|it| it.category == Category::Fare)
                    .filter_map(|it| Some(it.at?.date()))
                    .collect()
            })
            .collect();
        let mut added = Vec::new();
        for ((number, mut order), twin) in orders.into_iter().enumerate().zip(twins) {
            // Its pay is among the platform's own lines.
            if order
                .ended()
                .is_some_and(|ended| booked_days[twin.map_or(at, |it| it.0)].contains(&ended.date()))
            {
                (order.pay, order.tip) = (None, None);
            }
            if let Some((record, number)) = twin {
                complete(&mut self.records[record].orders[number], order);
            } else {
                added.extend(keys(number, &order).map(|key| (key, (at, self.records[at].orders.len()))));
                self.records[at].orders.push(order);
            }
        }
        for (key, place) in added {
            self.orders.entry(key).or_default().push(place);
        }
        let mut counts = HashMap::<_, usize>::new();
        for payment in payments {
            let (own, known) = (
                counts.entry(payment.clone()).or_default(),
                self.payments.entry(payment.clone()).or_default(),
            );
            *own += 1;
            if *own > *known {
                *known = *own;
                self.records[at].payments.push(payment);
            }
        }
        let is_new =
            |it: &doorstep_analytics::Online| self.online.insert((it.span.start, it.span.end, it.has_order));
        self.records[at].online.extend(online.into_iter().filter(is_new));
    }
}

/// Takes from another telling of an order what this one lacks. Times are not mixed, as they may differ by seconds.
fn complete(order: &mut Order, other: Order) {
    order.restaurant = order.restaurant.take().or(other.restaurant);
    order.vehicle = order.vehicle.take().or(other.vehicle);
    (order.place, order.distance_km) = (order.place.or(other.place), order.distance_km.or(other.distance_km));
    if order.pay.or(order.tip).is_none() || order.currency == other.currency {
        (order.pay, order.tip, order.currency) =
            (order.pay.or(other.pay), order.tip.or(other.tip), other.currency);
    }
}

/// How many orders, payments and times online two records have in common, to the second and as they were written,
/// whoever they are said to be of.
pub fn shared_lines(one: &Record, other: &Record) -> usize {
    let moments: HashSet<_> = one.orders.iter().map(Order::moments).collect();
    let payments: HashSet<_> = one.payments.iter().filter(|payment| payment.at.is_some()).collect();
    let online: HashSet<_> = one.online.iter().map(|online| (online.span.start, online.span.end)).collect();
    other.orders.iter().filter(|order| moments.contains(&order.moments())).count()
        + other.payments.iter().filter(|payment| payments.contains(payment)).count()
        + other.online.iter().filter(|it| online.contains(&(it.span.start, it.span.end))).count()
}
