//! What the areas are like in which couriers pick up. It describes areas, and never the couriers.

use doorstep_core::LatLon;
use geo::{BoundingRect, Intersects, MultiPolygon, Point};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Fleet;
use super::fleet::Courier;

/// Areas with figures about them, such as a census has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Areas {
    /// What each figure is called.
    pub figures: Vec<String>,
    /// They should not overlap.
    pub areas: Vec<Area>,
}

/// One area.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Area {
    /// Its polygons, each as its outer ring and then its holes, in degrees of longitude and latitude.
    pub polygons: Vec<Vec<Vec<[f64; 2]>>>,
    /// Its value of each figure.
    pub values: Vec<Option<f64>>,
}

/// The areas in which some couriers pick up.
#[derive(Clone, Debug, PartialEq)]
pub struct Surroundings {
    /// The share of their pickups that lie in any area.
    pub covered: f64,
    /// Each figure's name, and its mean over those pickups.
    pub figures: Vec<(String, Option<f64>)>,
}

impl Area {
    fn shape(&self) -> MultiPolygon {
        let polygon = |rings: &Vec<Vec<[f64; 2]>>| {
            let mut rings = rings.iter().map(|ring| ring.clone().into());
            Some(geo::Polygon::new(rings.next()?, rings.collect()))
        };
        self.polygons.iter().filter_map(polygon).collect()
    }
}

/// For the whole fleet, and then for each group. There are none without areas.
///
/// Each area weighs as much as its share of the pickups. A softmax of those shares, which is the known way, would give
/// an area with no pickup over a third of the weight of one that has them all.
pub(super) fn surroundings(fleet: &Fleet, groups: &[Vec<&Courier>], areas: &Areas) -> Vec<Surroundings> {
    let shapes: Vec<_> =
        areas.areas.iter().map(Area::shape).map(|shape| (shape.bounding_rect(), shape)).collect();
    let area_at = |LatLon { lat, lon }| {
        let point = Point::new(lon, lat);
        shapes.iter().position(|(bounds, shape)| {
            bounds.is_some_and(|it| it.intersects(&point)) && shape.intersects(&point)
        })
    };
    let of_spots: Vec<_> =
        fleet.spots.par_iter().map(|spot| area_at(spot.place).map(|at| &areas.areas[at])).collect();
    let weighed = |pickups: Vec<f64>| {
        let within = || of_spots.iter().zip(&pickups).filter_map(|(area, &count)| Some(((*area)?, count)));
        let mean = |figure: usize| {
            let known = within().filter_map(|(area, count)| Some(((*area.values.get(figure)?)?, count)));
            let (sum, weight) =
                known.fold((0.0, 0.0), |(sum, weight), (value, count)| (sum + value * count, weight + count));
            (weight > 0.0).then(|| sum / weight)
        };
        Surroundings {
            covered: within().map(|(_, count)| count).sum::<f64>() / pickups.iter().sum::<f64>().max(1.0),
            figures: areas.figures.iter().cloned().zip((0..areas.figures.len()).map(mean)).collect(),
        }
    };
    let of_group = |couriers: &Vec<&Courier>| {
        let mut pickups = vec![0.0; fleet.spots.len()];
        for &(spot, count) in couriers.iter().flat_map(|courier| &courier.spots) {
            pickups[spot as usize] += f64::from(count);
        }
        pickups
    };
    let all = [fleet.spots.iter().map(|spot| spot.pickups).collect()]
        .into_iter()
        .chain(groups.iter().map(of_group));
    all.filter(|_| !areas.areas.is_empty()).map(weighed).collect()
}
