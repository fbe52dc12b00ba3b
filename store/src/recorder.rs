//! Turns the samples of the running shift into journal entries.

use std::io;
use std::time::Duration;

use doorstep_core::{Fix, LatLon, MotionMeter, MotionSample, MotionSecond, Time};
use doorstep_protocol::ShiftId;
use doorstep_protocol::journal::{Entry, Shift};

use crate::clock::{self, Now};
use crate::writer::Writer;

/// Samples go to disk once they span this long. With a host that batches for a second or two, a
/// power cut then loses five seconds at most.
const FLUSH_AFTER_S: f64 = 2.0;
/// A sample stamped further ahead than this comes from another clock.
const MAX_AHEAD_S: f64 = 30.0;
/// The two clocks drift apart, and are not read at quite the same instant.
const CLOCK_SLACK_S: f64 = 5.0;

/// A position from the phone's location service.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Location {
    /// When it was taken, on the clock that counts from boot.
    pub since_boot: Duration,
    /// The position that the receiver gave.
    pub place: LatLon,
    /// The reported accuracy, if there is one.
    pub accuracy_m: Option<f64>,
    /// The reported speed, if there is one.
    pub speed_mps: Option<f64>,
    /// Whether the system marks it as mock.
    pub mock: bool,
}

/// A reading of the accelerometer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AccelerometerSample {
    /// When it was taken, on the clock that counts from boot.
    pub since_boot: Duration,
    /// In m/s², with or without gravity.
    pub xyz: [f32; 3],
}

pub(crate) struct Recorder {
    pub id: ShiftId,
    pub shift: Shift,
    /// The time of the last look at whether the shift has been forgotten.
    pub checked: Time,
    /// The accelerometer samples since the battery was last noted.
    pub samples: u32,
    writer: Writer,
    meter: MotionMeter,
    flushed: Time,
    latest: Time,
}

impl Recorder {
    pub fn new(id: ShiftId, shift: Shift, writer: Writer) -> Self {
        Self {
            id,
            samples: 0,
            checked: shift.span.end,
            flushed: shift.span.end,
            latest: shift.span.end,
            shift,
            writer,
            meter: MotionMeter::default(),
        }
    }

    /// Moves the shift's own time on. It never runs backwards, though calls from several threads
    /// overtake each other. Call [`anchor`](Self::anchor) first in each process.
    pub fn advance(&mut self, now: &Now) -> Time {
        let time = clock::stamp(self.shift.boot.0, now.since_boot);
        let ahead_s = now.wall.seconds_since(time);
        if time >= self.latest && (ahead_s - self.shift.wall_ahead_s).abs() > CLOCK_SLACK_S {
            self.note(&Entry::ClockSet { ahead_ms: now.wall.unix_ms() - time.unix_ms() });
        }
        self.latest = self.latest.max(time);
        self.latest
    }

    /// After a restart of the phone, ties its new boot clock to the wall clock, less what that was
    /// set by during the shift. If it has lost its time, the phone was down for no time at all.
    pub fn anchor(&mut self, now: &Now) {
        let (last, (booted, boot_id)) = (self.shift.span.end, &self.shift.boot);
        let counts_anew = last.seconds_since(clock::stamp(*booted, now.since_boot)) > MAX_AHEAD_S;
        if *boot_id != now.boot_id || counts_anew {
            let by_the_wall = now.booted().plus_s(-self.shift.wall_ahead_s);
            let booted = if clock::stamp(by_the_wall, now.since_boot) < last { last } else { by_the_wall };
            self.note(&Entry::Booted { at: booted.unix_ms(), boot_id: now.boot_id.clone() });
        }
    }

    /// Closes the shift at the last thing that it recorded. Unless it was paused, its end is in doubt.
    pub fn abandon(&mut self) -> io::Result<()> {
        self.commit(&Entry::Finished {
            at: self.shift.span.end.unix_ms(),
            forgotten: self.shift.paused_since.is_none(),
        })
    }

