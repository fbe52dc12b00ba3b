//! Scores models on simulated couriers of worlds that they did not learn from, in Helsinki, which
//! none learned from either. `docs/accuracy.md` has the result.
//!
//! ```text
//! worlds MOTION_FOLDER MODEL WORLD,WORLD [MODEL WORLD,WORLD]...
//! ```

use std::error::Error;
use std::path::{Path, PathBuf};

use doorstep_core::gait::Gait;
use doorstep_core::map::Map;
use doorstep_core::{Correction, Given, Identity, KnownPlaces, Label, Model, MotionSecond, Naming, analyze};
use doorstep_learn::evaluate::{Scores, score, true_stop};
use doorstep_learn::{Condition, LabelledShift};
use doorstep_simulate::{City, World};
use rayon::prelude::*;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// No courier from here on was used to train or to tune.
const FIRST_SEED: u64 = 888 << 32;
const COURIERS: u64 = 60;
const SHIFTS_EACH: u16 = 12;
const HOURS: f32 = 3.0;
const FIGURES: [&str; 10] = [
    "restaurant F1",
    "customer F1",
    "restaurants %",
    "between %",
    "delivery %",
    "each %",
    "unknown %",
    "calibration",
    "doubted %",
    "named %",
];

fn main() -> Outcome<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let (motion, pairs) =
        arguments.split_first().ok_or("usage: worlds MOTION_FOLDER MODEL WORLD,WORLD...")?;
    let (map, clips) = (Map::from_bytes(doorstep_fixtures::HELSINKI_MAP)?, clips(motion.as_ref())?);
    let (mut tables, mut help) = (Vec::new(), Help::default());
    println!("{:34}{}", "Simulated", FIGURES.map(|name| format!("{name:>14}")).concat());
    for [model, names] in pairs.as_chunks().0 {
        let model = Model::from_bytes(&std::fs::read(model)?)?;
        let worlds: Vec<World> = names.split(',').map(str::parse).collect::<Result<_, _>>()?;
        let shifts = simulate(&City::new(&map)?.inhabited_by(&worlds), &map);
        let table = conditions(&shifts, &model, &clips)?;
        print_line(names, table[0].1);
        let on_foot: Vec<_> = shifts
            .iter()
            .filter(|shift| shift.labels.gaits.iter().all(|run| run.gait.is_dismounted()))
            .cloned()
            .collect();
        if !on_foot.is_empty() {
            print_line("  those on foot", figures(&score(&on_foot, &model, Condition::AS_RECORDED)?));
        }
        tables.push(table);
        shifts.chunks(SHIFTS_EACH.into()).try_for_each(|career| help.add(career, &model))?;
    }
    for (row, (name, _)) in tables.first().into_iter().flatten().enumerate() {
        let mean = |column: usize| {
            tables.iter().map(|table| table[row].1[column]).sum::<f64>() / tables.len() as f64
        };
        print_line(&format!("mean, {name}"), std::array::from_fn(mean));
    }
    help.print();
    Ok(())
}

fn simulate<'a>(city: &City, map: &'a Map) -> Vec<LabelledShift<'a>> {
    let career = |number: u64| {
        let courier = city.courier(FIRST_SEED + number);
        (0..SHIFTS_EACH).map(move |day| {
            let shift = courier.shift(day, HOURS);
            LabelledShift::new(format!("{number}-{day}"), shift.recording(), shift.labels, Some(map))
        })
    };
    (0..COURIERS).into_par_iter().flat_map_iter(career).collect()
}

fn conditions(
    shifts: &[LabelledShift],
    model: &Model,
    clips: &[Clip],
) -> Outcome<Vec<(&'static str, [f64; 10])>> {
    let full = Condition::AS_RECORDED;
    let real: Vec<_> =
        shifts.par_iter().enumerate().map(|(number, shift)| with_real_motion(shift, clips, number)).collect();
    let lines = [
        ("as recorded", shifts, full),
        ("no memory", shifts, Condition { memory: false, ..full }),
        ("no map", shifts, Condition { map: false, ..full }),
        ("accelerometer of real clips", &real, full),
        ("no accelerometer", shifts, Condition { accelerometer: false, ..full }),
        ("positions only", shifts, Condition::BARE),
        ("a fix a minute", shifts, Condition { accelerometer: false, interval_s: 60.0, ..full }),
    ];
    lines
        .into_iter()
        .map(|(name, shifts, condition)| Ok((name, figures(&score(shifts, model, condition)?))))
        .collect()
}

fn figures(scores: &Scores) -> [f64; 10] {
    let (outcome, percent) = (&scores.after_rules, |share: Option<f64>| share.map(|share| 100.0 * share));
    let figures = [
        outcome.labels.f1[0],
        outcome.labels.f1[1],
        percent(outcome.at_restaurant.total),
        percent(outcome.idle.total),
        percent(outcome.delivery.total),
        percent(outcome.delivery.per_shift),
        percent(Some(scores.unknown_share)),
        Some(scores.posterior.calibration_error),
        percent(Some(scores.doubted_share)),
        percent(scores.named_share),
    ];
    figures.map(|figure| figure.unwrap_or(f64::NAN))
}

fn print_line(name: &str, figures: [f64; 10]) {
    println!("{name:34}{}", figures.map(|figure| format!("{figure:14.3}")).concat());
}

