//! One printable page about a folder of shifts. It names no courier and no place.

use doorstep_analytics::{Figures, Part};
use jiff::civil::{Date, DateTime};
use maud::html;

use super::{couriers_in_brief, headline, method, name};
use crate::sheet;
use crate::words::{count, hours, percent};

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
    pub doubts: Vec<(usize, String)>,
    /// What was left out, in sentences.
    pub notes: Vec<String>,
}

impl FolderReport {
    /// The page.
    pub fn html(&self) -> String {
        let checked_share = self.checked.hours.on_duty_s() / self.all.hours.on_duty_s();
        let in_words = |day: Date| day.strftime("%-d %B %Y").to_string();
        let checking = match self.all.hours.shifts - self.checked.hours.shifts {
            _ if self.simulated && checked_share >= 1.0 => {
                "Here every shift is simulated, and marked as checked.".to_owned()
            }
            0 => "In every shift, a person went through the doubtful stops and a sample of the others."
                .to_owned(),
            unchecked => format!(
                "In a checked shift, a person went through the doubtful stops and a sample of the others. \
                 The labels of {} rest on model {}.",
                count(unchecked, "unchecked shift"),
                self.model
            ),
        };
        let body = html! {
            @if self.simulated { (sheet::simulated_banner()) }
            (headline(&self.all, &html! {}, &[("Checked share of the hours", percent(checked_share))]))
            @if checked_share > 0.0 && checked_share < 1.0 {
                section.scrolls {
                    table {
                        thead { tr { th { "Counting" } th { "Couriers" } th { "Hours" } @for &part in &Part::ALL[1..] { th { (name(part)) } } } }
                        tbody { @for (name, figures) in [("All shifts", &self.all), ("Checked shifts alone", &self.checked)] { tr {
                            th scope="row" { (name) }
                            td { (couriers_in_brief(figures)) }
                            td { (hours(figures.hours.on_duty_s())) }
                            @for &part in &Part::ALL[1..] { td { (percent(figures.hours.shares()[part])) } }
                        } } }
                    }
                }
            }
            @if !(self.doubts.is_empty() && self.notes.is_empty()) {
                section.warning {
                    h2 { "Keep in mind" }
                    ul {
                        @for (shifts, doubt) in &self.doubts {
                            li { b { (shifts) " of " (count(self.all.hours.shifts, "shift")) ": " } (doubt) }
                        }
                        @if !self.notes.is_empty() { li { (self.notes.join(" ")) } }
                    }
                }
            }
            (method(&checking))
        };
        let period = html! {
            @if let Some((first, last)) = self.days { "Shifts of " (in_words(first)) @if last != first { " to " (in_words(last)) } br; }
            "Written on " (self.written.strftime("%-d %B %Y at %H:%M"))
        };
        sheet::page("How long couriers wait", &period, &body, "")
    }
}
