//! Pay, against hours, costs and a wage.

use std::collections::BTreeMap;

use doorstep_analytics::Part;
use doorstep_analytics::dossier::{Basis, Earnings, Money, PayTerms, Stage, Sums, at_wage};
use doorstep_words::amounts::hours;
use doorstep_words::{Language, Text, say, text};
use maud::{Markup, html};
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

use super::{cash, or_dash, stage_name};
use crate::figures::{Measured, name};
use crate::sheet::{counts, table};
use crate::text::rich;

pub(crate) fn pay(
    language: Language,
    sums: &Sums,
    earnings: &BTreeMap<Option<String>, Earnings>,
    terms: &PayTerms,
) -> Markup {
    let counted: usize = earnings.values().map(|earnings| earnings.orders).sum();
    html! {
        @for (currency, money) in &sums.money {
            section {
                h2 { (currency.as_ref().map_or_else(|| say!(language, pay_title), |currency| say!(language, pay_title_in, currency))) }
                (counts(language, &lines(money, currency.as_deref())))
                @if let Some(earnings) = earnings.get(currency) { (rates(language, earnings, currency.as_deref(), terms)) }
                p.aside {
                    @if counted < sums.orders { (say!(language, pay_left_out, count = sums.orders - counted)) " " }
                    (say!(language, pay_method))
                }
            }
        }
    }
}

fn lines(money: &Money, currency: Option<&str>) -> Vec<(Text, Text)> {
    let usual = [(text!(column_fares), money.fares), (text!(column_tips), money.tips)];
    let tax = (!money.tax.is_zero()).then(|| (text!(column_tax), money.tax));
    let other = money.other.iter().map(|(word, &sum)| {
        (if word.is_empty() { text!(pay_no_category) } else { text!(pay_other, category = word) }, sum)
    });
    usual.into_iter().chain(tax).chain(other).map(|(name, sum)| (name, cash(sum, currency))).collect()
}

fn rates(language: Language, earnings: &Earnings, currency: Option<&str>, terms: &PayTerms) -> Markup {
    let bases = [(text!(pay_on_duty), earnings.on_duty), (text!(pay_on_order), earnings.on_order)];
    let bases: Vec<_> = bases.into_iter().filter_map(|(name, basis)| Some((name, basis?))).collect();
    let row = |name: Text, value: &dyn Fn(&Basis) -> Option<Text>| {
        let values: Vec<_> = bases.iter().map(|(_, basis)| value(basis)).collect();
        values
            .iter()
            .any(Option::is_some)
            .then(|| [name].into_iter().chain(values.into_iter().map(or_dash)).collect())
    };
    let money = |amount: Option<Decimal>| amount.map(|amount| cash(amount, currency));
    let rows = [
        row(text!(report_hours), &|it| Some(hours(3600.0 * it.hours.to_f64()?))),
        row(text!(column_fares), &|it| money(Some(it.fares))),
        row(text!(pay_hourly), &|it| money(it.hourly())),
        row(text!(pay_costs, rate = rate(terms.cost_per_km, currency)), &|it| money(it.costs)),
        row(text!(pay_after_costs), &|it| money(it.hourly_after_costs())),
        row(text!(pay_shortfall, wage = rate(earnings.wage, currency)), &|it| {
            money(it.shortfall).map(Text::strong)
        }),
    ];
    let parts =
        Text::joined(Stage::ALL.into_iter().filter(|it| terms.unpaid.contains(it)).map(stage_name), "; ");
    let unpaid = Text::strong(hours(earnings.unpaid_s));
    html! {
        @if !bases.is_empty() {
            (table(language, [text!(report_counting)].into_iter().chain(bases.iter().map(|(name, _)| name.clone())), rows.into_iter().flatten()))
        }
        p {
            @if terms.unpaid.is_empty() { (say!(language, pay_no_choice)) } @else {
                (rich(language, &text!(pay_choice, parts, hours = unpaid)))
                @if let Some(value) = money(earnings.unpaid_at_wage) { " " (rich(language, &text!(pay_at_wage, amount = Text::strong(value)))) }
            }
            @if earnings.wage.is_none() { " " (say!(language, pay_no_wage)) }
            @if earnings.on_duty.is_none() { " " (say!(language, pay_no_duty)) }
            @if terms.cost_per_km.is_some() && earnings.without_distance > 0 { " " (say!(language, pay_no_distance, count = earnings.without_distance)) }
        }
    }
}

/// A rate as staff entered it, which may have more decimals than cents.
fn rate(amount: Option<Decimal>, currency: Option<&str>) -> Text {
    let amount = amount.unwrap_or_default().normalize();
    doorstep_words::amounts::money_with(
        amount.to_f64().unwrap_or(f64::NAN),
        amount.scale().max(2) as u8,
        currency,
    )
}

/// The waiting that staff count as unpaid, as the phones measured it.
pub(crate) fn unpaid_by_phone(
    language: Language,
    measured: &Measured,
    terms: &PayTerms,
    paid_in: Option<&str>,
) -> Markup {
    let parts = [(Stage::AtRestaurant, Part::AtRestaurant), (Stage::WithoutOrder, Part::Idle)];
    let parts: Vec<_> =
        parts.into_iter().filter(|(stage, _)| terms.unpaid.contains(stage)).map(|(_, part)| part).collect();
    let (seconds, currency) = (measured.best().hours.seconds, terms.currency.as_deref().or(paid_in));
    let row = |&part: &Part| {
        let value = |seconds: f64| Some(cash(at_wage(seconds, terms.wage?), currency));
        let ends = measured
            .estimate
            .map(|it| [it.intervals[part].low, it.intervals[part].high].map(|end| end * seconds.total()));
        let range = ends.and_then(|[low, high]| Some(text!(range, low = value(low)?, high = value(high)?)));
        vec![name(part), hours(seconds[part]), or_dash(value(seconds[part])), or_dash(range)]
    };
    html! {
        @if !parts.is_empty() {
            section {
                h2 { (say!(language, unpaid_title)) }
                (table(language, [text!(unpaid_choice), text!(report_hours), terms.wage.map_or_else(|| text!(pay_wage), |wage| text!(unpaid_at_wage, wage = rate(Some(wage), currency))), text!(column_interval)], parts.iter().map(row)))
                p.aside {
                    @if measured.estimate.is_none() { (say!(language, unpaid_is_a_guess)) " " }
                    (say!(language, unpaid_method))
                }
            }
        }
    }
}
