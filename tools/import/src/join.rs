//! Makes one recording of files that follow on, as a logger's do at midnight or after a restart.

use doorstep_core::track::Track;
use doorstep_core::{LatLon, Projection, Time};

use crate::{Format, Imported, Note};

/// The next file starts at most this long after the last one ended: the longest silence that the
/// analysis can still take for a stop. It may repeat the last minute.
const PAUSE_S: std::ops::RangeInclusive<f64> = -60.0..=900.0;
/// It starts within this distance, and what a car covers in town during the pause.
const NEAR_M: f32 = 500.0;
const DRIVING_MPS: f32 = 15.0;

/// When and where a recording starts and ends, without its stray fixes.
#[derive(Clone, Copy, Debug)]
pub struct Ends {
    start: (Time, LatLon),
    end: (Time, LatLon),
}

impl Ends {
    /// `None` for what is never joined: a journal, which has a Start and a Finish of its own, and a
    /// recording that has no date, no usable fix or many shifts.
    pub fn of(imported: &Imported) -> Option<Self> {
        let track = Track::new(&imported.recording).ok().filter(|_| imported.format != Format::Journal)?;
        let at = |point| (track.time(point), track.projection.to_lat_lon(point.at));
        let ends = Self { start: at(track.points.first()?), end: at(track.points.last()?) };
        (!imported.notes.iter().any(Note::is_of_no_date)).then_some(ends)
    }

    /// When it starts.
    pub fn start(self) -> Time {
        self.start.0
    }

    /// Whether this recording carries on where `earlier` ended.
    pub fn follows(self, earlier: Self) -> bool {
        let pause_s = self.start.0.seconds_since(earlier.end.0);
        let apart_m = Projection::around(earlier.end.1).to_metres(self.start.1).norm();
        let adds_time = self.start.0 > earlier.start.0 && self.end.0 > earlier.end.0;
        adds_time && PAUSE_S.contains(&pause_s) && apart_m <= NEAR_M + DRIVING_MPS * pause_s.abs() as f32
    }
}

impl Imported {
    /// One recording of some that follow on, in time order. There is at least one.
    pub fn joined(parts: &[&Self]) -> Self {
        let mut whole = parts[0].clone();
        for part in &parts[1..] {
            part.recording.fixes().iter().for_each(|&fix| whole.recording.push_fix(fix));
            part.recording.motion().iter().for_each(|&second| whole.recording.push_motion(second));
            part.recording.presses().iter().for_each(|&press| whole.recording.push_press(press));
            whole.recording.said.corrections.extend(&part.recording.said.corrections);
            whole.notes.extend(part.notes.iter().filter(|note| !parts[0].notes.contains(note)).cloned());
            whole.zone = whole.zone.or_else(|| part.zone.clone());
            whole.is_simulated |= part.is_simulated;
        }
        whole.notes.push(Note::Joined(parts.len()));
        whole
    }
}

/// All as one, if each follows on from the one before it in time.
pub(crate) fn all(mut parts: Vec<Imported>) -> Option<Imported> {
    if parts.len() == 1 {
        return parts.pop();
    }
    let mut timed: Vec<_> = parts.iter().map(|part| Some((Ends::of(part)?, part))).collect::<Option<_>>()?;
    timed.sort_by_key(|(ends, _)| ends.start());
    let is_a_chain = timed.windows(2).all(|pair| pair[1].0.follows(pair[0].0));
    is_a_chain.then(|| Imported::joined(&timed.into_iter().map(|(_, part)| part).collect::<Vec<_>>()))
}
