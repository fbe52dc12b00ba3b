//! New models and map packs.

use std::fs;

use doorstep_core::LatLon;
use doorstep_core::map::{Bounds, Map, Places};
use doorstep_store::{StoreError, UploadState};

use crate::app::{App, TINY_MAP, TINY_MODEL, delivery};

fn pack(name: &str, lat: f64) -> Vec<u8> {
    let cover = Bounds { south_west: LatLon::new(lat - 0.1, 24.0), north_east: LatLon::new(lat + 0.1, 26.0) };
    let junctions = [LatLon::new(lat, 24.94)].into_iter().collect();
    let places =
        Places { name: name.into(), cover, junctions, ..Map::from_bytes(TINY_MAP).unwrap().places().clone() };
    Map::new(places, &[]).unwrap().to_bytes()
}

/// Empty, cut off, of a later version, and changed.
fn spoiled(good: &[u8]) -> [Vec<u8>; 4] {
    let changed = |place: usize| [&good[..place], &[good[place] ^ 3], &good[place + 1..]].concat();
    [Vec::new(), good[..good.len() - 1].to_vec(), changed(8), changed(good.len() / 2)]
}

#[test]
fn bad_model_or_map_leaves_the_old_in_place() {
    let (mut app, id) = App::after_a_shift();
    let town = pack("Town", 60.17);
    app.store().install_map(&town).unwrap();
    let before = app.report(id);
    for bad in spoiled(TINY_MODEL).iter().chain([&town]) {
        assert!(matches!(app.store().install_model(bad), Err(StoreError::File(_))));
    }
    for bad in spoiled(&town).iter().chain([&TINY_MODEL.to_vec()]) {
        assert!(matches!(app.store().install_map(bad), Err(StoreError::File(_))));
    }
    assert_eq!(app.report(id), before);
    app.kill();
    assert_eq!(app.report(id), before);
}

#[test]
fn each_shift_gets_the_pack_that_covers_it() {
    let mut app = App::new(delivery());
    for (name, lat) in [("North", 65.0), ("../South", 60.17), ("Far", 50.0), ("Far", 40.0)] {
        app.store().install_map(&pack(name, lat)).unwrap();
    }
    for (lat, city) in [(60.17, Some("../South")), (65.0, Some("North")), (50.0, None), (40.0, Some("Far"))] {
        let id = app.work(delivery().starting_from(LatLon::new(lat, 24.94)));
        assert_eq!(app.report(id).city.as_deref(), city);
        app.kill();
        assert_eq!(app.report(id).city.as_deref(), city);
    }
}

#[test]
fn new_pack_sends_again_the_past_shifts_that_it_changes() {
    let (mut app, id) = App::after_a_shift();
    app.join();
    app.upload();
    app.store().install_map(&pack("Town", 60.17)).unwrap();
    assert_eq!(app.upload()["city"], "Town");
    app.store().install_map(&pack("Far", 40.0)).unwrap();
    assert_eq!(app.listing(id).upload, UploadState::Sent);
}

#[test]
fn installed_model_that_has_been_damaged_gives_way_to_the_bundled_one() {
    let mut app = App::new(delivery());
    app.kill();
    fs::write(app.folder.join("assets/installed.model"), &TINY_MODEL[..20]).unwrap();
    assert_eq!(app.store().model_id(), doorstep_models::bundled().unwrap().id());
}