    pub fn push_locations(&mut self, locations: &[Location], now: Time) {
        for location in locations {
            let Some(time) = self.admission(now)(location.since_boot) else { continue };
            let fix = Fix::new(time, location.place)
                .with_accuracy_m(location.accuracy_m)
                .with_speed_mps(location.speed_mps)
                .with_mock(location.mock);
            if self.shift.recording.fixes().last().is_some_and(|last| adds_nothing(&fix, last)) {
                continue;
            }
            self.note(&self.shift.cursor.step_to_fix(&fix));
        }
    }

    pub fn push_accelerometer(&mut self, samples: impl Iterator<Item = AccelerometerSample>, now: Time) {
        let mut admitted = Vec::with_capacity(samples.size_hint().1.unwrap_or(0));
        let admit = self.admission(now);
        admitted.extend(
            samples.filter_map(|sample| Some(MotionSample::new(admit(sample.since_boot)?, sample.xyz))),
        );
        drop(admit);
        self.samples = self.samples.saturating_add(admitted.len() as u32);
        let mut seconds = Vec::new();
        self.meter.push_all(&admitted, &mut |second| seconds.push(second));
        for second in seconds {
            self.note_motion(second);
        }
        if self.shift.details.capture {
            for (time, xyz) in admitted
                .into_iter()
                .map(MotionSample::to_parts)
                .filter(|(_, xyz)| xyz.iter().all(|axis| axis.is_finite()))
            {
                self.note(&self.shift.cursor.step_to_sample(time, xyz));
            }
        }
    }

    /// Gives a sample's time, unless it lies before the shift, in the future or in a pause. Nothing is
    /// kept of where a courier goes while off duty.
    fn admission(&self, now: Time) -> impl Fn(Duration) -> Option<Time> {
        let (shift, timely) = (&self.shift, self.shift.span.start..=now.plus_s(MAX_AHEAD_S));
        let unbroken_since = shift.paused_since.is_none().then(|| shift.on_duty_since());
        move |since_boot| {
            let time = clock::stamp(shift.boot.0, since_boot);
            let is_on_duty = unbroken_since.is_some_and(|since| since <= time) || !shift.is_paused_at(time);
            (timely.contains(&time) && is_on_duty).then_some(time)
        }
    }

    fn note_motion(&mut self, second: MotionSecond) {
        let (unix_s, summary) = second.to_parts();
        // A few samples that come very late must not replace the summary of a whole second.
        let is_as_good = |&noted: &MotionSecond| {
            let (noted_s, [empty_slots, ..]) = noted.to_parts();
            noted == second || (noted_s == unix_s && empty_slots < summary[0])
        };
        if !self.shift.recording.motion().iter().rev().take(16).any(is_as_good) {
            self.note(&self.shift.cursor.step_to_motion(second));
        }
    }

    /// Applies an entry now, and writes it with the next flush.
    pub fn note(&mut self, entry: &Entry) {
        self.shift.apply(entry);
        self.writer.push(entry);
    }

    /// Writes an entry, and applies it only if that worked.
    pub fn commit(&mut self, entry: &Entry) -> io::Result<()> {
        self.note_open_seconds();
        self.writer.commit(entry)?;
        self.shift.apply(entry);
        Ok(())
    }

    pub fn flush_if_due(&mut self, now: Time) -> io::Result<()> {
        if now.seconds_since(self.flushed) < FLUSH_AFTER_S { Ok(()) } else { self.flush(now) }
    }

    pub fn flush(&mut self, now: Time) -> io::Result<()> {
        self.flushed = now;
        self.note_open_seconds();
        self.writer.flush()
    }

    /// The meter waits for late samples for longer than a crash may lose, so what it has so far is
    /// written too, and revised if it changes.
    fn note_open_seconds(&mut self) {
        self.meter.changes().for_each(|second| self.note_motion(second));
    }
}

/// A Bluetooth receiver gives ten fixes a second, and the analysis uses two. A satellite fix just
/// after a network fix is kept.
fn adds_nothing(fix: &Fix, last: &Fix) -> bool {
    fix.crowds(last) && !fix.outdoes(last) && last.place().is_some()
}
