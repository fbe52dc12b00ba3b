//! The shift rules, on probabilities made by hand.

use doorstep_core::Label::{self, Customer, Other, Restaurant};
use doorstep_core::Span;
use doorstep_core::rules::{Costs, Decision, Event, Evidence, Lattice, decode};
use proptest::prelude::*;

use crate::check::{BUNDLED, at, cases};

const LONGEST_RIDE_S: f32 = 1800.0;

/// The probabilities of restaurant, customer and other.
type View = [f32; 3];
const RESTAURANT: View = [0.9, 0.05, 0.05];
const CUSTOMER: View = [0.05, 0.9, 0.05];
const HALT: View = [0.03, 0.03, 0.94];
const SURE_RESTAURANT: View = [1.0, 0.0, 0.0];
const SURE_CUSTOMER: View = [0.0, 1.0, 0.0];

#[derive(Default)]
struct Shift {
    events: Vec<Event>,
    now_s: f64,
}

fn shift(views: &[View]) -> Shift {
    Shift::default().stops(views)
}

impl Shift {
    /// Stops of 90 s, each after a ride of four minutes.
    fn stops(self, views: &[View]) -> Self {
        views.iter().fold(self, |shift, &view| shift.stop(view, None, None))
    }

    fn stop(mut self, view: View, given: Option<Label>, pressed: Option<Label>) -> Self {
        let evidence = Evidence::new(self.next(90.0), view.into());
        self.events.push(Event::Stop(Evidence { given, pressed, ..evidence }));
        self
    }

    fn gap(mut self, seconds: f64) -> Self {
        let span = self.next(seconds);
        self.events.push(Event::Blind(span));
        self
    }

    fn ride(self, seconds: f64) -> Self {
        Self { now_s: self.now_s + seconds, ..self }
    }

    fn next(&mut self, seconds: f64) -> Span {
        self.now_s += 240.0 + seconds;
        Span::new(at(self.now_s - seconds), at(self.now_s))
    }

    /// Each event's label, and the orders on board after it.
    fn decoded(&self) -> Vec<(Label, usize)> {
        let (decisions, _) = decode(&self.events, &Costs::assumed(LONGEST_RIDE_S));
        decisions.iter().map(|decision| (decision.label, decision.orders)).collect()
    }
}

#[test]
fn plain_delivery_keeps_the_forests_labels() {
    let expected = [(Other, 0), (Restaurant, 1), (Other, 1), (Customer, 0)];
    assert_eq!(shift(&[HALT, RESTAURANT, HALT, CUSTOMER]).decoded(), expected);
}

#[test]
fn first_customer_makes_the_likeliest_earlier_stop_the_restaurant() {
    let (likely, unlikely) = ([0.35, 0.05, 0.6], [0.15, 0.05, 0.8]);
    assert_eq!(shift(&[likely, unlikely, CUSTOMER]).decoded(), [(Restaurant, 1), (Other, 1), (Customer, 0)]);
    assert_eq!(shift(&[unlikely, likely, CUSTOMER]).decoded(), [(Other, 0), (Restaurant, 1), (Customer, 0)]);
}

#[test]
fn doubtful_first_customer_is_the_restaurant() {
    assert_eq!(shift(&[[0.4, 0.55, 0.05], CUSTOMER]).decoded(), [(Restaurant, 1), (Customer, 0)]);
}

#[test]
fn one_restaurant_may_serve_two_customers() {
    let expected = [(Restaurant, 2), (Customer, 1), (Customer, 0)];
    assert_eq!(shift(&[RESTAURANT, CUSTOMER, CUSTOMER]).decoded(), expected);
}

#[test]
fn two_restaurants_may_be_stacked() {
    let expected = [(Restaurant, 1), (Restaurant, 2), (Customer, 1), (Customer, 0)];
    assert_eq!(shift(&[RESTAURANT, RESTAURANT, CUSTOMER, CUSTOMER]).decoded(), expected);
}

