//! Runs one method on the JSON from standard input and times it, for `bench/patterns/factoring.py`.

use std::error::Error;
use std::hint::black_box;
use std::io;
use std::time::Instant;

use doorstep_analytics::methods::embedding::{pca, umap};
use doorstep_analytics::methods::isolation::Forest;
use doorstep_analytics::methods::tucker::{Decomposition, patterns};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    Tucker { values: Vec<f64>, sizes: [usize; 3], ranks: [usize; 3], rounds: usize, seed: u64 },
    Patterns { values: Vec<f64>, sizes: [usize; 3], seed: u64 },
    Isolation { rows: Vec<Vec<f64>>, seed: u64 },
    Pca { rows: Vec<Vec<f64>> },
    Umap { rows: Vec<Vec<f64>>, seed: u64 },
}

fn main() -> Result<(), Box<dyn Error>> {
    let answer = match serde_json::from_str(&io::read_to_string(io::stdin())?)? {
        Task::Tucker { values, sizes, ranks, rounds, seed } => best_of_three(|| {
            Decomposition::fit(&values, sizes, ranks, rounds, seed).map(|fit| fit.relative_error())
        }),
        Task::Patterns { values, sizes, seed } => best_of_three(|| {
            patterns(&values, sizes, seed).iter().map(|pattern| pattern.share).collect::<Vec<_>>()
        }),
        Task::Isolation { rows, seed } => best_of_three(|| {
            Forest::fit(&rows, seed)
                .map(|forest| rows.iter().map(|row| forest.score(row)).collect::<Vec<_>>())
        }),
        Task::Pca { rows } => best_of_three(|| pca(&rows)),
        Task::Umap { rows, seed } => best_of_three(|| umap(&rows, seed)),
    };
    println!("{answer}");
    Ok(())
}

fn best_of_three<T: Serialize>(method: impl Fn() -> T) -> Value {
    let timed = || {
        let start = Instant::now();
        let result = black_box(method());
        (start.elapsed(), result)
    };
    let [(first, result), (second, _), (third, _)] = [timed(), timed(), timed()];
    json!({ "result": result, "seconds": first.min(second).min(third).as_secs_f64() })
}
