//! Puts shifts and records together by courier, with one spelling for each platform and restaurant.

use std::collections::HashMap;

use doorstep_analytics::dossier::{Dossier, Stretch, Worked};
use doorstep_analytics::{Name, Record};
use doorstep_core::LatLon;
use doorstep_core::map::Map;
use doorstep_core::report::Activity;
use jiff::tz::TimeZone;

use crate::Entry;

/// A record's pickup is taken to be at a food place this near, if the next is twice as far.
const AT_THE_DOOR_M: f32 = 25.0;

/// The first spelling of each name.
#[derive(Default)]
struct Spellings(HashMap<Name, String>);

impl Spellings {
    fn of(&mut self, written: Option<String>) -> Option<String> {
        let written = written?;
        Some(self.0.entry(Name::of(&written)?).or_insert(written).clone())
    }
}

pub fn dossier(shifts: &[Entry], records: Vec<Record>, maps: &[Map], zone: &TimeZone) -> Dossier {
    let (mut dossier, mut platforms, mut restaurants) =
        (Dossier::default(), Spellings::default(), Spellings::default());
    let mut places = HashMap::new();
    for mut record in records {
        record.platform = platforms.of(record.platform);
        for order in &mut record.orders {
            let mut by_place =
                |place: LatLon| places.entry(place.to_e7()).or_insert_with(|| name_at(place, maps)).clone();
            order.restaurant =
                restaurants.of(order.restaurant.take().or_else(|| order.place.map(&mut by_place)));
        }
        let courier = record.courier.as_deref().unwrap_or_default().to_lowercase();
        dossier.careers.entry(courier).or_default().records.push(record);
    }
    for entry in shifts {
        let stretch = |&(span, activity): &(doorstep_core::Span, Activity)| {
            let stop = entry.stops.get(entry.stops.partition_point(|stop| stop.span.end <= span.start));
            let name =
                stop.filter(|_| activity == Activity::AtRestaurant).and_then(|stop| stop.restaurant.clone());
            Stretch {
                span,
                activity,
                restaurant: restaurants.of(name),
                place: stop.filter(|_| activity == Activity::AtRestaurant).and_then(|stop| stop.place),
            }
        };
        dossier.careers.entry(entry.pseudonym()).or_default().shifts.push(Worked {
            timeline: entry.timeline.iter().map(stretch).collect(),
            platform: platforms.of(entry.platform.clone()),
            vehicle: entry.vehicle.clone(),
            zone: entry.zone(zone),
            is_checked: entry.is_checked,
            distance_km: entry.distance_m / 1000.0,
            record_ahead_s: entry.record_ahead_s.map(f64::from),
        });
    }
    dossier
}

/// Where no food place is plainly meant, it is the place itself, to about a hundred metres.
fn name_at(place: LatLon, maps: &[Map]) -> String {
    let near = maps.iter().find_map(|map| map.choices_near(place)).unwrap_or_default();
    let is_plain = |metres: f32| {
        metres <= AT_THE_DOOR_M && near.get(1).is_none_or(|(_, next_m)| *next_m >= 2.0 * metres + 5.0)
    };
    let named = near.first().filter(|(food, metres)| is_plain(*metres) && !food.name.is_empty());
    let degrees = |degrees: f64, sides: [char; 2]| {
        format!("{:.3}°{}", degrees.abs(), sides[usize::from(degrees < 0.0)])
    };
    let unnamed = || format!("{} {}", degrees(place.lat, ['N', 'S']), degrees(place.lon, ['E', 'W']));
    named.map_or_else(unnamed, |(food, _)| food.name.clone())
}