#[test]
fn doubtful_restaurant_between_two_restaurants_is_the_customer() {
    let expected = [(Restaurant, 1), (Customer, 0), (Restaurant, 1), (Customer, 0)];
    assert_eq!(shift(&[RESTAURANT, [0.55, 0.4, 0.05], RESTAURANT, CUSTOMER]).decoded(), expected);
}

#[test]
fn grocery_may_send_out_four_orders() {
    let clear = [0.01, 0.98, 0.01];
    let expected = [(Restaurant, 4), (Customer, 3), (Customer, 2), (Customer, 1), (Customer, 0)];
    assert_eq!(shift(&[RESTAURANT, clear, clear, clear, clear]).decoded(), expected);
}

#[test]
fn overlong_delivery_gives_way_to_a_later_pickup() {
    let after_riding =
        |seconds| shift(&[[0.55, 0.0, 0.45]]).ride(seconds).stops(&[[0.4, 0.0, 0.6], CUSTOMER]);
    assert_eq!(after_riding(0.0).decoded(), [(Restaurant, 1), (Other, 1), (Customer, 0)]);
    assert_eq!(after_riding(7200.0).decoded(), [(Other, 0), (Restaurant, 1), (Customer, 0)]);
}

#[test]
fn pickup_may_be_lost_in_a_gap() {
    let expected = [(Other, 0), (Other, 1), (Customer, 0)];
    assert_eq!(shift(&[HALT]).gap(600.0).stops(&[CUSTOMER]).decoded(), expected);
}

#[test]
fn hand_over_may_be_lost_in_a_gap() {
    let expected = [(Restaurant, 1), (Other, 0), (Restaurant, 1), (Customer, 0)];
    assert_eq!(shift(&[RESTAURANT]).gap(600.0).stops(&[RESTAURANT, CUSTOMER]).decoded(), expected);
}

#[test]
fn order_stays_on_board_through_a_gap() {
    let expected = [(Restaurant, 1), (Other, 1), (Customer, 0)];
    assert_eq!(shift(&[RESTAURANT]).gap(300.0).stops(&[CUSTOMER]).decoded(), expected);
}

#[test]
fn commute_has_no_deliveries() {
    let commute = shift(&[HALT, [0.45, 0.05, 0.5]]).gap(600.0).stops(&[[0.05, 0.45, 0.5], HALT]);
    assert_eq!(commute.decoded(), [(Other, 0); 5]);
    assert_eq!(shift(&[]).decoded(), []);
}

#[test]
fn one_doubtful_stop_on_a_commute_makes_no_delivery() {
    for doubtful in [[0.5, 0.05, 0.45], [0.05, 0.5, 0.45]] {
        let usual = [0.1, 0.1, 0.8];
        assert_eq!(shift(&[usual, doubtful, usual]).decoded(), [(Other, 0); 3]);
    }
}

#[test]
fn shift_may_end_with_an_order_on_board() {
    let expected = [(Restaurant, 1), (Customer, 0), (Restaurant, 1)];
    assert_eq!(shift(&[RESTAURANT, CUSTOMER, [0.97, 0.01, 0.02]]).decoded(), expected);
}

#[test]
fn clear_evidence_beats_each_rule() {
    assert_eq!(shift(&[SURE_CUSTOMER]).decoded(), [(Customer, 0)]);
    let overlong = shift(&[SURE_RESTAURANT]).ride(7200.0).stops(&[SURE_CUSTOMER]);
    assert_eq!(overlong.decoded(), [(Restaurant, 1), (Customer, 0)]);
    let two_pickups = shift(&[SURE_RESTAURANT, SURE_RESTAURANT, SURE_CUSTOMER]).decoded();
    assert_eq!(two_pickups.iter().map(|stop| stop.0).collect::<Vec<_>>(), [Restaurant, Restaurant, Customer]);
}

