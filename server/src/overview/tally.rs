//! Counts a quarter's shifts into blocks of five couriers or more. Nothing else reaches a view.

use std::collections::{BTreeMap, HashMap};

use doorstep_core::map::OsmId;
use doorstep_pages::figures::Hours;

use crate::ServerError;
use crate::calendar::Week;
use crate::database::Counted;
use crate::facts::Facts;

pub const FEWEST: usize = 5;
/// Four couriers with a minute each would not hide a fifth. In a week, each must have this much.
const LEAST_IN_WEEK_S: f64 = 600.0;
/// And in an hour of the week, this much of one shift.
const LEAST_IN_HOUR_S: u32 = 300;
/// Waits are counted in steps of this, up to two hours.
pub const WAIT_STEP_S: u32 = 10;
pub const WAIT_STEPS: usize = 721;
/// Deliveries are counted by the minute up to this, and shown in bands.
pub const DELIVERY_MINUTES: usize = 121;
pub const BAND_MINUTES: usize = 5;
/// The last band has all that are longer.
pub const BANDS: usize = 13;
pub const HOURS: usize = 7 * 24;

/// Whose shifts are in a block. An empty name stands for several, or for none that is known.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    pub city: String,
    pub platform: String,
}

/// A quarter, fit to be shown.
pub type Tally = BTreeMap<Group, Blocks>;

/// One group's blocks. Each entry of each list has enough couriers of its own.
#[derive(Default)]
pub struct Blocks {
    pub weeks: BTreeMap<Week, WeekSums>,
    /// Never shown: it gives the number of couriers and the intervals.
    pub couriers: Vec<(i64, Hours)>,
    /// The seconds on duty, at restaurants and between orders.
    pub hours: Vec<(usize, [f64; 3])>,
    /// How many waits there were of each number of steps.
    pub restaurants: Vec<(OsmId, Vec<(u16, u32)>)>,
    /// How many deliveries took each number of minutes.
    pub delivery_minutes: Vec<u32>,
    pub delivery_bands: Vec<(usize, u32)>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct WeekSums {
    pub hours: Hours,
    pub stops: u64,
    pub corrected_stops: u64,
    pub corrected_shifts: u64,
}

impl std::ops::AddAssign for WeekSums {
    fn add_assign(&mut self, other: Self) {
        self.hours += other.hours;
        self.stops += other.stops;
        self.corrected_stops += other.corrected_stops;
        self.corrected_shifts += other.corrected_shifts;
    }
}

/// A sum that can be read only once enough couriers have added to it.
#[derive(Default)]
struct Guarded<T> {
    couriers: Vec<i64>,
    sum: T,
}

impl<T> Guarded<T> {
    fn for_courier(&mut self, courier: i64) -> &mut T {
        if self.couriers.len() < FEWEST && !self.couriers.contains(&courier) {
            self.couriers.push(courier);
        }
        &mut self.sum
    }

