//! Corrects the model's figures over all shifts by the errors that were found in a random few.
//!
//! This is prediction-powered inference with power tuning (Angelopoulos and others, Science 2023, and PPI++), for a
//! finite set of shifts of unequal lengths. The model's hours count in so far as they foretell the checked ones, so a
//! useless model costs next to nothing, and a good one narrows the interval.

use crate::hours::students_t;
use crate::{Interval, Part, Parts};

/// Fewer checked shifts than this say nothing of those that were not drawn.
pub const FEWEST_AUDITED: usize = 3;
/// With more of the hours neither checked nor open to a draw, the figures are a guess.
const MOST_UNAUDITED: f64 = 0.1;
/// A model that is seldom wrong may show no error in a small sample. So the errors are taken to vary at least as if
/// so many of the checked shifts had been no better foretold than by the average.
const UNSEEN_ERRORS: f64 = 2.2;

/// A part that no checked shift has is still taken to vary between shifts by this share of their time.
const LEAST_SPREAD: f64 = 0.01;

/// The seconds in each part of a shift, or of several.
type Seconds = Parts<f64>;

/// A drawn shift that has been checked.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    /// As the model had it at the draw.
    pub frozen: Seconds,
    /// As it is after checking.
    pub checked: Seconds,
}

/// Shifts that all had the same chance to be drawn.
#[derive(Clone, Debug, Default)]
pub struct Stratum {
    /// How many there are, drawn or not.
    pub shifts: usize,
    /// Their sum, as the model had them at the draw.
    pub frozen: Seconds,
    /// Those that were drawn and checked.
    pub findings: Vec<Finding>,
}

/// Some shifts, sorted by what is known of their errors.
#[derive(Clone, Debug, Default)]
pub struct Audit {
    /// Those that were checked without a draw. They count as themselves.
    pub known: Seconds,
    /// Those that were open to a draw.
    pub strata: Vec<Stratum>,
    /// Those that are neither. Any of their time may belong to any part.
    pub unaudited: Seconds,
}

/// How the time on duty really divided in those shifts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The seconds in each part.
    pub seconds: Seconds,
    /// Where each part's share lies, with 95% confidence.
    pub intervals: Parts<Interval>,
}

impl Audit {
    /// `None` if too little has been checked, so that any figure is a guess.
    pub fn estimate(&self) -> Option<Estimate> {
        let (seconds, unaudited) = self.totals();
        let whole_s = seconds.total();
        let is_audited = self.telling().next().is_some() && unaudited.total() <= MOST_UNAUDITED * whole_s;
        if whole_s <= 0.0 || !(is_audited || unaudited.total() == 0.0) {
            return None;
        }
        let interval = |part: Part| {
            let (share, margin) = (seconds[part] / whole_s, self.margin(part, 1.0));
            let low = share - margin - unaudited[part] / whole_s;
            let high = share + margin + (unaudited.total() - unaudited[part]) / whole_s;
            Interval { low: low.max(0.0), high: high.min(1.0) }
        };
        Some(Estimate { seconds, intervals: Parts::from_fn(interval) })
    }

    /// About how many more shifts must be drawn and checked until neither kind of waiting has a wider interval than
    /// `width`, leaving aside the shifts that were open to no draw.
    pub fn more_for(&self, width: f64) -> usize {
        let checked: usize = self.telling().map(|stratum| stratum.findings.len()).sum();
        let open: usize = self.telling().map(|stratum| stratum.shifts).sum();
        let is_too_few = |&more: &usize| {
            let growth = (checked + more) as f64 / checked as f64;
            [Part::AtRestaurant, Part::Idle].into_iter().any(|part| 2.0 * self.margin(part, growth) > width)
        };
        (0..open - checked).collect::<Vec<_>>().partition_point(is_too_few)
    }

    fn telling(&self) -> impl Iterator<Item = &Stratum> {
        self.strata.iter().filter(|stratum| stratum.tells())
    }

    /// The estimate, and the part of it that rests on the model alone.
    fn totals(&self) -> (Seconds, Seconds) {
        let (mut checked, mut unaudited) = (self.known, self.unaudited);
        for stratum in &self.strata {
            if stratum.tells() {
                checked += stratum.corrected(None);
            } else {
                unaudited += stratum.frozen;
            }
        }
        checked += unaudited;
        (checked, unaudited)
    }

