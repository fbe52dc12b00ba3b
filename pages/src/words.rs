//! The words for a report's figures, so that the terminal and the page say the same.

use doorstep_core::report::{Activity, DecidedBy, LabelledStop, Report};

/// What an activity is called.
pub(crate) fn activity(activity: Activity) -> &'static str {
    match activity {
        Activity::RidingEmpty => "Riding empty",
        Activity::AtRestaurant => "At restaurants",
        Activity::Delivering => "Delivering",
        Activity::AtCustomer => "At customers",
        Activity::Idle => "Between orders",
        Activity::OffDuty => "Off duty",
        Activity::Unknown => "Unknown",
    }
}

/// The total that an activity goes into.
pub(crate) fn counts_as(activity: Activity) -> &'static str {
    match activity {
        Activity::RidingEmpty | Activity::Delivering | Activity::AtCustomer => "working",
        Activity::AtRestaurant | Activity::Idle => "waiting",
        Activity::OffDuty | Activity::Unknown => "neither",
    }
}

/// `1 h 02 min 05 s` as numbers and their units. Seconds are always given: they may be paid for.
pub(crate) fn length_parts(seconds: f64) -> Vec<(String, &'static str)> {
    if !(seconds.is_finite() && seconds.round() >= 0.0) {
        return vec![("?".to_owned(), "s")];
    }
    let whole = seconds.round() as u64;
    let parts = [(whole / 3600, "h"), (whole / 60 % 60, "min"), (whole % 60, "s")];
    let from_first = parts.into_iter().skip_while(|&(number, unit)| number == 0 && unit != "s");
    let padded =
        |(nth, (number, unit))| (if nth == 0 { format!("{number}") } else { format!("{number:02}") }, unit);
    from_first.enumerate().map(padded).collect()
}

/// `1 h 02 min 05 s`
pub fn length(seconds: f64) -> String {
    let parts: Vec<_> =
        length_parts(seconds).iter().map(|(number, unit)| format!("{number} {unit}")).collect();
    parts.join(" ")
}

/// Where a stop's label came from, with the model's probability for that label.
pub(crate) fn basis(stop: &LabelledStop) -> String {
    let probability = stop.probabilities.of(stop.label);
    // Rounding must not turn nearly sure into sure.
    let percent = if (0.99..1.0).contains(&probability) { 99.0 } else { (probability * 100.0).round() };
    match stop.decided_by {
        DecidedBy::Forest => format!("model {percent}%"),
        DecidedBy::Rules => format!("rules (model {percent}%)"),
        DecidedBy::Person => "a person".to_owned(),
    }
}

/// With no usable second, a count of zero would be a guess.
pub(crate) fn saw_anything(report: &Report) -> bool {
    report.totals.working_s + report.totals.waiting_s + report.totals.off_duty_s > 0.0
}

pub(crate) fn deliveries(report: &Report) -> String {
    match (report.deliveries.len(), report.partial_deliveries.len()) {
        (0, 0) if !saw_anything(report) => "unknown".to_owned(),
        (whole, 0) => whole.to_string(),
        (whole, partial) => format!("{whole}, and {partial} seen in part"),
    }
}

pub(crate) fn distance(report: &Report) -> String {
    let distance_m = report.totals.distance_m;
    if saw_anything(report) && distance_m.is_finite() {
        format!("{:.1} km", distance_m / 1000.0)
    } else {
        "unknown".to_owned()
    }
}

pub(crate) fn halts(halts: &[&LabelledStop]) -> Option<String> {
    let lengths_s = || halts.iter().map(|halt| halt.span.seconds());
    let longest = length(lengths_s().reduce(f64::max)?);
    Some(match halts.len() {
        1 => format!("1 traffic halt of {longest} counts as working."),
        count => format!(
            "{count} traffic halts count as working: {} in all, the longest {longest}.",
            length(lengths_s().sum())
        ),
    })
}

/// `1 shift`, `1,204 shifts`
pub fn count(number: usize, thing: &str) -> String {
    format!("{} {thing}{}", grouped(number as u64), if number == 1 { "" } else { "s" })
}

/// `1,204`
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

/// `7.5` or `1,204`, in hours.
pub fn hours(seconds: f64) -> String {
    match seconds / 3600.0 {
        hours if hours > 0.0 && hours < 0.05 => "under 0.1".to_owned(),
        hours if hours < 99.95 => format!("{hours:.1}"),
        hours => grouped(hours.round() as u64),
    }
}

/// `12.5%`. Rounding turns neither a little into nothing, nor nearly all into all.
pub fn percent(share: f64) -> String {
    match 100.0 * share {
        percent if percent > 0.0 && percent < 0.05 => "under 0.1%".to_owned(),
        percent if (99.95..100.0).contains(&percent) => "over 99.9%".to_owned(),
        percent => format!("{percent:.1}%"),
    }
}
