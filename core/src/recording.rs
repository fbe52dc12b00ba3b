//! What the sensors and the courier gave, stored compactly and not yet judged.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use crate::gap::Gap;
use crate::map::Identity;
use crate::motion::MotionSecond;
use crate::place::LatLon;
use crate::time::{Span, Time};

/// What a stop was for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Label {
    /// Any pickup, at a grocery store too.
    Restaurant,
    /// Handing an order over at a door.
    Customer,
    /// A traffic halt, a wait for the next order, a break.
    Other,
}

impl Label {
    /// Every label, in the order of the forest's classes.
    pub const ALL: [Self; 3] = [Self::Restaurant, Self::Customer, Self::Other];

    /// The word for it in files and on pages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Restaurant => "restaurant",
            Self::Customer => "customer",
            Self::Other => "other",
        }
    }
}

/// A quantity that a receiver may leave out, in two bytes, counted in `1 / STEPS` of its unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Reading<const STEPS: u16>(u16);

impl<const STEPS: u16> Reading<STEPS> {
    pub(crate) const ABSENT: Self = Self(u16::MAX);

    #[inline]
    pub(crate) fn new(value: Option<f64>) -> Self {
        match value {
            Some(value) if value.is_finite() && value >= 0.0 => {
                Self(((value * f64::from(STEPS) + 0.5) as u16).min(u16::MAX - 1))
            }
            _ => Self::ABSENT,
        }
    }

    /// Of those that are present. It is NaN if none is.
    #[inline]
    pub(crate) fn mean(readings: impl Iterator<Item = Self>) -> f32 {
        let (mut sum, mut count) = (0_i64, 0_i64);
        for reading in readings {
            let is_present = i64::from(reading != Self::ABSENT);
            (sum, count) = (sum + is_present * i64::from(reading.0), count + is_present);
        }
        sum as f32 / (count * i64::from(STEPS)) as f32
    }

    #[inline]
    pub(crate) fn get(self) -> Option<f32> {
        (self != Self::ABSENT).then(|| f32::from(self.0) / f32::from(STEPS))
    }
}

/// One position from the receiver.
///
/// Fixes sort by time and, within one time, the more accurate first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fix {
    pub(crate) time: Time,
    pub(crate) accuracy_m: Reading<10>,
    pub(crate) speed_mps: Reading<100>,
    degrees_e7: [i32; 2],
    mock: bool,
}

impl Fix {
    /// A fix with no accuracy and no speed. The position is kept to about a centimetre.
    #[inline]
    pub fn new(time: Time, place: LatLon) -> Self {
        Self {
            time,
            accuracy_m: Reading::ABSENT,
            speed_mps: Reading::ABSENT,
            // 0, 0 is how receivers themselves say "no position".
            degrees_e7: if place.is_on_earth() { place.to_e7() } else { [0, 0] },
            mock: false,
        }
    }

    /// The same fix at another time.
    #[must_use]
    pub fn with_time(self, time: Time) -> Self {
        Self { time, ..self }
    }

    /// Sets the reported accuracy. Zero, a negative number or NaN means absent.
    #[inline]
    #[must_use]
    pub fn with_accuracy_m(mut self, accuracy_m: Option<f64>) -> Self {
        self.accuracy_m = Reading::new(accuracy_m.filter(|&metres| metres > 0.0));
        self
    }

    /// Sets the reported speed. A negative number or NaN means absent.
    #[inline]
    #[must_use]
    pub fn with_speed_mps(mut self, speed_mps: Option<f64>) -> Self {
        self.speed_mps = Reading::new(speed_mps);
        self
    }

    /// Sets whether the system marked the fix as coming from a mock provider.
    #[inline]
    #[must_use]
    pub fn with_mock(mut self, mock: bool) -> Self {
        self.mock = mock;
        self
    }

    /// When it was taken.
    pub fn time(&self) -> Time {
        self.time
    }

    /// Where, unless the position was 0, 0 or not on Earth.
    #[inline]
    pub fn place(&self) -> Option<LatLon> {
        self.has_a_place().then(|| LatLon::from_e7(self.degrees_e7))
    }

    pub(crate) fn has_a_place(&self) -> bool {
        self.degrees_e7[0] | self.degrees_e7[1] != 0
    }

    /// The reported accuracy.
    #[inline]
    pub fn accuracy_m(&self) -> Option<f32> {
        self.accuracy_m.get()
    }

    /// The reported speed.
    #[inline]
    pub fn speed_mps(&self) -> Option<f32> {
        self.speed_mps.get()
    }

    /// Whether it is so inaccurate that it comes from a cell tower, or from a phone with precise location off.
    /// It cannot then tell one street from the next.
    pub(crate) fn is_coarse(&self) -> bool {
        const COARSE_DM: u16 = 3000;
        (COARSE_DM + 1..Reading::<10>::ABSENT.0).contains(&self.accuracy_m.0)
    }

    /// Whether it follows `earlier` too soon for both to be used. Two fixes a second say all there is
    /// to say about a stop, and bound the work for each second.
    pub fn crowds(&self, earlier: &Self) -> bool {
        self.time >= earlier.time && !self.is_well_after(earlier)
    }

    fn is_well_after(&self, earlier: &Self) -> bool {
        const MIN_STEP_MS: i64 = 450;
        self.time.unix_ms() - earlier.time.unix_ms() >= MIN_STEP_MS
    }

    /// Whether it is so much more accurate than `other` that it should be used in its place, as a
    /// satellite fix just after a network fix is.
    pub fn outdoes(&self, other: &Self) -> bool {
        self.accuracy_m().zip(other.accuracy_m()).is_some_and(|(own, other)| own < 0.5 * other)
    }

