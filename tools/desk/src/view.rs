//! A shift under review, as the page draws it. Times are Unix milliseconds; `web/types.d.ts` has the shapes.

use doorstep_core::map::Map;
use doorstep_core::report::{DecidedBy, LabelledStop, Warning};
use doorstep_core::{Identity, Label, Span, Time};
use doorstep_folder::{Folder, ShiftFile};
use doorstep_review::{Review, platform, reasons};
use serde_json::{Value, json};

use crate::refusal::Refusal;

pub fn span(span: Span) -> Value {
    json!({"start": span.start.unix_ms(), "end": span.end.unix_ms()})
}

/// What the list and the shift's heading both show.
pub fn about(shift: &ShiftFile, review: &Review) -> Value {
    let (zone, whole) = (shift.zone(), review.analysis.report.span);
    let change =
        |from: Time, offset: jiff::tz::Offset| json!({"from": from.unix_ms(), "seconds": offset.seconds()});
    let later =
        zone.following(whole.start.into()).take_while(|next| Time::from(next.timestamp()) <= whole.end);
    let offsets = std::iter::once(change(whole.start, zone.to_offset(whole.start.into())))
        .chain(later.map(|next| change(next.timestamp().into(), next.offset())));
    json!({
        "span": span(whole),
        "zone": zone.iana_name().map_or_else(|| format!("UTC{}", zone.to_offset(whole.start.into())), str::to_owned),
        "offsets": offsets.collect::<Vec<_>>(),
        "courier": shift.labels.courier,
        "platform": shift.labels.platform,
        "simulated": shift.labels.simulated,
        "mock": shift.has_mock_fixes(),
        "doubted": review.analysis.report.warnings.contains(&Warning::NotDeliveryWork) && !shift.labels.checked,
        "has_motion": !review.analysis.report.warnings.contains(&Warning::NoAccelerometer),
        "checked": shift.labels.checked,
        "answered": shift.labels.stops.iter().filter(|stop| !stop.by.is_inferred()).count(),
        "left": review.queue.len(),
    })
}

pub fn shift(folder: &Folder, shift: &ShiftFile) -> Result<Value, Refusal> {
    let places = folder.places_before(shift)?;
    let subject = folder.subject(shift).knowing(&places);
    let review = subject.review(&shift.labels)?;
    let (report, labels) = (&review.analysis.report, &shift.labels);
    let stop = |(number, stop): (usize, &LabelledStop)| {
        let at = stop.place.map(|place| review.analysis.track.projection.to_metres(place));
        json!({
            "span": span(stop.span),
            "label": stop.label,
            "by": review.stops[number].by,
            "at": at.map(|at| [at.x, at.y]),
            "place": stop.place,
            // A label that binds leaves no doubt, so there the model's own view is all there is to show.
            "probabilities": if stop.decided_by == DecidedBy::Person { stop.probabilities } else { stop.posterior },
            "likeliest": stop.probabilities.likeliest(),
            "reasons": reasons(&review.analysis, &folder.model, number),
            "doubts": review.doubts[number],
            "nearby": subject.map.and_then(|map| nearby(map, stop)),
            "chosen": review.stops[number].restaurant,
            "press": review.analysis.presses[number].map(|press| mark(press.time, press.label, Some(number))),
        })
    };
    let times = labels.platform_times.iter().zip(&review.platform_stops);
    let presses = subject.recording.presses().iter().map(|press| {
        let meant = review.analysis.presses.iter().position(|taken| *taken == Some(*press));
        mark(press.time, press.label, meant)
    });
    let periods = report.timeline.iter().map(|period| {
        let reason = period.reason.map(|reason| reason.to_string());
        json!({"span": span(period.span), "activity": period.activity, "reason": reason})
    });
    let warnings = report.warnings.iter().map(ToString::to_string);
    Ok(json!({
        "name": shift.name(),
        "revision": shift.revision,
        "about": about(shift, &review),
        "model": report.model,
        "totals": report.totals,
        "deliveries": report.deliveries.len(),
        "notes": warnings.chain(shift.notes()).collect::<Vec<_>>(),
        "timeline": periods.collect::<Vec<_>>(),
        "stops": report.stops.iter().enumerate().map(stop).collect::<Vec<_>>(),
        "queue": review.queue,
        "breaks": labels.off_duty.iter().copied().map(span).collect::<Vec<_>>(),
        "presses": presses.collect::<Vec<_>>(),
        "platform_times": times.map(|(time, &stop)| mark(time.minute, time.label, stop)).collect::<Vec<_>>(),
        "platform_text": platform::write(&labels.platform_times, report.span, &shift.zone()),
        "platform_offset_h": platform::clock_offset_h(&labels.platform_times, &report.stops),
    }))
}

/// A press or one of the platform's times, and the number of its stop.
fn mark(time: Time, label: Label, stop: Option<usize>) -> Value {
    json!({"time": time.unix_ms(), "label": label, "stop": stop})
}

/// `None` where the map does not know.
fn nearby(map: &Map, stop: &LabelledStop) -> Option<Vec<Value>> {
    let choices = map.choices_near(stop.place?)?.into_iter().map(|(food, metres)| {
        let (identity, is_named) = (Identity::Mapped(food.id), stop.osm_id == Some(food.id));
        json!({"identity": identity, "name": food.name, "metres": metres.round(), "is_named": is_named})
    });
    Some(choices.collect())
}
