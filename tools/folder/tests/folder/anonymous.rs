//! The copy for a bug report.

use doorstep_core::track::{Point, Track};
use doorstep_core::{Fix, LatLon, Time};
use doorstep_folder::{ShiftFile, anonymise};
use doorstep_labels::Labels;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::office::{Office, delivery};

#[test]
fn copy_keeps_the_stops_and_their_labels_but_not_the_shape_of_the_route() {
    let mut office = Office::new();
    office.folder.model = doorstep_models::bundled().unwrap();
    office.receive("sample.zip.labels.json", doorstep_fixtures::SAMPLE_LABELS);
    let original =
        ShiftFile::read(&office.receive("sample.zip", doorstep_fixtures::SAMPLE_SHIFT), None).unwrap();
    for seed in 0..3 {
        let copy =
            anonymise(&original, &office.folder.subject(&original), &mut ChaCha8Rng::seed_from_u64(seed))
                .unwrap();
        assert!(10 * copy.found_again >= 9 * copy.stops && 10 * copy.labelled_alike >= 8 * copy.stops);
        office.receive("copy.shift.labels.json", copy.labels.to_json());
        let read = ShiftFile::read(&office.receive("copy.shift", &copy.journal), None).unwrap();
        let totals =
            |shift: &ShiftFile| office.folder.subject(shift).analyse(&shift.labels).unwrap().report.totals;
        assert!((totals(&read).at_restaurant_s - totals(&original).at_restaurant_s).abs() < 1.0);

        // No move, turn or mirror lays the copy on the original, as it would keep these distances.
        let apart = |shift: &ShiftFile| {
            let track = Track::new(&shift.imported.recording).unwrap();
            let visits = shift
                .labels
                .stops
                .iter()
                .step_by(3)
                .filter_map(|stop| track.points.get(track.during(stop.span).start));
            let places: Vec<_> = visits.map(|point| point.at).collect();
            places.iter().flat_map(|a| places.iter().map(move |b| (a - b).norm())).collect::<Vec<_>>()
        };
        let mut changes: Vec<_> =
            apart(&read).iter().zip(apart(&original)).map(|(a, b)| (a - b).abs()).collect();
        changes.sort_by(f32::total_cmp);
        assert!(changes[changes.len() / 2] > 200.0, "{}", changes[changes.len() / 2]);

        // Nor do its rides turn where the original's did.
        let corners = |shift: &ShiftFile| {
            let analysis = office.folder.subject(shift).analyse(&shift.labels).unwrap();
            let (track, stops) = (&analysis.samples.track(), &analysis.report.stops);
            let is_corner = |points: &&[Point]| {
                let (way_in, way_out) = (points[3].raw - points[0].raw, points[6].raw - points[3].raw);
                let time = track.time(&points[3]);
                let is_clear = stops
                    .iter()
                    .all(|stop| time < stop.span.start.plus_s(-20.0) || time > stop.span.end.plus_s(20.0));
                is_clear && way_in.norm().min(way_out.norm()) > 8.0 && way_in.angle(&way_out) > 1.0
            };
            track.points.windows(7).filter(is_corner).count()
        };
        assert!(10 * corners(&read) < corners(&original), "{} of {}", corners(&read), corners(&original));
    }
}

#[test]
fn copy_has_no_name_date_or_place_not_even_of_a_fix_cached_at_home() {
    let office = Office::new();
    let mut fixes = delivery(0, 300);
    let home = |time: Time| Fix::new(time, LatLon::new(60.4, 25.3));
    fixes.insert(200, home(fixes[200].time().plus_s(0.5)));
    let said = doorstep_protocol::journal::Details {
        courier: Some("heron".into()),
        time_zone: "Europe/Helsinki".into(),
        ..Default::default()
    };
    let mut shift = ShiftFile::read(&office.receive_journal("heron.shift", &fixes, said), None).unwrap();
    shift.labels = Labels::from_json(include_str!("../../../../fixtures/formats/v2.labels.json")).unwrap();

    let copy = anonymise(&shift, &office.folder.subject(&shift), &mut ChaCha8Rng::seed_from_u64(1)).unwrap();
    let text = String::from_utf8_lossy(&copy.journal).into_owned() + &copy.labels.to_json();
    assert!(!["heron", "Helsinki", "Pedal", "2026", "someone"].iter().any(|word| text.contains(word)));
    let read = doorstep_protocol::journal::Shift::from_journal(&copy.journal).unwrap().recording;
    assert_eq!(read.fixes().len(), fixes.len());
    for fix in read.fixes() {
        let place = fix.place().unwrap();
        assert!(
            fix.time().to_string().starts_with("2001-01-01")
                && (place.lat - 30.0).hypot(place.lon + 40.0) < 0.05
        );
    }
}
