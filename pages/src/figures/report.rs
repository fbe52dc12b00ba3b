//! One printable page about a folder of shifts. It names no courier and no place.

use doorstep_analytics::{Figures, Part};
use doorstep_words::amounts::{hours, percent};
use doorstep_words::{Language, Text, say, text};
use jiff::civil::{Date, DateTime};
use maud::html;

use super::{couriers_in_brief, headline, method, name};
use crate::sheet;
use crate::text::rich;

/// What the page shows.
#[derive(Clone, Debug)]
pub struct FolderReport {
    /// Every shift that counts.
    pub all: Figures,
    /// Those of them that a person has checked.
    pub checked: Figures,
    /// The days of the first shift and of the last, where they are known.
    pub days: Option<(Date, Date)>,
    /// When the shifts were added up.
    pub written: DateTime,
    /// Whether the shifts are simulated.
    pub simulated: bool,
    /// The id of the model that labelled the unchecked shifts.
    pub model: String,
    /// What is in doubt in the shifts that count, each with the number of those that it is about.
    pub doubts: Vec<(usize, Text)>,
    /// What was left out, in sentences.
    pub notes: Vec<Text>,
}

impl FolderReport {
    /// The whole page, in a language.
    pub fn html(&self, language: Language) -> String {
        let checked_share = self.checked.hours.on_duty_s() / self.all.hours.on_duty_s();
        let checking = match self.all.hours.shifts - self.checked.hours.shifts {
            _ if self.simulated && checked_share >= 1.0 => text!(report_all_simulated),
            0 => text!(report_all_checked),
            count => text!(report_some_unchecked, count, model = &self.model),
        };
        let body = html! {
            @if self.simulated { (sheet::simulated_banner(language)) }
            (headline(language, &self.all, &html! {}, &[(text!(report_checked_share), percent(checked_share, 1))]))
            @if checked_share > 0.0 && checked_share < 1.0 {
                section.scrolls {
                    table {
                        thead { tr { th { (say!(language, report_counting)) } th { (say!(language, couriers_heading)) } th { (say!(language, report_hours)) } @for &part in &Part::ALL[1..] { th { (language.say(&name(part))) } } } }
                        tbody { @for (name, figures) in [(say!(language, all_shifts), &self.all), (say!(language, report_checked_alone), &self.checked)] { tr {
                            th scope="row" { (name) }
                            td { (language.say(&couriers_in_brief(figures))) }
                            td { (language.say(&hours(figures.hours.on_duty_s()))) }
                            @for &part in &Part::ALL[1..] { td { (language.say(&percent(figures.hours.shares()[part], 1))) } }
                        } } }
                    }
                }
            }
            @if !(self.doubts.is_empty() && self.notes.is_empty()) {
                section.warning {
                    h2 { (say!(language, keep_in_mind)) }
                    ul {
                        @for (shifts, doubt) in &self.doubts {
                            @let name = Text::strong(text!(report_some_shifts, some = *shifts, all = self.all.hours.shifts));
                            li { (rich(language, &text!(name_and_detail, name, detail = doubt))) }
                        }
                        @if !self.notes.is_empty() { li { (language.say(&Text::joined(&self.notes, " "))) } }
                    }
                }
            }
            (method(language, &checking))
        };
        let period = html! {
            @if let Some((first, last)) = self.days {
                @if first == last { (say!(language, report_day, day = first)) } @else { (say!(language, report_days, first, last)) }
                br;
            }
            (say!(language, report_written, day = self.written.date(), time = self.written.strftime("%H:%M").to_string()))
        };
        sheet::page(language, &say!(language, report_title), &period, &body, "")
    }
}
