//! Sets fares against hours, costs and a wage. Only the days count of which both the pay and the hours are known.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use rust_decimal::Decimal;
use rust_decimal::prelude::FromPrimitive;
use serde::{Deserialize, Serialize};

use super::{Dossier, Filter, Stage, Stages, Sums};

/// What staff have entered. Nothing here has a legal default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PayTerms {
    /// For an hour.
    pub wage: Option<Decimal>,
    /// What a kilometre costs the courier.
    pub cost_per_km: Option<Decimal>,
    /// The currency of those two. Without one they hold only if all pay is in one currency.
    pub currency: Option<String>,
    /// The stages that staff count as unpaid.
    pub unpaid: BTreeSet<Stage>,
}

/// Fares against one kind of hours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Basis {
    /// The hours of the days that count.
    pub hours: Decimal,
    /// Their fares, without tips, tax or other lines.
    pub fares: Decimal,
    /// Their distance at the cost of a kilometre, if that is given.
    pub costs: Option<Decimal>,
    /// What couriers lack to have earned the wage for those hours after costs, if a wage is given. A courier's good
    /// day makes up for their bad one, but not for another courier's.
    pub shortfall: Option<Decimal>,
}

/// What was earned in one currency.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Earnings {
    /// For each hour on duty. It is `None` if no day says how long that was.
    pub on_duty: Option<Basis>,
    /// For each hour on a completed order. It is `None` if no day says when those were accepted.
    pub on_order: Option<Basis>,
    /// The wage, if it holds for this currency.
    pub wage: Option<Decimal>,
    /// How the time of the days that count divides, as far as that is known.
    pub stages: Stages,
    /// The seconds of the stages that staff count as unpaid.
    pub unpaid_s: f64,
    /// Those at the wage.
    pub unpaid_at_wage: Option<Decimal>,
    /// The completed orders of the days that count.
    pub orders: usize,
    /// Those of them for which no cost is counted, since no distance is known.
    pub without_distance: usize,
}

/// One day of one courier.
#[derive(Clone, Debug, PartialEq)]
pub struct PaidDay {
    /// On the courier's clock.
    pub day: Date,
    /// All that is known of it.
    pub sums: Sums,
    /// Its currency and earnings, if its pay is known.
    pub pay: Option<(Option<String>, Earnings)>,
}

impl Basis {
    /// The fares for each hour.
    pub fn hourly(&self) -> Option<Decimal> {
        self.fares.checked_div(self.hours)
    }

    /// The same after costs.
    pub fn hourly_after_costs(&self) -> Option<Decimal> {
        (self.fares - self.costs?).checked_div(self.hours)
    }

    fn add(sum: &mut Option<Self>, more: Option<Self>) {
        let (Some(sum), Some(more)) = (sum.as_mut(), more) else {
            *sum = sum.or(more);
            return;
        };
        let plus = |a: Option<Decimal>, b: Option<Decimal>| Some(a? + b?);
        *sum = Self {
            hours: sum.hours + more.hours,
            fares: sum.fares + more.fares,
            costs: plus(sum.costs, more.costs),
            shortfall: plus(sum.shortfall, more.shortfall),
        };
    }
}

impl Earnings {
    /// A day's shortfall is negative if it paid more than the wage.
    fn of_day(sums: &Sums, fares: Decimal, terms: Option<&PayTerms>, unpaid: &BTreeSet<Stage>) -> Self {
        let (wage, has_distances) = (terms.and_then(|it| it.wage), sums.without_distance < sums.orders);
        let km = if has_distances { sums.recorded_km } else { sums.phone_km };
        let costs = terms.and_then(|it| it.cost_per_km).map(|cost| cost * exact(km));
        let basis = |seconds: f64| {
            let hours = exact(seconds) / Decimal::from(3600);
            let shortfall = wage.map(|wage| wage * hours - fares + costs.unwrap_or_default());
            Basis { hours, fares, costs, shortfall }
        };
        let mut stages = sums.stages;
        // Where the platform does not say when its app was on, the phone says what lay between the orders.
        if sums.online_s == 0.0 && sums.orders > 0 {
            stages[Stage::WithoutOrder] = sums.unrecorded_s;
        }
        let on_duty = (sums.online_s > 0.0 || stages[Stage::WithoutOrder] > 0.0 || stages.total_s() == 0.0)
            .then(|| basis(stages.total_s()));
        let knows_acceptance = sums.without_acceptance == 0;
        if !knows_acceptance {
            stages[Stage::WithoutOrder] = 0.0;
        }
        let unpaid_s = unpaid.iter().map(|&stage| stages[stage]).sum();
        Self {
            on_duty,
            on_order: knows_acceptance.then(|| basis(stages.on_order_s())),
            unpaid_at_wage: wage.map(|wage| at_wage(unpaid_s, wage)),
            orders: sums.orders,
            without_distance: if has_distances || sums.phone_km == 0.0 { sums.without_distance } else { 0 },
            wage,
            stages,
            unpaid_s,
        }
    }

