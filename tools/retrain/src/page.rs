//! The page that sets a new model against the current one.

use doorstep_learn::evaluate::{Comparison, Errors, LabelScores, Verdict};
use doorstep_pages::sheet;
use doorstep_words::amounts::percent;
use doorstep_words::{Language, Text, say, text};
use jiff::tz::TimeZone;
use maud::html;

use super::{Record, Retrained};

impl Record {
    /// What the verdict says to someone who now uses the model `in_use`. `is_latest` if no model has been
    /// trained since.
    pub fn standing(&self, in_use: &str, is_latest: bool) -> Text {
        let against = name_of(&self.against);
        let verdict = match self.verdict {
            Verdict::Better => text!(standing_better, against),
            Verdict::Worse => text!(standing_worse, against),
            Verdict::TooFew => text!(standing_too_few, against),
        };
        let caution = if self.against != in_use {
            text!(standing_not_compared)
        } else if is_latest {
            text!(standing_against_current)
        } else {
            text!(standing_superseded)
        };
        if self.model == in_use { verdict } else { Text::joined([verdict, caution], " ") }
    }
}

/// `model 1a2b3c4d`, or `the bundled model`.
fn name_of(id: &str) -> Text {
    if doorstep_models::bundled().is_ok_and(|bundled| bundled.id() == id) {
        text!(model_bundled)
    } else {
        text!(model_named, id)
    }
}

impl Retrained {
    /// The outcome in a few words.
    pub fn heading(&self) -> Text {
        match self.record.verdict {
            _ if self.record.model == self.record.against => text!(verdict_same),
            Verdict::Better => text!(verdict_better),
            Verdict::Worse => text!(verdict_worse),
            Verdict::TooFew => text!(verdict_too_few),
        }
    }

    /// What the verdict rests on, and what to do about it.
    pub fn explanation(&self) -> Text {
        if self.record.model == self.record.against {
            return text!(advice_same);
        }
        let Some(comparison) = &self.comparison else {
            return text!(advice_one_courier);
        };
        let sum = |of: fn(&Errors) -> usize| comparison.couriers.iter().map(of).sum::<usize>();
        let advice = match comparison.verdict {
            Verdict::Better => text!(advice_better),
            Verdict::Worse => {
                text!(advice_worse)
            }
            Verdict::TooFew
                if self.couriers >= 5
                    && comparison.couriers.iter().all(|errors| errors.new == errors.current) =>
            {
                text!(advice_nothing_to_learn)
            }
            Verdict::TooFew if self.couriers < 5 => {
                text!(advice_more_couriers)
            }
            Verdict::TooFew => text!(advice_more_shifts),
        };
        let (stops, new, current) =
            (sum(|errors| errors.stops), sum(|errors| errors.new), sum(|errors| errors.current));
        Text::joined(
            [text!(verdict_errors, stops, new, current, against = name_of(&self.record.against)), advice],
            " ",
        )
    }

    pub(super) fn page(&self, language: Language) -> String {
        let body = html! {
            @if self.simulated_shifts > 0 { (sheet::simulated_banner(language)) }
            section {
                h2.verdict { (language.say(&self.heading())) }
                p.lead { (language.say(&self.explanation())) }
                p.aside { (language.say(&self.learned_from())) }
                p.aside { (say!(language, verdict_dated, day = TimeZone::UTC.to_datetime(self.record.made).date(), against = name_of(&self.record.against))) }
            }
            @if let Some(comparison) = &self.comparison {
                section {
                    table {
                        thead { tr { th { (say!(language, comparison_left_out)) } th { (say!(language, comparison_current)) } th { (say!(language, comparison_new)) } } }
                        tbody { @for (name, current, new) in scores(comparison) {
                            tr { th scope="row" { (language.say(&name)) } td { (language.say(&current)) } td { (language.say(&new)) } }
                        } }
                    }
                    p.aside { (language.say(&by_courier(&comparison.couriers))) }
                }
                section {
                    h2 { (say!(language, comparison_method)) }
                    ul { @for sentence in self.method() { li { (language.say(&sentence)) } } }
                }
            }
        };
        let ids = html! { (say!(language, comparison_ids, new = &self.record.model, current = &self.record.against)) };
        sheet::page(language, &say!(language, comparison_title), &ids, &body, &[])
    }

    /// How many shifts and couriers it rests on.
    pub fn learned_from(&self) -> Text {
        let simulated = match self.simulated_shifts {
            0 => text!(learned_none_simulated),
            count => text!(learned_simulated, count),
        };
        let couriers =
            if self.has_unnamed { text!(couriers_unknown) } else { text!(couriers, count = self.couriers) };
        let learned = text!(learned_from, shifts = self.record.shifts.len(), simulated, couriers);
        let left_out = (self.left_out > 0).then(|| text!(learned_left_out, count = self.left_out));
        Text::joined([learned].into_iter().chain(left_out), " ")
    }

    pub(super) fn method(&self) -> Vec<Text> {
        let current =
            if self.is_against_a_stranger { text!(comparison_stranger) } else { text!(comparison_retrained) };
        vec![
            text!(comparison_folds),
            current,
            text!(comparison_wrong),
            text!(comparison_luck),
            text!(comparison_bias),
        ]
    }
}

/// Each measure, for the current model and for the new.
pub(super) fn scores(comparison: &Comparison) -> Vec<(Text, Text, Text)> {
    let found = |outcome: &LabelScores, label: usize| {
        let row = outcome.labels.confusion.0[label];
        text!(part_of_all, part = row[label], all = row.iter().sum::<usize>())
    };
    let signed = |error: f64| {
        let size = text!(percent, number = Text::decimal(100.0 * error.abs(), 1));
        Text::joined([if error < 0.0 { "-" } else { "+" }.into(), size], "")
    };
    let off = |error: Option<f64>| error.map_or(text!(amount_unknown), signed);
    let column = |outcome: &LabelScores| {
        let invented: usize = outcome.labels.confusion.0[2][..2].iter().sum();
        [
            (text!(score_stops), percent(outcome.labels.accuracy, 1)),
            (text!(score_restaurants), found(outcome, 0)),
            (text!(score_customers), found(outcome, 1)),
            (text!(score_invented), invented.into()),
            (text!(score_waiting), off(outcome.waiting.total)),
            (text!(score_delivery), off(outcome.delivery.total)),
        ]
    };
    let both = column(&comparison.current).into_iter().zip(column(&comparison.new));
    both.map(|((name, current), (_, new))| (name, current, new)).collect()
}

fn by_courier(couriers: &[Errors]) -> Text {
    let those = |order| couriers.iter().filter(|errors| errors.new.cmp(&errors.current) == order).count();
    let [fewer, more, equal] =
        [std::cmp::Ordering::Less, std::cmp::Ordering::Greater, std::cmp::Ordering::Equal].map(those);
    text!(comparison_by_courier, fewer, more, equal)
}
