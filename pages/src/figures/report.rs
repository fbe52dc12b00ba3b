//! A printable report about a folder. It names no courier and no place.

use std::collections::BTreeMap;

use doorstep_analytics::dossier::{Earnings, PayTerms, Sums};
use doorstep_analytics::{Estimate, FEWEST_FOR_INTERVAL, Figures, Hours, Interval, Part};
use doorstep_words::amounts::{hours, percent};
use doorstep_words::{Language, Text, say, text};
use jiff::civil::{Date, DateTime};
use maud::{Markup, html};

use super::markup::interval;
use super::{couriers_in_brief, headline, method, name};
use crate::dossier::{self, Clocks};
use crate::sheet::{self, table};
use crate::text::rich;

/// What the report shows.
#[derive(Clone, Debug)]
pub struct FolderReport {
    /// What the phones measured, if there is a recording.
    pub measured: Option<Measured>,
    /// What the platforms recorded, if there is a record.
    pub recorded: Option<Sums>,
    /// The one beside the other.
    pub clocks: Clocks,
    /// By currency.
    pub earnings: BTreeMap<Option<String>, Earnings>,
    /// What those are set against.
    pub terms: PayTerms,
    /// The first day of work and the last, where they are known.
    pub days: Option<(Date, Date)>,
    /// When it was added up.
    pub written: DateTime,
    /// Whether the shifts or the records are simulated.
    pub simulated: bool,
    /// What is in doubt in the shifts that count, each with the number of those that it is about.
    pub doubts: Vec<(usize, Text)>,
    /// What was left out, in sentences.
    pub notes: Vec<Text>,
}

/// The figures of the recorded shifts.
#[derive(Clone, Debug)]
pub struct Measured {
    /// Every shift that counts, as its labels have it.
    pub all: Figures,
    /// Those of them that are checked.
    pub checked: Figures,
    /// Those that a record has checked.
    pub by_record: Hours,
    /// What happened in all of them, if enough is known of the model's errors.
    pub estimate: Option<Estimate>,
    /// What a reader must know of the audit.
    pub audit: Vec<Text>,
    /// The id of the model that labelled the unchecked shifts.
    pub model: String,
}

impl Measured {
    /// The figures, corrected if they can be.
    pub fn best(&self) -> Figures {
        let seconds = self.estimate.map_or(self.all.hours.seconds, |estimate| estimate.seconds);
        Figures { hours: Hours { seconds, ..self.all.hours }, ..self.all }
    }

    /// Where a share lies among other couriers like these.
    pub fn among_others(&self, part: Part) -> Option<Interval> {
        Some(self.estimate?.among_others(part, self.all.margins?[part]))
    }

    /// How far the figures can be trusted, in sentences.
    pub fn standing(&self) -> Text {
        let standing = match self.estimate {
            _ if self.checked.hours.shifts == self.all.hours.shifts => text!(report_is_checked),
            Some(_) => text!(report_is_corrected),
            None => text!(report_is_a_guess),
        };
        Text::joined([&standing].into_iter().chain(&self.audit), " ")
    }

    fn markup(&self, language: Language) -> Markup {
        let checked_share = self.checked.hours.on_duty_s() / self.all.hours.on_duty_s();
        let is_all_checked = self.checked.hours.shifts == self.all.hours.shifts;
        let about = html! { p.warning[self.estimate.is_none()].aside[self.estimate.is_some()] { (language.say(&self.standing())) } };
        let share = [(text!(report_checked_share), percent(checked_share, 1))];
        let shares = |title: Text, figures: &Figures| {
            let shares = Part::ALL[1..].iter().map(|&part| percent(figures.hours.shares()[part], 1));
            [title, couriers_in_brief(figures), hours(figures.hours.on_duty_s())]
                .into_iter()
                .chain(shares)
                .collect()
        };
        let parts = || Part::ALL[1..].iter().map(|&part| name(part));
        html! {
            (headline(language, &self.best(), self.estimate.map(|it| it.intervals), &about, &share))
            @if self.estimate.is_some() {
                section {
                    h2 { (say!(language, report_others_title)) }
                    @if let [Some(at_restaurants), Some(idle)] = [Part::AtRestaurant, Part::Idle].map(|it| self.among_others(it).map(interval)) {
                        p { (rich(language, &text!(report_others, at_restaurants = Text::strong(at_restaurants), idle = Text::strong(idle)))) }
                        p.aside { (say!(language, method_interval)) }
                    } @else {
                        p { (say!(language, figures_no_interval, fewest = FEWEST_FOR_INTERVAL)) }
                    }
                }
            }
            @if checked_share > 0.0 && !is_all_checked {
                @let headings = [text!(report_counting), text!(couriers_heading), text!(report_hours)].into_iter().chain(parts());
                section { (table(language, headings, [shares(text!(report_as_labelled), &self.all), shares(text!(report_checked_alone), &self.checked)])) }
            }
        }
    }

    fn checking(&self, simulated: bool) -> Text {
        let by_people = match self.all.hours.shifts - self.checked.hours.shifts {
            0 if self.by_record.shifts == self.all.hours.shifts => None,
            0 if simulated && self.by_record.shifts == 0 => Some(text!(report_all_simulated)),
            0 if self.by_record.shifts == 0 => Some(text!(report_all_checked)),
            0 => Some(text!(report_others_checked)),
            count => Some(text!(report_some_unchecked, count, model = &self.model)),
        };
        let by_record =
            (self.by_record.shifts > 0).then(|| text!(report_by_record, count = self.by_record.shifts));
        let is_audited = self.estimate.is_some() && self.checked.hours.shifts < self.all.hours.shifts;
        Text::joined(
            [by_record, by_people, is_audited.then(|| text!(method_audit))].into_iter().flatten(),
            " ",
        )
    }
}

impl FolderReport {
    /// The whole report, in a language.
    pub fn html(&self, language: Language) -> String {
        let shifts = self.measured.as_ref().map_or(0, |it| it.all.hours.shifts);
        let body = html! {
            @if self.simulated { (sheet::simulated_banner(language)) }
            @if let Some(measured) = &self.measured { (measured.markup(language)) }
            @if let Some(recorded) = &self.recorded {
                (dossier::recorded(language, recorded))
                (self.clocks.markup(language, recorded))
                (dossier::pay(language, recorded, &self.earnings, &self.terms))
            }
            @if let Some(measured) = &self.measured { (dossier::unpaid_by_phone(language, measured, &self.terms, self.recorded.as_ref().and_then(|it| it.sole_money()?.0))) }
            @if !(self.doubts.is_empty() && self.notes.is_empty()) {
                section.warning {
                    h2 { (say!(language, keep_in_mind)) }
                    ul {
                        @for (some, doubt) in &self.doubts {
                            @let name = Text::strong(text!(report_some_shifts, some = *some, all = shifts));
                            li { (rich(language, &text!(name_and_detail, name, detail = doubt))) }
                        }
                        @if !self.notes.is_empty() { li { (language.say(&Text::joined(&self.notes, " "))) } }
                    }
                }
            }
            @if let Some(measured) = &self.measured { (method(language, &measured.checking(self.simulated))) }
        };
        let period = sheet::period(language, self.days, self.written);
        sheet::page(language, &say!(language, report_title), &period, &body, &[])
    }
}
