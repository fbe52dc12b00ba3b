//! Cuts a recording of many days into shifts.

use std::ops::Range;

use doorstep_core::track::{MAX_HOURS, Samples};
use doorstep_core::{Fix, Projection, Recording, RecordingError, Span, Time};

use crate::note::Note;
use crate::{Imported, repair};

/// A silence or a stay of this length parts two shifts. A shorter one stays inside its shift, where it
/// is unknown time until a person says what it was.
const REST_S: f64 = 3.0 * 3600.0;
/// A phone at rest strays this far, beyond its own inaccuracy.
const ONE_PLACE_M: f32 = 200.0;
/// A phone has left its place once so many fixes in a row lie elsewhere. Fewer are a glitch.
const FIXES_TO_LEAVE: usize = 3;
/// What lies between two rests is a shift if it has so many fixes, and leaves its first place.
const FEWEST_FIXES: usize = 10;
/// Less accurate fixes come from a cell tower, and show no travel.
const COARSE_M: f32 = 300.0;

impl Imported {
    /// The shifts in it, in time order. A recording of up to 72 hours is one, whatever it holds. A
    /// longer one is cut at its rests, and has none if the phone never travels.
    pub fn into_shifts(self) -> Vec<Self> {
        if !self.has_many_shifts() {
            return vec![self];
        }
        let mut fixes = repair::in_order(&self.recording);
        fixes.retain(|fix| fix.accuracy_m().is_none_or(|metres| metres <= COARSE_M));
        let travels = |part: &Range<usize>| {
            part.len() >= FEWEST_FIXES && stay_length(&fixes[part.clone()]) < part.len()
        };
        let parts = between_rests(&fixes).into_iter().filter(travels);
        let spans: Vec<_> = parts.flat_map(|part| within_the_limit(&fixes[part])).collect();
        self.during(&spans)
    }

    /// Whether it is too long to be one shift.
    pub fn has_many_shifts(&self) -> bool {
        let times = || self.recording.fixes().iter().map(Fix::time);
        let whole = times().min().zip(times().max()).map(|(first, last)| Span::new(first, last));
        // Only the analysis's own first stage knows which times are wild, but it need not run for most.
        whole.is_some_and(|whole| whole.seconds() > MAX_HOURS * 3600.0)
            && self.details.is_none()
            && matches!(Samples::new(&self.recording), Err(RecordingError::TooLong { .. }))
    }

    fn during(mut self, spans: &[Span]) -> Vec<Self> {
        let whole = std::mem::take(&mut self.recording);
        let mut recordings = vec![Recording::default(); spans.len()];
        let mut push = |time: Time, push: &dyn Fn(&mut Recording)| {
            let number = spans.partition_point(|span| span.end < time);
            if spans.get(number).is_some_and(|span| span.start <= time) {
                push(&mut recordings[number]);
            }
        };
        whole.fixes().iter().for_each(|&fix| push(fix.time(), &|shift| shift.push_fix(fix)));
        whole.motion().iter().for_each(|&second| push(second.start(), &|shift| shift.push_motion(second)));
        whole.presses().iter().for_each(|&press| push(press.time, &|shift| shift.push_press(press)));
        let shift = |((mut recording, &span), number): ((Recording, &Span), usize)| {
            let inside = whole.said.corrections.iter().filter(|said| said.span().overlap(span).is_some());
            recording.said.corrections = inside.copied().collect();
            let mut shift = Self { recording, ..self.clone() };
            shift.notes.insert(0, Note::CutOut { number, of: spans.len() });
            shift
        };
        recordings.into_iter().zip(spans).zip(1..).map(shift).collect()
    }
}

/// How many of the fixes, from the first on, are at the first one's place.
fn stay_length(fixes: &[&Fix]) -> usize {
    let Some(plane) = fixes.first().and_then(|first| first.place()).map(Projection::around) else { return 0 };
    let is_away = |fix: &&Fix| {
        let reach_m = ONE_PLACE_M + fix.accuracy_m().unwrap_or(0.0);
        fix.place().is_some_and(|place| plane.to_metres(place).norm() > reach_m)
    };
    fixes.windows(FIXES_TO_LEAVE).position(|next| next.iter().all(is_away)).unwrap_or(fixes.len())
}

/// The runs of fixes that are left when long silences and long stays are taken out.
fn between_rests(fixes: &[&Fix]) -> Vec<Range<usize>> {
    let (mut parts, mut at) = (Vec::new(), 0);
    for heard in fixes.chunk_by(|a, b| b.time().seconds_since(a.time()) < REST_S) {
        let (mut start, end) = (at, at + heard.len());
        while at < end {
            let stay = at..at + stay_length(&fixes[at..end]).max(1);
            if fixes[stay.end - 1].time().seconds_since(fixes[stay.start].time()) >= REST_S {
                parts.push(start..stay.start + 1);
                start = stay.end - 1;
            }
            at = stay.end;
        }
        parts.push(start..end);
    }
    parts
}

/// Three days with no rest at all are halved, at the longest silence near their middle, until they fit.
fn within_the_limit(fixes: &[&Fix]) -> Vec<Span> {
    let span = Span::new(fixes[0].time(), fixes[fixes.len() - 1].time());
    let step_ms = |&to: &usize| fixes[to].time().unix_ms() - fixes[to - 1].time().unix_ms();
    let middle = fixes.len() / 4 + 1..=3 * fixes.len() / 4;
    match Some(middle).filter(|_| span.seconds() > MAX_HOURS * 3600.0).and_then(|it| it.max_by_key(step_ms)) {
        Some(cut) => [within_the_limit(&fixes[..cut]), within_the_limit(&fixes[cut..])].concat(),
        None => vec![span],
    }
}
