//! One courier's days, hours and pay, for A4.

use std::collections::BTreeMap;

use doorstep_analytics::dossier::{Earnings, PaidDay, PayTerms, Stage, Sums};
use doorstep_core::Label;
use doorstep_words::amounts::length;
use doorstep_words::{DayStyle, Language, Text, say, text};
use jiff::civil::DateTime;
use maud::{Markup, html};

use super::{cash, in_each_currency, or_dash, pay, share_of};
use crate::sheet::{self, table};

/// What a statement shows.
#[derive(Clone, Debug)]
pub struct Statement {
    /// The pseudonym.
    pub courier: String,
    /// In time order.
    pub days: Vec<PaidDay>,
    /// Their sum.
    pub total: Sums,
    /// By currency.
    pub earnings: BTreeMap<Option<String>, Earnings>,
    /// What those are set against.
    pub terms: PayTerms,
    /// Each visit that a phone saw, in time order.
    pub vouchers: Vec<Voucher>,
    /// When it was added up.
    pub written: DateTime,
    /// Whether the shifts or the records are simulated.
    pub simulated: bool,
}

/// A visit, and who vouches for its label.
#[derive(Clone, Debug)]
pub struct Voucher {
    /// On the courier's clock.
    pub start: DateTime,
    /// Its length.
    pub seconds: f64,
    /// A pickup or a hand-over.
    pub label: Label,
    /// Who or what says so.
    pub by: Text,
}

/// `2:05` for two hours and five minutes.
fn clock_time(seconds: f64) -> Text {
    let minutes = (seconds / 60.0).round() as u64;
    or_dash((seconds > 0.0).then(|| format!("{}:{:02}", minutes / 60, minutes % 60).into()))
}

impl Statement {
    /// The whole page, in a language.
    pub fn html(&self, language: Language) -> String {
        let body = html! {
            @if self.simulated { (sheet::simulated_banner(language)) }
            (pay(language, &self.total, &self.earnings, &self.terms))
            @if self.total.has_records() { (self.by_the_records(language)) }
            @if self.total.phone.total() > 0.0 { (self.by_the_phone(language)) (self.visits(language)) }
        };
        let days = self.days.first().zip(self.days.last()).map(|(first, last)| (first.day, last.day));
        let title = say!(language, statement_title, courier = crate::text::visible(&self.courier));
        sheet::page(language, &title, &sheet::period(language, days, self.written), &body, &[])
    }

    /// A row for each day that has something, and one for all.
    fn rows(&self, has: fn(&Sums) -> bool) -> impl Iterator<Item = (Text, &Sums, Option<&PaidDay>)> {
        let named = |day: &PaidDay| {
            Text::joined(
                [DayStyle::Weekday, DayStyle::Long].map(|style| Text::Day { day: day.day, style }),
                " ",
            )
        };
        let days = self
            .days
            .iter()
            .filter(move |day| has(&day.sums))
            .map(move |day| (named(day), &day.sums, Some(day)));
        days.chain([(Text::strong(text!(statement_total)), &self.total, None)])
    }

    fn by_the_records(&self, language: Language) -> Markup {
        let shortfall = |currency: &Option<String>, earnings: &Earnings| {
            Some(cash(earnings.on_duty.or(earnings.on_order)?.shortfall?, currency.as_deref()))
        };
        let rows = self.rows(Sums::has_records).map(|(name, sums, day)| {
            let lack = day
                .and_then(|day| day.pay.as_ref())
                .and_then(|(currency, earnings)| shortfall(currency, earnings));
            vec![
                name,
                clock_time(sums.online_s),
                clock_time(sums.on_order_s().unwrap_or_default()),
                sums.orders.into(),
                clock_time(sums.stages[Stage::AtRestaurant]),
                in_each_currency(sums, |money| money.fares),
                in_each_currency(sums, |money| money.tips),
                if day.is_some() { or_dash(lack) } else { "".into() },
            ]
        });
        let headings = [
            text!(column_day),
            text!(column_online),
            text!(column_on_order),
            text!(column_orders),
            text!(waiting_at_restaurants),
            text!(column_fares),
            text!(column_tips),
            text!(column_shortfall),
        ];
        html! {
            section.long {
                h2 { (say!(language, by_the_platform)) }
                (table(language, headings, rows))
                p.aside { (say!(language, statement_shortfall_help)) }
            }
        }
    }

    fn by_the_phone(&self, language: Language) -> Markup {
        let rows = self.rows(|sums| sums.phone.total() > 0.0).map(|(name, sums, _)| {
            let times = [sums.phone.total(), sums.phone.at_restaurant, sums.phone.idle, sums.phone.unknown]
                .map(clock_time);
            let counts = [sums.visits_s.len().into(), share_of(sums.checked_s, sums.phone.total())];
            [name].into_iter().chain(times).chain(counts).collect()
        });
        let headings = [
            text!(column_day),
            text!(figures_hours_on_duty),
            text!(waiting_at_restaurants),
            text!(waiting_between_orders),
            text!(unknown),
            text!(column_pickups),
            text!(column_checked),
        ];
        html! {
            section.long {
                h2 { (say!(language, by_the_phone)) }
                (table(language, headings, rows))
                p.aside { (say!(language, answers_unchecked)) }
            }
        }
    }

    fn visits(&self, language: Language) -> Markup {
        html! {
            section.long {
                h2 { (say!(language, statement_vouchers)) }
                div.columns {
                    @for day in self.vouchers.chunk_by(|a, b| a.start.date() == b.start.date()) {
                        h3 { (language.say(&day[0].start.date().into())) }
                        @for visit in day {
                            p { (say!(language, statement_visit, time = visit.start.strftime("%H:%M").to_string(), label = visit.label, length = length(visit.seconds), by = &visit.by)) }
                        }
                    }
                }
            }
        }
    }
}
