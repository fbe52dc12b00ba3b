//! Takes a GeoJSON file of areas with census figures into a folder.

use std::collections::BTreeSet;
use std::path::Path;

use doorstep_analytics::patterns::{Area, Areas};
use doorstep_text::Number;
use geojson::{FeatureCollection, GeometryValue};
use proj4rs::Proj;
use serde_json::Value;

use crate::{Folder, FolderError, Problem, disk, dossier};

const FILE: &str = "areas.json";
/// All of Statbel's sectors take less.
const MAX_MB: u64 = 300;
/// More figures than this fit on no page.
const MOST_FIGURES: usize = 24;
const DEGREES: &str = "+proj=longlat +datum=WGS84";
/// The grids in which Statbel publishes, by their EPSG codes: Belgian Lambert 72 and Lambert 2008.
const GRIDS: [(&str, &str); 2] = [
    (
        "31370",
        "+proj=lcc +lat_0=90 +lon_0=4.36748666666667 +lat_1=51.1666672333333 +lat_2=49.8333339 +x_0=150000.013 \
        +y_0=5400088.438 +ellps=intl +towgs84=-106.8686,52.2978,-103.7239,0.3366,-0.457,1.8422,-1.2747 +units=m",
    ),
    (
        "3812",
        "+proj=lcc +lat_0=50.797815 +lon_0=4.35921583333333 +lat_1=49.8333333333333 +lat_2=51.1666666666667 \
        +x_0=649328 +y_0=665262 +ellps=GRS80 +towgs84=0,0,0 +units=m",
    ),
];
/// A property with one of these words in its name is a code, even if it is written as a number.
const CODES: [&str; 9] = ["id", "fid", "objectid", "code", "cd", "nis", "refnis", "zip", "postcode"];

impl Folder {
    /// Those that staff have added, if any.
    ///
    /// # Errors
    /// If their file is damaged.
    pub fn areas(&self) -> Result<Areas, FolderError> {
        Ok(disk::load_up_to(&dossier::path_of(&self.path, FILE), MAX_MB)?.unwrap_or_default())
    }

    /// Keeps a file's polygons and numbers, in place of any earlier areas, and returns them.
    ///
    /// # Errors
    /// If it is no GeoJSON, is on an unknown grid, or has no polygon with a number.
    pub fn set_areas(&self, file: &Path) -> Result<Areas, FolderError> {
        let areas = read(&doorstep_text::decode(&disk::read(file, MAX_MB)?))
            .map_err(|it| FolderError::at(file, it))?;
        let _lock = disk::lock(&self.path)?;
        dossier::save(&dossier::path_of(&self.path, FILE), &areas).map(|()| areas)
    }
}

fn read(text: &str) -> Result<Areas, Problem> {
    let collection: FeatureCollection =
        serde_json::from_str(text).map_err(|error| Problem::NoGeoJson(error.line()))?;
    let named_grid =
        collection.foreign_members.as_ref().and_then(|more| more.get("crs")).map(Value::to_string);
    let grid = GRIDS
        .iter()
        .find(|(code, _)| named_grid.as_ref().is_some_and(|name| name.contains(&format!(":{code}\""))));
    let grid = grid
        .and_then(|(_, grid)| Proj::from_proj_string(grid).ok().zip(Proj::from_proj_string(DEGREES).ok()));
    let in_degrees = |position: &geojson::Position| {
        let [x, y, ..] = *position.as_slice() else { return Err(Problem::UnknownGrid) };
        let mut point = (x, y, 0.0);
        if let Some((from, to)) = &grid {
            proj4rs::transform::transform(from, to, &mut point).map_err(|_| Problem::UnknownGrid)?;
            point = (point.0.to_degrees(), point.1.to_degrees(), 0.0);
        }
        let is_on_earth = point.0.abs() <= 180.0 && point.1.abs() <= 90.0;
        is_on_earth.then(|| [point.0, point.1].map(|it| (it * 1e6).round() / 1e6)).ok_or(Problem::UnknownGrid)
    };
    let number =
        |value: &Value| value.as_f64().or_else(|| Some(Number::parse(value.as_str()?.trim())?.value));
    let is_a_code = |name: &str| {
        name.to_lowercase().split(|it: char| !it.is_alphabetic()).any(|word| CODES.contains(&word))
    };
    let properties = collection.features.iter().flat_map(|feature| feature.properties_iter());
    let names: BTreeSet<_> = properties
        .filter(|(name, value)| !is_a_code(name) && number(value).is_some())
        .map(|it| it.0)
        .collect();
    let figures: Vec<_> = names.into_iter().take(MOST_FIGURES).cloned().collect();
    let mut areas = Vec::new();
    for feature in &collection.features {
        let polygons = match feature.geometry.as_ref().map(|geometry| &geometry.value) {
            Some(GeometryValue::Polygon { coordinates }) => std::slice::from_ref(coordinates),
            Some(GeometryValue::MultiPolygon { coordinates }) => coordinates,
            _ => continue,
        };
        let polygon = |rings: &Vec<Vec<geojson::Position>>| {
            rings.iter().map(|ring| ring.iter().map(in_degrees).collect()).collect()
        };
        let values = figures.iter().map(|name| number(feature.property(name)?)).collect();
        areas.push(Area { polygons: polygons.iter().map(polygon).collect::<Result<_, _>>()?, values });
    }
    if areas.is_empty() || figures.is_empty() { Err(Problem::NoAreas) } else { Ok(Areas { figures, areas }) }
}
