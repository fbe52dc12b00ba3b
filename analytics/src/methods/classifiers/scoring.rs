//! Holds rows out, and scores a classifier on them.

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::models::{Model, largest, one_hot};
use super::{FOLDS, Family, bootstrap};
use crate::Interval;

/// Rows with their tags.
pub struct Examples<'a> {
    pub rows: Vec<(&'a [f64], usize)>,
    pub tag_count: usize,
}

impl Examples<'_> {
    pub fn shuffle_within_tags(&mut self, rng: &mut ChaCha8Rng) {
        self.rows.shuffle(rng);
        self.rows.sort_by_key(|&(_, tag)| tag);
    }

    /// The rows that are kept, and those held out: one in `one_in`, starting at `first`.
    pub fn split(&self, first: usize, one_in: usize) -> (Self, Self) {
        let part = |is_held_out: bool| {
            let places = (0..self.rows.len()).filter(|place| (place % one_in == first) == is_held_out);
            Self { rows: places.map(|place| self.rows[place]).collect(), tag_count: self.tag_count }
        };
        (part(false), part(true))
    }

    /// Each row's chances by the model that did not see it, and the mean chances of the `untold` rows.
    ///
    /// The untold are dealt to the same five models, so that both sets meet the same errors.
    pub fn cross_validate(&self, family: Family, untold: &[&[f64]], seed: u64) -> (Scored, Vec<f64>) {
        let fold = |fold: usize| {
            let (kept, held_out) = self.split(fold, FOLDS);
            let model = Model::fit(family, &kept, seed.wrapping_add(fold as u64));
            let untold = untold.iter().skip(fold).step_by(FOLDS).map(|row| model.chances(row));
            (Scored::of(&model, &held_out), untold.collect())
        };
        let (folds, untold): (Vec<Scored>, Vec<Vec<Vec<f64>>>) = (0..FOLDS).into_par_iter().map(fold).unzip();
        let of_tag = |tag: usize| folds.iter().flat_map(|fold| fold.by_tag[tag].iter().cloned()).collect();
        let held_out = Scored { by_tag: (0..self.tag_count).map(of_tag).collect() };
        (held_out, bootstrap::mean(&untold.concat(), self.tag_count))
    }
}

/// What a classifier said of rows that it had not seen.
pub struct Scored {
    /// For each true tag and each of its rows, the chance given to each tag.
    pub by_tag: Vec<Vec<Vec<f64>>>,
}

impl Scored {
    pub fn of(model: &Model, held_out: &Examples) -> Self {
        let mut by_tag = vec![Vec::new(); held_out.tag_count];
        for &(row, tag) in &held_out.rows {
            by_tag[tag].push(model.chances(row));
        }
        Self { by_tag }
    }

    /// For each true tag, the mean chance given to each tag.
    pub fn rates(&self) -> Vec<Vec<f64>> {
        self.by_tag.iter().map(|rows| bootstrap::mean(rows, self.by_tag.len())).collect()
    }

    /// The same for one draw of the bootstrap.
    pub fn redrawn_rates(&self, rng: &mut ChaCha8Rng) -> Vec<Vec<f64>> {
        self.by_tag.iter().map(|rows| bootstrap::redrawn_mean(rows, self.by_tag.len(), rng)).collect()
    }

    /// The mean over the tags of the harmonic mean of precision and recall.
    pub fn macro_f1(&self) -> f64 {
        self.macro_f1_at(&self.decided().rates())
    }

    pub fn macro_f1_interval(&self, rng: &mut ChaCha8Rng) -> Interval {
        let decided = self.decided();
        let draws = (0..bootstrap::DRAWS).map(|_| self.macro_f1_at(&decided.redrawn_rates(rng))).collect();
        bootstrap::interval(self.macro_f1(), draws)
    }

    /// With all of each row's chance given to its likeliest tag.
    fn decided(&self) -> Self {
        let decide = |chances: &Vec<f64>| one_hot(largest(chances), chances.len());
        Self { by_tag: self.by_tag.iter().map(|rows| rows.iter().map(decide).collect()).collect() }
    }

    fn macro_f1_at(&self, rates: &[Vec<f64>]) -> f64 {
        let size = |tag: usize| self.by_tag[tag].len() as f64;
        let f1 = |tag: usize| {
            let called: f64 = (0..rates.len()).map(|truth| size(truth) * rates[truth][tag]).sum();
            2.0 * size(tag) * rates[tag][tag] / (size(tag) + called).max(1.0)
        };
        (0..rates.len()).map(f1).sum::<f64>() / rates.len() as f64
    }
}
