//! One stored file of each format version. These files are never made anew: people hold their like.

use doorstep_core::features::StopFeatures;
use doorstep_core::gait::{Gait, LegFeatures};
use doorstep_core::map::{FoodKind, Map, OsmId, StreetKind};
use doorstep_core::report::Warning;
use doorstep_core::rules::Costs;
use doorstep_core::{FileError, Label, LatLon, Learned, Model, Span, analyze};
use doorstep_labels::{Labels, Source, TrueGait, TrueStop};
use doorstep_tests::{ORIGIN, Phone, stand};

use crate::check::{TINY, TINY_MAP_FILE, TINY_MODEL_FILE, at};

#[test]
fn model_of_version_1_is_read() {
    let model = Model::from_bytes(TINY_MODEL_FILE).unwrap();
    assert_eq!(model.learned_from(), "nothing: its trees are written out");
    let learned = Learned::from_bytes(TINY_MODEL_FILE).unwrap();
    assert_eq!([learned.gait.features, learned.stops.features], [["speed"], ["duration_s"]]);
    assert_eq!(learned.costs, Costs::assumed(1800.0));
    assert_eq!(model.to_bytes(), TINY_MODEL_FILE, "a server knows a model by the checksum of its file");
    let gait = |speed| model.gait().probabilities(&LegFeatures { speed, ..LegFeatures::ABSENT }.values());
    assert_eq!([0.1, 1.5, 5.0].map(gait), [[0.0, 0.0, 0.0, 1.0], [0.0, 0.0, 1.0, 0.0], [1.0, 0.0, 0.0, 0.0]]);
    let stop = |duration_s| {
        model.stops().probabilities(&StopFeatures { duration_s, ..StopFeatures::ABSENT }.values())
    };
    assert_eq!([48.0, 160.0, 161.0].map(stop), [[0.1, 0.1, 0.8], [0.1, 0.8, 0.1], [0.8, 0.1, 0.1]]);
}

#[test]
fn model_of_version_2_is_read() {
    let model = Model::from_bytes(include_bytes!("../../../fixtures/formats/v2.model")).unwrap();
    assert!(model.has_learned(7) && !model.has_learned(8));
    let weights = &model.costs().weights;
    assert_eq!((model.costs().longest_ride_s, weights.len(), weights[weights.len() - 1]), (1800.0, 518, 1.5));
    let view = model.judge(&StopFeatures { duration_s: 100.0, ..StopFeatures::ABSENT });
    assert!((view.customer / view.other - std::f32::consts::E).abs() < 1e-4, "{view:?}");
}

#[test]
fn map_pack_of_version_1_is_read() {
    let map = Map::from_bytes(TINY_MAP_FILE).unwrap();
    let places = map.places();
    assert_eq!((places.name.as_str(), places.attribution.as_str()), ("Tiny town", "Made up"));
    assert_eq!(places.cover.south_west, LatLon::new(60.16, 24.92));
    assert_eq!(places.cover.north_east, LatLon::new(60.18, 24.96));
    let food: Vec<_> =
        places.food.iter().map(|food| (food.id, &*food.name, food.kind, food.shape.len())).collect();
    assert_eq!(
        food,
        [
            (OsmId::Node(1), "Pizzeria", FoodKind::Meals, 1),
            (OsmId::Way(2), "Café Ö", FoodKind::Cafe, 4),
            (OsmId::Relation(3), "", FoodKind::Groceries, 1),
        ]
    );
    let streets: Vec<_> =
        map.streets().unwrap().iter().map(|street| (street.kind, street.line.len())).collect();
    assert_eq!(streets, [(StreetKind::Main, 3), (StreetKind::Local, 2), (StreetKind::Path, 2)]);

    // A thousandth of a degree is 111.4 m to the north here, and 55.5 m to the east.
    let here = map.around(ORIGIN).unwrap();
    assert!((here.junction_m() - 55.5).abs() < 0.2 && (here.signal_m().unwrap() - 111.0).abs() < 0.2);
    let in_the_cafe = map.around(LatLon::new(60.1711, 24.9402)).unwrap();
    let near: Vec<_> = in_the_cafe.food_within(50.0).map(|(food, metres)| (food.id, metres)).collect();
    assert_eq!(near, [(OsmId::Way(2), 0.0)]);
}

#[test]
fn labels_of_version_1_are_read() {
    let labels = Labels::from_json(include_str!("../../../fixtures/formats/v1.labels.json")).unwrap();
    let span = |from_s, to_s| Span::new(at(from_s), at(to_s));
    let stops =
        [(60.0, 300.0, Label::Restaurant), (400.0, 430.0, Label::Other), (600.0, 645.5, Label::Customer)];
    let gaits = [(0.0, 55.0), (55.0, 60.0), (60.0, 75.0), (75.0, 300.0)].into_iter().zip(Gait::ALL);
    let expected = Labels {
        courier: Some("heron".into()),
        simulated: true,
        stops: stops
            .map(|(from_s, to_s, label)| TrueStop::new(span(from_s, to_s), label, Source::Simulator))
            .into(),
        gaits: gaits.map(|((from_s, to_s), gait)| TrueGait { span: span(from_s, to_s), gait }).collect(),
        checked: true,
        ..Labels::default()
    };
    assert_eq!(labels, expected);
}

#[test]
fn labels_of_version_2_are_read_whole() {
    let file = include_str!("../../../fixtures/formats/v2.labels.json");
    let labels = Labels::from_json(file).unwrap();
    let sources: Vec<_> = labels.stops.iter().map(|stop| stop.by).collect();
    assert_eq!(sources, [Source::Person, Source::Model, Source::Rules, Source::Simulator, Source::Courier]);
    assert_eq!(
        (labels.checked, labels.stops[0].drawn, labels.platform.as_deref()),
        (false, true, Some("Pedal"))
    );
    assert_eq!((labels.off_duty[0].start, labels.platform_times[1].minute), (at(720.0), at(600.0)));
    assert_eq!(labels.to_json(), file);
}

#[test]
fn later_version_and_wrong_kind_are_told_from_damage() {
    let later = |file: &[u8]| [&file[..8], &[99, 0], &file[10..]].concat();
    assert!(matches!(
        Model::from_bytes(&later(TINY_MODEL_FILE)),
        Err(FileError::UnknownVersion { found: 99, .. })
    ));
    assert!(matches!(
        Map::from_bytes(&later(TINY_MAP_FILE)),
        Err(FileError::UnknownVersion { found: 99, .. })
    ));
    assert!(matches!(Model::from_bytes(TINY_MAP_FILE), Err(FileError::WrongKind { .. })));
    assert!(matches!(Map::from_bytes(TINY_MODEL_FILE), Err(FileError::WrongKind { .. })));
}

#[test]
fn stored_map_names_a_restaurant_inside_its_cover_and_is_absent_outside() {
    let map = Map::from_bytes(TINY_MAP_FILE).unwrap();
    let story = stand(300).ride(300.0).stand(100);
    let inside = Phone::GOOD.record(&story);
    let report = analyze(&inside, &TINY, Some(&map), &[]).unwrap().report;
    assert_eq!((report.stops[0].name.as_deref(), &report.warnings[..]), (Some("Pizzeria"), &[][..]));

    let outside = Phone::GOOD.record(&story.starting_from(LatLon::new(55.68, 12.57)));
    let analysis = analyze(&outside, &TINY, Some(&map), &[]).unwrap();
    assert!(analysis.stops[0].features.food_m.is_nan());
    assert_eq!(analysis.report.warnings, [Warning::OutsideMap]);
}
