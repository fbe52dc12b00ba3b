//! The cost of one thing or another. Probabilities add, and a cost is minus the logarithm of one.

use std::sync::LazyLock;

/// Beyond this difference, the dearer one changes no `f32`.
const NEGLIGIBLE: usize = 17;
const STEPS: usize = 16;

/// For evenly spaced differences between two costs, what the dearer takes off the cheaper, and its share of the two.
/// That share also gives the slope and the bend between the entries.
pub(super) struct Either([(f32, f32); NEGLIGIBLE * STEPS + 1]);

impl Either {
    pub fn get() -> &'static Self {
        static TABLE: LazyLock<Either> = LazyLock::new(|| {
            let mut table = Either([(0.0, 0.0); _]);
            for (step, entry) in table.0.iter_mut().enumerate().take(NEGLIGIBLE * STEPS) {
                let odds = libm::expf(-(step as f32) / STEPS as f32);
                *entry = (libm::logf(1.0 + odds), odds / (1.0 + odds));
            }
            table
        });
        &TABLE
    }

    #[inline]
    pub fn of(&self, a: f64, b: f64) -> f64 {
        let (cheaper, apart) = (if a < b { a } else { b }, (a - b).abs() as f32);
        // Two impossible things are NaN apart, which is not less than anything.
        let apart = if apart < NEGLIGIBLE as f32 { apart } else { NEGLIGIBLE as f32 };
        let step = (apart * STEPS as f32 + 0.5) as u16;
        let ((off, share), rest) = (self.0[usize::from(step)], apart - f32::from(step) / STEPS as f32);
        cheaper - f64::from(off - share * rest * (1.0 - 0.5 * (1.0 - share) * rest))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn probabilities_add_to_within_a_millionth() {
        for cost in (0..3000).map(|step| f64::from(step) * 0.0071) {
            let exact = -libm::log(libm::exp(-3.0) + libm::exp(-cost));
            assert!((Either::get().of(3.0, cost) - exact).abs() < 1e-6, "{cost}");
        }
    }

    #[test]
    fn impossible_thing_adds_nothing() {
        let sums = [2.0, f64::INFINITY].map(|cost| Some(Either::get().of(f64::INFINITY, cost)));
        assert_eq!(sums, [Some(2.0), Some(f64::INFINITY)]);
    }
}
