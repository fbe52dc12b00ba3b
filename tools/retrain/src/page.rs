//! The page that sets a new model against the current one.

use doorstep_learn::evaluate::{Comparison, Errors, LabelScores, Verdict};
use doorstep_pages::sheet;
use doorstep_pages::words::{count, percent};
use maud::html;

use super::{Record, Retrained};

impl Record {
    /// What the verdict says to someone who now uses the model `in_use`. `is_latest` if no model has been
    /// trained since.
    pub fn standing(&self, in_use: &str, is_latest: bool) -> String {
        let against = name_of(&self.against);
        let verdict = match self.verdict {
            Verdict::Better => format!("It was better than {against}"),
            Verdict::Worse => format!("It was worse than {against}"),
            Verdict::TooFew => format!("Too few shifts to tell it from {against}"),
        };
        let caution = if self.model == in_use {
            ""
        } else if self.against != in_use {
            " It has not been compared with the model now in use, and may be worse."
        } else if is_latest {
            " That is the model in use."
        } else {
            " A later model has been trained since: go by that one’s verdict."
        };
        format!("{verdict}.{caution}")
    }
}

/// `model 1a2b3c4d`, or `the bundled model`.
fn name_of(id: &str) -> String {
    if doorstep_models::bundled().is_ok_and(|bundled| bundled.id() == id) {
        "the bundled model".into()
    } else {
        format!("model {id}")
    }
}

impl Retrained {
    /// The outcome in a few words.
    pub fn heading(&self) -> &'static str {
        match self.record.verdict {
            _ if self.record.model == self.record.against => "Nothing has changed",
            Verdict::Better => "The new model is better",
            Verdict::Worse => "The new model is worse",
            Verdict::TooFew => "Too few shifts to tell",
        }
    }

    /// What the verdict rests on, and what to do about it.
    pub fn explanation(&self) -> String {
        if self.record.model == self.record.against {
            return "The current model has learned from these very shifts, so the new one is the same."
                .into();
        }
        let Some(comparison) = &self.comparison else {
            return "All the checked shifts are one courier’s, or have no pseudonym, so nobody could be left out \
                    for a test. Keep the current model, and check shifts of at least five couriers."
                .into();
        };
        let sum = |of: fn(&Errors) -> usize| comparison.couriers.iter().map(of).sum::<usize>();
        let advice = match comparison.verdict {
            Verdict::Better => "That is more than luck. Use the new model.",
            Verdict::Worse => {
                "That is more than luck. Keep the current model, and look for wrong labels in the checked shifts."
            }
            Verdict::TooFew
                if self.couriers >= 5
                    && comparison.couriers.iter().all(|errors| errors.new == errors.current) =>
            {
                "The checked labels show nothing that the current one gets wrong again and again. Keep the current model."
            }
            Verdict::TooFew if self.couriers < 5 => {
                "A verdict takes at least five couriers. Keep the current model, and check more couriers’ shifts."
            }
            Verdict::TooFew => "Luck could explain that. Keep the current model, and check more shifts.",
        };
        format!(
            "Of {} by couriers that it had not learned from, the new model gets {} wrong, and the current one ({}) {}. {advice}",
            count(sum(|errors| errors.stops), "stop"),
            sum(|errors| errors.new),
            name_of(&self.record.against),
            sum(|errors| errors.current),
        )
    }

    pub(super) fn page(&self) -> String {
        let body = html! {
            @if self.simulated_shifts > 0 { (sheet::simulated_banner()) }
            section {
                h2.verdict { (self.heading()) }
                p.lead { (self.explanation()) }
                p.aside { "It learned from " (self.learned_from()) "." }
                p.aside {
                    "This is the verdict of " (self.record.made.strftime("%-d %B %Y")) ", against " (name_of(&self.record.against))
                    ". It says nothing of any model that has been trained or taken into use since."
                }
            }
            @if let Some(comparison) = &self.comparison {
                section {
                    table {
                        thead { tr { th { "On couriers left out" } th { "Current model" } th { "New model" } } }
                        tbody { @for (name, current, new) in scores(comparison) {
                            tr { th scope="row" { (name) } td { (current) } td { (new) } }
                        } }
                    }
                    p.aside { (by_courier(&comparison.couriers)) }
                }
                section {
                    h2 { "How they were compared" }
                    ul { @for sentence in self.method() { li { (sentence) } } }
                }
            }
        };
        let ids = html! { "New: " (self.record.model) " · Current: " (self.record.against) };
        sheet::page("A new model against the current one", &ids, &body, "")
    }

    pub(super) fn learned_from(&self) -> String {
        let simulated = match self.simulated_shifts {
            0 => "none marked as simulated".into(),
            simulated => format!("{simulated} of them simulated"),
        };
        let shifts = count(self.record.shifts.len(), "checked shift");
        let couriers = if self.has_unnamed {
            "an unknown number of couriers".into()
        } else {
            count(self.couriers, "courier")
        };
        let left_out = match self.left_out {
            0 => String::new(),
            others => format!(". It left out {}", count(others, "other shift")),
        };
        format!("{shifts} ({simulated}) of {couriers}, on top of what the bundled model knows{left_out}")
    }

    pub(super) fn method(&self) -> Vec<&'static str> {
        let current = if self.is_against_a_stranger {
            "It is not known which shifts the current model learned from. If these are among them, it looks better than it is."
        } else {
            "Where the current model had learned from those couriers, it too was trained again without them."
        };
        vec![
            "The couriers were left out in turn, in up to ten groups. Each time a model was trained on the rest, and \
             tried on those left out. The new model itself has learned from them all.",
            current,
            "A stop is wrong if it has another label than in the checked shift. A missed or invented visit is wrong too.",
            "A model is called better or worse only if luck would give so large a lead at most one time in twenty. \
             Each courier counts as one witness, since one courier’s stops are alike.",
            "In a checked shift, the confident stops keep the label of the model that was in use. Nothing is learned from \
             those, but they are scored, which favours that model a little.",
        ]
    }
}

/// Each measure, for the current model and for the new.
pub(super) fn scores(comparison: &Comparison) -> Vec<(&'static str, String, String)> {
    let found = |outcome: &LabelScores, label: usize| {
        let row = outcome.labels.confusion.0[label];
        format!("{} of {}", row[label], row.iter().sum::<usize>())
    };
    let off = |error: Option<f64>| error.map_or("unknown".into(), |error| format!("{:+.1}%", 100.0 * error));
    let column = |outcome: &LabelScores| {
        let invented: usize = outcome.labels.confusion.0[2][..2].iter().sum();
        [
            ("Stops right", percent(outcome.labels.accuracy)),
            ("Restaurants recognised", found(outcome, 0)),
            ("Customers recognised", found(outcome, 1)),
            ("Other stops taken for a visit", invented.to_string()),
            ("Error in total waiting time", off(outcome.waiting.total)),
            ("Error in total delivery time", off(outcome.delivery.total)),
        ]
    };
    let both = column(&comparison.current).into_iter().zip(column(&comparison.new));
    both.map(|((name, current), (_, new))| (name, current, new)).collect()
}

fn by_courier(couriers: &[Errors]) -> String {
    let those = |order| couriers.iter().filter(|errors| errors.new.cmp(&errors.current) == order).count();
    let [fewer, more, equal] =
        [std::cmp::Ordering::Less, std::cmp::Ordering::Greater, std::cmp::Ordering::Equal].map(those);
    format!(
        "The new model makes fewer errors for {}, more for {more}, and as many for {equal}.",
        count(fewer, "courier")
    )
}