#[test]
fn persons_labels_bind_in_every_sequence() {
    for number in 0..3_usize.pow(6) {
        let given: Vec<_> = (0..6).map(|place| Label::ALL[number / 3_usize.pow(place) % 3]).collect();
        let label = |shift: Shift, &label| shift.stop(SURE_RESTAURANT, Some(label), Some(Customer));
        let decoded = given.iter().fold(Shift::default(), label).decoded();
        assert_eq!(decoded.iter().map(|stop| stop.0).collect::<Vec<_>>(), given);
    }
}

#[test]
fn persons_label_bears_on_the_other_stops() {
    let told = shift(&[[0.3, 0.05, 0.65]]).stop(HALT, Some(Customer), None);
    assert_eq!(told.decoded(), [(Restaurant, 1), (Customer, 0)]);
}

#[test]
fn press_settles_a_doubt() {
    let pressed = |label| shift(&[RESTAURANT, CUSTOMER]).stop([0.0, 0.5, 0.5], None, label).decoded()[2].0;
    assert_eq!([None, Some(Customer)].map(pressed), [Other, Customer]);
}

#[test]
fn press_on_the_wrong_button_gives_way_to_clear_evidence() {
    let slip = shift(&[]).stop(SURE_RESTAURANT, None, Some(Customer)).stops(&[CUSTOMER]);
    assert_eq!(slip.decoded(), [(Restaurant, 1), (Customer, 0)]);
}

#[test]
fn no_order_stays_on_board_through_a_long_wait_that_no_person_has_labelled() {
    let mut events = shift(&[SURE_RESTAURANT, [0.0, 0.0, 1.0], SURE_RESTAURANT, SURE_CUSTOMER]).events;
    let wait = events[1].stop_mut().unwrap();
    wait.span = Span::new(wait.span.start.plus_s(-230.0), wait.span.end);
    for costs in [&Costs::assumed(LONGEST_RIDE_S), BUNDLED.costs()] {
        assert_eq!(decode(&events, costs).0[1], Decision { label: Other, orders: 0 });
    }
}

#[test]
fn rest_of_the_shift_makes_a_doubtful_stop_probable() {
    let doubtful = [0.45, 0.45, 0.1];
    for costs in [&Costs::assumed(LONGEST_RIDE_S), BUNDLED.costs()] {
        let (_, posterior) = decode(&shift(&[RESTAURANT, doubtful, RESTAURANT, CUSTOMER]).events, costs);
        assert!(posterior[1].customer > 0.75, "{posterior:?}");
    }
}

fn any_view() -> impl Strategy<Value = View> {
    [0.05_f32..1.0, 0.05..1.0, 0.05..1.0].prop_map(|odds| odds.map(|odd| odd / odds.iter().sum::<f32>()))
}

proptest! {
    #![proptest_config(cases(40))]

    /// Fitting rests on this: the slope of a label's probability in a cost follows from expected clues.
    #[test]
    fn expected_clues_are_the_slopes_of_the_posterior(views in prop::collection::vec(any_view(), 1..7), weight: prop::sample::Index) {
        let mut events = shift(&[RESTAURANT]).stops(&views).gap(200.0).stops(&[CUSTOMER]).events;
        let first_is_a_pickup = |events: &[Event], costs: &Costs| Lattice::new(events, costs).posterior()[0].restaurant.ln();
        let any = Lattice::new(&events, BUNDLED.costs()).expected_clues();
        let used: Vec<_> = (0..any.len()).filter(|&at| any[at].abs() > 0.05).collect();
        let at = *weight.get(&used);
        let [down, up] = [-0.02, 0.02].map(|step| {
            let mut costs = BUNDLED.costs().clone();
            costs.weights[at] += step;
            first_is_a_pickup(&events, &costs)
        });
        events[0].stop_mut().unwrap().given = Some(Restaurant);
        let given = Lattice::new(&events, BUNDLED.costs()).expected_clues();
        prop_assert!(((up - down) / 0.04 - (any[at] - given[at])).abs() < 0.01);
    }
}
