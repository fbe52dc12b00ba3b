//! Sets a replay against the labels, and against an earlier replay.

use doorstep_analytics::{Hours, Part};
use doorstep_core::{Label, Span, Time};
use doorstep_folder::Replay;
use doorstep_labels::{Labels, TrueStop, same_stop};
use doorstep_learn::evaluate::Confusion;
use jiff::tz::TimeZone;

/// How many stops a replay gets wrong, if the shift is checked.
pub fn errors(replay: &Replay, labels: &Labels) -> Option<usize> {
    let on_duty = |stop: &&TrueStop| labels.off_duty.iter().all(|&pause| !same_stop(pause, stop.span));
    let stops: Vec<_> = replay.stops.iter().filter(on_duty).copied().collect();
    labels.checked.then(|| Confusion::of_shift(&labels.stops_on_duty(), &stops).errors())
}

/// What differs from an earlier replay, a line for each stop in time order, then for each total.
pub fn changes_since(replay: &Replay, old: &Replay, zone: &TimeZone) -> Vec<String> {
    let clock = |time: Time| zone.to_datetime(time.into()).strftime("%H:%M:%S").to_string();
    let line = |span: Span, text: String| {
        (span.start, format!("{} to {}  {text}", clock(span.start), clock(span.end)))
    };
    let twin = |stop: &TrueStop, among: &[TrueStop]| {
        among.iter().copied().find(|other| same_stop(stop.span, other.span))
    };
    let name = Label::name;

    let gone = old.stops.iter().filter(|stop| twin(stop, &replay.stops).is_none());
    let mut lines: Vec<_> =
        gone.map(|stop| line(stop.span, format!("{} is no longer found", name(stop.label)))).collect();
    for stop in &replay.stops {
        let text = match twin(stop, &old.stops) {
            None => format!("{} is newly found", name(stop.label)),
            Some(was) if was.label != stop.label => {
                format!("{} becomes {}", name(was.label), name(stop.label))
            }
            Some(was) if was.span != stop.span => {
                format!("{} was {} to {}", name(stop.label), clock(was.span.start), clock(was.span.end))
            }
            Some(_) => continue,
        };
        lines.push(line(stop.span, text));
    }
    lines.sort();

    let (new, old) = (Hours::of(&replay.totals).seconds, Hours::of(&old.totals).seconds);
    let moved = Part::ALL.into_iter().filter(|&part| (new[part] - old[part]).abs() >= 0.5).map(|part| {
        let length = doorstep_words::amounts::length((new[part] - old[part]).abs());
        format!(
            "{}: {length} {}",
            doorstep_pages::figures::name(part),
            if new[part] > old[part] { "more" } else { "less" }
        )
    });
    lines.into_iter().map(|(_, text)| text).chain(moved).collect()
}
