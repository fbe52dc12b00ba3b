//! What holds for any input. Every report passes through `assert_sound`.

use doorstep_core::map::Map;
use doorstep_core::{
    Correction, Fix, Label, LatLon, Model, Press, Recording, RecordingError, Span, Time, analyze,
};
use doorstep_tests::{ORIGIN, Phone, Sky, Story, recording, ride};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::check::{
    BUNDLED, TINY, TINY_MAP_FILE, TINY_MODEL_FILE, assert_sound, at, cases, corrected, report, spans_agree,
    stop_spans,
};

fn stories() -> impl Strategy<Value = Story> {
    use Sky::{Coarse, Fading, Frozen, Open, Scattered, Silent, Snapped};
    let skies =
        select(&[Open, Open, Open, Open, Open, Scattered, Snapped, Fading, Frozen, Silent, Coarse][..]);
    vec((0..4, 1_u16..200, 0.0_f32..360.0, skies), 0..14).prop_map(|steps| {
        steps.into_iter().fold(ride(150.0), |story, (kind, size, degrees, sky)| {
            let story = story.turn(degrees).under(sky);
            match kind {
                0 => story.ride(3.0 * f32::from(size)),
                1 => story.walk(f32::from(size) / 2.0),
                2 => story.call_at_door(10.0, size.into()),
                _ => story.stand(size.into()),
            }
        })
    })
}

fn phones() -> impl Strategy<Value = Phone> {
    select(Phone::every_kind(&[1, 2, 5, 30]))
}

fn wild(usual: impl Strategy<Value = f64>) -> impl Strategy<Value = f64> {
    let odd =
        [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, 1e-300, 0.0, -1.0, 90.0, -90.0, 180.0, -180.0];
    prop_oneof![6 => usual, 2 => select(odd.to_vec()), 1 => -200.0..200.0]
}

fn times() -> impl Strategy<Value = Time> {
    prop_oneof![
        20 => (-50.0..1000.0).prop_map(at),
        2 => (0.0..200_000.0).prop_map(at),
        1 => any::<i64>().prop_map(Time::from_unix_ms),
        1 => wild(Just(0.0)).prop_map(Time::from_unix_s),
    ]
}

fn wild_fixes() -> impl Strategy<Value = Vec<Fix>> {
    let centres = select(vec![(60.17, 24.94), (89.9995, 0.0), (-90.0, 77.0), (-16.8, 179.9995), (0.0, 0.0)]);
    centres.prop_flat_map(|(lat, lon)| {
        let near = |degrees: f64| wild(degrees - 0.001..degrees + 0.001);
        let fix = (times(), near(lat), near(lon), wild(0.0..400.0), wild(0.0..20.0));
        let fix = fix.prop_map(|(time, lat, lon, accuracy_m, speed_mps)| {
            Fix::new(time, LatLon::new(lat, lon))
                .with_accuracy_m(Some(accuracy_m))
                .with_speed_mps(Some(speed_mps))
        });
        let fix = fix.boxed();
        prop_oneof![vec(fix.clone(), 0..6), vec(fix, 0..120)]
    })
}

fn corrections() -> impl Strategy<Value = Vec<Correction>> {
    let one = (times(), times(), 0..4_usize).prop_map(|(start, end, kind)| {
        let span = Span::new(start, end);
        Label::ALL.get(kind).map_or(Correction::OffDuty(span), |&label| Correction::Stop(span, label))
    });
    vec(one, 0..8)
}

/// JSON writes NaN and the infinities as `null`, and so it does an end that was not seen.
fn analyse_soundly(
    recording: &Recording,
    model: &Model,
    map: &Map,
    corrections: &[Correction],
) -> Result<(), RecordingError> {
    let mut analysis = analyze(recording, model, Some(map), corrections)?;
    assert_sound(&analysis.report);
    analysis.report.partial_deliveries.clear();
    let json = serde_json::to_string(&analysis.report).unwrap();
    assert!(!json.contains(":null"), "{json}");
    Ok(())
}

/// A refusal must have its cause in the fixes: none has a position and a time, or they lie days apart.
fn has_cause(refusal: RecordingError, recording: &Recording) -> bool {
    let placed = || recording.fixes().iter().filter(|fix| fix.place().is_some()).map(Fix::time);
    match refusal {
        RecordingError::NoFixes => placed().count() == 0,
        RecordingError::TooLong { .. } => {
            placed().max().unwrap().seconds_since(placed().min().unwrap()) > 72.0 * 3600.0
        }
    }
}

fn tiny_map() -> Map {
    Map::from_bytes(TINY_MAP_FILE).unwrap()
}

fn short_shift() -> Recording {
    let phone = Phone { interval_s: 5, accelerometer: false, ..Phone::GOOD };
    phone.record(&doorstep_tests::stand(200).ride(150.0).stand(80).ride(100.0))
}

