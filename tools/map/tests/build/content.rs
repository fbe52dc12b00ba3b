//! What ends up in a pack.

use doorstep_core::LatLon;
use doorstep_core::map::{Bounds, FoodKind, Map, OsmId, Points, StreetKind};

use crate::town::{Town, grid};

fn places(points: &Points) -> Vec<LatLon> {
    points.iter().collect()
}

fn lines(map: &Map) -> Vec<Vec<LatLon>> {
    map.streets().unwrap().iter().map(|street| places(&street.line)).collect()
}

/// Nodes 11 to 14 are the corners of a square around (3, 3).
fn with_a_square() -> Town {
    Town::with_a_street().dense(&[(11, 2, 2), (12, 4, 2), (13, 4, 4), (14, 2, 4)])
}

#[test]
fn food_places_get_their_kind_from_their_tags() {
    for (tags, kind) in [
        ("amenity=fast_food", Some(FoodKind::Meals)),
        ("amenity=cafe; restaurant", Some(FoodKind::Meals)),
        ("amenity=pub", Some(FoodKind::Cafe)),
        ("shop=bakery", Some(FoodKind::Cafe)),
        ("shop=supermarket", Some(FoodKind::Groceries)),
        ("shop=shoes", None),
        ("amenity=restaurant,disused=yes", None),
    ] {
        let map = Town::with_a_street().node(3, 1, 1, tags).build().unwrap();
        assert_eq!(map.places().food.first().map(|food| food.kind), kind, "{tags}");
    }
}

#[test]
fn building_keeps_its_name_and_each_corner_once() {
    let map = with_a_square().way(7, &[11, 12, 13, 14, 11], "amenity=restaurant,name=Säde").build().unwrap();
    let [food] = &map.places().food[..] else { panic!("expected one place") };
    assert_eq!((food.id, food.name.as_str(), food.shape.len()), (OsmId::Way(7), "Säde", 4));
}

#[test]
fn multipolygon_is_joined_from_ways_in_any_direction_without_its_hole() {
    let town = with_a_square().way(7, &[11, 12], "").way(8, &[11, 14, 13], "").way(9, &[12, 13], "");
    let town = town.node(15, 3, 3, "").way(10, &[15, 15], "");
    let map = town.relation(5, &[7, 8, 9], &[10], "type=multipolygon,amenity=food_court").build().unwrap();
    let [food] = &map.places().food[..] else { panic!("expected one place") };
    assert_eq!(food.id, OsmId::Relation(5));
    assert_eq!(places(&food.shape), [grid(2, 2), grid(2, 4), grid(4, 4), grid(4, 2)]);
}

#[test]
fn multipolygon_in_two_parts_does_not_claim_the_land_between() {
    let town = with_a_square().dense(&[(21, 6, 6), (22, 7, 6), (23, 7, 7)]);
    let town = town.way(7, &[11, 12, 13, 14, 11], "shop=supermarket").way(8, &[21, 22, 23, 21], "");
    let map = town.relation(5, &[7, 8], &[], "type=multipolygon,shop=supermarket").build().unwrap();
    let parts: Vec<_> = map.places().food.iter().map(|food| (food.id, food.shape.len())).collect();
    assert_eq!(parts, [(OsmId::Relation(5), 3), (OsmId::Relation(5), 4)]);
}

#[test]
fn lights_at_junctions_and_at_crossings_are_signals() {
    let town =
        Town::with_a_street().node(3, 2, 2, "highway=traffic_signals").node(4, 3, 3, "highway=crossing");
    let map = town.node(5, 1, 1, "highway=crossing,crossing=traffic_signals").build().unwrap();
    assert_eq!(places(&map.places().signals), [grid(1, 1), grid(2, 2)]);
}

#[test]
fn streets_are_what_some_vehicle_may_use() {
    for (tags, kind) in [
        ("highway=primary_link", Some(StreetKind::Main)),
        ("highway=service", Some(StreetKind::Local)),
        ("highway=service,access=no,motor_vehicle=destination", Some(StreetKind::Local)),
        ("highway=residential,motor_vehicle=no", Some(StreetKind::Path)),
        ("highway=service,access=private,bicycle=yes", Some(StreetKind::Path)),
        ("highway=footway,bicycle=yes", Some(StreetKind::Path)),
        ("highway=pedestrian", Some(StreetKind::Path)),
        ("highway=pedestrian,area=yes", None),
        ("highway=path,bicycle=no", None),
        ("highway=service,access=private", None),
        ("highway=footway", None),
        ("highway=steps", None),
        ("highway=construction", None),
    ] {
        let streets = with_a_square().way(7, &[11, 12], tags).build().unwrap().streets().unwrap();
        assert_eq!(streets.get(1).map(|street| street.kind), kind, "{tags}");
    }
}

