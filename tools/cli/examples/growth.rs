//! Times the command that is named as the argument on a page of few stops and of many.
#![allow(clippy::unwrap_used, reason = "a measurement may stop at the first fault")]

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use doorstep_core::{Label, Span, Time};
use doorstep_labels::{Labels, Source, TrueStop};

const STAY_S: u32 = 96;
const RIDE_S: u32 = 32;

fn main() {
    let (command, place) =
        (fs::canonicalize(std::env::args().nth(1).unwrap()).unwrap(), tempfile::tempdir().unwrap());
    fs::write(place.path().join("city.map"), doorstep_fixtures::HELSINKI_MAP).unwrap();
    let time = |words: &str| {
        let start = Instant::now();
        let output = Command::new(&command).args(words.split(' ')).current_dir(&place).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        println!("{words}: {:.2} s", start.elapsed().as_secs_f64());
    };
    for stops in [200, 2000] {
        shuttle(&place.path().join(format!("{stops}.csv")), stops);
        time(&format!("analyze {stops}.csv --map city.map --timezone UTC --html {stops}.html"));
    }
}

/// Writes a labelled recording that goes to and fro between one restaurant and one door.
fn shuttle(file: &Path, stops: u32) {
    let (mut csv, mut labels) = (String::from("time,lat,lon\n"), Labels::default());
    for stop in 0..stops {
        let (start_s, is_door) = (1_780_329_600 + stop * (STAY_S + RIDE_S), stop % 2 == 1);
        for second in (0..STAY_S + RIDE_S).step_by(2) {
            let ridden = f64::from(second.saturating_sub(STAY_S)) / f64::from(RIDE_S);
            let along = if is_door { 1.0 - ridden } else { ridden };
            writeln!(csv, "{},{},{}", start_s + second, 60.17 + 0.001 * along, 24.94 + 0.002 * along)
                .unwrap();
        }
        let (start, label) =
            (Time::from_unix_s(start_s.into()), if is_door { Label::Customer } else { Label::Restaurant });
        labels.stops.push(TrueStop::new(
            Span::new(start, start.plus_s(STAY_S.into())),
            label,
            Source::Simulator,
        ));
    }
    fs::write(file, csv).unwrap();
    fs::write(Labels::path_for(file), labels.to_json()).unwrap();
}
