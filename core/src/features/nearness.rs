//! What lies near a stop on the map.

use super::{Scene, StopFeatures, weighted_mean};
use crate::columns::ABSENT;
use crate::map::{FoodKind, FoodPlace, Map, Surroundings};
use crate::memory::nearness;
use crate::place::Metres;
use crate::track::Point;

/// Food places are sought this far out. Any farther is all the same.
const HORIZON_M: f32 = 200.0;
/// The horizon for the lesser questions, which keeps them cheap.
const DOOR_HORIZON_M: f32 = 80.0;

/// A stop at a restaurant lies about this far from its point on the map.
const COUNTER_M: f32 = 8.0;

pub(super) fn measure(scene: &Scene, centre: Metres, middle: Metres, map: &Map, features: &mut StopFeatures) {
    let place = |at: Metres| scene.track.projection.to_lat_lon(at);
    let Some(here) = map.around(place(centre)) else { return };
    let spots = [Some(scene.vehicle()), farthest_good_fix(scene), Some(stand(scene, centre)), Some(middle)];
    let spots @ [kerb, door, stand, middle] = spots.map(|at| here.moved_to(place(at?)));
    let reaches_m = spots.iter().flatten().map(|spot| spot.distance_to(here) + DOOR_HORIZON_M + 1.0);
    let near = here.neighbourhood(reaches_m.fold(HORIZON_M, f32::max));

    (features.food_m, features.meals_m) = (HORIZON_M, HORIZON_M);
    (features.food_within_50, features.food_within_200) = (0.0, 0.0);
    let mut pull_here = 0.0;
    for (food, metres) in near.food().filter(|&(_, metres)| metres <= HORIZON_M) {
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

    // From another spot, the nearest is no farther than by way of the centre.
    let nearest_m = features.food_m;
    let food_m = |there: Surroundings| {
        let reach_m = DOOR_HORIZON_M.min(nearest_m + there.distance_to(here) + 1.0);
        near.food_within(there, reach_m).map(|(_, metres)| metres).fold(DOOR_HORIZON_M, f32::min)
    };
    if let Some(kerb) = kerb {
        features.food_from_vehicle_m = food_m(kerb);
        features.signal_m = kerb.signal_m().unwrap_or(ABSENT);
        features.junction_m = kerb.junction_m();
    }
    features.food_from_door_m = door.map_or(ABSENT, food_m);
    features.food_from_stand_m = stand.map_or(ABSENT, food_m);
    if let Some(middle) = middle {
        (features.food_from_middle_m, features.food_pull) = (DOOR_HORIZON_M, 0.0);
        for (food, metres) in near.food_within(middle, DOOR_HORIZON_M) {
            features.food_from_middle_m = features.food_from_middle_m.min(metres);
            features.food_pull += pull(food, metres);
        }
        features.food_approach_m = features.food_from_vehicle_m - features.food_from_middle_m;
    }
}

/// From the vehicle, which makes it the door.
fn farthest_good_fix(scene: &Scene) -> Option<Metres> {
    let (vehicle, good_m) = (scene.vehicle(), 2.0 * scene.track.good_accuracy_m.unwrap_or(ABSENT));
    let good = scene.points.iter().filter(|point| !point.accuracy_m().is_some_and(|metres| metres > good_m));
    let farther = |(door, most): (Option<Metres>, f32), point: &Point| {
        let squared_m = (point.at - vehicle).norm_squared();
        if squared_m >= most { (Some(point.at), squared_m) } else { (door, most) }
    };
    good.fold((None, 0.0), farther).0
}

/// Where the courier stood longest.
fn stand(scene: &Scene, centre: Metres) -> Metres {
    scene.longest_still().map_or(centre, |(legs, _)| {
        weighted_mean(&scene.track.points[legs[0].first()..=legs[legs.len() - 1].last()], centre)
    })
}

fn pull(food: &FoodPlace, metres: f32) -> f32 {
    food.kind.share_of_orders() * nearness(Metres::x() * metres, COUNTER_M)
}
