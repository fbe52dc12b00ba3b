//! Doorstep's side of `bench/patterns/classifying.py` and `kinds.py`: a task as JSON in, its result out.

use std::error::Error;
use std::hint::black_box;
use std::io;
use std::time::Instant;

use doorstep_analytics::methods::classifiers::{Family, compare, cross_validated_f1};
use doorstep_analytics::methods::kinds::{TRAINING_SEED, TRAINING_WEEKS, kind_of, labelled_weeks};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    /// Each family's macro-F1 in five folds.
    Families { rows: Vec<Vec<f64>>, tags: Vec<usize>, seed: u64 },
    /// The mix of three tags.
    Mix { rows: Vec<Vec<f64>>, tags: Vec<Option<usize>>, seed: u64 },
    /// The training weeks, test weeks of this noise, and the kinds that those are given.
    Kinds { count: usize, noise: f64, seed: u64 },
}

fn main() -> Result<(), Box<dyn Error>> {
    let result = match serde_json::from_str(&io::read_to_string(io::stdin())?)? {
        Task::Families { rows, tags, seed } => {
            let score = |family| {
                let (f1, seconds) = best_of_three(|| cross_validated_f1(family, &rows, &tags, seed));
                json!({ "family": family, "f1": f1, "seconds": seconds })
            };
            json!(Family::ALL.map(score))
        }
        Task::Mix { rows, tags, seed } => {
            let mix = compare(&rows, &tags, 3, seed).and_then(|comparison| comparison.mix);
            json!(mix.map(|mix| {
                mix.iter().map(|(share, range)| [*share, range.low, range.high]).collect::<Vec<_>>()
            }))
        }
        Task::Kinds { count, noise, seed } => kinds(count, noise, seed),
    };
    println!("{result}");
    Ok(())
}

fn kinds(count: usize, noise: f64, seed: u64) -> Value {
    let weeks = |count, noise, seed| -> (Vec<Vec<f64>>, Vec<usize>) {
        labelled_weeks(count, noise, seed).map(|(week, kind)| (week.to_vec(), kind as usize)).unzip()
    };
    // The training weeks are made at first use, so that can be timed only once.
    let start = Instant::now();
    black_box(kind_of(&[1.0; 168]));
    let first_use_seconds = start.elapsed().as_secs_f64();
    let test: Vec<[f64; 168]> = labelled_weeks(count, noise, seed).map(|(week, _)| week).collect();
    let (named, seconds) =
        best_of_three(|| test.iter().map(|week| kind_of(week) as usize).collect::<Vec<_>>());
    json!({
        "training": weeks(TRAINING_WEEKS, 1.0, TRAINING_SEED),
        "test": weeks(count, noise, seed),
        "named": named,
        "first_use_seconds": first_use_seconds,
        "seconds": seconds,
    })
}

fn best_of_three<T>(work: impl Fn() -> T) -> (T, f64) {
    let timed = || {
        let start = Instant::now();
        (black_box(work()), start.elapsed().as_secs_f64())
    };
    let (result, seconds) = timed();
    (result, seconds.min(timed().1).min(timed().1))
}
