//! Whether the forest's probabilities rank the stops well, and mean what they say.

use doorstep_core::Label;
use doorstep_core::report::Probabilities;
use serde::Serialize;

use super::mean;

/// The upper edges of the bins of confidence.
const EDGES: [f32; 5] = [0.6, 0.7, 0.8, 0.9, 1.0];

/// The quality of the probabilities of the detected stops.
#[derive(Clone, Debug, Serialize)]
pub struct Soundness {
    /// For each of [`Label::ALL`] against the rest, if both occur.
    pub roc_auc: [Option<f64>; 3],
    /// The stops by the probability of their likeliest label.
    pub calibration: Vec<Bin>,
    /// The mean distance between confidence and accuracy, over the stops.
    pub calibration_error: f64,
}

/// The stops within one range of confidence.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Bin {
    /// How many stops got a probability in this range.
    pub stops: usize,
    /// Their mean confidence.
    pub confidence: f64,
    /// The share of them that is right.
    pub accuracy: f64,
}

impl Soundness {
    /// From each stop's true label and the forest's view of it.
    pub fn new(stops: &[(Label, Probabilities)]) -> Self {
        let confidence = |view: Probabilities| view.of(view.likeliest());
        let bin = |number: usize| {
            let within = || {
                stops
                    .iter()
                    .filter(|(_, view)| EDGES.partition_point(|&edge| edge < confidence(*view)) == number)
            };
            Some(Bin {
                stops: within().count(),
                confidence: mean(within().map(|(_, view)| confidence(*view).into()))?,
                accuracy: mean(within().map(|(truth, view)| f64::from(*truth == view.likeliest())))?,
            })
        };
        let calibration: Vec<_> = (0..EDGES.len()).filter_map(bin).collect();
        let misfit: f64 =
            calibration.iter().map(|bin| bin.stops as f64 * (bin.confidence - bin.accuracy).abs()).sum();
        Self {
            roc_auc: Label::ALL.map(|label| roc_auc(stops, label)),
            calibration_error: misfit / stops.len().max(1) as f64,
            calibration,
        }
    }
}

/// The chance that a stop with this label outranks one without it. A tie counts half.
fn roc_auc(stops: &[(Label, Probabilities)], label: Label) -> Option<f64> {
    let scores = |with: bool| {
        stops.iter().filter(move |(truth, _)| (*truth == label) == with).map(|(_, view)| view.of(label))
    };
    let mut without: Vec<_> = scores(false).collect();
    without.sort_by(f32::total_cmp);
    let outranked = |score: f32| {
        let twice = without.partition_point(|&other| other < score)
            + without.partition_point(|&other| other <= score);
        twice as f64 / (2 * without.len()) as f64
    };
    mean(scores(true).map(outranked)).filter(|_| !without.is_empty())
}
