//! Every story of a shift, as the paths through one graph.
//!
//! A story goes from station to station. At each it arrives with a label and some orders on board,
//! and leaves with the same label and perhaps other orders. A ride may pass stations by, which makes
//! them traffic halts.

use super::costs::{self, Costs, LOADS, Occasion};
use super::either::Either;
use super::station::{IMPOSSIBLE, Ride, Station, may_be_held_up, suggests_a_visit};
use super::{Decision, Event, clues};
use crate::recording::Label;
use crate::report::Probabilities;

/// A ride passes no long stop, since the courier had reached something there. Nor does it pass more
/// stations than this, which keeps the work linear.
const MAX_PASSED: usize = 12;
const BRIEF_GAP_S: f64 = 120.0;
/// In training, having other orders on board than the truth. A missed visit can force that.
const WRONG_LOAD: f32 = 8.0;
/// What one more right label is worth in the final choice of a story.
const RIGHT_LABEL: f32 = 15.0;
/// Each station has a node for arriving and one for leaving, for each label and load.
const NODES: usize = 2 * 3 * LOADS;

/// The stories that some events allow.
pub struct Lattice<'a> {
    events: &'a [Event],
    costs: &'a Costs,
    /// The first is the start of the shift, and the last its end.
    stations: Vec<Station<'a>>,
}

/// An edge of the graph.
#[derive(Clone, Copy)]
struct Step {
    from: usize,
    to: usize,
    cost: f32,
}

/// A node of the graph, taken apart.
#[derive(Clone, Copy)]
struct Node {
    station: usize,
    is_leaving: bool,
    label: Label,
    orders: usize,
}

impl Node {
    fn number(self) -> usize {
        self.station * NODES + (usize::from(self.is_leaving) * 3 + self.label as usize) * LOADS + self.orders
    }

    fn numbered(number: usize) -> Self {
        let (station, rest) = (number / NODES, number % NODES);
        Self {
            station,
            is_leaving: rest >= NODES / 2,
            label: Label::ALL[rest / LOADS % 3],
            orders: rest % LOADS,
        }
    }

    /// Where every story leaves a station at either end of the shift.
    fn empty_handed(station: usize) -> usize {
        Self { station, is_leaving: true, label: Label::Other, orders: 0 }.number()
    }
}

impl<'a> Lattice<'a> {
    /// Lays out the stories of a shift.
    pub fn new(events: &'a [Event], costs: &'a Costs) -> Self {
        let any_visit = events.iter().filter_map(Event::stop).any(suggests_a_visit);
        let hop_m = clues::usual_hop_m(events);
        let mut lattice =
            Self { events, costs, stations: vec![Station::without_a_stop(None, Occasion::End)] };
        for (number, event) in events.iter().enumerate() {
            let station = match event {
                Event::Stop(stop) if stop.is_plain_halt() => continue,
                Event::Stop(stop) => {
                    Station::at(number, stop, any_visit, may_be_held_up(stop, &events[number + 1..]), costs)
                }
                Event::Blind(span) if span.seconds() < BRIEF_GAP_S => {
                    Station::without_a_stop(Some(number), Occasion::BriefGap)
                }
                Event::Blind(_) => Station::without_a_stop(Some(number), Occasion::Gap),
            };
            lattice.add(station, hop_m);
        }
        lattice.add(Station::without_a_stop(None, Occasion::End), hop_m);
        lattice
    }

    fn add(&mut self, mut station: Station<'a>, hop_m: f32) {
        for earlier in self.stations.iter().rev() {
            let ends = earlier.stop.zip(station.stop).zip(earlier.event.zip(station.event));
            let clues = ends.map_or([0.0; clues::RIDE], |((from, to), (first, last))| {
                let between = self.events[first..=last].windows(2);
                let moving_s: f64 =
                    between.map(|two| two[1].span().start.seconds_since(two[0].span().end)).sum();
                clues::of_ride(from, to, moving_s as f32, hop_m, self.costs.longest_ride_s)
            });
            let costs = std::array::from_fn(|kind| self.costs.of(costs::ride(kind), &clues));
            station.rides.push(Ride { clues, costs });
            if !earlier.is_passable {
                break;
            }
        }
        station.is_passable &= station.rides.len() <= MAX_PASSED;
        self.stations.push(station);
    }

