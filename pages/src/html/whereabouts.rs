//! Says where a stop was, in the words of the map.

use doorstep_core::map::{Map, Street, StreetName};
use doorstep_core::report::LabelledStop;
use doorstep_core::{Label, LatLon, Metres, Projection};
use doorstep_words::{Text, text};

use crate::text;

/// A stop is on a street that passes within this distance, which reaches across a pavement and into a hall.
const STREET_M: f32 = 60.0;
/// A food place is a landmark for a stop that is this near.
const LANDMARK_M: f32 = 40.0;

/// The names on a map by which people would describe a place.
pub struct Landmarks<'a> {
    map: &'a Map,
    streets: Vec<Street>,
    names: Vec<StreetName>,
}

impl<'a> Landmarks<'a> {
    /// Unpacks the streets of a map.
    pub fn of(map: &'a Map) -> Self {
        let (streets, names) = map.named_streets().unwrap_or_default();
        Self { map, streets, names }
    }

    /// `near Sushi Bar, Mannerheimintie`. It never says "at": the nearest of several doors may be the wrong one.
    pub(super) fn around(&self, stop: &LabelledStop) -> Option<Text> {
        let place = stop.place.filter(|place| place.is_on_earth())?;
        let near = self.map.choices_near(place).unwrap_or_default().into_iter();
        // A named pickup needs no landmark, and a restaurant beside a customer's door would only confuse.
        let mut food = near.filter(|(food, metres)| *metres <= LANDMARK_M && !food.name.is_empty());
        let food = food.next().filter(|_| stop.name.is_none() && stop.label != Label::Customer);
        let names: Vec<_> = food.map(|(food, _)| &*food.name).into_iter().chain(self.street(place)).collect();
        (!names.is_empty()).then(|| text!(shift_near, places = text::visible(&names.join(", "))))
    }

    /// The name of the nearest street, if one is near.
    pub fn street(&self, place: LatLon) -> Option<&str> {
        let plane = Projection::around(place);
        let distance_m = |street: &Street| {
            let points = || street.line.iter().map(|point| plane.to_metres(point));
            points()
                .zip(points().skip(1))
                .map(|(from, to)| distance_to_segment_m(from, to))
                .fold(f32::MAX, f32::min)
        };
        let parts = self.names.iter().flat_map(|name| name.streets.iter().map(move |&number| (name, number)));
        let measured =
            parts.filter_map(|(name, number)| Some((distance_m(self.streets.get(number as usize)?), name)));
        let (_, nearest) =
            measured.filter(|&(metres, _)| metres <= STREET_M).min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(&nearest.name)
    }
}

/// From the origin.
fn distance_to_segment_m(from: Metres, to: Metres) -> f32 {
    let along = (-from.dot(&(to - from)) / (to - from).norm_squared().max(f32::MIN_POSITIVE)).clamp(0.0, 1.0);
    from.lerp(&to, along).norm()
}
