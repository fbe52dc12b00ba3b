//! What OpenStreetMap's tags mean to a courier. `docs/maps.md` has the same in tables.

use doorstep_core::map::{FoodKind, StreetKind};

/// The tags of one node, way or relation.
pub(crate) struct Tags<'a>(Vec<(&'a str, &'a str)>);

impl<'a> FromIterator<(&'a str, &'a str)> for Tags<'a> {
    fn from_iter<I: IntoIterator<Item = (&'a str, &'a str)>>(tags: I) -> Self {
        Self(tags.into_iter().collect())
    }
}

/// What the tags say of a food place.
#[derive(Clone, PartialEq)]
pub(crate) struct Outlet {
    pub name: String,
    pub kind: FoodKind,
}

impl<'a> Tags<'a> {
    fn get(&self, key: &str) -> Option<&'a str> {
        self.0.iter().find(|tag| tag.0 == key).map(|tag| tag.1)
    }

    /// Whether the key has one of these values. A key can hold several, as in `cafe;restaurant`.
    fn has(&self, key: &str, wanted: &[&str]) -> bool {
        self.get(key).is_some_and(|values| values.split(';').any(|value| wanted.contains(&value.trim())))
    }

    pub fn name(&self) -> Option<&'a str> {
        self.get("name").map(str::trim).filter(|name| !name.is_empty())
    }

    pub fn outlet(&self) -> Option<Outlet> {
        const CAFES: &[&str] = &["cafe", "ice_cream", "pub", "bar", "biergarten"];
        const BAKERIES: &[&str] = &["bakery", "pastry", "ice_cream"];
        #[rustfmt::skip]
        const FOOD_SHOPS: &[&str] = &[
            "supermarket", "convenience", "grocery", "greengrocer", "deli", "butcher", "seafood", "cheese",
            "dairy", "confectionery", "chocolate", "coffee", "tea", "beverages", "alcohol", "wine",
            "frozen_food", "health_food", "food", "kiosk",
        ];
        let kind = if self.has("amenity", &["restaurant", "fast_food", "food_court"]) {
            FoodKind::Meals
        } else if self.has("amenity", CAFES) || self.has("shop", BAKERIES) {
            FoodKind::Cafe
        } else if self.has("shop", FOOD_SHOPS) {
            FoodKind::Groceries
        } else {
            return None;
        };
        let name = self.get("name").or_else(|| self.get("brand")).unwrap_or_default();
        let closed = self.has("disused", &["yes"]) || self.has("abandoned", &["yes"]);
        (!closed).then(|| Outlet { name: name.trim().to_owned(), kind })
    }

    /// The lights of a pedestrian crossing halt a rider as well as those of a junction do.
    pub fn is_signal(&self) -> bool {
        self.has("highway", &["traffic_signals"])
            || self.has("crossing", &["traffic_signals"])
            || self.has("crossing:signals", &["yes"])
    }

    pub fn is_multipolygon(&self) -> bool {
        self.get("type") == Some("multipolygon")
    }

    pub fn street(&self) -> Option<StreetKind> {
        let highway = self.get("highway")?;
        let highway = highway.strip_suffix("_link").unwrap_or(highway);
        let kind = match highway {
            "motorway" | "trunk" | "primary" | "secondary" | "tertiary" => StreetKind::Main,
            "residential" | "unclassified" | "living_street" | "service" | "road" => StreetKind::Local,
            "cycleway" | "pedestrian" | "path" | "track" => StreetKind::Path,
            "footway" | "bridleway" if self.has("bicycle", &["yes", "designated", "permissive"]) => {
                StreetKind::Path
            }
            _ => return None,
        };
        // The rim of a square is no street, and would add a junction wherever a street touches it.
        if self.has("area", &["yes"]) {
            None
        } else if kind != StreetKind::Path && self.admits(&["motorcar", "motor_vehicle", "vehicle", "access"])
        {
            Some(kind)
        } else {
            (highway != "motorway" && self.admits(&["bicycle", "vehicle", "access"]))
                .then_some(StreetKind::Path)
        }
    }

    /// The first key that is present decides, so list the most specific first.
    fn admits(&self, keys: &[&str]) -> bool {
        let rule = keys.iter().find_map(|key| self.get(key));
        !matches!(rule, Some("no" | "private" | "dismount" | "agricultural" | "forestry" | "emergency"))
    }
}