    /// Keeps only the stories with each event's true label, and all but only those with its true orders.
    pub fn bind(&mut self, truth: &[Decision]) {
        for station in &mut self.stations {
            let Some(&Decision { label, orders }) = station.event.and_then(|event| truth.get(event)) else {
                continue;
            };
            station.load_costs = std::array::from_fn(|load| f32::from(load != orders) * WRONG_LOAD);
            station.bind(label);
        }
    }

    /// Makes a story cheaper for each label that it is likely to have right.
    pub(super) fn favour(&mut self, posterior: &[Probabilities]) {
        for station in &mut self.stations {
            let Some(event) = station.event else { continue };
            for (costs, label) in station.label_costs.iter_mut().zip(Label::ALL) {
                *costs = costs.map(|cost| cost - RIGHT_LABEL * posterior[event].of(label));
            }
        }
    }

    /// Calls `each` for the steps that arrive at a station, or for those that leave it.
    fn steps(&self, number: usize, leaving: bool, each: &mut impl FnMut(Step)) {
        let station = &self.stations[number];
        let node = |station, is_leaving, label, orders| Node { station, is_leaving, label, orders }.number();
        let mut offer = |from, to, cost: f32| {
            if cost < IMPOSSIBLE {
                each(Step { from, to, cost });
            }
        };
        for label in station.labels() {
            if leaving {
                let (occasion, own) = (station.occasion_of(label), station.label_costs[label as usize]);
                for orders in 0..LOADS {
                    for after in (0..LOADS).filter(|&after| occasion.allows(orders, after)) {
                        let change = self.costs.weights[costs::change(occasion, orders, after)];
                        let cost = change + own[usize::from(after > 0)] + station.load_costs[after];
                        offer(node(number, false, label, orders), node(number, true, label, after), cost);
                    }
                }
                continue;
            }
            // Without and with an order on board.
            let mut passed = [0.0; 2];
            for (ride, from) in station.rides.iter().zip((0..number).rev()) {
                let earlier = &self.stations[from];
                for was in earlier.labels() {
                    let cost = |loaded: bool| {
                        passed[usize::from(loaded)] + ride.costs[costs::ride_kind(was, loaded, label)]
                    };
                    let loaded = cost(true);
                    if was != Label::Restaurant {
                        offer(node(from, true, was, 0), node(number, false, label, 0), cost(false));
                    }
                    for orders in 1..LOADS {
                        offer(node(from, true, was, orders), node(number, false, label, orders), loaded);
                    }
                }
                let [empty, loaded] = earlier.label_costs[Label::Other as usize];
                passed = [passed[0] + empty, passed[1] + loaded];
            }
        }
    }

    /// Every step, each after those that can come before it.
    fn forwards(&self, each: &mut impl FnMut(Step)) {
        for number in 1..self.stations.len() {
            self.steps(number, false, each);
            self.steps(number, true, each);
        }
    }

    fn start_and_end(&self) -> [usize; 2] {
        [0, self.stations.len() - 1].map(Node::empty_handed)
    }

    /// The forward-backward algorithm.
    fn sums(&self) -> Sums {
        let ([start, end], either) = (self.start_and_end(), Either::get());
        let nothing = || vec![f64::INFINITY; self.stations.len() * NODES];
        let (mut before, mut after) = (nothing(), nothing());
        (before[start], after[end]) = (0.0, 0.0);
        self.forwards(&mut |step| {
            before[step.to] = either.of(before[step.to], before[step.from] + f64::from(step.cost));
        });
        let mut back = |step: Step| {
            after[step.from] = either.of(after[step.from], after[step.to] + f64::from(step.cost));
        };
        for number in (1..self.stations.len()).rev() {
            self.steps(number, true, &mut back);
            self.steps(number, false, &mut back);
        }
        Sums { total: before[end], before, after }
    }

