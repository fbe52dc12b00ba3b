//! Runs one clustering method for `bench/patterns/clustering.py`: JSON in, JSON out.

use std::error::Error;
use std::time::Instant;

use doorstep_analytics::methods::{groups, hotspots, rhythms};
use serde::Deserialize;
use serde_json::json;

#[derive(Deserialize)]
#[serde(tag = "method", rename_all = "snake_case")]
enum Task {
    KMeans { rows: Vec<Vec<f64>>, count: usize, starts: usize },
    KShape { rows: Vec<Vec<f64>>, count: usize, starts: usize },
    Dbscan { points: Vec<([f64; 2], f64)>, radius: f64, least_weight: f64 },
    Groups { rows: Vec<Vec<f64>> },
}

const SEED: u64 = 0;
const SMALLEST: usize = 5;
const RUNS: usize = 3;

fn labels(task: &Task) -> Vec<Option<usize>> {
    let of_row = match task {
        Task::KMeans { rows, count, starts } => {
            let rows: Vec<&[f64]> = rows.iter().map(Vec::as_slice).collect();
            groups::k_means(&rows, *count, *starts, SEED).of_row
        }
        Task::KShape { rows, count, starts } => {
            rhythms::k_shape(rows, *count, usize::MAX, *starts, SEED).of_row
        }
        Task::Dbscan { points, radius, least_weight } => {
            return hotspots::find(points, *radius, *least_weight);
        }
        Task::Groups { rows } => {
            groups::find(rows, SMALLEST, SEED).map_or_else(|| vec![0; rows.len()], |groups| groups.of_row)
        }
    };
    of_row.into_iter().map(Some).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let task = serde_json::from_str(&std::io::read_to_string(std::io::stdin())?)?;
    let (mut found, mut seconds) = (Vec::new(), f64::INFINITY);
    for _ in 0..RUNS {
        let start = Instant::now();
        found = labels(&task);
        seconds = seconds.min(start.elapsed().as_secs_f64());
    }
    println!("{}", json!({ "labels": found, "seconds": seconds }));
    Ok(())
}
