//! Adds up the blocks in a scope. Pages and downloads show this and nothing more.
//!
//! The server archives views and choices as they are, so a change to their fields needs a new version of its archive.

use std::collections::{BTreeMap, BTreeSet};

use doorstep_core::map::OsmId;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::edition::{
    BAND_MINUTES, CORRECTED_SHIFTS, CORRECTED_STOPS, Figure, LAST_BAND, Note, SHIFTS, STOPS, Slot, Table,
    WAIT_STEP_S,
};
use crate::{Edition, FEWEST_VISITS, Figures, Hours, Name, Parts, Period, Scope, Week};

/// The most that a figure leaves out of the shifts that were there when it last changed, in percent. It is a
/// multiple of ten, and 0 only if nothing is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftOut(pub u8);

/// All that may be shown of one scope.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The sum of the weeks, if there is one.
    pub total: Option<TimeRow>,
    /// The weeks that can be shown.
    pub weeks: BTreeMap<Week, TimeRow>,
    /// The hours of the week that can be shown, by the hours since Monday began.
    pub hours: BTreeMap<u8, HourRow>,
    /// How much of the time on duty is in none of those.
    pub hours_left_out: LeftOut,
    /// The restaurants that can be shown.
    pub restaurants: Vec<RestaurantRow>,
    /// How many of all pickups are at none of those.
    pub restaurants_left_out: LeftOut,
    /// How long deliveries take.
    pub deliveries: Deliveries,
}

/// The time on duty in a week, or in all of them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimeRow {
    /// The hours, with the number of couriers rounded down to fives.
    #[serde(with = "StoredFigures")]
    pub figures: Figures,
    /// The number of stops.
    pub stops: u64,
    /// The number of them that couriers labelled otherwise than the model.
    pub corrected_stops: u64,
    /// The number of shifts with such a stop.
    pub corrected_shifts: u64,
    /// How much of the time on duty is not in it.
    pub left_out: LeftOut,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Figures")]
struct StoredFigures {
    couriers: usize,
    is_rounded: bool,
    #[serde(with = "StoredHours")]
    hours: Hours,
    margins: Option<Parts<f64>>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Hours")]
struct StoredHours {
    shifts: usize,
    seconds: Parts<f64>,
}

/// One hour of the week. It has whole percents and no sums: the weeks' sums less these would leave the hidden hours.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HourRow {
    /// Each part's share of the time on duty.
    pub percent: Parts<u8>,
    /// The ends of each share's interval.
    pub intervals: Parts<Option<[u8; 2]>>,
    /// The number of couriers, rounded down to fives.
    pub couriers: usize,
    /// How much of the time on duty is not in it.
    pub left_out: LeftOut,
}

/// The waits at one restaurant, to the nearest ten seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RestaurantRow {
    /// Its identity on the map.
    pub id: OsmId,
    /// The number of waits.
    pub visits: u64,
    /// Half of them last up to this.
    pub median_s: u32,
    /// Nine in ten last up to this.
    pub p90_s: u32,
    /// The number of couriers, rounded down to fives.
    pub couriers: usize,
    /// How many of the visits to it are not in these.
    pub left_out: LeftOut,
}

/// The times from leaving the restaurant to leaving the customer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deliveries {
    /// Every band up to the last that can be shown, the shortest first.
    pub bands: Vec<Band>,
    /// Some percents of the deliveries in those bands, each with the minutes that they take at most.
    pub percentiles: Vec<(u8, u32)>,
    /// How many of all deliveries are in none of the bands.
    pub left_out: LeftOut,
}

/// The deliveries that took about equally long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Band {
    /// They took at least this long.
    pub from_minutes: u32,
    /// And less than this. The last band has no end.
    pub under_minutes: Option<u32>,
    /// Their number, if it can be shown.
    pub deliveries: Option<u64>,
    /// The number of couriers, rounded down to fives.
    pub couriers: usize,
    /// How many of the deliveries that took this long are not in it.
    pub left_out: LeftOut,
}

/// What a view can be narrowed to: only what has a block of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// The years and the quarters, by how they are written.
    pub periods: BTreeMap<String, Period>,
    /// The cities, each as most couriers spell it.
    pub cities: BTreeMap<Name, String>,
    /// The platforms, likewise.
    pub platforms: BTreeMap<Name, String>,
}

#[derive(Default)]
struct Sum(Vec<u64>);

impl Sum {
    fn add(&mut self, slots: impl IntoIterator<Item = (Slot, u64)>) {
        for (slot, amount) in slots {
            self.0.resize(self.0.len().max(usize::from(slot) + 1), 0);
            self.0[usize::from(slot)] += amount;
        }
    }

    fn get(&self, slot: Slot) -> u64 {
        self.0.get(usize::from(slot)).copied().unwrap_or_default()
    }

