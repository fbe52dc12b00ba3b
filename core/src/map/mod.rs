//! A map pack: one city's food places, signals, junctions and streets, from OpenStreetMap.

mod choice;
mod content;
mod index;

pub use content::{
    Bounds, FoodKind, FoodPlace, Identity, OsmId, Places, Points, Street, StreetKind, StreetName,
};
pub use index::Surroundings;

use crate::file::{self, FileError, Format};
use crate::place::LatLon;

const FORMAT: Format = Format { kind: "map pack", magic: b"DOORMAP\n", version: 1 };

/// A map pack, indexed for questions about what is near.
#[derive(Debug)]
pub struct Map {
    places: Places,
    /// Still encoded: only pages and the simulator need the streets.
    streets: Vec<u8>,
    index: index::Index,
}

impl Map {
    /// A pack with this content.
    ///
    /// # Errors
    /// If a place in it is not on Earth.
    pub fn new(places: Places, streets: &[Street]) -> Result<Self, FileError> {
        Self::indexed(places, file::encode(&streets))
    }

    /// The same pack with the names of its streets. They follow the streets, where a release that
    /// knows of no names does not look.
    #[must_use]
    pub fn with_street_names(mut self, names: &[StreetName]) -> Self {
        self.streets.extend(file::encode(&names));
        self
    }

    /// Opens a pack.
    ///
    /// # Errors
    /// If the bytes are not a whole pack of a known version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let (places, streets): (Places, &[u8]) = FORMAT.decode(FORMAT.open(bytes)?.1)?;
        Self::indexed(places, streets.to_vec())
    }

    fn indexed(places: Places, streets: Vec<u8>) -> Result<Self, FileError> {
        let index = index::Index::new(&places).ok_or(FORMAT.damaged())?;
        Ok(Self { places, streets, index })
    }

    /// The pack as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        FORMAT.write(&(&self.places, &self.streets))
    }

    /// Everything but the streets.
    pub fn places(&self) -> &Places {
        &self.places
    }

    /// Decodes the streets.
    ///
    /// # Errors
    /// If that part of the pack is malformed.
    pub fn streets(&self) -> Result<Vec<Street>, FileError> {
        Ok(self.named_streets()?.0)
    }

    /// Decodes the streets, and their names if the pack has any.
    ///
    /// # Errors
    /// If that part of the pack is malformed.
    pub fn named_streets(&self) -> Result<(Vec<Street>, Vec<StreetName>), FileError> {
        let (streets, rest) = postcard::take_from_bytes(&self.streets).map_err(|_| FORMAT.damaged())?;
        Ok((streets, if rest.is_empty() { Vec::new() } else { FORMAT.decode(rest)? }))
    }

    /// What lies around `place`, or `None` where the pack does not know.
    pub fn around(&self, place: LatLon) -> Option<Surroundings<'_>> {
        self.places.cover.contains(place).then(|| self.index.around(&self.places, place)).flatten()
    }

    /// The food places among which a person can choose the restaurant of a stop at `place`, the
    /// nearest first and each with its distance. `None` where the pack does not know.
    pub fn choices_near(&self, place: LatLon) -> Option<Vec<(&FoodPlace, f32)>> {
        const WITHIN_M: f32 = 80.0;
        const MOST: usize = 6;
        let (mut near, mut choices): (Vec<_>, Vec<_>) =
            (self.around(place)?.food_within(WITHIN_M).collect(), Vec::new());
        while let Some(nearest) =
            near.iter().copied().min_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| choices.len() < MOST)
        {
            near.retain(|(food, _)| food.id != nearest.0.id);
            choices.push(nearest);
        }
        Some(choices)
    }
}
