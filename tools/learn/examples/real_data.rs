//! Measures a model on the public recordings that `docs/accuracy.md` names.
//!
//! ```text
//! real_data visits MODEL NAME.gps.csv... [MODEL NAME.gps.csv...]...    traces with a NAME.truth.csv
//! real_data still MODEL RECORDING...                                   phones that lay in one place
//! real_data days MODEL RECORDING...                                    days with no delivery work
//! real_data riding|on-foot|standing MODEL RECORDING...                 recordings of one gait
//! ```

use std::error::Error;
use std::path::Path;

use doorstep_core::detect::{Settings, Step, find_stops};
use doorstep_core::gait::{Gait, Leg, classify};
use doorstep_core::report::Warning;
use doorstep_core::{Analysis, Label, Model, Recording, Span, analyze};
use doorstep_learn::evaluate::Detection;
use doorstep_learn::{Condition, VisitTrace};

type Outcome = Result<(), Box<dyn Error>>;

/// The recordings of rides do not mark their halts, so only faster legs count as riding.
const MOVING_MPS: f32 = 1.5;

fn main() -> Outcome {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [kind, model, paths @ ..] = arguments.as_slice() else {
        return Err("usage: real_data visits|still|days|riding|on-foot|standing MODEL RECORDING...".into());
    };
    let model = Model::from_bytes(&std::fs::read(model)?)?;
    match kind.as_str() {
        "visits" => visits(model, paths),
        "still" => still(&model, paths),
        "days" => days(&model, paths),
        "riding" => one_gait(&model, paths, |gait| gait == Gait::Riding, MOVING_MPS),
        "on-foot" => one_gait(&model, paths, |gait| gait == Gait::OnFoot, 0.0),
        "standing" => one_gait(&model, paths, Gait::is_still, 0.0),
        _ => Err(format!("unknown kind {kind}").into()),
    }
}

fn read(path: &str) -> Result<Recording, doorstep_import::ImportError> {
    Ok(doorstep_import::read(path.as_ref(), None)?.recording)
}

fn name(path: &str) -> impl std::fmt::Display {
    Path::new(path).file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Each trace is scored by the last model named before it.
fn visits(mut model: Model, paths: &[String]) -> Outcome {
    let mut steps =
        [Step::Radius, Step::Appendages, Step::Trim, Step::Cluster].map(|step| (step, Detection::default()));
    let mut as_visits = Detection::default();
    for path in paths {
        if !path.ends_with(".gps.csv") {
            model = Model::from_bytes(&std::fs::read(path)?)?;
            continue;
        }
        let trace = VisitTrace::with_truth(read(path)?, path.replace(".gps.csv", ".truth.csv").as_ref())?;
        let Analysis { samples, report, .. } = analyze(&trace.recording, &model, None, &[])?;
        let track = samples.track();
        let legs = classify(&track, model.gait());
        for (last_step, counts) in &mut steps {
            let settings = Settings { last_step: *last_step, ..Settings::default() };
            counts.add(&find_stops(&track, &legs, &settings), &trace.visits, &trace.halts);
        }
        let likely = report.stops.iter().filter(|stop| stop.probabilities.other < 0.5);
        as_visits.add(&likely.map(|stop| stop.span).collect::<Vec<_>>(), &trace.visits, &[]);
    }
    println!("{} visits", as_visits.found + as_visits.missed);
    let lines = steps.map(|(step, counts)| (format!("up to {step:?}"), counts));
    for (name, counts) in lines.into_iter().chain([("as visits".to_owned(), as_visits)]) {
        let (f1, split, edge_s) = (counts.f1(), 100.0 * counts.split_share(), counts.edge_error_s());
        let Detection { missed, invented, merged, .. } = counts;
        println!(
            "{name:17} F1 {f1:.3}  split {split:4.1}%  edge error {edge_s:4.1} s  missed {missed}  invented {invented}  merged {merged}"
        );
    }
    Ok(())
}

fn still(model: &Model, paths: &[String]) -> Outcome {
    for path in paths {
        let recording = read(path)?;
        let Analysis { samples, report, .. } = analyze(&recording, model, None, &[])?;
        let track = samples.track();
        let silence_s =
            track.points.windows(2).map(|step| step[1].seconds_since(&step[0])).fold(0.0, f32::max);
        println!(
            "{:15} {:4} m  working {:4.0} s  waiting {:5.1}%  {} deliveries  longest silence {:3.0} min",
            name(path),
            report.totals.distance_m,
            report.totals.working_s,
            100.0 * report.totals.waiting_s / report.span.seconds(),
            report.deliveries.len() + report.partial_deliveries.len(),
            silence_s / 60.0
        );
    }
    Ok(())
}

fn days(model: &Model, paths: &[String]) -> Outcome {
    let (mut passed, mut doubted, mut long_visits) = (0, 0, 0);
    for path in paths {
        let report = analyze(&read(path)?, model, None, &[])?.report;
        let is_doubted = report.warnings.contains(&Warning::NotDeliveryWork);
        passed += usize::from(!is_doubted && !report.deliveries.is_empty());
        doubted += usize::from(is_doubted);
        long_visits += report
            .stops
            .iter()
            .filter(|stop| stop.label != Label::Other && stop.span.seconds() > 45.0 * 60.0)
            .count();
    }
    println!(
        "{} days: {passed} pass for a shift with deliveries, {doubted} are warned of, {long_visits} visits of over 45 minutes",
        paths.len()
    );
    Ok(())
}

fn one_gait(model: &Model, paths: &[String], is_right: fn(Gait) -> bool, least_mps: f32) -> Outcome {
    for path in paths {
        let whole = read(path)?;
        print!("{:24}", name(path));
        for (sensors, accelerometer) in [("both sensors", true), ("GPS alone", false)] {
            let (recording, _) = Condition { accelerometer, ..Condition::AS_RECORDED }.apply(&whole, None);
            let Analysis { samples, report, .. } = analyze(&recording, model, None, &[])?;
            let track = samples.track();
            let legs = classify(&track, model.gait());
            let counted = || legs.iter().filter(|leg| leg.metres >= least_mps * leg.seconds);
            let span = |leg: &Leg| -> Span { track.span_between(leg.first(), leg.last()) };
            let all_s: f64 = counted().map(|leg| span(leg).seconds()).sum();
            let right_s: f64 =
                counted().filter(|leg| is_right(leg.gait)).map(|leg| span(leg).seconds()).sum();
            let stopped =
                counted().flat_map(|leg| report.stops.iter().map(move |stop| stop.span.overlap_s(span(leg))));
            let stopped_s = stopped.fold(0.0, |sum, seconds| sum + seconds);
            let (right, stopped) = (100.0 * right_s / all_s, 100.0 * stopped_s / all_s);
            let deliveries = report.deliveries.len();
            print!(
                " | {sensors}: {all_s:4.0} s, right {right:5.1}%, in a stop {stopped:5.1}%, {deliveries} deliveries"
            );
        }
        println!();
    }
    Ok(())
}
