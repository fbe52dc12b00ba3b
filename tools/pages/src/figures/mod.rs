//! How the time of many shifts divides, and how sure that is. The report of a folder and the
//! server's overview both show it from here.

mod markup;
mod report;

use std::ops::AddAssign;

use doorstep_core::report::Totals;
pub use markup::{PARTS, headline, method};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
pub use report::FolderReport;

use crate::words::{count, grouped};

/// Fewer couriers say too little of how couriers differ to give an interval.
pub const FEWEST_FOR_INTERVAL: usize = 5;
const RESAMPLES: usize = 400;

/// The time on duty in some shifts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hours {
    /// How many shifts.
    pub shifts: usize,
    /// The seconds in each of [`PARTS`]: working, at restaurants, between orders, unknown.
    pub parts_s: [f64; 4],
}

impl Hours {
    /// The hours of one shift. Time off duty is no part of them.
    pub fn of(totals: &Totals) -> Self {
        Self {
            shifts: 1,
            parts_s: [totals.working_s, totals.at_restaurant_s, totals.idle_s, totals.unknown_s],
        }
    }

    /// All the time on duty.
    pub fn on_duty_s(&self) -> f64 {
        self.parts_s.iter().sum()
    }

    /// Each part's share of that.
    pub fn shares(&self) -> [f64; 4] {
        self.parts_s.map(|seconds| seconds / self.on_duty_s().max(f64::MIN_POSITIVE))
    }
}

impl AddAssign for Hours {
    fn add_assign(&mut self, other: Self) {
        self.shifts += other.shifts;
        self.parts_s.iter_mut().zip(other.parts_s).for_each(|(sum, seconds)| *sum += seconds);
    }
}

impl std::iter::Sum for Hours {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |mut sum, hours| {
            sum += hours;
            sum
        })
    }
}

/// The hours of a group of couriers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    /// How many couriers.
    pub couriers: usize,
    /// Whether there may be more.
    pub is_rounded: bool,
    /// Their sum.
    pub hours: Hours,
    /// For each share, its 95% interval, if there are enough couriers.
    pub intervals: Option<[[f64; 2]; 4]>,
}

impl Figures {
    /// From each courier's hours. The same couriers in the same order give the same intervals.
    ///
    /// Whole couriers are resampled, since one courier's shifts are alike. With few couriers the
    /// percentiles of the resamples lie too close together, so the interval is their standard
    /// deviation times Student's t.
    pub fn of(couriers: &[Hours]) -> Self {
        let (hours, count) = (couriers.iter().copied().sum::<Hours>(), couriers.len() as f64);
        let intervals = (couriers.len() >= FEWEST_FOR_INTERVAL).then(|| {
            let mut rng = ChaCha8Rng::seed_from_u64(0);
            let resample = |_| {
                couriers.iter().filter_map(|_| couriers.choose(&mut rng)).copied().sum::<Hours>().shares()
            };
            let resamples: Vec<_> = (0..RESAMPLES).map(resample).collect();
            std::array::from_fn(|part| {
                let share = hours.shares()[part];
                let squares: f64 = resamples.iter().map(|shares| (shares[part] - share).powi(2)).sum();
                let margin =
                    students_t(count - 1.0) * (squares / RESAMPLES as f64 * count / (count - 1.0)).sqrt();
                [(share - margin).max(0.0), (share + margin).min(1.0)]
            })
        });
        Self { couriers: couriers.len(), is_rounded: false, hours, intervals }
    }

    /// The same with some shifts of which nobody knows whose they are. Those are resampled as one, and
    /// count for no courier.
    pub fn with_unnamed(couriers: &[Hours], unnamed: Hours) -> Self {
        if unnamed.shifts == 0 {
            return Self::of(couriers);
        }
        let all = Self::of(&[couriers, &[unnamed]].concat());
        let intervals = all.intervals.filter(|_| couriers.len() >= FEWEST_FOR_INTERVAL);
        Self { couriers: couriers.len(), is_rounded: true, intervals, ..all }
    }

    /// `8 couriers`, `at least 5 couriers` or `an unknown number of couriers`
    pub fn couriers_in_words(&self) -> String {
        match (self.is_rounded, self.couriers) {
            (true, 0) => "an unknown number of couriers".into(),
            (true, least) => format!("at least {}", count(least, "courier")),
            (false, all) => count(all, "courier"),
        }
    }

    /// The same for a table: `8`, `5 or more` or `unknown`.
    pub(crate) fn couriers_in_brief(&self) -> String {
        match (self.is_rounded, self.couriers) {
            (true, 0) => "unknown".into(),
            (true, least) => format!("{} or more", grouped(least as u64)),
            (false, all) => grouped(all as u64),
        }
    }

    /// The same with the number of couriers rounded down to a multiple of `step`.
    #[must_use]
    pub fn with_couriers_rounded(self, step: usize) -> Self {
        Self { couriers: self.couriers / step * step, is_rounded: true, ..self }
    }
}

/// The 97.5th percentile, by the first terms of its series. From four degrees on it is right to 0.01.
fn students_t(degrees: f64) -> f64 {
    1.96 + 2.372 / degrees + 2.823 / degrees.powi(2) + 2.556 / degrees.powi(3)
}
