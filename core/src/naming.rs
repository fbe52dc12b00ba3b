//! Which restaurant a pickup was at. A wrong name blames the wrong restaurant, so a pickup gets one
//! only when every other answer is unlikely.

use crate::features::Stop;
use crate::labelling;
use crate::map::{FoodPlace, Identity, Map};
use crate::memory::{Gazetteer, Sighting, nearness};
use crate::place::{Metres, Projection};
use crate::recording::Naming;
use crate::report::Probabilities;

/// A name is given if it is this probable, the doubt that the stop is a pickup at all included.
const ENOUGH: f32 = 0.92;
/// A wait beside a known restaurant can pass for a pickup there. So by its own shift alone, the stop
/// must be a pickup with this probability.
const ENOUGH_ALONE: f32 = 0.4;
/// No food place farther from the door is considered.
const HORIZON_M: f32 = 70.0;
/// The scale of the distance from a door to its restaurant on the map, and to another pickup there,
/// before the receiver's own error.
const DOOR_ERROR_M: f32 = 14.0;
/// For a phone that reports none.
const USUAL_ACCURACY_M: f32 = 10.0;
/// The density of restaurants that the map lacks, as a weight. Each mapped one nearby adds half as much.
const UNMAPPED: f32 = 1e-5;
/// A restaurant that a person has chosen is this many times as likely as another. Couriers mostly
/// return to the same few.
const CHOSEN: f32 = 40.0;

/// A name is safe to tell others below this probability of a hand-over.
const SAFE: f32 = 0.001;
/// A known restaurant makes its neighbour look like a pickup too. So by its own shift alone, that probability must be
/// below this. `docs/accuracy.md` has what the two prevent, and what they cost.
const SAFE_ALONE: f32 = 0.01;

/// Whether a stop that nobody has labelled can hardly have been a hand-over.
pub(crate) fn is_surely_no_customer(stop: &Stop, posterior: Probabilities, sightings: &[Sighting]) -> bool {
    posterior.customer < SAFE
        && by_its_shift_alone(stop, sightings).is_some_and(|alone| alone.customer < SAFE_ALONE)
}

/// A stop's probabilities without the courier's known places.
fn by_its_shift_alone(stop: &Stop, sightings: &[Sighting]) -> Option<Probabilities> {
    let own = sightings.get(sightings.partition_point(|seen| seen.time < stop.span.end))?;
    (own.time == stop.span.end).then_some(own.probabilities)
}

/// What the pickups of one shift are named by.
pub(crate) struct Namer<'a> {
    pub map: &'a Map,
    pub plane: Projection,
    pub good_accuracy_m: Option<f32>,
    pub gazetteer: &'a Gazetteer<'a>,
    /// The shift's own, in time order.
    pub sightings: &'a [Sighting],
    /// People's choices for this shift.
    pub names: &'a [Naming],
}

impl<'a> Namer<'a> {
    /// The food place that a pickup was at, if that is plain. `is_pickup` is its probability of being one.
    pub fn restaurant(&self, stop: &Stop, is_pickup: f32) -> Option<&'a FoodPlace> {
        let identity = labelling::chosen(self.names, stop.span).or_else(|| {
            let is_plain = by_its_shift_alone(stop, self.sightings)?.restaurant >= ENOUGH_ALONE;
            let (identity, probability) = self.likeliest(stop)?;
            (is_plain && is_pickup * probability >= ENOUGH).then_some(identity)
        });
        let Identity::Mapped(id) = identity? else { return None };
        self.map.places().food.iter().find(|food| food.id == id)
    }

    /// Bayes' rule over the food places nearby, a restaurant that the map lacks, and people's earlier choices.
    fn likeliest(&self, stop: &Stop) -> Option<(Identity, f32)> {
        // Fixes indoors are worse, but many of them are averaged.
        let indoors = stop.features.inaccuracy.max(1.0).sqrt().min(2.0);
        let fix_m = 1.2 * self.good_accuracy_m.unwrap_or(USUAL_ACCURACY_M) * indoors;
        let error_m = Metres::new(DOOR_ERROR_M, fix_m).norm();
        let density = |offset: Metres| {
            let near = nearness(offset, error_m);
            near * near * near / (error_m * error_m)
        };
        // Two rings of one place, or two choices of it, are one answer.
        let mut answers: Vec<(Identity, f32)> = Vec::new();
        let mut offer =
            |identity: Identity, weight: f32| match answers.iter_mut().find(|known| known.0 == identity) {
                Some(known) => known.1 = known.1.max(weight),
                None => answers.push((identity, weight)),
            };

        let (mut pull, mut pickups) = (Metres::zeros(), 1.0);
        for (offset, seen) in self.gazetteer.around(stop.door, stop.span.end) {
            // Other pickups at this place average out the error of this one's position.
            let share = nearness(offset, 0.7 * error_m) * seen.probabilities.restaurant;
            (pull, pickups) = (pull + offset * share, pickups + share);
            seen.restaurant.into_iter().for_each(|identity| offer(identity, CHOSEN * density(offset)));
        }
        let here = self.map.around(self.plane.to_lat_lon(stop.door + pull / pickups))?;
        let mut unmapped = UNMAPPED;
        for (food, metres) in here.food_within(HORIZON_M) {
            offer(Identity::Mapped(food.id), food.kind.share_of_orders() * density(Metres::x() * metres));
            unmapped += 0.5 * UNMAPPED;
        }
        offer(Identity::Unmapped, unmapped);

        let total: f32 = answers.iter().map(|answer| answer.1).sum();
        answers
            .into_iter()
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(identity, weight)| (identity, weight / total))
    }
}
