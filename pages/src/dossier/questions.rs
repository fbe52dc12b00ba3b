//! The page on which staff filter a folder's work, break it down, and compare two periods.

use doorstep_analytics::dossier::{Dimension, Dossier, Filter, Group, PayTerms};
use doorstep_words::{DayStyle, Language, Text, say, text};
use jiff::civil::Date;
use maud::{Markup, html};

use super::answers;
use crate::sheet;
use crate::text::visible;

/// With more restaurants, the rest can still be typed.
const MOST_SUGGESTIONS: usize = 2000;

/// What the page's form asks.
#[derive(Clone, Debug)]
pub struct Question {
    /// Which work.
    pub filter: Filter,
    /// What it is broken down by.
    pub by: Dimension,
    /// The first day of the later period, if two are compared.
    pub change: Option<Date>,
}

fn key(dimension: Dimension) -> String {
    format!("{dimension:?}").to_lowercase()
}

pub(super) fn dimension_name(dimension: Dimension) -> Text {
    match dimension {
        Dimension::Day => text!(column_day),
        Dimension::Week => text!(dimension_week),
        Dimension::Month => text!(dimension_month),
        Dimension::Courier => text!(courier),
        Dimension::Platform => text!(platform),
        Dimension::Vehicle => text!(vehicle),
        Dimension::Weekday => text!(dimension_weekday),
        Dimension::Hour => text!(dimension_hour),
        Dimension::Restaurant => text!(label_restaurant),
    }
}

pub(crate) fn weekday(days_since_monday: u8) -> Text {
    // Any Monday will do to name the days.
    Text::Day {
        day: jiff::civil::date(2024, 1, 1 + days_since_monday.min(6) as i8),
        style: DayStyle::Weekday,
    }
}

impl Question {
    /// From the fields of the form. One that is empty asks for nothing.
    ///
    /// # Errors
    /// If a field holds what it cannot. An answer without that filter would be taken for one with it.
    pub fn of(field: &dyn Fn(&str) -> Option<String>) -> Result<Self, Text> {
        fn parsed<T: std::str::FromStr>(
            written: Option<String>,
            fits: impl Fn(&T) -> bool,
        ) -> Result<Option<T>, Text> {
            let parse = |written: String| {
                written.parse().ok().filter(fits).ok_or_else(|| text!(question_bad_field, written))
            };
            written.map(parse).transpose()
        }
        let field =
            |name: &str| field(name).map(|value| value.trim().to_owned()).filter(|value| !value.is_empty());
        let day = |name| parsed::<Date>(field(name), |_| true);
        let hour = |name| parsed::<u8>(field(name), |&hour| hour < 24);
        let filter = Filter {
            from: day("from")?,
            to: day("to")?,
            courier: field("courier").map(|name| name.to_lowercase()),
            platform: field("platform"),
            vehicle: field("vehicle"),
            weekday: parsed(field("weekday"), |&days| days < 7)?,
            from_hour: hour("from_hour")?,
            to_hour: hour("to_hour")?,
            restaurant: field("restaurant"),
        };
        let by =
            Dimension::ALL.into_iter().find(|&it| Some(key(it)) == field("by")).unwrap_or(Dimension::Weekday);
        Ok(Self { filter, by, change: day("change")? })
    }

    fn form(&self, language: Language, dossier: &Dossier) -> Markup {
        let Self { filter, by, change } = self;
        let menu = |name: &str, label: Text, chosen: Option<String>, offered: Vec<(String, Text)>| {
            html! {
                label { (language.say(&label)) select name=(name) {
                    @if name != "by" { option value="" { (say!(language, overview_all)) } }
                    @if let Some(chosen) = chosen.as_ref().filter(|it| offered.iter().all(|(value, _)| value != *it)) { option selected { (visible(chosen)) } }
                    @for (value, text) in offered { option value=(value) selected[Some(&value) == chosen.as_ref()] { (visible(&language.say(&text))) } }
                } }
            }
        };
        let names =
            |dimension| dossier.names(dimension).into_iter().map(|name| (name.into(), name.into())).collect();
        let numbers =
            |count: u8, name: fn(u8) -> Text| (0..count).map(|it| (it.to_string(), name(it))).collect();
        let number = |chosen: Option<u8>| chosen.map(|it| it.to_string());
        let date = |name: &str, label: Text, day: Option<Date>| {
            html! {
                label { (language.say(&label)) input type="date" name=(name) value=[day]; }
            }
        };
        html! {
            form.filters action="questions" autocomplete="off" {
                (date("from", text!(question_from), filter.from))
                (date("to", text!(question_to), filter.to))
                (menu("courier", text!(courier), filter.courier.clone(), names(Dimension::Courier)))
                (menu("platform", text!(platform), filter.platform.clone(), names(Dimension::Platform)))
                (menu("vehicle", text!(vehicle), filter.vehicle.clone(), names(Dimension::Vehicle)))
                (menu("weekday", text!(dimension_weekday), number(filter.weekday), numbers(7, weekday)))
                (menu("from_hour", text!(question_from_hour), number(filter.from_hour), numbers(24, |it| format!("{it:02}:00").into())))
                (menu("to_hour", text!(question_to_hour), number(filter.to_hour), numbers(24, |it| format!("{it:02}:59").into())))
                label { (say!(language, label_restaurant)) input name="restaurant" list="restaurants" value=[&filter.restaurant]; }
                datalist #restaurants { @for name in dossier.names(Dimension::Restaurant).into_iter().take(MOST_SUGGESTIONS) { option value=(name) {} } }
                (menu("by", text!(question_by), Some(key(*by)), Dimension::ALL.map(|it| (key(it), dimension_name(it))).into()))
                (date("change", text!(question_change), *change))
                button { (say!(language, overview_show)) }
            }
        }
    }

    fn statement_button(&self, language: Language) -> Markup {
        html! {
            @if let Some(courier) = &self.filter.courier {
                form.filters action="statement" target="_blank" {
                    input type="hidden" name="courier" value=(courier);
                    input type="hidden" name="from" value=[self.filter.from];
                    input type="hidden" name="to" value=[self.filter.to];
                    button.quiet { (say!(language, statement_title, courier = visible(courier))) }
                }
            }
        }
    }

    /// What a row of the answer is called.
    pub(super) fn name_of(&self, group: &Group) -> Text {
        match (group, self.by) {
            (Group::Day(day), Dimension::Month) => day.strftime("%Y-%m").to_string().into(),
            (Group::Day(day), _) => (*day).into(),
            (Group::Number(days), Dimension::Weekday) => weekday(*days),
            (Group::Number(hour), _) => format!("{hour:02}:00").into(),
            (Group::Name(name), _) => name.into(),
            (Group::Unknown, _) => text!(unknown),
        }
    }
}

/// The whole page, in a language.
pub fn questions(
    language: Language,
    dossier: &Dossier,
    question: &Question,
    terms: &PayTerms,
    simulated: bool,
) -> String {
    let body = html! {
        @if simulated { (sheet::simulated_banner(language)) }
        section { (question.form(language, dossier)) (question.statement_button(language)) }
        (answers::all(language, dossier, question, terms))
    };
    sheet::page(language, &say!(language, question_title), &sheet::way_back(language), &body, &[sheet::FORMS])
}
