//! Which stops a person should look at, and in which order.

use doorstep_core::Label;
use doorstep_labels::{Labels, Source};
use serde::Serialize;

use crate::{Review, long_stay};

/// A label with a lower probability than this, given the whole shift, is in doubt.
const SURE: f32 = 0.85;
/// From here on a label is confident: it may be spot-checked, and it is alarming if it is wrong.
const CONFIDENT: f32 = 0.9;
/// One confident stop of each label is checked too, so that a model which is sure and wrong shows.
/// Each takes its place in the queue as if it had this probability.
const SPOT_CHECKS: [(Label, f32); 3] =
    [(Label::Restaurant, 0.4), (Label::Customer, 0.5), (Label::Other, 0.6)];

/// In an audit, a stop of this length is looked at even if the courier seems to have stayed on the vehicle.
const AUDITED_S: f64 = 60.0;

/// What speaks against a stop's label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Doubt {
    /// A person has changed its span, and not yet said what it was.
    Redrawn,
    /// It begins a stay of over an hour, which may be a wait or a break.
    LongStay,
    /// The platform's app shows something else at that time.
    PlatformDisagrees,
    /// It is a visit, and the platform's app shows nothing then.
    NotOnPlatform,
    /// The tester pressed another button.
    PressDisagrees,
    /// The rules outweighed the forest, and not by much.
    RulesDisagree,
    /// It is a pickup with no hand-over, or the reverse.
    Unpaired,
    /// The model is not sure.
    Unsure,
    /// The model is sure, but so it was of a label in this shift that a person has overruled.
    WrongElsewhere,
    /// The model is sure, but an audit is there to find where it is sure and wrong.
    Audited,
}

pub fn about(number: usize, review: &Review, labels: &Labels, is_audited: bool) -> Vec<Doubt> {
    let (stop, report) = (review.stops[number], &review.analysis.report);
    let times = labels.platform_times.iter().zip(&review.platform_stops);
    let own = times.filter(|(_, at)| **at == Some(number)).map(|(time, _)| time.label);
    let shown = own.min_by_key(|&label| label == stop.label);
    let pressed = review.analysis.presses[number].map(|press| press.label);
    let is_visit = stop.label != Label::Other;
    let is_unpaired = report
        .partial_deliveries
        .iter()
        .any(|ends| is_visit && [ends.picked_up, ends.delivered].contains(&Some(stop.span.end)));
    // The model's own doubts are settled by a witness who agrees.
    let is_open = stop.by.is_inferred() && !labels.checked && ![shown, pressed].contains(&Some(stop.label));
    let is_sure = report.stops[number].posterior.of(stop.label) >= SURE;
    // Plain halts in traffic are most of the stops, and the model is seldom wrong about them.
    let is_call = is_visit || review.analysis.stops[number].features.dismounted > 0.5;
    let doubts = [
        (Doubt::Redrawn, stop.drawn && stop.by.is_inferred()),
        (Doubt::LongStay, long_stay(report, stop.span).is_some_and(|stay| stay.start == stop.span.start)),
        (Doubt::PlatformDisagrees, shown.is_some_and(|label| label != stop.label)),
        (
            Doubt::NotOnPlatform,
            shown.is_none() && labels.platform_times.iter().any(|time| time.label == stop.label),
        ),
        (Doubt::PressDisagrees, pressed.is_some_and(|label| label != stop.label)),
        (Doubt::RulesDisagree, is_open && !is_sure && stop.by == Source::Rules),
        (Doubt::Unpaired, is_open && is_unpaired),
        (Doubt::Unsure, is_open && !is_sure && stop.by != Source::Rules),
        (Doubt::WrongElsewhere, is_open && is_sure && is_call && was_sure_and_wrong(review)),
        (Doubt::Audited, is_audited && is_open && is_sure && (is_call || stop.span.seconds() >= AUDITED_S)),
    ];
    doubts.into_iter().filter_map(|(doubt, holds)| holds.then_some(doubt)).collect()
}

/// This is what the spot checks are for: once one fails, confidence no longer excuses a stop.
fn was_sure_and_wrong(review: &Review) -> bool {
    review.stops.iter().zip(&review.analysis.report.stops).any(|(stop, judged)| {
        let favoured = judged.probabilities.likeliest();
        !stop.by.is_inferred()
            && stop.by != Source::Record
            && stop.label != favoured
            && judged.probabilities.of(favoured) >= CONFIDENT
    })
}

pub fn queue(review: &Review, labels: &Labels) -> Vec<usize> {
    let judged = &review.analysis.report.stops;
    let rank = |number: usize| {
        Some(match review.doubts[number].first()? {
            Doubt::Redrawn | Doubt::LongStay => -2.0,
            Doubt::PlatformDisagrees | Doubt::NotOnPlatform | Doubt::PressDisagrees => -1.0,
            _ => judged[number].posterior.of(judged[number].label),
        })
    };
    // The choice rests on nothing that an answer changes, so answering one brings up no other.
    let spot_checks = SPOT_CHECKS.into_iter().filter(|_| !labels.checked).filter_map(|(label, rank)| {
        let confident =
            (0..judged.len()).filter(|&number| judged[number].probabilities.of(label) >= CONFIDENT);
        let chosen = confident.min_by_key(|&number| scramble(judged[number].span.start.unix_ms()))?;
        review.doubts[chosen].is_empty().then_some((rank, chosen))
    });
    let doubtful = (0..judged.len()).filter_map(|number| Some((rank(number)?, number)));
    let mut ranked: Vec<_> =
        doubtful.chain(spot_checks).filter(|&(_, number)| review.stops[number].by.is_inferred()).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    // Whatever the ranks, a doubt comes first.
    let first_doubt = ranked.iter().position(|&(_, number)| !review.doubts[number].is_empty());
    if let Some(at) = first_doubt {
        ranked[..=at].rotate_right(1);
    }
    ranked.into_iter().map(|(_, number)| number).collect()
}

/// Fibonacci hashing: an order that has nothing to do with the time of day.
fn scramble(unix_ms: i64) -> u64 {
    (unix_ms as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
