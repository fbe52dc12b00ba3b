//! The answers to a question, each as a table with a bar in every row.

use doorstep_analytics::Part;
use doorstep_analytics::dossier::{
    Change, Dimension, Dossier, Earnings, FEWEST_DAYS, Measure, PayTerms, Stage, Sums,
};
use doorstep_words::amounts::{hours, length, percent};
use doorstep_words::{Language, Text, say, text};
use jiff::civil::Date;
use maud::{Markup, html};

use super::questions::dimension_name;
use super::{Question, hours_if_any, in_each_currency, median_length, or_dash, pay, share_of, stage_name};
use crate::figures::{class, name};
use crate::sheet::table;
use crate::text::rich;

const MOST_ROWS: usize = 400;

/// A row's cells, and the lengths of its bar's parts, each with the class of its colour.
type Row = (Vec<Text>, Vec<(&'static str, f64)>);

pub(super) fn all(language: Language, dossier: &Dossier, question: &Question, terms: &PayTerms) -> Markup {
    let Question { filter, by, change } = question;
    let (total, groups) = (dossier.total(filter), dossier.breakdown(filter, *by));
    let mut groups: Vec<_> = groups.iter().map(|(group, sums)| (question.name_of(group), sums)).collect();
    if *by == Dimension::Restaurant {
        let waited_s = |sums: &Sums| sums.phone.at_restaurant.max(sums.stages[Stage::AtRestaurant]) as u64;
        groups.sort_by_key(|(_, sums)| std::cmp::Reverse(waited_s(sums)));
    }
    let is_cut = groups.len() > MOST_ROWS;
    groups.truncate(MOST_ROWS);
    groups.push((Text::strong(text!(statement_total)), &total));
    let is_of_restaurants = *by == Dimension::Restaurant || filter.restaurant.is_some();
    // A platform's payments are tied to no order, so they can only be told apart by their day.
    let is_of_whole_days = filter.from_hour.or(filter.to_hour).is_none()
        && filter.vehicle.is_none()
        && filter.restaurant.is_none();
    html! {
        @if total.phone.total() == 0.0 && !total.has_records() { section { p.lead { (say!(language, answers_nothing)) } } }
        @if let Some(date) = *change { (changes(language, &dossier.changes(filter, date), date, &total)) }
        @if total.phone.total() > 0.0 { (by_the_phone(language, *by, &groups, is_of_restaurants)) }
        @if total.has_records() { (by_the_records(language, *by, &groups, is_of_restaurants)) }
        @if is_cut { p.warning { (say!(language, answers_cut, count = MOST_ROWS)) } }
        @if is_of_whole_days { (pay(language, &total, &Earnings::of(&dossier.paid_days(filter, terms)), terms)) }
    }
}

fn by_the_phone(
    language: Language,
    by: Dimension,
    groups: &[(Text, &Sums)],
    is_of_restaurants: bool,
) -> Markup {
    let row = |(group, sums): &(Text, &Sums)| {
        let (phone, waits) = (sums.phone, [sums.visits_s.len().into(), median_length(&sums.visits_s)]);
        let (cells, bar) = if is_of_restaurants {
            (
                vec![hours(phone.at_restaurant)],
                vec![("restaurant", doorstep_analytics::dossier::median(&sums.visits_s)?)],
            )
        } else {
            let shares = [phone.at_restaurant, phone.idle].map(|seconds| share_of(seconds, phone.total()));
            let bar = [Part::AtRestaurant, Part::Idle, Part::Working, Part::Unknown]
                .map(|it| (class(it), phone[it] / phone.total()));
            ([hours(phone.total())].into_iter().chain(shares).collect(), bar.into())
        };
        let cells = [group.clone()]
            .into_iter()
            .chain(cells)
            .chain(waits)
            .chain([share_of(sums.checked_s, phone.total())]);
        (phone.total() > 0.0).then(|| (cells.collect(), bar))
    };
    let (own, legend) = if is_of_restaurants {
        (vec![text!(column_hours_waited)], vec![("restaurant", text!(column_median_wait))])
    } else {
        let legend =
            [Part::AtRestaurant, Part::Idle, Part::Working, Part::Unknown].map(|it| (class(it), name(it)));
        (vec![text!(figures_hours_on_duty), name(Part::AtRestaurant), name(Part::Idle)], legend.into())
    };
    let headings = [dimension_name(by)].into_iter().chain(own).chain([
        text!(column_pickups),
        text!(column_median_wait),
        text!(column_checked),
    ]);
    html! {
        section.long {
            h2 { (say!(language, by_the_phone)) }
            (chart(language, &legend, headings.collect(), &groups.iter().filter_map(row).collect::<Vec<_>>()))
            p.aside { (say!(language, answers_unchecked)) }
        }
    }
}

fn by_the_records(
    language: Language,
    by: Dimension,
    groups: &[(Text, &Sums)],
    is_of_restaurants: bool,
) -> Markup {
    let row = |(group, sums): &(Text, &Sums)| {
        let cells = [
            group.clone(),
            sums.orders.into(),
            hours_if_any(sums.stages[Stage::AtRestaurant]),
            median_length(&sums.waits_s),
        ];
        let more = [
            or_dash(sums.on_order_s().map(hours)),
            hours_if_any(sums.stages[Stage::WithoutOrder]),
            in_each_currency(sums, |money| money.fares),
        ];
        let bar =
            vec![("restaurant", doorstep_analytics::dossier::median(&sums.waits_s).unwrap_or_default())];
        let is_shown = if is_of_restaurants { sums.orders > 0 } else { sums.has_records() };
        is_shown.then(|| {
            (cells.into_iter().chain(more.into_iter().filter(|_| !is_of_restaurants)).collect(), bar)
        })
    };
    let mut headings =
        vec![dimension_name(by), text!(column_orders), text!(column_hours_waited), text!(column_median_wait)];
    if !is_of_restaurants {
        headings.extend([text!(column_on_order), text!(column_without_order), text!(column_fares)]);
    }
    html! {
        section.long {
            h2 { (say!(language, by_the_platform)) }
            (chart(language, &[("restaurant", text!(column_median_wait))], headings, &groups.iter().filter_map(row).collect::<Vec<_>>()))
        }
    }
}

fn chart(language: Language, legend: &[(&str, Text)], headings: Vec<Text>, rows: &[Row]) -> Markup {
    let longest =
        rows.iter().map(|(_, bar)| bar.iter().map(|part| part.1).sum()).fold(f64::MIN_POSITIVE, f64::max);
    html! {
        p.legend { @for (class, name) in legend { span { span class={ "swatch " (class) } {} (language.say(name)) } } }
        div.scrolls tabindex="0" { table {
            thead { tr { @for heading in headings { th { (language.say(&heading)) } } td {} } }
            tbody { @for (cells, bar) in rows { tr {
                th scope="row" { (rich(language, &cells[0])) }
                @for cell in &cells[1..] { td { (rich(language, cell)) } }
                td.chart-cell aria-hidden="true" { div.bar {
                    @for (class, size) in bar { span class=(class) style={ "width:" (format!("{:.2}%", 100.0 * size / longest)) } {} }
                } }
            } } }
        } }
    }
}

fn changes(language: Language, changes: &[(Measure, Change)], date: Date, total: &Sums) -> Markup {
    let currency = total.sole_money().and_then(|(currency, _)| currency);
    let row = |&(measure, change): &(Measure, Change)| {
        let (title, level): (_, &dyn Fn(f64) -> Text) = match measure {
            Measure::AtRestaurant => {
                (text!(measure_by_phone, what = name(Part::AtRestaurant)), &|it| percent(it, 1))
            }
            Measure::Idle => (text!(measure_by_phone, what = name(Part::Idle)), &|it| percent(it, 1)),
            Measure::Wait => (text!(measure_by_platform, what = text!(column_mean_wait)), &length),
            Measure::WithoutOrder => {
                (text!(measure_by_platform, what = stage_name(Stage::WithoutOrder)), &|it| percent(it, 1))
            }
            Measure::FaresOnOrder => {
                (text!(measure_fares), &|it| doorstep_words::amounts::money(it, currency))
            }
        };
        let signed = |step: f64| {
            let is_a_share = !matches!(measure, Measure::Wait | Measure::FaresOnOrder);
            let size = if is_a_share {
                text!(points, number = Text::decimal(100.0 * step.abs(), 1))
            } else {
                level(step.abs())
            };
            Text::joined([if step < 0.0 { "−".into() } else { "+".into() }, size], "")
        };
        let verdict = match change.interval {
            None => text!(change_too_few),
            Some(_) if change.is_clear() => Text::strong(text!(change_clear)),
            Some(_) => text!(change_unclear),
        };
        let range = change.interval.map(|it| text!(range, low = signed(it.low), high = signed(it.high)));
        vec![
            title,
            change.couriers.into(),
            level(change.before),
            level(change.after),
            signed(change.after - change.before),
            or_dash(range),
            verdict,
        ]
    };
    let headings = [
        text!(report_counting),
        text!(couriers_heading),
        text!(change_before),
        text!(change_after),
        text!(change_size),
        text!(column_interval),
        text!(change_verdict),
    ];
    html! {
        section {
            h2 { (say!(language, change_title, day = date)) }
            @if changes.is_empty() { p { (say!(language, change_nobody)) } } @else {
                (table(language, headings, changes.iter().map(row)))
                p.aside {
                    (say!(language, change_method, days = FEWEST_DAYS))
                    @if total.checked_s < total.phone.total() { " " (say!(language, change_unchecked)) }
                }
            }
        }
    }
}
