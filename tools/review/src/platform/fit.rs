//! How well a platform's times fit a shift, and by how much its clock is off.
//!
//! A courier swipes an order done about when leaving its stop. The evidence for an offset is the log-likelihood ratio
//! of the times under that, against times that fall anywhere in the shift.

use doorstep_core::{Label, Span, Time};
use doorstep_labels::PlatformTime;

const STEP_S: f64 = 5.0;
/// The usual distance between a swipe and the end of its stop.
const SWIPE_S: f64 = 25.0;
/// So many of the swipes are at no stop's end: they lie anywhere in their stop, or have none.
const WITHIN: f64 = 0.15;
const STRAY: f64 = 0.1;
/// A wrong zone is off by less.
const FURTHEST_S: i32 = 15 * 3600;
/// The evidence by which an offset must beat the expected one. There are some thousands to choose from, so chance
/// gives this to one shift in a hundred or fewer.
pub const CONVINCING: f64 = 10.0;

/// The chances of a pickup and of a hand-over at each moment of a shift.
pub struct Fit {
    start: Time,
    /// For each step and each of the two labels, the log-likelihood ratio.
    steps: Vec<[f32; 2]>,
}

/// The evidence for each offset within 15 hours.
#[derive(Clone)]
pub struct Evidence(Vec<f32>);

impl Fit {
    /// From a shift's stops with the model's labels, which may well be wrong.
    pub fn new(stops: &[(Span, Label)]) -> Self {
        let start = stops.first().map_or(Time::from_unix_ms(0), |(span, _)| span.start.plus_s(-120.0));
        let length_s = stops.last().map_or(0.0, |(span, _)| span.end.seconds_since(start) + 120.0);
        let mut steps = vec![[0.0; 2]; (length_s / STEP_S) as usize];
        for (which, wanted) in [Label::Restaurant, Label::Customer].into_iter().enumerate() {
            let weight = |&(span, label): &(Span, Label)| match label {
                _ if label == wanted => 1.0,
                Label::Other => (span.seconds() / 180.0).powi(2).clamp(0.02, 0.4),
                _ => 0.5,
            };
            let all: f64 = stops.iter().map(weight).sum();
            for stop @ &(span, _) in stops {
                let (from, to) = (span.start.seconds_since(start), span.end.seconds_since(start));
                let near =
                    ((from - 6.0 * SWIPE_S) / STEP_S) as usize..((to + 6.0 * SWIPE_S) / STEP_S) as usize;
                for (step, chances) in steps.iter_mut().enumerate().take(near.end).skip(near.start) {
                    let at = step as f64 * STEP_S;
                    let at_the_end = (-(at - to).abs() / SWIPE_S).exp() / (2.0 * SWIPE_S);
                    let within =
                        if (from..to).contains(&at) { 1.0 / span.seconds().max(SWIPE_S) } else { 0.0 };
                    let density = (1.0 - WITHIN - STRAY) * at_the_end + WITHIN * within;
                    chances[which] += (density * weight(stop) / all * length_s) as f32;
                }
            }
        }
        for ratio in steps.iter_mut().flatten() {
            *ratio = (*ratio + STRAY as f32).ln();
        }
        Self { start, steps }
    }

    /// The span in which a time can lie, if its clock is off by no more than 15 hours.
    pub fn reach(&self) -> Span {
        let furthest_s = f64::from(FURTHEST_S);
        Span::new(
            self.start.plus_s(-furthest_s),
            self.start.plus_s(self.steps.len() as f64 * STEP_S + furthest_s),
        )
    }

    /// Orders that were carried together share their times, which then count once.
    pub fn evidence(&self, times: &[PlatformTime]) -> Evidence {
        let mut swipes: Vec<_> =
            times.iter().map(|it| (it.done(), usize::from(it.label == Label::Customer))).collect();
        swipes.sort_unstable();
        swipes.dedup_by(|later, kept| later.1 == kept.1 && later.0.seconds_since(kept.0) < 2.0 * SWIPE_S);
        let mut evidence = Evidence::default();
        for (done, which) in swipes {
            // With the clock ahead by the least offset, the time falls at this step, and with each further one a step earlier.
            let latest = ((done.seconds_since(self.start) + f64::from(FURTHEST_S)) / STEP_S).round() as i64;
            let offsets =
                (latest + 1 - self.steps.len() as i64).max(0)..(latest + 1).min(evidence.0.len() as i64);
            for offset in offsets {
                evidence.0[offset as usize] += self.steps[(latest - offset) as usize][which];
            }
        }
        evidence
    }
}

impl Default for Evidence {
    fn default() -> Self {
        Self(vec![0.0; (2.0 * f64::from(FURTHEST_S) / STEP_S) as usize + 1])
    }
}

impl Evidence {
    /// Adds another shift's, whose clock is taken to be the same.
    #[must_use]
    pub fn with(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(own, more)| *own += more);
        self
    }

    /// For the times being so many seconds ahead, give or take a swipe's usual delay.
    pub fn at(&self, ahead_s: i32) -> f64 {
        let step = |ahead_s: f64| ((ahead_s + f64::from(FURTHEST_S)) / STEP_S) as usize;
        let near = step(f64::from(ahead_s) - SWIPE_S)..=step(f64::from(ahead_s) + SWIPE_S);
        near.filter_map(|at| self.0.get(at).copied()).reduce(f32::max).unwrap_or_default().into()
    }

    /// The likeliest offset, with its evidence.
    pub fn best(&self) -> (i32, f64) {
        let (step, evidence) =
            self.0.iter().enumerate().max_by(|a, b| a.1.total_cmp(b.1)).unwrap_or((0, &0.0));
        ((step as f64 * STEP_S) as i32 - FURTHEST_S, (*evidence).into())
    }

    /// The likeliest offset if it is convincing, or else the one that was expected.
    pub fn offset_s(&self, expected_s: i32) -> i32 {
        let (best_s, evidence) = self.best();
        // An offset of minutes has few rivals.
        let needed = if (best_s - expected_s).abs() <= 900 { CONVINCING / 2.0 } else { CONVINCING };
        if evidence > self.at(expected_s).max(0.0) + needed { best_s } else { expected_s }
    }
}
