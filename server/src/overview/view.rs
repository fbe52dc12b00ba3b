//! Adds up the blocks that a filter picks. The page and the exports show this and nothing more.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use doorstep_core::map::OsmId;
use doorstep_pages::figures::{Figures, Hours};
use serde::Deserialize;

use super::Count;
use super::tally::{BANDS, Blocks, DELIVERY_MINUTES, FEWEST, HOURS, WAIT_STEP_S, WAIT_STEPS, WeekSums};
use crate::ServerError;
use crate::calendar::Week;

/// With fewer, a 90th percentile would be one courier's longest wait.
pub const FEWEST_VISITS: u64 = 10;
pub const PERCENTILES: [u64; 5] = [10, 25, 50, 75, 90];

/// Each is empty for all, or one of the [`Choices`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Filter {
    pub period: String,
    pub city: String,
    pub platform: String,
    /// `p90` to rank restaurants by that, and not by the median.
    pub rank: String,
}

/// What can be chosen. A name is here only if it has a block of its own.
#[derive(Default)]
pub struct Choices {
    pub periods: BTreeSet<String>,
    pub cities: BTreeSet<String>,
    pub platforms: BTreeSet<String>,
}

pub struct Restaurant {
    pub id: OsmId,
    pub name: Option<String>,
    pub visits: u64,
    pub median_s: u32,
    pub p90_s: u32,
}

pub struct View {
    pub filter: Filter,
    pub choices: Choices,
    pub simulated: bool,
    pub is_current: bool,
    /// Its number of couriers is rounded down to fives, or two views could differ by one.
    pub figures: Figures,
    pub weeks: BTreeMap<Week, WeekSums>,
    pub all_weeks: WeekSums,
    /// The percent of each hour of the week spent at restaurants, and between orders. Whole percents
    /// and no sums, since the weeks' sums less these would leave the hours that are hidden.
    pub hours: [Option<[u8; 2]>; HOURS],
    /// The longest waits first.
    pub restaurants: Vec<Restaurant>,
    /// The minutes at each of the [`PERCENTILES`].
    pub delivery_minutes: Option<[usize; 5]>,
    pub delivery_bands: [Option<u64>; BANDS],
}

impl View {
    pub fn new(count: &Count, filter: Filter, is_current: bool) -> Result<Self, ServerError> {
        let (mut choices, mut picked) = (Choices::default(), Vec::new());
        for (quarter, (_, tally)) in &count.quarters {
            let periods = [quarter.year().to_string(), quarter.to_string()];
            for (group, blocks) in tally.iter() {
                choices.periods.extend(periods.clone());
                choices.cities.extend(Some(group.city.clone()).filter(|name| !name.is_empty()));
                choices.platforms.extend(Some(group.platform.clone()).filter(|name| !name.is_empty()));
                let fits = |chosen: &String, own: &String| chosen.is_empty() || chosen == own;
                if periods.iter().any(|period| fits(&filter.period, period))
                    && fits(&filter.city, &group.city)
                    && fits(&filter.platform, &group.platform)
                {
                    picked.push(blocks);
                }
            }
        }
        let offered = [
            (&filter.period, &choices.periods),
            (&filter.city, &choices.cities),
            (&filter.platform, &choices.platforms),
        ];
        if !offered.iter().all(|(chosen, offered)| chosen.is_empty() || offered.contains(*chosen)) {
            return Err(ServerError::refused(
                404,
                "that period, city or platform is not one that the overview offers",
            ));
        }

        let (mut weeks, mut all_weeks) = (BTreeMap::<_, WeekSums>::new(), WeekSums::default());
        for (&week, &sums) in picked.iter().flat_map(|blocks| &blocks.weeks) {
            *weeks.entry(week).or_default() += sums;
            all_weeks += sums;
        }
        let mut delivery_bands = [None; BANDS];
        for &(band, deliveries) in picked.iter().flat_map(|blocks| &blocks.delivery_bands) {
            *delivery_bands[band].get_or_insert(0) += u64::from(deliveries);
        }
        Ok(Self {
            figures: figures(&picked),
            hours: hours(&picked),
            restaurants: restaurants(&picked, count, filter.rank == "p90"),
            delivery_minutes: delivery_minutes(&picked),
            simulated: count.simulated,
            filter,
            choices,
            is_current,
            weeks,
            all_weeks,
            delivery_bands,
        })
    }
}

fn figures(picked: &[&Blocks]) -> Figures {
    let mut couriers = BTreeMap::<i64, Hours>::new();
    for &(courier, hours) in picked.iter().flat_map(|blocks| &blocks.couriers) {
        *couriers.entry(courier).or_default() += hours;
    }
    Figures::of(&couriers.into_values().collect::<Vec<_>>()).with_couriers_rounded(FEWEST)
}

fn hours(picked: &[&Blocks]) -> [Option<[u8; 2]>; HOURS] {
    let mut sums = [[0.0; 3]; HOURS];
    for &(hour, seconds) in picked.iter().flat_map(|blocks| &blocks.hours) {
        sums[hour].iter_mut().zip(seconds).for_each(|(sum, seconds)| *sum += seconds);
    }
    sums.map(|[on_duty_s, waits_s @ ..]| {
        (on_duty_s > 0.0).then(|| waits_s.map(|seconds| (100.0 * seconds / on_duty_s).round() as u8))
    })
}

fn restaurants(picked: &[&Blocks], count: &Count, by_p90: bool) -> Vec<Restaurant> {
    let mut all = HashMap::<OsmId, Vec<&[(u16, u32)]>>::new();
    for (id, waits) in picked.iter().flat_map(|blocks| &blocks.restaurants) {
        all.entry(*id).or_default().push(waits);
    }
    let ranked = all.into_iter().filter_map(|(id, parts)| {
        let mut waits = [0; WAIT_STEPS];
        parts
            .into_iter()
            .flatten()
            .for_each(|&(steps, visits)| waits[usize::from(steps)] += u64::from(visits));
        let [median_s, p90_s] = [50, 90].map(|percent| percentile(&waits, percent) as u32 * WAIT_STEP_S);
        let name = count.names.values().find_map(|names| names.get(&id)).cloned();
        let visits = waits.iter().sum();
        (visits >= FEWEST_VISITS).then_some(Restaurant { id, name, visits, median_s, p90_s })
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_by_key(|Restaurant { id, median_s, p90_s, .. }| {
        (std::cmp::Reverse(if by_p90 { (*p90_s, *median_s) } else { (*median_s, *p90_s) }), *id)
    });
    ranked
}

fn delivery_minutes(picked: &[&Blocks]) -> Option<[usize; 5]> {
    let mut minutes = [0; DELIVERY_MINUTES];
    for blocks in picked {
        minutes
            .iter_mut()
            .zip(&blocks.delivery_minutes)
            .for_each(|(sum, &deliveries)| *sum += u64::from(deliveries));
    }
    (minutes.iter().sum::<u64>() >= FEWEST_VISITS)
        .then(|| PERCENTILES.map(|percent| percentile(&minutes, percent)))
}

/// The first place in a histogram by which that percent of it has been reached.
fn percentile(counts: &[u64], percent: u64) -> usize {
    let (wanted, mut reached) = ((percent * counts.iter().sum::<u64>()).div_ceil(100), 0);
    let place = counts.iter().position(|count| {
        reached += count;
        reached >= wanted
    });
    place.unwrap_or_default()
}
