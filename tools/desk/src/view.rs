//! A shift under review, as the page draws it.

use doorstep_core::map::Map;
use doorstep_core::report::{DecidedBy, LabelledStop, Warning};
use doorstep_core::{Identity, Label, Time};
use doorstep_folder::{Folder, ShiftFile, disk, read_labels, shifts_in};
use doorstep_review::{Review, platform, reasons};
use doorstep_words::amounts::length;
use doorstep_words::{Text, text};
use std::path::PathBuf;

use crate::refusal::Refusal;
use crate::shapes::{About, Mark, Nearby, Offers, Offset, Period, Reason, Shift, Stop};

pub fn about(folder: &Folder, shift: &ShiftFile, review: &Review) -> About {
    let (zone, whole) = (shift.zone(), review.analysis.report.span);
    let change =
        |from: Time, offset: jiff::tz::Offset| Offset { from: from.unix_ms(), seconds: offset.seconds() };
    let later =
        zone.following(whole.start.into()).take_while(|next| Time::from(next.timestamp()) <= whole.end);
    let offsets = std::iter::once(change(whole.start, zone.to_offset(whole.start.into())))
        .chain(later.map(|next| change(next.timestamp().into(), next.offset())));
    About {
        span: whole.into(),
        zone: zone
            .iana_name()
            .map_or_else(|| format!("UTC{}", zone.to_offset(whole.start.into())), str::to_owned),
        offsets: offsets.collect(),
        courier: shift.labels.courier.clone(),
        platform: shift.labels.platform.clone(),
        vehicle: shift.labels.vehicle.clone(),
        is_audited: folder.audited.contains(&shift.name()),
        is_checked_by_record: shift.labels.checked_by_record,
        simulated: shift.labels.simulated,
        mock: shift.has_mock_fixes(),
        doubted: review.analysis.report.warnings.contains(&Warning::NotDeliveryWork) && !shift.labels.checked,
        has_motion: !review.analysis.report.warnings.contains(&Warning::NoAccelerometer),
        checked: shift.labels.checked,
        answered: shift.labels.stops.iter().filter(|stop| !stop.by.is_inferred()).count(),
        left: review.queue.len(),
    }
}

pub fn shift(folder: &Folder, shift: &ShiftFile, history: Offers) -> Result<Shift, Refusal> {
    let places = folder.places_before(shift)?;
    let subject = folder.subject(shift).knowing(&places);
    let review = subject.review(&shift.labels)?;
    let (report, labels) = (&review.analysis.report, &shift.labels);
    let stop = |(number, stop): (usize, &LabelledStop)| {
        let at = stop.place.map(|place| review.analysis.samples.projection.to_metres(place));
        Stop {
            span: stop.span.into(),
            label: stop.label,
            by: review.stops[number].by,
            at: at.map(|at| [at.x, at.y].map(f64::from)),
            place: stop.place,
            // A label that binds leaves no doubt, so there the model's own view is all there is to show.
            probabilities: if stop.decided_by == DecidedBy::Person {
                stop.probabilities
            } else {
                stop.posterior
            },
            likeliest: stop.probabilities.likeliest(),
            reasons: reasons(&review.analysis, &folder.model, number)
                .into_iter()
                .map(|it| Reason { text: it.text, weight: it.weight })
                .collect(),
            doubts: review.doubts[number].clone(),
            nearby: subject.map.and_then(|map| nearby(map, stop)),
            chosen: review.stops[number].restaurant,
            press: review.analysis.presses[number].map(|press| mark(press.time, press.label, Some(number))),
        }
    };
    let times = labels.platform_times.iter().zip(&review.platform_stops);
    let presses = subject.recording.presses().iter().map(|press| {
        let meant = review.analysis.presses.iter().position(|taken| *taken == Some(*press));
        mark(press.time, press.label, meant)
    });
    let periods = report.timeline.iter().map(|period| {
        let reason = period.reason.map(Text::from);
        Period { span: period.span.into(), activity: period.activity, reason }
    });
    let warnings = report.warnings.iter().map(|&warning| Text::from(warning));
    let outside =
        doorstep_folder::log::outside(&shift.path, labels)?.is_edited.then(|| text!(caveat_edited_outside));
    let clock = labels.record_ahead_s.filter(|&ahead_s| ahead_s != 0).map(|ahead_s| {
        let length = length(ahead_s.abs());
        if ahead_s > 0 { text!(note_record_ahead, length) } else { text!(note_record_behind, length) }
    });
    Ok(Shift {
        name: shift.name(),
        revision: shift.revision.clone(),
        history,
        stepped: None,
        times_left_out: 0,
        about: about(folder, shift, &review),
        next_audited: next_audited(folder, shift),
        model: report.model.clone(),
        totals: report.totals,
        deliveries: report.deliveries.len(),
        notes: warnings.chain(shift.notes()).chain(outside).chain(clock).collect(),
        timeline: periods.collect(),
        stops: report.stops.iter().enumerate().map(stop).collect(),
        queue: review.queue.clone(),
        breaks: labels.off_duty.iter().map(|&span| span.into()).collect(),
        presses: presses.collect(),
        platform_times: times.map(|(time, &stop)| mark(time.swipe().start, time.label, stop)).collect(),
        typed_times: labels.platform_times.iter().filter(|time| time.recorded.is_none()).count(),
        platform_text: platform::write(&labels.platform_times, report.span, &shift.zone()),
        platform_offset_h: platform::clock_offset_h(&labels.platform_times, &report.stops),
    })
}

/// Another drawn shift that is still to be checked, if this one was drawn too.
fn next_audited(folder: &Folder, shift: &ShiftFile) -> Option<String> {
    let shifts = folder.audited.contains(&shift.name()).then(|| shifts_in(&folder.path).ok())??;
    let mut drawn =
        shifts.iter().filter(|path| **path != shift.path && folder.audited.contains(&disk::name_of(path)));
    let is_open =
        |path: &&PathBuf| read_labels(path).is_ok_and(|(labels, _)| labels.is_none_or(|it| !it.checked));
    drawn.find(is_open).map(|path| disk::name_of(path))
}

fn mark(time: Time, label: Label, stop: Option<usize>) -> Mark {
    Mark { time: time.unix_ms(), label, stop }
}

/// `None` where the map does not know.
fn nearby(map: &Map, stop: &LabelledStop) -> Option<Vec<Nearby>> {
    let choices = map.choices_near(stop.place?)?.into_iter().map(|(food, metres)| {
        let (identity, is_named) = (Identity::Mapped(food.id), stop.osm_id == Some(food.id));
        Nearby { identity, name: food.name.clone(), metres: metres.round(), is_named }
    });
    Some(choices.collect())
}