    /// Half the width of a share's interval, were the checked shifts `growth` times as many.
    fn margin(&self, part: Part, growth: f64) -> f64 {
        let seconds = self.totals().0;
        let squared = |stratum: &Stratum| {
            let (checked, all) = (stratum.findings.len() as f64, stratum.shifts as f64);
            let wanted = (growth * checked).min(all);
            if wanted >= all {
                return 0.0;
            }
            let (variance, degrees) = stratum.variance(part, seconds, wanted);
            students_t(degrees).powi(2) * variance * checked * (1.0 / wanted - 1.0 / all)
        };
        self.telling().map(squared).sum::<f64>().sqrt() / seconds.total()
    }
}

impl Stratum {
    fn tells(&self) -> bool {
        self.findings.len() >= FEWEST_AUDITED.min(self.shifts).max(1)
    }

    /// The seconds in each part, by all findings or by all but one.
    fn corrected(&self, left_out: Option<usize>) -> Seconds {
        let findings = || {
            self.findings.iter().enumerate().filter(move |&(at, _)| Some(at) != left_out).map(|(_, it)| it)
        };
        let (frozen, checked): (Seconds, Seconds) =
            (findings().map(|it| it.frozen).sum(), findings().map(|it| it.checked).sum());
        let sampled_s = frozen.total().max(f64::MIN_POSITIVE);
        let scale = self.frozen.total() / sampled_s;
        let corrected = |part: Part| {
            let (mut together, mut spread) = (0.0, f64::MIN_POSITIVE);
            for finding in findings() {
                let share = finding.frozen.total() / sampled_s;
                let guessed = finding.frozen[part] - share * frozen[part];
                together += guessed * (finding.checked[part] - share * checked[part]);
                spread += guessed * guessed;
            }
            let trust = (together / spread).clamp(0.0, 1.0);
            (trust * self.frozen[part] + scale * (checked[part] - trust * frozen[part])).max(checked[part])
        };
        let mut seconds = Parts { working: 0.0, ..Parts::from_fn(corrected) };
        // Working is the rest, so that the parts make up the whole.
        seconds.working = (scale * checked.total() - seconds.total()).max(checked.working);
        seconds
    }

    /// The jackknife's variance of what this stratum adds to a part beyond its share in `all`, in seconds squared,
    /// and its degrees of freedom once `wanted` shifts are checked.
    fn variance(&self, part: Part, all: Seconds, wanted: f64) -> (f64, f64) {
        let (count, share) = (self.findings.len() as f64, all[part] / all.total());
        let beyond = |seconds: Seconds| seconds[part] - share * seconds.total();
        let without_each: Vec<_> =
            (0..self.findings.len()).map(|at| beyond(self.corrected(Some(at)))).collect();
        let unaided: Vec<_> = self.findings.iter().map(|finding| beyond(finding.checked)).collect();
        let spread = (squares(&unaided) / (count - 1.0)).sqrt() * self.shifts as f64;
        let variance_unaided = spread.max(LEAST_SPREAD * self.frozen.total()).powi(2) / count;
        let (seen, mean) = (squares(&without_each), without_each.iter().sum::<f64>() / count);
        // Where a few large errors make up the variance, it is known only as well as from those few (Satterthwaite).
        let unevenness =
            without_each.iter().map(|it| (it - mean).powi(4)).sum::<f64>() - seen.powi(2) / count;
        let degrees = (seen.powi(2) / unevenness.max(f64::MIN_POSITIVE) * 2.0 * wanted / count).max(2.0);
        let degrees = if seen > variance_unaided * 1e-4 { degrees.min(wanted - 2.0) } else { wanted - 2.0 };
        (seen * (count - 1.0) / count + variance_unaided * UNSEEN_ERRORS / wanted, degrees)
    }
}

/// The sum of the squared distances from the mean.
pub(crate) fn squares(values: &[f64]) -> f64 {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    values.iter().map(|value| (value - mean).powi(2)).sum()
}

impl Estimate {
    /// Where a share lies among other couriers like these. `margin` is the doubt that comes from how couriers differ.
    pub fn among_others(&self, part: Part, margin: f64) -> Interval {
        let (share, own) = (self.seconds[part] / self.seconds.total(), self.intervals[part]);
        let (low, high) = (share - margin.hypot(share - own.low), share + margin.hypot(own.high - share));
        Interval { low: low.max(0.0), high: high.min(1.0) }
    }
}
