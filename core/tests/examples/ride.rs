// What the examples in the core's documentation work on.

/// North from the Grand-Place in Brussels for two minutes at 5 m/s, five minutes at rest, and two more minutes.
pub fn ride_with_a_wait() -> doorstep_core::Recording {
    let mut recording = doorstep_core::Recording::default();
    for second in 0..540 {
        let ridden_m = 5.0 * f64::from(second.min(120) + (second - 420).max(0));
        let place = doorstep_core::LatLon::new(50.8467 + ridden_m / 111_250.0, 4.3525);
        let time = doorstep_core::Time::from_unix_s(1_780_329_600.0 + f64::from(second));
        recording.push_fix(doorstep_core::Fix::new(time, place));
    }
    recording
}

pub fn bundled_model() -> doorstep_core::Model {
    let file = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/../models/doorstep.model"));
    doorstep_core::Model::from_bytes(file).unwrap()
}