/// The body of a file, changed and given the checksum that fits it.
fn resealed(file: &[u8], change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = file[..file.len() - 4].to_vec();
    change(&mut bytes);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

fn altered(file: &[u8], changes: &[(Index, u8)]) -> Vec<u8> {
    resealed(file, |bytes| changes.iter().for_each(|(place, byte)| *place.get_mut(&mut bytes[10..]) = *byte))
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn any_shift_has_ordered_stops_and_a_timeline_that_adds_up(story in stories(), phone in phones()) {
        let recording = phone.record(&story);
        let report = report(&recording);
        let counts = report.fixes;
        let dropped = counts.no_position + counts.duplicate + counts.stray_time + counts.coarse + counts.jumped;
        prop_assert_eq!(counts.used + dropped, recording.fixes().len());
        prop_assert!(report.stops.iter().all(|stop| stop.span.seconds() >= 10.0));
    }

    #[test]
    fn last_correction_always_holds(story in stories(), phone in phones(), given in corrections()) {
        let report = corrected(&phone.record(&story), &BUNDLED, &given);
        if let Some(&Correction::Stop(span, label)) = given.last()
            && let Some(span) = span.overlap(report.span)
        {
            prop_assert!(report.stops.iter().any(|stop| (stop.span, stop.label) == (span, label)));
        }
    }

    #[test]
    fn order_and_batching_of_samples_change_nothing(
        story in stories(),
        phone in phones(),
        extra in wild_fixes(),
        batch in 1..200_usize,
    ) {
        let mut whole = phone.record(&story);
        for fix in extra {
            whole.push_fix(fix);
        }
        let mut batched = Recording::default();
        whole.fixes().chunks(batch).rev().flatten().for_each(|&fix| batched.push_fix(fix));
        whole.motion().chunks(batch).rev().flatten().for_each(|&second| batched.push_motion(second));
        let result = |recording| analyze(recording, &BUNDLED, None, &[]).map(|analysis| analysis.report);
        prop_assert_eq!(result(&whole), result(&batched));
        prop_assert!(result(&whole).err().is_none_or(|refusal| has_cause(refusal, &whole)));
    }

    #[test]
    fn wild_fixes_amid_a_real_shift_give_a_sound_report(story in stories(), phone in phones(), extra in wild_fixes()) {
        let mut recording = phone.record(&story);
        for fix in extra {
            recording.push_fix(fix);
        }
        let refusal = analyse_soundly(&recording, &BUNDLED, &tiny_map(), &[]).err();
        prop_assert!(refusal.is_none_or(|refusal| has_cause(refusal, &recording)));
    }
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn wild_input_gives_a_sound_report_or_a_refusal(
        fixes in wild_fixes(),
        jolts in vec((times(), wild(-20.0..20.0)), 0..4),
        presses in vec((times(), select(&Label::ALL[..])), 0..4),
        given in corrections(),
    ) {
        let burst = |(time, size): (Time, f64)| {
            (0..40).map(move |n| (time.plus_s(0.05 * f64::from(n)), [(size * f64::from(n % 2)) as f32, 0.0, 9.8]))
        };
        let mut recording = recording(fixes, jolts.into_iter().flat_map(burst));
        for (time, label) in presses {
            recording.push_press(Press { time, label });
        }
        if let Err(refusal) = analyse_soundly(&recording, &BUNDLED, &tiny_map(), &given) {
            prop_assert!(has_cause(refusal, &recording), "{refusal}");
        }
    }

    #[test]
    fn altered_model_is_refused_or_gives_a_sound_report(changes in vec(any::<(Index, u8)>(), 1..4)) {
        if let Ok(model) = Model::from_bytes(&altered(TINY_MODEL_FILE, &changes)) {
            analyse_soundly(&short_shift(), &model, &tiny_map(), &[]).unwrap();
        }
    }

    #[test]
    fn altered_map_is_refused_or_gives_a_sound_report(changes in vec(any::<(Index, u8)>(), 1..4)) {
        if let Ok(map) = Map::from_bytes(&altered(TINY_MAP_FILE, &changes)) {
            drop(map.streets());
            analyse_soundly(&short_shift(), &TINY, &map, &[]).unwrap();
        }
    }
}

#[test]
fn model_or_map_that_is_cut_or_changed_at_any_byte_is_refused() {
    let opens = |bytes: &[u8]| Model::from_bytes(bytes).is_ok() || Map::from_bytes(bytes).is_ok();
    for file in [TINY_MODEL_FILE, TINY_MAP_FILE] {
        assert!(opens(&resealed(file, |_| ())));
        for place in 0..file.len() {
            let mut changed = file.to_vec();
            changed[place] ^= 0x10;
            assert!(!opens(&file[..place]) && !opens(&changed), "at byte {place}");
        }
        for length in 0..file.len() - 4 {
            assert!(!opens(&resealed(file, |bytes| bytes.truncate(length))), "resealed at byte {length}");
        }
    }
}

#[test]
fn recording_without_a_position_is_refused() {
    let nowhere = [LatLon::new(f64::NAN, 1.0), LatLon::new(91.0, 1.0)].map(|place| Fix::new(at(0.0), place));
    for empty in [Recording::default(), recording(nowhere, [])] {
        assert_eq!(analyze(&empty, &BUNDLED, None, &[]).err(), Some(RecordingError::NoFixes));
    }
}

#[test]
fn one_fix_is_a_shift_of_no_length() {
    let report = report(&recording([Fix::new(at(0.0), ORIGIN)], []));
    assert_eq!((report.span.seconds(), report.stops.len(), report.timeline.len()), (0.0, 0, 0));
}

#[test]
fn shift_gives_the_same_stops_anywhere_that_people_live() {
    let story = ride(500.0).call_at_door(10.0, 120).ride(500.0);
    let usual = report(&Phone::GOOD.record(&story));
    for (lat, lon) in [(-16.8, 179.9957), (-0.002, -0.004), (78.2, 15.6), (-54.8, -68.3)] {
        let moved = report(&Phone::GOOD.record(&story.clone().starting_from(LatLon::new(lat, lon))));
        spans_agree(&stop_spans(&moved), &stop_spans(&usual), 4.0).unwrap();
        assert!((moved.totals.distance_m - usual.totals.distance_m).abs() < 15.0, "{lat}, {lon}");
    }
}
