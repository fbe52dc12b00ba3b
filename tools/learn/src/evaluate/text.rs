//! An evaluation as text, in tables that are also Markdown.

use std::fmt::{self, Display, Formatter};

use comfy_table::presets::ASCII_MARKDOWN;
use doorstep_core::Label;

use super::{Evaluation, LabelScores, Scores};

type Rows = Vec<Vec<String>>;

impl Display for Evaluation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "Model {} on {} real and {} simulated shifts.",
            self.model, self.real_shifts, self.simulated_shifts
        )?;
        let conditions = || {
            std::iter::once(("as recorded", &self.as_recorded))
                .chain(self.poorer.iter().map(|(name, scores)| (*name, scores)))
        };
        let header: Vec<_> = std::iter::once("").chain(conditions().map(|(name, _)| name)).collect();
        let side_by_side = |lines: &dyn Fn(&Scores) -> Vec<(&'static str, String)>| -> Rows {
            let columns: Vec<_> = conditions().map(|(_, scores)| lines(scores)).collect();
            let row = |(line, (name, _)): (usize, &(&str, String))| {
                std::iter::once((*name).to_owned())
                    .chain(columns.iter().map(|column| column[line].1.clone()))
                    .collect()
            };
            columns[0].iter().enumerate().map(row).collect()
        };
        table(f, "After the rules", &header, side_by_side(&|scores| outcome_lines(&scores.after_rules)))?;
        table(f, "Before the rules", &header, side_by_side(&|scores| outcome_lines(&scores.before_rules)))?;
        table(f, "Stops, gait and probabilities", &header, side_by_side(&detail_lines))?;
        for (title, outcome) in
            [("after", &self.as_recorded.after_rules), ("before", &self.as_recorded.before_rules)]
        {
            let rows = Label::ALL.iter().zip(outcome.labels.confusion.0).map(|(label, counts)| {
                std::iter::once(label.name().to_owned())
                    .chain(counts.map(|count| count.to_string()))
                    .collect()
            });
            let header = ["Truly", "restaurant", "customer", "other", "missed"];
            table(f, &format!("Confusion {title} the rules"), &header, rows.collect())?;
        }
        let bins = self.as_recorded.posterior.calibration.iter();
        let bins = bins.map(|bin| {
            vec![percent(Some(bin.confidence)), percent(Some(bin.accuracy)), bin.stops.to_string()]
        });
        table(f, "Calibration, given the whole shift", &["Confidence", "Right", "Stops"], bins.collect())?;
        self.fmt_parts(f)
    }
}

impl Evaluation {
    fn fmt_parts(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let steps = self.steps.iter().map(|(name, counts)| {
            let figures = [format!("{:.2}", counts.stops_per_true_stop()), score(Some(counts.f1()))];
            let errors =
                [counts.missed, counts.invented, counts.split, counts.merged].map(|count| count.to_string());
            let edge = format!("{:.1} s", counts.edge_error_s());
            std::iter::once((*name).to_owned()).chain(figures).chain(errors).chain([edge]).collect()
        });
        let header =
            ["Up to", "Stops per true stop", "F1", "Missed", "Invented", "Split", "Merged", "Edge error"];
        table(f, "What each detection step adds", &header, steps.collect())?;
        let Some(folds) = &self.cross_validation else {
            return writeln!(f, "\nThere are too few couriers or stops for cross-validation.");
        };
        let without = folds.without.iter().map(|part| {
            let change = format!("{:+.3}", part.macro_f1 - folds.macro_f1);
            vec![format!("without {}", part.group), score(Some(part.macro_f1)), change]
        });
        let rows = std::iter::once(vec!["all".to_owned(), score(Some(folds.macro_f1))]).chain(without);
        table(
            f,
            "What each feature group adds, in cross-validation",
            &["Features", "Macro-F1", "Change"],
            rows.collect(),
        )
    }
}

fn outcome_lines(outcome: &LabelScores) -> Vec<(&'static str, String)> {
    let labels = &outcome.labels;
    let interval = labels.macro_f1_interval.map(|[low, high]| format!("{low:.3} to {high:.3}"));
    let signed = |share: Option<f64>| share.map_or("-".to_owned(), |share| format!("{:+.1}%", 100.0 * share));
    vec![
        ("Stops right", percent(Some(labels.accuracy))),
        ("Restaurant F1", score(labels.f1[0])),
        ("Customer F1", score(labels.f1[1])),
        ("Macro-F1", score(Some(labels.macro_f1))),
        ("Its 95% interval", interval.unwrap_or("-".to_owned())),
        ("Delivery time, total", signed(outcome.delivery.total)),
        ("Delivery time, per shift", percent(outcome.delivery.per_shift)),
        ("Waiting time, total", signed(outcome.waiting.total)),
        ("Waiting time, per shift", percent(outcome.waiting.per_shift)),
        ("At restaurants, total", signed(outcome.at_restaurant.total)),
        ("Between orders, total", signed(outcome.idle.total)),
    ]
}

fn detail_lines(scores: &Scores) -> Vec<(&'static str, String)> {
    let (counts, [restaurant, customer, other]) = (&scores.detection, scores.probabilities.roc_auc);
    vec![
        ("Visits found", counts.found.to_string()),
        ("Visits missed", counts.missed.to_string()),
        ("Visits split", counts.split.to_string()),
        ("Stops that merge visits", counts.merged.to_string()),
        ("Hand-overs of 20 to 30 s found", percent(scores.quick_hand_overs_found)),
        ("Unknown time", percent(Some(scores.unknown_share))),
        ("Gait right", percent(scores.gait_accuracy)),
        ("ROC-AUC, restaurant", score(restaurant)),
        ("ROC-AUC, customer", score(customer)),
        ("ROC-AUC, other", score(other)),
        ("Calibration error", score(Some(scores.probabilities.calibration_error))),
        ("The same, given the shift", score(Some(scores.posterior.calibration_error))),
        ("Pickups with a name", percent(scores.named_share)),
        ("Names right", percent(scores.names_right)),
        ("Taken for no delivery work", percent(Some(scores.doubted_share))),
    ]
}

fn table(f: &mut Formatter<'_>, title: &str, header: &[&str], rows: Rows) -> fmt::Result {
    writeln!(
        f,
        "\n{title}\n\n{}",
        comfy_table::Table::new().load_style(ASCII_MARKDOWN).set_header(header).add_rows(rows)
    )
}

fn percent(share: Option<f64>) -> String {
    share.map_or("-".to_owned(), |share| format!("{:.1}%", 100.0 * share))
}

fn score(value: Option<f64>) -> String {
    value.map_or("-".to_owned(), |value| format!("{value:.3}"))
}