#[test]
fn side_street_makes_a_junction_at_a_point_that_both_streets_keep() {
    let town = with_a_square().node(15, 3, 2, "").way(7, &[11, 15, 12], "highway=primary");
    let map = town.way(8, &[15, 13], "highway=cycleway").build().unwrap();
    assert_eq!(places(&map.places().junctions), [grid(3, 2)]);
    assert!(lines(&map)[1..].iter().all(|line| line.contains(&grid(3, 2))));
}

#[test]
fn a_change_of_way_a_footway_and_a_way_drawn_twice_make_no_junction() {
    let town = with_a_square().way(7, &[11, 12], "highway=primary").way(8, &[12, 13], "highway=primary");
    let town = town.way(9, &[12, 14], "highway=footway").way(10, &[13, 12, 12], "highway=cycleway");
    assert!(town.build().unwrap().places().junctions.is_empty());
}

#[test]
fn street_is_broken_where_a_node_is_missing() {
    let map = with_a_square().way(7, &[98, 11, 12, 99, 13, 14], "highway=service").build().unwrap();
    assert_eq!(lines(&map)[1..], [[grid(2, 2), grid(4, 2)], [grid(4, 4), grid(2, 4)]]);
}

#[test]
fn cover_is_the_box_cut_by_the_header_or_else_by_the_nodes() {
    let bounds = |south_west, north_east| Bounds { south_west, north_east };
    let (plain, boxed) = (Town::with_a_street(), Town::with_a_street().header_box(-5, -5, 20, 20));
    let cover = |map: Result<Map, _>| map.unwrap().places().cover;
    assert_eq!(cover(plain.build()), bounds(grid(0, 0), grid(9, 9)));
    assert_eq!(cover(boxed.build()), bounds(grid(-5, -5), grid(20, 20)));
    assert_eq!(cover(plain.build_in("24,59,25.008,61")), bounds(grid(0, 0), grid(8, 9)));
    assert_eq!(cover(boxed.build_in("24,59,25.008,61")), bounds(grid(-5, -5), grid(8, 20)));
}

#[test]
fn restaurant_just_outside_the_box_is_kept_and_a_distant_one_is_not() {
    let town = Town::with_a_street().node(3, 11, 5, "amenity=cafe").node(4, 30, 5, "amenity=cafe");
    let map = town.build_in("25,60,25.01,60.01").unwrap();
    assert_eq!(map.places().food.iter().map(|food| food.id).collect::<Vec<_>>(), [OsmId::Node(3)]);
}

#[test]
fn order_of_the_file_does_not_change_the_pack() {
    let town =
        with_a_square().node(3, 1, 1, "amenity=cafe").node(4, 5, 1, "amenity=bar,highway=traffic_signals");
    let town = town.way(7, &[11, 12, 13], "highway=primary").way(8, &[12, 14], "highway=service");
    let mut backwards = town.clone();
    backwards.blocks.reverse();
    assert_eq!(town.build().unwrap().to_bytes(), backwards.build().unwrap().to_bytes());
}

#[test]
fn pack_is_named_after_the_file_and_credits_its_makers() {
    let map = Map::from_bytes(&Town::with_a_street().build().unwrap().to_bytes()).unwrap();
    assert_eq!(map.places().name, "st.olaf");
    assert_eq!(map.places().attribution, "© OpenStreetMap contributors, ODbL");
}

#[test]
fn streets_of_one_name_share_it_and_a_pack_with_no_names_has_none() {
    let named = "highway=residential,name=Veldstraat";
    let map = with_a_square().way(7, &[11, 12], named).way(8, &[12, 13], "highway=service").way(
        9,
        &[13, 14],
        named,
    );
    let (streets, names) =
        Map::from_bytes(&map.build().unwrap().to_bytes()).unwrap().named_streets().unwrap();
    let starts: Vec<_> = names[0].streets.iter().map(|&at| places(&streets[at as usize].line)[0]).collect();
    assert_eq!((names.len(), &*names[0].name, starts), (1, "Veldstraat", vec![grid(2, 2), grid(4, 4)]));
    let old = Map::from_bytes(include_bytes!("../../../../fixtures/formats/v1.map")).unwrap();
    assert_eq!(old.named_streets().unwrap().1, []);
}