    fn add(&mut self, more: &Self) {
        Basis::add(&mut self.on_duty, more.on_duty);
        Basis::add(&mut self.on_order, more.on_order);
        for stage in Stage::ALL {
            self.stages[stage] += more.stages[stage];
        }
        self.wage = more.wage;
        self.unpaid_s += more.unpaid_s;
        self.unpaid_at_wage =
            more.unpaid_at_wage.map(|value| value + self.unpaid_at_wage.unwrap_or_default());
        self.orders += more.orders;
        self.without_distance += more.without_distance;
    }

    /// The sums over some couriers' days, by currency.
    pub fn of(couriers: &BTreeMap<&str, Vec<PaidDay>>) -> BTreeMap<Option<String>, Self> {
        let mut all = BTreeMap::<_, Self>::new();
        for days in couriers.values() {
            let mut own = BTreeMap::<_, Self>::new();
            for (currency, earnings) in days.iter().filter_map(|day| day.pay.as_ref()) {
                own.entry(currency).or_default().add(earnings);
            }
            for (currency, mut earnings) in own {
                for basis in [&mut earnings.on_duty, &mut earnings.on_order] {
                    *basis = basis.filter(|basis| !basis.hours.is_zero()).map(|basis| Basis {
                        shortfall: basis.shortfall.map(|lack| lack.max(Decimal::ZERO)),
                        ..basis
                    });
                }
                all.entry(currency.clone()).or_default().add(&earnings);
            }
        }
        all
    }
}

impl Dossier {
    /// Each courier's days, with their pay where that is known.
    pub fn paid_days(&self, filter: &Filter, terms: &PayTerms) -> BTreeMap<&str, Vec<PaidDay>> {
        let (mut couriers, mut currencies) = (BTreeMap::<_, Vec<_>>::new(), BTreeSet::new());
        for ((courier, day), sums) in self.days(filter) {
            currencies.extend(sums.money.keys().cloned());
            couriers.entry(courier).or_default().push(PaidDay { day, sums, pay: None });
        }
        let holds_for = |currency: &Option<String>| match (&terms.currency, currency) {
            (Some(entered), Some(paid)) => entered == paid,
            _ => currencies.len() == 1,
        };
        for days in couriers.values_mut() {
            let is_paid_work = |day: &PaidDay| day.sums.orders > 0 && day.sums.without_pay == 0;
            let Some((first, last)) =
                days.iter().position(is_paid_work).zip(days.iter().rposition(is_paid_work))
            else {
                continue;
            };
            // The last fares may be booked after midnight.
            let goes_on = days.get(last + 1).is_some_and(|next| {
                next.sums.orders == 0 && next.day.yesterday().is_ok_and(|day| day == days[last].day)
            });
            // A day with no order counts between the paid ones. Beyond them it does only if the app saw none either,
            // since the orders may be missing from the record.
            let had_none = |day: &&PaidDay| {
                day.sums.stages.total_s() <= day.sums.stages[Stage::WithoutOrder]
                    && day.sums.money.is_empty()
                    && day.sums.orders == 0
            };
            let (first, last) = (
                first - days[..first].iter().rev().take_while(had_none).count(),
                last + usize::from(goes_on),
            );
            let last = last + days[last + 1..].iter().take_while(had_none).count();
            let mut currency =
                days[first..].iter().find_map(|day| day.sums.money.keys().next().cloned()).flatten();
            for PaidDay { sums, pay, .. } in &mut days[first..=last] {
                if sums.has_records() && sums.without_pay == 0 && sums.money.len() <= 1 {
                    currency = sums.money.keys().next().cloned().unwrap_or(currency);
                    let fares = sums.sole_money().map(|(_, money)| money.fares).unwrap_or_default();
                    let own_terms = holds_for(&currency).then_some(terms);
                    *pay = Some((currency.clone(), Earnings::of_day(sums, fares, own_terms, &terms.unpaid)));
                }
            }
        }
        couriers
    }
}

/// What so many seconds come to at a wage for an hour.
pub fn at_wage(seconds: f64, wage: Decimal) -> Decimal {
    wage * exact(seconds) / Decimal::from(3600)
}

/// Seconds and kilometres are known to a thousandth at best.
fn exact(amount: f64) -> Decimal {
    Decimal::from_f64(amount).unwrap_or_default().round_dp(3)
}
