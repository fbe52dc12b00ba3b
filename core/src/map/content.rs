//! What a map pack holds.

use serde::{Deserialize, Serialize};

use crate::place::LatLon;

/// The part of a pack that the analysis reads, and so all that a phone needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Places {
    /// The city or area.
    pub name: String,
    /// The credit that must be shown wherever the map is.
    pub attribution: String,
    /// The area in which the pack is complete.
    pub cover: Bounds,
    /// Places where an order can be picked up.
    pub food: Vec<FoodPlace>,
    /// Where the traffic lights stand.
    pub signals: Points,
    /// Places where three or more streets meet.
    pub junctions: Points,
}

/// A box of latitudes and longitudes. It does not cross the date line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    /// The corner with the least latitude and longitude.
    pub south_west: LatLon,
    /// The opposite corner.
    pub north_east: LatLon,
}

impl Bounds {
    /// Whether `place` lies inside the box or on its edge.
    pub fn contains(&self, place: LatLon) -> bool {
        (self.south_west.lat..=self.north_east.lat).contains(&place.lat)
            && (self.south_west.lon..=self.north_east.lon).contains(&place.lon)
    }

    /// The middle of the box.
    pub fn centre(&self) -> LatLon {
        let (a, b) = (self.south_west, self.north_east);
        LatLon::new(a.lat.midpoint(b.lat), a.lon.midpoint(b.lon))
    }
}

/// A restaurant, café, shop or the like.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoodPlace {
    /// Its identity in OpenStreetMap.
    pub id: OsmId,
    /// Its name, or nothing.
    pub name: String,
    /// What it sells.
    pub kind: FoodKind,
    /// One point, or the corners of its outline.
    pub shape: Points,
}

/// The identity of an object in OpenStreetMap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OsmId {
    /// A place that is mapped as a single point.
    Node(i64),
    /// A place that is mapped as one outline.
    Way(i64),
    /// An outline in several parts.
    Relation(i64),
}

impl std::fmt::Display for OsmId {
    /// As in the addresses of openstreetmap.org: `node/123`.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Node(number) => write!(f, "node/{number}"),
            Self::Way(number) => write!(f, "way/{number}"),
            Self::Relation(number) => write!(f, "relation/{number}"),
        }
    }
}

/// Which restaurant a pickup was at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Identity {
    /// None of the food places on the map.
    Unmapped,
    /// The food place with this identity in OpenStreetMap.
    Mapped(OsmId),
}

/// What a food place sells, from the likeliest source of an order to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FoodKind {
    /// A restaurant, a fast-food outlet or a food court.
    Meals,
    /// A café, bakery, ice-cream shop, pub or bar.
    Cafe,
    /// A supermarket, convenience store or other food shop.
    Groceries,
}

impl FoodKind {
    /// How many orders it is assumed to send, beside a restaurant.
    pub(crate) fn share_of_orders(self) -> f32 {
        if self == Self::Meals { 1.0 } else { 0.35 }
    }
}

/// A street or path. Two streets meet where they have a point in common.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Street {
    /// Who uses it.
    pub kind: StreetKind,
    /// The points that it runs through, in order.
    pub line: Points,
}

/// A name, and the streets that have it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StreetName {
    /// As on its sign.
    pub name: String,
    /// Their places in the pack's list of streets.
    pub streets: Vec<u32>,
}

/// Who uses a street.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StreetKind {
    /// A through road.
    Main,
    /// A residential or service road.
    Local,
    /// A cycleway or pedestrian street: bikes, but no cars.
    Path,
}

/// A list of places, stored as steps from one to the next in millionths of a degree (11 cm).
/// Neighbours in the list that are near each other take about four bytes each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points(Vec<[i32; 2]>);

impl Points {
    /// The places, in order.
    pub fn iter(&self) -> impl Iterator<Item = LatLon> + '_ {
        self.0.iter().scan([0_i32; 2], |at, step| {
            *at = [at[0].wrapping_add(step[0]), at[1].wrapping_add(step[1])];
            Some(LatLon::new(f64::from(at[0]) / 1e6, f64::from(at[1]) / 1e6))
        })
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromIterator<LatLon> for Points {
    fn from_iter<I: IntoIterator<Item = LatLon>>(places: I) -> Self {
        let mut last = [0_i32; 2];
        let step_to = |place: LatLon| {
            let at = [place.lat, place.lon].map(|degrees| libm::round(degrees * 1e6) as i32);
            let from = std::mem::replace(&mut last, at);
            [at[0].wrapping_sub(from[0]), at[1].wrapping_sub(from[1])]
        };
        Self(places.into_iter().map(step_to).collect())
    }
}
