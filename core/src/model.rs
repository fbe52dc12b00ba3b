//! A model: the two forests and what else was learned, in one versioned file.

use serde::{Deserialize, Serialize};

use crate::features::StopFeatures;
use crate::file::{FileError, Format};
use crate::forest::{Forest, ForestError, Trees};
use crate::gait::{GaitForest, LegFeatures};
use crate::report::Probabilities;

const FORMAT: Format = Format { kind: "model", magic: b"DOORMDL\n", version: 1 };
/// Averaging over trees makes a forest less sure than it is right. This power of its shares undoes that.
const SHARPNESS: f32 = 1.4;

/// The forest that labels stops. Its classes are [`Label::ALL`](crate::Label::ALL).
pub type StopForest = Forest<3>;

/// All that the analysis has learned from data.
#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) gait: GaitForest,
    stops: StopForest,
    pub(crate) longest_ride_s: f32,
    learned_from: String,
    checksum: u32,
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    learned_from: String,
    longest_ride_s: f32,
    gait: T,
    stops: T,
}

impl Model {
    /// A model from its parts. `longest_ride_s` is the longest time from one visit to the next
    /// with an order on board that training saw, and `learned_from` names the data.
    pub fn new(gait: GaitForest, stops: StopForest, longest_ride_s: f32, learned_from: String) -> Self {
        let model = Self { gait, stops, longest_ride_s, learned_from, checksum: 0 };
        Self { checksum: Format::checksum(&model.to_bytes()), ..model }
    }

    /// Opens a model file.
    ///
    /// # Errors
    /// If the bytes are not a whole model of a known version, or it needs an unknown feature.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let stored: Stored<Trees> = FORMAT.read(bytes)?;
        let refuse = |error| match error {
            ForestError::UnknownFeature(name) => FileError::UnknownFeature(name),
            ForestError::Malformed => FORMAT.damaged(),
        };
        Ok(Self {
            gait: Forest::new(stored.gait, LegFeatures::COLUMNS).map_err(refuse)?,
            stops: Forest::new(stored.stops, StopFeatures::COLUMNS).map_err(refuse)?,
            longest_ride_s: stored.longest_ride_s,
            learned_from: stored.learned_from,
            checksum: Format::checksum(bytes),
        })
    }

    /// The model as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        FORMAT.write(&Stored {
            learned_from: self.learned_from.clone(),
            longest_ride_s: self.longest_ride_s,
            gait: self.gait.trees(),
            stops: self.stops.trees(),
        })
    }

    /// Eight hex digits that identify this model in reports.
    pub fn id(&self) -> String {
        format!("{:08x}", self.checksum)
    }

    /// The data that it learned from, in words.
    pub fn learned_from(&self) -> &str {
        &self.learned_from
    }

    /// The longest time from one visit to the next with an order on board that the rules allow freely.
    pub fn longest_ride_s(&self) -> f32 {
        self.longest_ride_s
    }

    /// The forest that tells gaits apart.
    pub fn gait(&self) -> &GaitForest {
        &self.gait
    }

    /// The forest that labels stops.
    pub fn stops(&self) -> &StopForest {
        &self.stops
    }

    /// That forest's view of a stop.
    pub fn judge(&self, stop: &StopFeatures) -> Probabilities {
        let sharpened = self.stops.probabilities(&stop.values()).map(|share| libm::powf(share, SHARPNESS));
        let [restaurant, customer, other] = sharpened.map(|share| share / sharpened.iter().sum::<f32>());
        Probabilities { restaurant, customer, other }
    }
}
