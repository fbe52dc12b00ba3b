//! `doorstep fixtures check`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use doorstep_folder::{Folder, Replay, Ride, ShiftFile, packs, shifts_in};
use doorstep_words::text;
use rayon::prelude::*;

use super::changes::{changes_since, errors};
use crate::outputs;

#[derive(clap::Args)]
pub struct Args {
    /// The folder of shifts
    folder: PathBuf,
    /// Replay with this model [default: the folder's]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// Keep this replay as the one that later ones are set against
    #[arg(long)]
    accept: bool,
}

/// A valid shift, replayed.
struct Finding {
    replay: Replay,
    ride: Ride,
    is_changed: bool,
    /// Against the checked labels, before and now.
    errors: Option<(usize, usize)>,
    lines: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let usual = Folder::open(&args.folder)?;
    let other = |model| {
        let mut folder = Folder::open(&args.folder)?;
        folder.model = packs::model(Some(model))?;
        Ok::<_, anyhow::Error>(folder)
    };
    let other = args.model.as_deref().map(other).transpose()?;
    let paths = shifts_in(&args.folder)?;
    ensure!(!paths.is_empty(), "{}: there is no recording here", args.folder.display());
    let bar = outputs::progress("Replaying", paths.len());
    let one = |path: &PathBuf| {
        let finding = examine(path, &usual, other.as_ref().unwrap_or(&usual), args.accept);
        bar.inc(1);
        finding
    };
    let findings: Vec<_> = paths.par_iter().map(one).collect();
    drop(bar);

    let (mut invalid, mut changed, mut errors, mut seen) = (0, 0, Vec::new(), Vec::<(Ride, &PathBuf)>::new());
    for (path, finding) in paths.iter().zip(findings) {
        let once = |finding: Finding| {
            if let Some((_, twin)) = seen.iter().find(|(ride, _)| ride.is_same(&finding.ride)) {
                bail!("{}: this is the same recording as {}", path.display(), twin.display());
            }
            seen.push((finding.ride.clone(), path));
            Ok(finding)
        };
        match finding.and_then(once) {
            Ok(finding) => {
                outputs::say(format!(
                    "{}: {}",
                    path.display(),
                    if finding.is_changed { "changed" } else { "unchanged" }
                ))?;
                finding.lines.iter().try_for_each(|line| outputs::say(format!("  {line}")))?;
                changed += usize::from(finding.is_changed);
                errors.extend(finding.errors);
                if args.accept {
                    finding.replay.save(path)?;
                }
            }
            Err(error) => {
                outputs::complain(&error);
                invalid += 1;
            }
        }
    }
    let model = other.as_ref().unwrap_or(&usual).model.id();
    outputs::say(format!(
        "Replayed {} with model {model}: {changed} changed.",
        text!(shifts, count = paths.len() - invalid)
    ))?;
    if !errors.is_empty() {
        let (before, now) = errors.iter().fold((0, 0), |sum, errors| (sum.0 + errors.0, sum.1 + errors.1));
        outputs::say(format!(
            "Wrong stops in {}: {before} before, {now} now.",
            text!(checked_shifts, count = errors.len())
        ))?;
    }
    ensure!(invalid == 0, "{invalid} of {} shifts are not valid", paths.len());
    Ok(())
}

/// Sets the replay with `tried` against the kept one or, where none is kept, that with `usual`.
fn examine(path: &Path, usual: &Folder, tried: &Folder, accept: bool) -> Result<Finding> {
    let shift = ShiftFile::read(path, None)?;
    let (replay, kept) = (Replay::of(tried, &shift)?, Replay::load(path)?);
    kept.iter().filter(|_| !accept).try_for_each(|kept| kept.vouch_for(&shift))?;
    let subject = usual.subject(&shift);
    let analysis = subject.analyse(&shift.labels)?;
    let (ride, span) = (Ride::new(subject.recording, &analysis.samples.track()), analysis.report.span);
    let outside = shift.labels.stops.iter().filter(|stop| stop.span.overlap(span).is_none()).count();
    let no_pseudonym = text!(note_no_pseudonym).to_string();
    let notes = [
        (kept.is_none() && !accept, "No replay is kept for it; --accept keeps this one."),
        (!shift.labels.checked, "It is not checked."),
        (shift.labels.courier_key("").is_empty(), &no_pseudonym),
        (subject.map.is_none(), "No map in the folder covers it."),
        (shift.has_mock_fixes(), "It has mock fixes, so training and reports leave it out."),
        (outside > 0, "Some of its labels lie outside the recording."),
    ];
    let before = kept.map_or_else(|| Replay::of(usual, &shift), Ok)?;
    let mut lines = changes_since(&replay, &before, &shift.zone());
    let is_changed = !lines.is_empty();
    if is_changed {
        lines.insert(0, format!("Since Doorstep {} with model {}:", before.doorstep, before.model));
    }
    lines.extend(notes.into_iter().filter(|&(holds, _)| holds).map(|(_, note)| note.to_owned()));
    Ok(Finding {
        errors: errors(&before, &shift.labels).zip(errors(&replay, &shift.labels)),
        is_changed,
        lines,
        replay,
        ride,
    })
}