    fn release(self) -> Option<T> {
        (self.couriers.len() == FEWEST).then_some(self.sum)
    }
}

/// A quarter while it is being counted.
#[derive(Default)]
pub struct Counter(BTreeMap<Group, Sums>);

#[derive(Default)]
struct Sums {
    weeks: BTreeMap<Week, WeekSums>,
    couriers: HashMap<i64, Hours>,
    hours: BTreeMap<usize, Guarded<[f64; 3]>>,
    restaurants: HashMap<OsmId, Guarded<Vec<u16>>>,
    delivery_minutes: Guarded<Vec<u32>>,
    delivery_bands: BTreeMap<usize, Guarded<u32>>,
}

impl Counter {
    /// Each shift goes to the finest group that has enough couriers that week. Those that are too few
    /// are pooled over platforms, then over cities, then over both, and else left out.
    pub fn with_week(mut self, week: Week, shifts: Vec<Counted>) -> Result<Self, ServerError> {
        let mut left = Vec::with_capacity(shifts.len());
        for (courier, city, platform, facts) in shifts {
            let facts: Facts = postcard::from_bytes(&facts).map_err(std::io::Error::other)?;
            left.extend((facts.hours().on_duty_s() > 0.0).then_some((
                Group { city, platform },
                courier,
                facts,
            )));
        }
        for (by_city, by_platform) in [(true, true), (true, false), (false, true), (false, false)] {
            let mut groups = BTreeMap::<_, Vec<_>>::new();
            for shift in std::mem::take(&mut left) {
                let kept = |name: &String, is_kept: bool| if is_kept { name.clone() } else { String::new() };
                let group = Group {
                    city: kept(&shift.0.city, by_city),
                    platform: kept(&shift.0.platform, by_platform),
                };
                groups.entry(group).or_default().push(shift);
            }
            for (group, shifts) in groups {
                let mut on_duty_s = HashMap::<i64, f64>::new();
                for (_, courier, facts) in &shifts {
                    *on_duty_s.entry(*courier).or_default() += facts.hours().on_duty_s();
                }
                if on_duty_s.values().filter(|&&seconds| seconds >= LEAST_IN_WEEK_S).count() < FEWEST {
                    left.extend(shifts);
                } else {
                    let sums = self.0.entry(group).or_default();
                    for (_, courier, facts) in shifts {
                        sums.add(week, courier, &facts);
                    }
                }
            }
        }
        Ok(self)
    }

    pub fn finish(self) -> Tally {
        self.0.into_iter().map(|(group, sums)| (group, sums.release())).collect()
    }
}

impl Sums {
    fn add(&mut self, week: Week, courier: i64, facts: &Facts) {
        *self.weeks.entry(week).or_default() += WeekSums {
            hours: facts.hours(),
            stops: facts.stops.into(),
            corrected_stops: facts.corrected.into(),
            corrected_shifts: (facts.corrected > 0).into(),
        };
        *self.couriers.entry(courier).or_default() += facts.hours();
        for &(hour, seconds) in &facts.hours {
            let hour = self.hours.entry(hour.into()).or_default();
            let sum = if seconds[0] >= LEAST_IN_HOUR_S { hour.for_courier(courier) } else { &mut hour.sum };
            sum.iter_mut().zip(seconds).for_each(|(sum, seconds)| *sum += f64::from(seconds));
        }
        for &(restaurant, seconds) in &facts.visits {
            let steps = ((seconds + WAIT_STEP_S / 2) / WAIT_STEP_S).min(WAIT_STEPS as u32 - 1);
            self.restaurants.entry(restaurant).or_default().for_courier(courier).push(steps as u16);
        }
        for &seconds in &facts.deliveries_s {
            let minutes = self.delivery_minutes.for_courier(courier);
            minutes.resize(DELIVERY_MINUTES, 0);
            minutes[((seconds as usize + 30) / 60).min(DELIVERY_MINUTES - 1)] += 1;
            let band = (seconds as usize / 60 / BAND_MINUTES).min(BANDS - 1);
            *self.delivery_bands.entry(band).or_default().for_courier(courier) += 1;
        }
    }

    fn release(self) -> Blocks {
        fn released<K, T>(all: impl IntoIterator<Item = (K, Guarded<T>)>) -> impl Iterator<Item = (K, T)> {
            all.into_iter().filter_map(|(key, guarded)| Some((key, guarded.release()?)))
        }
        let counted = |(restaurant, mut steps): (OsmId, Vec<u16>)| {
            steps.sort_unstable();
            (restaurant, steps.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as u32)).collect())
        };
        Blocks {
            weeks: self.weeks,
            couriers: self.couriers.into_iter().collect(),
            hours: released(self.hours).collect(),
            restaurants: released(self.restaurants).map(counted).collect(),
            delivery_minutes: self.delivery_minutes.release().unwrap_or_default(),
            delivery_bands: released(self.delivery_bands).collect(),
        }
    }
}
