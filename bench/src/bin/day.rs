//! Feeds eight hours to the object that Kotlin and Swift call, as Android does with its screen off, and prints what
//! each kind of call took. Build it with the `phone` profile to measure the code that ships.
//!
//! `day HOURS FILE` records so many hours in capture mode instead, and writes the journal for the other languages to play.

use std::collections::BTreeMap;
use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use doorstep_bench::shift;
use doorstep_core::Time;
use doorstep_ffi::{Acceleration, Fix, Now, ShiftDetails, ShiftReport, ShiftStore};

const PUSH_MS: i64 = 2000;
const REFRESH_MS: i64 = 60_000;

/// The time of each call, by its name.
#[derive(Default)]
struct Watch(BTreeMap<&'static str, Vec<Duration>>);

impl Watch {
    fn time<T>(&mut self, name: &'static str, call: impl FnOnce() -> T) -> T {
        let (started, answer) = (Instant::now(), call());
        self.0.entry(name).or_default().push(started.elapsed());
        answer
    }
}

fn main() -> Result<()> {
    let mut args = std::env::args().skip(1);
    let (hours, journal): (i64, _) = (args.next().map_or(Ok(8), |hours| hours.parse())?, args.next());
    let shift = shift::outlasting(&shift::helsinki()?, hours as u32 * 3600)?;
    let recording = shift.recording();
    let start_ms = recording.fixes().first().context("no fixes")?.time().unix_ms();
    let since_boot_ns = |time: Time| (time.unix_ms() - start_ms) * 1_000_000;
    let now = |ms: i64| Now { wall_ms: start_ms + ms, since_boot_ns: ms * 1_000_000, boot_id: "1".into() };

    let mut batches = vec![(Vec::new(), Vec::new()); (hours * 3_600_000 / PUSH_MS) as usize];
    let batch = |time: Time| (time.unix_ms() - start_ms).div_euclid(PUSH_MS) as usize;
    for fix in recording.fixes() {
        if let (Some((fixes, _)), Some(place)) = (batches.get_mut(batch(fix.time())), fix.place()) {
            fixes.push(Fix {
                since_boot_ns: since_boot_ns(fix.time()),
                lat: place.lat,
                lon: place.lon,
                accuracy_m: fix.accuracy_m().map(f64::from),
                speed_mps: fix.speed_mps().map(f64::from),
                mock: false,
            });
        }
    }
    shift.samples(|time, [x, y, z]| {
        if let Some((_, samples)) = batches.get_mut(batch(time)) {
            samples.push(Acceleration { since_boot_ns: since_boot_ns(time), x, y, z });
        }
    });
    let samples: usize = batches.iter().map(|(_, samples)| samples.len()).sum();

    let (folder, mut watch) = (tempfile::tempdir()?, Watch::default());
    let store = watch.time("new", || ShiftStore::new(folder.path().display().to_string()))?;
    watch.time("install_map", || store.install_map(doorstep_fixtures::HELSINKI_MAP.to_vec()))?;
    let details = ShiftDetails {
        time_zone: "UTC".into(),
        utc_offset_s: 0,
        courier: None,
        platforms: Vec::new(),
        vehicle: None,
        capture: journal.is_some(),
    };
    let (before, end) = (bytes_written()?, now(hours * 3_600_000));
    let ShiftReport { shift_id: id, stops, .. } = work_the_shift(&store, details, batches, &now, &mut watch)?;
    let stops = stops.len();
    let written = bytes_written()? - before;
    journal.map(|path| store.export(id.clone(), path)).transpose()?;
    watch.time("report", || store.report(id.clone()))?;
    watch.time("route", || store.route(id.clone()))?;
    watch.time("questions", || store.questions(id, end.wall_ms))?;
    watch.time("history", || store.history())?;

    println!(
        "{hours} hours with {stops} stops and {samples} accelerometer samples: {} kB written",
        written / 1000
    );
    for (name, times) in &watch.0 {
        println!("  {name}, {} calls: {:.1?} in all", times.len(), times.iter().sum::<Duration>());
    }
    let by_hour = watch.0["status"].chunks((3_600_000 / REFRESH_MS) as usize);
    let means: Vec<_> = by_hour.map(|hour| hour.iter().sum::<Duration>() / hour.len() as u32).collect();
    println!("  one status, hour by hour: {means:.1?}");
    Ok(())
}

/// It is never inlined, because `day-instructions.sh` has callgrind count inside this function alone.
#[inline(never)]
fn work_the_shift(
    store: &ShiftStore,
    details: ShiftDetails,
    batches: Vec<(Vec<Fix>, Vec<Acceleration>)>,
    now: &dyn Fn(i64) -> Now,
    watch: &mut Watch,
) -> Result<ShiftReport> {
    let mut ms = 0;
    watch.time("start", || store.start(details, now(ms)))?;
    for (fixes, samples) in batches {
        ms += PUSH_MS;
        watch.time("push_fixes", || store.push_fixes(fixes, now(ms)))?;
        watch.time("push_accelerations", || store.push_accelerations(samples, now(ms)))?;
        if ms % REFRESH_MS == 0 {
            watch.time("status", || store.status(now(ms)))?.context("the shift was closed")?;
        }
    }
    Ok(watch.time("finish", || store.finish(now(ms)))?)
}

/// By this process so far, as Linux counts them.
fn bytes_written() -> Result<u64> {
    let counts = fs::read_to_string("/proc/self/io")?;
    Ok(counts.lines().find_map(|line| line.strip_prefix("wchar: ")).context("no count of bytes")?.parse()?)
}
