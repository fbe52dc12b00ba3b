//! A map pack: one city's food places, signals, junctions and streets, from OpenStreetMap.

mod choice;
mod content;
mod index;

pub use content::{
    Bounds, FoodKind, FoodPlace, Identity, OsmId, Places, Points, Street, StreetKind, StreetName,
};
pub use index::Surroundings;

use serde::de::DeserializeOwned;

use crate::file::{self, FileError, Format};
use crate::place::LatLon;

const FORMAT: Format = Format { kind: "map pack", magic: b"DOORMAP\n", version: 1 };

/// The streets, their names, and the food places' zones.
type Rest = (Vec<Street>, Vec<StreetName>, Vec<u64>);

/// A map pack, indexed for questions about what is near.
#[derive(Debug)]
pub struct Map {
    places: Places,
    /// Still encoded: only pages and the simulator need the streets.
    streets: Vec<u8>,
    index: index::Index,
    checksum: u32,
}

impl Map {
    /// A pack with this content.
    ///
    /// # Errors
    /// If a place in it is not on Earth.
    pub fn new(places: Places, streets: &[Street]) -> Result<Self, FileError> {
        let checksum = crc32fast::hash(&file::encode(&places));
        Self::indexed(places, file::encode(&streets), checksum)
    }

    /// The same pack with the names of its streets, and with the H3 index of each food place's zone or with none. They
    /// follow the streets, where a release that knows of neither does not look.
    #[must_use]
    pub fn with_names_and_zones(mut self, names: &[StreetName], zones: &[u64]) -> Self {
        self.streets.extend(file::encode(&(names, zones)));
        self
    }

    /// Opens a pack.
    ///
    /// # Errors
    /// If the bytes are not a whole pack of a known version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let (places, streets): (Places, &[u8]) = FORMAT.decode(FORMAT.open(bytes)?.1)?;
        Self::indexed(places, streets.to_vec(), Format::checksum(bytes))
    }

    fn indexed(places: Places, streets: Vec<u8>, checksum: u32) -> Result<Self, FileError> {
        let index = index::Index::new(&places).ok_or(FORMAT.damaged())?;
        Ok(Self { places, streets, index, checksum })
    }

    /// It differs between packs whose places differ.
    pub(crate) fn checksum(&self) -> u32 {
        self.checksum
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
        self.beyond_the_places().map(|(streets, names, _)| (streets, names))
    }

    /// Decodes the H3 index of each food place's zone, if the pack has them. So a phone needs no geometry for that.
    ///
    /// # Errors
    /// If that part of the pack is malformed.
    pub fn zones(&self) -> Result<Vec<u64>, FileError> {
        self.beyond_the_places().map(|(.., zones)| zones)
    }

    fn beyond_the_places(&self) -> Result<Rest, FileError> {
        fn next<T: DeserializeOwned>(rest: &mut &[u8]) -> Result<Vec<T>, FileError> {
            let mut list = Vec::new();
            if !rest.is_empty() {
                (list, *rest) = postcard::take_from_bytes(rest).map_err(|_| FORMAT.damaged())?;
            }
            Ok(list)
        }
        let rest = &mut &self.streets[..];
        Ok((next(rest)?, next(rest)?, next(rest)?))
    }

    /// What lies around `place`, or `None` where the pack does not know.
    pub fn around(&self, place: LatLon) -> Option<Surroundings<'_>> {
        self.index.around(&self.places, place, None)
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
