//! The analysis of a 4-hour shift at 1 Hz, whole and by stage, and opening what it needs.

use std::hint::black_box;

use anyhow::Result;
use criterion::Criterion;
use doorstep_bench::{USUAL_SHIFT_S, shift};
use doorstep_core::detect::{self, Settings, Step};
use doorstep_core::map::Map;
use doorstep_core::memory::{MAX_SHIFTS, Sighting};
use doorstep_core::track::Track;
use doorstep_core::{
    Analysis, Given, KnownPlaces, Model, Recording, Survey, analyze, episodes, features, gait, labelling,
    rules,
};

fn main() -> Result<()> {
    let mut criterion = Criterion::default().configure_from_args();
    let (map, model) = (shift::helsinki()?, doorstep_models::bundled()?);
    let recording = shift::lasting(&map, USUAL_SHIFT_S)?;
    criterion.bench_function("analysis/4 h", |bencher| {
        bencher.iter(|| analyze(black_box(&recording), &model, Some(&map), &[]));
    });
    // A full memory: this shift's own places, as if on each of the days before.
    let (sightings, mut places) =
        (analyze(&recording, &model, Some(&map), &[])?.sightings, KnownPlaces::default());
    for days in (1..=MAX_SHIFTS).rev() {
        let earlier = sightings
            .iter()
            .map(|&seen| Sighting { time: seen.time.plus_s(-86_400.0 * days as f64), ..seen });
        places.remember(&earlier.collect::<Vec<_>>());
    }
    criterion.bench_function("analysis/4 h, full memory", |bencher| {
        bencher.iter(|| {
            analyze(black_box(&recording), &model, Some(&map), Given { places: &places, ..Given::NOTHING })
        });
    });
    stages(&mut criterion, &recording, &model, &map)?;
    criterion.bench_function("open/model", |bencher| {
        bencher.iter(|| Model::from_bytes(black_box(doorstep_models::BYTES)));
    });
    criterion.bench_function("open/map", |bencher| {
        bencher.iter(|| Map::from_bytes(black_box(doorstep_fixtures::HELSINKI_MAP)));
    });
    criterion.final_summary();
    Ok(())
}

/// Every stage but the report, which has no public entry.
fn stages(criterion: &mut Criterion, recording: &Recording, model: &Model, map: &Map) -> Result<()> {
    let analysis = analyze(recording, model, Some(map), &[])?;
    let Analysis { samples, stops, .. } = &analysis;
    let track = &samples.track();
    let legs = &gait::classify(track, model.gait());
    let detected = detect::find_stops(track, legs, &Settings::default());
    let spans: Vec<_> = stops.iter().map(|stop| stop.span).collect();
    let views: Vec<_> = analysis.report.stops.iter().map(|stop| stop.probabilities).collect();
    let events = labelling::events(&Survey::new(samples, model.gait(), Some(map), &[]), &views);

    let mut group = criterion.benchmark_group("stage");
    group.bench_function("track", |bencher| bencher.iter(|| Track::new(black_box(recording))));
    group.bench_function("gait", |bencher| bencher.iter(|| gait::classify(black_box(track), model.gait())));
    for (name, last_step) in [("detect", Step::Cluster), ("detect, radius step alone", Step::Radius)] {
        let settings = Settings { last_step, ..Settings::default() };
        group.bench_function(name, |bencher| {
            bencher.iter(|| detect::find_stops(black_box(track), legs, &settings));
        });
    }
    group.bench_function("episodes", |bencher| {
        bencher.iter(|| episodes::arrange(black_box(track), legs, &detected, &[]));
    });
    group.bench_function("features", |bencher| {
        bencher.iter(|| features::measure(black_box(track), legs, &spans, Some(map)));
    });
    group.bench_function("forest", |bencher| {
        bencher.iter(|| model.judge_all(black_box(stops).iter().map(|stop| &stop.features)));
    });
    group.bench_function("rules", |bencher| {
        bencher.iter(|| rules::decode(black_box(&events), model.costs()));
    });
    group.finish();
    Ok(())
}