    fn count(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The first step of a histogram by which that percent of it has been reached.
    fn percentile(&self, percent: u8) -> u32 {
        let (wanted, mut reached) = ((u64::from(percent) * self.count()).div_ceil(100), 0);
        let step = self.0.iter().position(|count| {
            reached += count;
            reached >= wanted
        });
        step.unwrap_or_default() as u32
    }

    fn time(&self, note: Note) -> TimeRow {
        let seconds = Parts::from_fn(|part| self.get(part as Slot) as f64 / 1000.0);
        let figures = Figures {
            couriers: note.couriers as usize,
            is_rounded: true,
            hours: Hours { shifts: self.get(SHIFTS) as usize, seconds },
            margins: note.margins.map(|margins| Parts::from_fn(|part| margins[part].into())),
        };
        TimeRow {
            figures,
            stops: self.get(STOPS),
            corrected_stops: self.get(CORRECTED_STOPS),
            corrected_shifts: self.get(CORRECTED_SHIFTS),
            left_out: LeftOut(note.left_out_percent),
        }
    }

    fn hour(&self, note: Note) -> HourRow {
        let TimeRow { figures, left_out, .. } = self.time(note);
        let whole = |share: f64| (100.0 * share).round() as u8;
        HourRow {
            percent: Parts::from_fn(|part| whole(figures.hours.shares()[part])),
            intervals: Parts::from_fn(|part| figures.interval(part).map(|it| [it.low, it.high].map(whole))),
            couriers: figures.couriers,
            left_out,
        }
    }
}

impl Band {
    fn hidden(band: u8) -> Self {
        let from_minutes = u32::from(band) * BAND_MINUTES;
        let under_minutes = (band < LAST_BAND).then_some(from_minutes + BAND_MINUTES);
        Self { from_minutes, under_minutes, deliveries: None, couriers: 0, left_out: LeftOut::default() }
    }
}

impl View {
    /// Whether nothing at all can be shown.
    pub fn is_empty(&self) -> bool {
        self.weeks.is_empty()
            && self.hours.is_empty()
            && self.restaurants.is_empty()
            && self.deliveries.bands.is_empty()
    }
}

impl Edition {
    /// What can be chosen.
    pub fn choices(&self) -> Choices {
        let mut choices = Choices::default();
        let spelt = |name: &Name| Some((*name, self.spellings.get(name)?.clone()));
        let all: BTreeSet<_> = self.blocks().map(|block| &block.traits).collect();
        for traits in all {
            let periods = traits.scopes().filter_map(|scope| scope.period);
            choices.periods.extend(periods.map(|period| (period.to_string(), period)));
            choices.cities.extend(traits.city.iter().filter_map(spelt));
            choices.platforms.extend(traits.platforms.iter().filter_map(spelt));
        }
        choices
    }

    /// Every view that has anything in it.
    pub fn views(&self) -> BTreeMap<Scope, View> {
        let scopes = self.figures.values().flat_map(|published| published.notes.keys().copied());
        let views = scopes.collect::<BTreeSet<_>>().into_par_iter().map(|scope| (scope, self.view(scope)));
        views.filter(|(_, view)| !view.is_empty()).collect()
    }

    /// The figures of one scope.
    pub fn view(&self, scope: Scope) -> View {
        let note_on = |table: Table| self.tables.get(&table).and_then(|notes| notes.get(&scope)).copied();
        let left_out_of = |table: Table| LeftOut(note_on(table).map_or(100, |note| note.left_out_percent));
        let mut view = View {
            hours_left_out: left_out_of(Table::Hours),
            restaurants_left_out: left_out_of(Table::Restaurants),
            ..View::default()
        };
        let (mut all_weeks, mut all_minutes) = (Sum::default(), Sum::default());
        for (&figure, published) in &self.figures {
            let Some(&note) = published.notes.get(&scope) else { continue };
            let mut sum = Sum::default();
            for block in published.blocks.iter().filter(|block| block.traits.lies_in(scope)) {
                sum.add(block.sum.iter());
            }
            let (couriers, left_out) = (note.couriers as usize, LeftOut(note.left_out_percent));
            match figure {
                Figure::Week(week) => {
                    view.weeks.insert(week, sum.time(note));
                    all_weeks.add((0..).zip(sum.0));
                }
                Figure::HourOfWeek(hour) => drop(view.hours.insert(hour, sum.hour(note))),
                Figure::Restaurant(_) if sum.count() < FEWEST_VISITS => {}
                Figure::Restaurant(id) => {
                    let [median_s, p90_s] = [50, 90].map(|percent| sum.percentile(percent) * WAIT_STEP_S);
                    view.restaurants.push(RestaurantRow {
                        id,
                        visits: sum.count(),
                        median_s,
                        p90_s,
                        couriers,
                        left_out,
                    });
                }
                Figure::DeliveryBand(band) => {
                    let bands = &mut view.deliveries.bands;
                    bands.extend((bands.len() as u8..band).map(Band::hidden));
                    bands.push(Band {
                        deliveries: Some(sum.count()),
                        couriers,
                        left_out,
                        ..Band::hidden(band)
                    });
                    all_minutes.add((0..).zip(sum.0));
                }
            }
        }
        view.total = note_on(Table::Weeks).map(|note| all_weeks.time(note));
        view.deliveries.left_out = left_out_of(Table::Deliveries);
        if all_minutes.count() >= FEWEST_VISITS {
            view.deliveries.percentiles =
                [10, 25, 50, 75, 90].map(|it| (it, all_minutes.percentile(it))).into();
        }
        view
    }
}