    /// Whether the system marked it as coming from a mock provider.
    pub fn is_mock(&self) -> bool {
        self.mock
    }
}

/// As three words, since a running shift hashes all its fixes again and again.
impl Hash for Fix {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { time, accuracy_m, speed_mps, degrees_e7: [lat, lon], mock } = *self;
        time.hash(state);
        state.write_u64(u64::from(lon.cast_unsigned()) << 32 | u64::from(lat.cast_unsigned()));
        state.write_u64(u64::from(mock) << 32 | u64::from(speed_mps.0) << 16 | u64::from(accuracy_m.0));
    }
}

/// A tester's button press. It is a hint about the stop in progress or the one just left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// When the button was pressed.
    pub time: Time,
    /// The label on the button that was pressed.
    pub label: Label,
}

/// What a person says about a span of time. Where corrections overlap, the later one holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Correction {
    /// This was one stop with this label, whatever was detected there.
    Stop(Span, Label),
    /// The courier was not at work.
    OffDuty(Span),
}

impl Correction {
    /// The time that it is about.
    pub fn span(self) -> Span {
        let (Self::Stop(span, _) | Self::OffDuty(span)) = self;
        span
    }
}

/// A person's choice of restaurant for the pickup that overlaps a span. The later of two holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Naming {
    /// The time of the pickup.
    pub span: Span,
    /// Where it was made.
    pub restaurant: Identity,
}

/// The samples of one shift. They may be pushed in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recording {
    fixes: Vec<Fix>,
    motion: Vec<MotionSecond>,
    presses: Vec<Press>,
    outages: Vec<Gap>,
    span: Option<Span>,
    /// Whether a fix is mock, lacks a place, or is not well after the one before it.
    pub(crate) has_untidy_fixes: bool,
    /// Whether a summary is not later than the one before it.
    pub(crate) has_untidy_motion: bool,
    /// What the courier has said of the shift. Every analysis goes by it.
    pub said: Said,
}

/// What a courier has said of a shift, during it or afterwards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Said {
    /// The pauses and the corrected stops. A later one goes over an earlier.
    pub corrections: Vec<Correction>,
    /// The restaurants that the courier chose.
    pub names: Vec<Naming>,
    /// The other stops of which the courier has said whether they were a wait for an order, or a halt on the way.
    pub halts: Vec<(Span, bool)>,
    /// Whether the courier forgot to finish, and has not said when the shift ended.
    pub awaits_confirmation: bool,
}

impl Recording {
    /// Appends a fix.
    #[inline]
    pub fn push_fix(&mut self, fix: Fix) {
        let follows = self.fixes.last().is_none_or(|last| fix.is_well_after(last));
        self.has_untidy_fixes |= fix.mock || !(follows && fix.has_a_place());
        push_thriftily(&mut self.fixes, fix);
    }

    /// Appends a summary from a [`MotionMeter`](crate::MotionMeter).
    pub fn push_motion(&mut self, second: MotionSecond) {
        self.has_untidy_motion |= self.motion.last().is_some_and(|last| last.start() >= second.start());
        push_thriftily(&mut self.motion, second);
    }

    /// Appends a summary, or replaces a recent one of the same second that was made before all of
    /// that second's samples had come.
    pub fn revise_motion(&mut self, second: MotionSecond) {
        const RECENT: usize = 16;
        let is_new =
            !self.has_untidy_motion && self.motion.last().is_none_or(|last| last.start() < second.start());
        let mut recent = self.motion.iter_mut().rev().take(if is_new { 0 } else { RECENT });
        match recent.find(|earlier| earlier.start() == second.start()) {
            Some(earlier) => *earlier = second,
            None => self.push_motion(second),
        }
    }

    /// Appends a button press.
    pub fn push_press(&mut self, press: Press) {
        self.presses.push(press);
    }

    /// Takes back the last button press.
    pub fn pop_press(&mut self) -> Option<Press> {
        self.presses.pop()
    }

    /// Notes that the phone is known not to have recorded. A silence that overlaps the span is then
    /// a gap with this reason, even between two fixes at one place.
    pub fn push_outage(&mut self, outage: Gap) {
        self.outages.push(outage);
    }

    /// Says when the shift started and how far it has come. Fixes outside that span are dropped,
    /// and time without fixes at either end is unknown. Otherwise the fixes set the span.
    pub fn set_span(&mut self, span: Span) {
        self.span = Some(span);
    }

    /// The span, if one was set.
    pub fn span(&self) -> Option<Span> {
        self.span
    }

    /// The outages, as pushed.
    pub fn outages(&self) -> &[Gap] {
        &self.outages
    }

    /// The fixes, as pushed.
    pub fn fixes(&self) -> &[Fix] {
        &self.fixes
    }

    /// The CRC-32 of the fixes' times and places. It is the same for two files with the same fixes.
    pub fn checksum(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        for fix in &self.fixes {
            hasher.update(&fix.time.unix_ms().to_le_bytes());
            hasher.update(fix.degrees_e7.map(i32::to_le_bytes).as_flattened());
        }
        hasher.finalize()
    }

    /// The motion summaries, as pushed.
    pub fn motion(&self) -> &[MotionSecond] {
        &self.motion
    }

    /// The button presses, as pushed.
    pub fn presses(&self) -> &[Press] {
        &self.presses
    }
}

/// Grows by a thirty-second where `Vec` would double: these lists are most of a shift's memory.
fn push_thriftily<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        list.reserve_exact(list.len() / 32 + 256);
    }
    list.push(item);
}
