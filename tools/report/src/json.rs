//! The report for programs. What is not known is `null`.

use doorstep_analytics::dossier::{Basis, Earnings, Money, Stage, Sums};
use doorstep_analytics::{Interval, Part};
use doorstep_pages::figures::Measured;
use rust_decimal::Decimal;
use serde_json::{Map, Value, json};

use crate::Counted;

const PARTS: [(&str, Part); 4] = [
    ("at_restaurant", Part::AtRestaurant),
    ("idle", Part::Idle),
    ("working", Part::Working),
    ("unknown", Part::Unknown),
];

/// The last digits of a sum depend on the computer, and a seal is verified on another.
pub(crate) fn rounded(number: f64) -> f64 {
    (number * 1e6).round() / 1e6 + 0.0
}

fn hours(seconds: f64) -> f64 {
    rounded(seconds / 3600.0)
}

/// By way of its digits, so that it is written as exactly that decimal.
fn amount(amount: Decimal) -> Option<f64> {
    amount.round_dp(6).to_string().parse().ok()
}

impl Counted {
    /// As `docs/dossier.md` describes it.
    pub fn json(&self) -> Value {
        let (report, measured) = (&self.report, self.report.measured.as_ref());
        let by_part = |value: &dyn Fn(Part) -> Value| {
            Map::from_iter(PARTS.map(|(key, part)| (key.into(), value(part))))
        };
        let share = |part: Part, interval: fn(&Measured, Part) -> Option<Interval>| {
            let interval = measured.and_then(|measured| interval(measured, part));
            json!({
                "value": measured.map(|it| rounded(it.best().hours.shares()[part])),
                "low": interval.map(|it| rounded(it.low)),
                "high": interval.map(|it| rounded(it.high)),
            })
        };
        let (by_platform_s, by_phone_s) = report.clocks.totals_s();
        json!({
            "corrected": measured.is_some_and(|it| it.estimate.is_some()),
            "simulated": report.simulated,
            "shifts": self.shifts.len(),
            "checked_shifts": measured.map_or(0, |it| it.checked.hours.shifts),
            "left_out_shifts": self.left_out.len(),
            "couriers": measured.map_or(0, |it| it.all.couriers),
            "on_duty_h": measured.map(|it| hours(it.best().hours.on_duty_s())),
            "model": measured.map(|it| &it.model),
            "shares": by_part(&|part| share(part, |it, part| Some(it.estimate?.intervals[part]))),
            "other_couriers": by_part(&|part| share(part, Measured::among_others)),
            "audit": {
                "draws": self.progress.draws,
                "checked": self.progress.checked,
                "skipped": self.progress.open.len() + self.progress.gone,
                "more_shifts": self.progress.more,
            },
            "records": records(&report.recorded.clone().unwrap_or_default()),
            "clocks": (!report.clocks.waits_s.is_empty()).then(|| json!({
                "pickups": report.clocks.waits_s.len(),
                "platform_wait_h": hours(by_platform_s),
                "phone_wait_h": hours(by_phone_s),
                "unrecorded_h": report.recorded.as_ref().map(|sums| hours(sums.unrecorded_s)),
            })),
            "terms": report.terms,
            "pay": report.earnings.iter().map(|(currency, it)| earnings(currency.as_deref(), it)).collect::<Vec<_>>(),
        })
    }
}

fn records(sums: &Sums) -> Value {
    let (sole, is_online) = (sums.sole_money(), sums.online_s > 0.0);
    let money = |(currency, money): (&Option<String>, &Money)| {
        let other: Map<_, _> =
            money.other.iter().map(|(word, sum)| (word.clone(), json!(amount(*sum)))).collect();
        json!({"currency": currency, "fares": amount(money.fares), "tips": amount(money.tips), "tax": amount(money.tax), "other": other})
    };
    json!({
        "orders": sums.orders,
        "uncompleted_orders": sums.uncompleted,
        "fares": sole.map(|(_, money)| amount(money.fares)),
        "tips": sole.map(|(_, money)| amount(money.tips)),
        "tax": sole.map(|(_, money)| amount(money.tax)),
        "currency": sole.map(|(currency, _)| currency),
        "by_currency": sums.money.iter().map(money).collect::<Vec<_>>(),
        "online_h": is_online.then(|| hours(sums.online_s)),
        "on_order_h": sums.on_order_s().map(hours),
        "without_order_h": is_online.then(|| hours(sums.stages[Stage::WithoutOrder])),
        "at_restaurant_h": (!sums.waits_s.is_empty()).then(|| hours(sums.stages[Stage::AtRestaurant])),
    })
}

fn earnings(currency: Option<&str>, earnings: &Earnings) -> Value {
    let basis = |basis: Basis| {
        json!({
            "hours": amount(basis.hours),
            "fares": amount(basis.fares),
            "costs": basis.costs.map(amount),
            "hourly": basis.hourly().map(amount),
            "hourly_after_costs": basis.hourly_after_costs().map(amount),
            "shortfall": basis.shortfall.map(amount),
        })
    };
    json!({
        "currency": currency,
        "orders": earnings.orders,
        "on_duty": earnings.on_duty.map(basis),
        "on_order": earnings.on_order.map(basis),
        "unpaid_h": hours(earnings.unpaid_s),
        "unpaid_at_wage": earnings.unpaid_at_wage.map(amount),
    })
}
