//! The platform's clock beside the phone's.

use doorstep_analytics::dossier::Sums;
use doorstep_words::amounts::{hours, length};
use doorstep_words::{Language, Text, say, text};
use maud::{Markup, html};

use super::median_length;
use crate::sheet::table;
use crate::text::rich;

/// The pickups that both a record and a phone saw.
#[derive(Clone, Debug, Default)]
pub struct Clocks {
    /// The length of each by the platform, and by the phone.
    pub waits_s: Vec<(f64, f64)>,
}

impl Clocks {
    /// Their sum by the platform, and by the phone.
    pub fn totals_s(&self) -> (f64, f64) {
        self.waits_s.iter().fold((0.0, 0.0), |sum, wait| (sum.0 + wait.0, sum.1 + wait.1))
    }

    pub(crate) fn markup(&self, language: Language, sums: &Sums) -> Markup {
        let (by_platform, by_phone): (Vec<_>, Vec<_>) = self.waits_s.iter().copied().unzip();
        let row = |witness: Text, waits_s: &[f64]| {
            let sum_s: f64 = waits_s.iter().sum();
            vec![witness, hours(sum_s), length(sum_s / waits_s.len() as f64), median_length(waits_s)]
        };
        let unrecorded = Text::strong(hours(sums.unrecorded_s));
        html! {
            @if !self.waits_s.is_empty() || sums.unrecorded_s > 0.0 {
                section {
                    h2 { (say!(language, clocks_title)) }
                    @if !self.waits_s.is_empty() {
                        p { (say!(language, clocks_pickups, count = self.waits_s.len())) }
                        (table(
                            language,
                            [text!(waiting_at_restaurants), text!(report_hours), text!(column_mean_wait), text!(column_median_wait)],
                            [row(text!(by_the_platform), &by_platform), row(text!(by_the_phone), &by_phone)],
                        ))
                    }
                    p { (rich(language, &text!(clocks_unrecorded, hours = unrecorded))) }
                    p.aside { (say!(language, clocks_method)) }
                }
            }
        }
    }
}