/// A real recording of one gait.
struct Clip {
    gait: Gait,
    seconds: Vec<MotionSecond>,
}

fn clips(folder: &Path) -> Outcome<Vec<Clip>> {
    let kinds = [
        ("cycling", Gait::Riding),
        ("walking", Gait::OnFoot),
        ("stairs", Gait::OnFoot),
        ("standing", Gait::Standing),
        ("sitting", Gait::Standing),
    ];
    let mut paths: Vec<PathBuf> =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<Outcome<_>>()?;
    paths.sort();
    let mut clips = Vec::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if let Some(&(_, gait)) = kinds.iter().find(|(word, _)| name.contains(word)) {
            clips.push(Clip { gait, seconds: doorstep_import::read(&path, None)?.recording.motion().into() });
        }
    }
    Ok(clips)
}

/// The shift with each run of a gait played from a real clip of that gait. A courier keeps one way of riding.
fn with_real_motion<'a>(shift: &LabelledShift<'a>, clips: &[Clip], number: usize) -> LabelledShift<'a> {
    let (mut recording, _) =
        Condition { accelerometer: false, ..Condition::AS_RECORDED }.apply(&shift.recording, None);
    for (turn, run) in shift.labels.gaits.iter().enumerate() {
        let gait = if run.gait.is_still() { Gait::Standing } else { run.gait };
        let choice = if gait == Gait::Riding { number / usize::from(SHIFTS_EACH) } else { number + turn / 3 };
        let Some(clip) = clips.iter().filter(|clip| clip.gait == gait).cycle().nth(choice) else { continue };
        let seconds = clip.seconds.iter().cycle().skip(37 * turn % clip.seconds.len().max(1));
        for (unix_s, second) in
            ((run.span.start.unix_ms() / 1000) as u32..).zip(seconds).take(run.span.seconds() as usize)
        {
            recording.push_motion(MotionSecond::from_parts(unix_s, second.to_parts().1));
        }
    }
    LabelledShift { recording, ..shift.clone() }
}

/// What becomes of pickups, with no help from anybody and with a courier who corrects every wrong
/// label and chooses the restaurant of every pickup that lacks the right name.
#[derive(Default)]
struct Help {
    tallies: [Tally; 2],
}

#[derive(Default)]
struct Tally {
    pickups: usize,
    named: usize,
    named_rightly: usize,
    /// The named stops that were really hand-overs.
    named_customers: usize,
    /// The same two counts for the names that a phone would upload.
    sent: usize,
    sent_customers: usize,
    /// True pickups at a restaurant that the model got wrong before, and how many it now gets right.
    returns: usize,
    returns_right: usize,
}

impl Help {
    fn add(&mut self, career: &[LabelledShift], model: &Model) -> Outcome<()> {
        for (tally, helps) in self.tallies.iter_mut().zip([false, true]) {
            let (mut places, mut missed) = (KnownPlaces::default(), Vec::new());
            for shift in career {
                let run = |given: Given| analyze(&shift.recording, model, shift.map, given);
                let (mut corrections, mut names, known) = (Vec::new(), Vec::new(), missed.len());
                for stop in run(Given { places: &places, ..Given::NOTHING })?.report.stops {
                    let real = true_stop(stop.span, &shift.labels.stops);
                    let (label, restaurant) =
                        real.map_or((Label::Other, None), |real| (real.label, real.restaurant));
                    let (name, mapped) = (
                        stop.osm_id.map(Identity::Mapped),
                        restaurant.filter(|&it| it != Identity::Unmapped),
                    );
                    let is_a_return = mapped.is_some() && missed[..known].contains(&mapped);
                    tally.pickups += usize::from(stop.label == Label::Restaurant);
                    tally.named += usize::from(name.is_some());
                    tally.named_rightly += usize::from(name.is_some() && name == mapped);
                    let is_sent = stop.may_disclose;
                    tally.named_customers += usize::from(name.is_some() && label == Label::Customer);
                    tally.sent += usize::from(is_sent);
                    tally.sent_customers += usize::from(is_sent && label == Label::Customer);
                    tally.returns += usize::from(is_a_return);
                    tally.returns_right += usize::from(is_a_return && stop.label == label);
                    missed.extend((stop.label != label).then_some(mapped));
                    if helps && (stop.label != label || name != restaurant) {
                        corrections.push(Correction::Stop(stop.span, label));
                        names.extend(restaurant.map(|restaurant| Naming { span: stop.span, restaurant }));
                    }
                }
                places.remember(
                    &run(Given { corrections: &corrections, names: &names, ..Given::NOTHING })?.sightings,
                );
            }
        }
        Ok(())
    }

    fn print(&self) {
        for (name, tally) in ["With no help", "With corrections and choices"].iter().zip(&self.tallies) {
            let percent = |part: usize, whole: usize| 100.0 * part as f64 / whole as f64;
            println!(
                "{name}: {:.1}% of pickups named unasked, {:.1}% of those rightly; {:.1}% right at a restaurant that was missed before",
                percent(tally.named, tally.pickups),
                percent(tally.named_rightly, tally.named),
                percent(tally.returns_right, tally.returns),
            );
            println!(
                "  {} of {} named stops are hand-overs, and {} of the {} whose name would be uploaded",
                tally.named_customers, tally.named, tally.sent_customers, tally.sent
            );
        }
    }
}