    /// For each event, the probability of each label given the whole shift.
    pub fn posterior(&self) -> Vec<Probabilities> {
        let alone = |event: &Event| match event.stop() {
            Some(stop) if stop.given.is_none() && stop.may_be_visit => stop.probabilities,
            _ => Probabilities::certain(Label::Other),
        };
        let (mut posterior, sums): (Vec<_>, _) = (self.events.iter().map(alone).collect(), self.sums());
        for (station, event) in
            self.stations.iter().enumerate().filter_map(|(at, station)| Some((at, station.event?)))
        {
            let [restaurant, customer] = [Label::Restaurant, Label::Customer].map(|label| {
                let nodes =
                    (0..LOADS).map(|orders| Node { station, is_leaving: true, label, orders }.number());
                nodes
                    .map(|node| sums.probability(Step { from: node, to: node, cost: 0.0 }))
                    .sum::<f32>()
                    .min(1.0)
            });
            posterior[event] =
                Probabilities { restaurant, customer, other: (1.0 - restaurant - customer).max(0.0) };
        }
        posterior
    }

    /// The most probable story, by the Viterbi algorithm: one decision for each event.
    pub(super) fn likeliest_story(&self) -> Vec<Decision> {
        let [start, end] = self.start_and_end();
        let mut best = vec![(f64::INFINITY, start); self.stations.len() * NODES];
        best[start].0 = 0.0;
        self.forwards(&mut |step| {
            let cost = best[step.from].0 + f64::from(step.cost);
            if cost < best[step.to].0 {
                best[step.to] = (cost, step.from);
            }
        });
        let mut decided = vec![None; self.events.len()];
        let path = std::iter::successors(Some(end), |&node| (node != start).then(|| best[node].1));
        for Node { station, label, orders, .. } in path.map(Node::numbered).filter(|node| node.is_leaving) {
            if let Some(event) = self.stations[station].event {
                decided[event] = Some(Decision { label, orders });
            }
        }
        let mut on_board = 0;
        let fill = |decision: Option<Decision>| {
            let decision = decision.unwrap_or(Decision { label: Label::Other, orders: on_board });
            on_board = decision.orders;
            decision
        };
        decided.into_iter().map(fill).collect()
    }

    /// For each weight, the sum of its clues that a story is expected to have. Fitting makes these
    /// agree with those of the true story.
    pub fn expected_clues(&self) -> Vec<f32> {
        let (sums, mut expected) = (self.sums(), vec![0.0; self.costs.weights.len()]);
        let mut add = |first: usize, clues: &[f32], probability: f32| {
            expected[first..].iter_mut().zip(clues).for_each(|(sum, clue)| *sum += probability * clue);
        };
        let mut roles = vec![[[0.0; 2]; 3]; self.stations.len()];
        self.forwards(&mut |step| {
            let (from, to, probability) =
                (Node::numbered(step.from), Node::numbered(step.to), sums.probability(step));
            let (station, loaded) = (&self.stations[to.station], to.orders > 0);
            if to.is_leaving {
                add(
                    costs::change(station.occasion_of(to.label), from.orders, to.orders),
                    &[1.0],
                    probability,
                );
                roles[to.station][to.label as usize][usize::from(loaded)] += probability;
            } else {
                let ride = &station.rides[to.station - from.station - 1];
                add(costs::ride(costs::ride_kind(from.label, loaded, to.label)), &ride.clues, probability);
                for passed in &mut roles[from.station + 1..to.station] {
                    passed[Label::Other as usize][usize::from(loaded)] += probability;
                }
            }
        });
        for (stop, roles) in
            self.stations.iter().zip(roles).filter_map(|(station, roles)| Some((station.stop?, roles)))
        {
            let (own, of_place) = (clues::of_stop(stop), clues::of_place(stop));
            for (label, loaded) in Label::ALL.into_iter().flat_map(|label| [(label, false), (label, true)]) {
                let probability = roles[label as usize][usize::from(loaded)];
                add(costs::stop(label, loaded), &own, probability);
                add(costs::place(label, loaded), &of_place, probability);
            }
        }
        expected
    }
}

/// For each node, the joint cost of all the ways to it, and of all those from it to the end.
struct Sums {
    before: Vec<f64>,
    after: Vec<f64>,
    total: f64,
}

impl Sums {
    fn probability(&self, step: Step) -> f32 {
        libm::expf((self.total - self.before[step.from] - f64::from(step.cost) - self.after[step.to]) as f32)
    }
}
