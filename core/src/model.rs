//! A model: the two forests and the costs of the shift rules, in one versioned file.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::features::StopFeatures;
use crate::file::{FileError, Format};
use crate::forest::{Forest, ForestError, Tally, Trees};
use crate::gait::{GaitForest, LegFeatures};
use crate::report::Probabilities;
use crate::rules::Costs;

const FORMAT: Format = Format { kind: "model", magic: b"DOORMDL\n", version: 2 };
/// Averaging shares makes a forest less sure than it is right. This power of them undoes that.
const SHARPNESS: f32 = 1.4;

/// The forest that labels stops. Its classes are [`Label::ALL`](crate::Label::ALL).
pub type StopForest = Forest<3>;

/// All that the analysis has learned from data, ready for use.
#[derive(Clone, Debug)]
pub struct Model {
    gait: GaitForest,
    stops: StopForest,
    costs: Costs,
    learned_from: String,
    recordings: Vec<u32>,
    /// As it was read. Its checksums name the model, so it is never written anew.
    file: Cow<'static, [u8]>,
}

/// The content of a model file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Learned {
    /// The data that it learned from, in words.
    pub learned_from: String,
    /// The [`checksum`](crate::Recording::checksum) of each recording whose labels it learned.
    pub recordings: Vec<u32>,
    /// How the leaves of both forests add up.
    pub tally: Tally,
    /// The trees that tell gaits apart.
    pub gait: Trees,
    /// The trees that label stops.
    pub stops: Trees,
    /// The costs of the shift rules.
    pub costs: Costs,
}

#[derive(Deserialize)]
struct Version1 {
    learned_from: String,
    longest_ride_s: f32,
    gait: Trees,
    stops: Trees,
}

impl Learned {
    /// Reads a model file of any version.
    ///
    /// # Errors
    /// If the bytes are not a whole model of a known version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let (version, body) = FORMAT.open(bytes)?;
        if version > 1 {
            return FORMAT.decode(body);
        }
        let Version1 { learned_from, longest_ride_s, gait, stops } = FORMAT.decode(body)?;
        let costs = Costs::assumed(longest_ride_s);
        Ok(Self { learned_from, recordings: Vec::new(), tally: Tally::Shares, gait, stops, costs })
    }

    /// The model as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        FORMAT.write(self)
    }
}

impl Model {
    /// Opens a model file.
    ///
    /// # Errors
    /// If the bytes are not a whole model of a known version, or it needs an unknown feature.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        Self::from_file(bytes.to_vec().into())
    }

    /// The same without a copy of the bytes.
    ///
    /// # Errors
    /// As for [`from_bytes`](Self::from_bytes).
    pub fn from_file(file: Cow<'static, [u8]>) -> Result<Self, FileError> {
        let Learned { learned_from, recordings, tally, gait, stops, costs } = Learned::from_bytes(&file)?;
        let refuse = |error| match error {
            ForestError::UnknownFeature(name) => FileError::UnknownFeature(name),
            ForestError::Malformed => FORMAT.damaged(),
        };
        Ok(Self {
            gait: Forest::new(&gait, tally, LegFeatures::COLUMNS).map_err(refuse)?,
            stops: Forest::new(&stops, tally, StopFeatures::COLUMNS).map_err(refuse)?,
            costs: Some(costs).filter(Costs::is_whole).ok_or(FORMAT.damaged())?,
            file,
            learned_from,
            recordings,
        })
    }

    /// The model as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.file.to_vec()
    }

    /// Eight hex digits that identify this model in reports.
    pub fn id(&self) -> String {
        format!("{:08x}", self.checksum())
    }

    pub(crate) fn checksum(&self) -> u32 {
        Format::checksum(&self.file)
    }

    /// The data that it learned from, in words.
    pub fn learned_from(&self) -> &str {
        &self.learned_from
    }

    /// Whether it learned the labels of the recording with this [`checksum`](crate::Recording::checksum).
    pub fn has_learned(&self, checksum: u32) -> bool {
        self.recordings.contains(&checksum)
    }

    /// The costs of the shift rules.
    pub fn costs(&self) -> &Costs {
        &self.costs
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
        self.judge_all([stop])[0]
    }

    /// The same for many stops, which is quicker.
    pub fn judge_all<'a>(&self, stops: impl IntoIterator<Item = &'a StopFeatures>) -> Vec<Probabilities> {
        let view = |mut shares: [f32; 3]| {
            if self.stops.tally() == Tally::Shares {
                shares = shares.map(|share| libm::powf(share, SHARPNESS));
            }
            shares.map(|share| share / shares.iter().sum::<f32>()).into()
        };
        self.stops
            .vote(stops.into_iter().map(StopFeatures::values), f32::INFINITY)
            .into_iter()
            .map(view)
            .collect()
    }
}
