//! No bytes cause a panic. Damaged samples reach further into the readers than noise alone does.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::apps::{gps_logger, phyphox, sensor_logger};
use crate::fixtures::*;
use crate::gpx::{gpx, point};

const TROUBLE: &[&str] = &[
    "",
    "\"",
    ",",
    ";",
    ".",
    ":",
    "-",
    "+",
    " ",
    "\n",
    "\r",
    "<",
    ">",
    "&#",
    "(",
    "é",
    "−",
    "\u{feff}",
    "e308",
    "E-32768",
    "NaN",
    "9223372036854775807",
    "PM",
    "UTC+",
    "[UTC]",
];

/// Each edit replaces a few bytes somewhere with others.
type Edits = Vec<(Index, usize, Vec<u8>)>;

fn edits() -> impl Strategy<Value = Edits> {
    let bytes = prop_oneof![vec(any::<u8>(), 0..4), select(TROUBLE).prop_map(Vec::from)];
    vec((any::<Index>(), 0..6_usize, bytes), 1..5)
}

fn damaged(mut bytes: Vec<u8>, edits: Edits) -> Vec<u8> {
    for (at, length, new) in edits {
        let at = at.index(bytes.len() + 1);
        bytes.splice(at..(at + length).min(bytes.len()), new);
    }
    bytes
}

fn lone_files() -> Vec<Vec<u8>> {
    let dates = ride_at(&["Mon, 15 Jun 2026 7:00:05 PM GMT+3", "25.10.2026 3.59.05", "1,780,329,600.5"]);
    let track = gpx(&point(0, "<name>other</name><speed>1.5</speed>"));
    let others = crate::trackers::samples().into_iter().map(|(_, bytes)| bytes);
    [dates.into(), gps_logger().into(), track.into(), zip(&phyphox())].into_iter().chain(others).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        cases: 1000,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn noise_causes_no_panic(start in select(&["", "time,lat,lon\n", "<gpx>", "PK\x03\x04"][..]), noise in vec(any::<u8>(), 0..200)) {
        drop(file([start.as_bytes(), &noise].concat()));
    }

    #[test]
    fn damaged_file_causes_no_panic(sample in select(lone_files()), edits in edits()) {
        drop(file_in(Some(&helsinki()), damaged(sample, edits)));
    }

    #[test]
    fn damaged_export_causes_no_panic(export in select(vec![phyphox(), sensor_logger()]), victim: Index, edits in edits()) {
        let mut export: Vec<_> = export.into_iter().map(|(name, text)| (name, text.into_bytes())).collect();
        let (_, bytes) = victim.get_mut(&mut export);
        *bytes = damaged(bytes.clone(), edits);
        drop(files(&export));
    }
}
