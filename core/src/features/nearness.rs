//! What lies near a stop on the map.

use super::{Scene, StopFeatures, weighted_mean};
use crate::columns::ABSENT;
use crate::map::{FoodKind, FoodPlace, Map};
use crate::memory::nearness;
use crate::place::Metres;

/// Food places are sought this far out. Any farther is all the same.
const HORIZON_M: f32 = 200.0;
/// The horizon for the lesser questions, which keeps them cheap.
const DOOR_HORIZON_M: f32 = 80.0;

/// A stop at a restaurant lies about this far from its point on the map.
const COUNTER_M: f32 = 8.0;

pub(super) fn measure(scene: &Scene, centre: Metres, middle: Metres, map: &Map, features: &mut StopFeatures) {
    let around = |at: Metres| map.around(scene.track.projection.to_lat_lon(at));
    let Some(here) = around(centre) else { return };
    (features.food_m, features.meals_m) = (HORIZON_M, HORIZON_M);
    (features.food_within_50, features.food_within_200) = (0.0, 0.0);
    let mut pull_here = 0.0;
    for (food, metres) in here.food_within(HORIZON_M) {
        pull_here += pull(food, metres);
        features.food_m = features.food_m.min(metres);
        if food.kind == FoodKind::Meals {
            features.meals_m = features.meals_m.min(metres);
        }
        features.food_within_50 += f32::from(metres <= 50.0);
        features.food_within_200 += 1.0;
    }
    features.food_pull_to_chance = pull_here / (features.food_within_200 + 1.0);
    let area_share = (features.food_m / HORIZON_M) * (features.food_m / HORIZON_M);
    features.food_by_chance = (features.food_within_200 + 1.0) * area_share;

    let food_m = |place: crate::map::Surroundings| {
        place.food_within(DOOR_HORIZON_M).map(|(_, metres)| metres).fold(DOOR_HORIZON_M, f32::min)
    };
    let vehicle = scene.vehicle();
    if let Some(kerb) = around(vehicle) {
        features.food_from_vehicle_m = food_m(kerb);
        features.signal_m = kerb.signal_m().map_or(ABSENT, |metres| metres.min(HORIZON_M));
        features.junction_m = kerb.junction_m().min(HORIZON_M);
    }
    let good_m = 2.0 * scene.track.good_accuracy_m.unwrap_or(ABSENT);
    let good = scene.points.iter().filter(|point| !point.accuracy_m().is_some_and(|metres| metres > good_m));
    let door = good
        .map(|point| point.at)
        .max_by(|a, b| (a - vehicle).norm_squared().total_cmp(&(b - vehicle).norm_squared()));
    features.food_from_door_m = door.and_then(around).map_or(ABSENT, food_m);
    let stand = scene.longest_still().map_or(centre, |(legs, _)| {
        weighted_mean(&scene.track.points[legs[0].first()..=legs[legs.len() - 1].last()], centre)
    });
    features.food_from_stand_m = around(stand).map_or(ABSENT, food_m);
    if let Some(middle) = around(middle) {
        (features.food_from_middle_m, features.food_pull) = (DOOR_HORIZON_M, 0.0);
        for (food, metres) in middle.food_within(DOOR_HORIZON_M) {
            features.food_from_middle_m = features.food_from_middle_m.min(metres);
            features.food_pull += pull(food, metres);
        }
        features.food_approach_m = features.food_from_vehicle_m - features.food_from_middle_m;
    }
}

fn pull(food: &FoodPlace, metres: f32) -> f32 {
    food.kind.share_of_orders() * nearness(Metres::x() * metres, COUNTER_M)
}
