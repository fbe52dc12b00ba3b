//! The course of a shift: which orders come, and what the courier does between them.

use doorstep_core::map::FoodKind;
use doorstep_core::{Identity, Label, Metres};

use crate::diary::Diary;
use crate::dice::Dice;
use crate::habits::{Habits, Lengths};
use crate::haunts::{Haunts, Scout, Site};
use crate::ride::ride;
use crate::stops::Arrival;
use crate::town::Town;
use crate::world::{Manner, Spot};

/// The longest real visit took 30 minutes, and the shortest about a quarter of one.
const VISIT_S: [f32; 2] = [15.0, 1850.0];
/// One wait in twenty is over 43 minutes in the real record.
const WAIT_S: [f32; 2] = [20.0, 3400.0];
/// The chance of doing at a place what one usually does there.
const AS_USUAL: f32 = 0.6;
/// The chance of calling at a shop on the way to work, and again on the way home.
const ERRAND_ON_THE_WAY: f32 = 0.15;

struct Worker<'a> {
    scout: Scout<'a>,
    haunts: &'a Haunts,
    diary: Diary,
    /// The point of the street by which the vehicle stands.
    node: usize,
}

/// Works until the order in progress after `seconds` is done.
pub fn work(town: &Town, habits: &Habits, haunts: &Haunts, seconds: usize, dice: &mut Dice) -> Diary {
    let from_home = dice.chance(0.4);
    let start = haunts.home.inside + dice.scatter(if from_home { 0.0 } else { 300.0 });
    let node = town.streets.nearest(start);
    let diary = Diary::starting(town.streets.nodes[node].at);
    let mut worker = Worker { scout: Scout { town, habits, dice }, haunts, diary, node };
    if worker.chance(0.04) {
        // The courier remembers to press Start only at the first restaurant.
        let first = worker.scout.restaurant(haunts, start, habits.dispatch_m);
        worker.node = town.streets.nearest(first.parking);
        worker.diary.at = town.kerb(first.parking);
        worker.call_at_restaurant(&first);
        worker.hand_over(habits.trip_m);
    } else if worker.chance(0.6) {
        let here = worker.scout.waiting_place(Spot::WithoutMoving, haunts, worker.diary.at);
        let site = if from_home { haunts.home } else { here };
        worker.stop(Label::Other, &site, site.manner, Lengths { median_s: 120.0, spread: 1.0 });
    }
    if from_home && worker.chance(ERRAND_ON_THE_WAY) {
        worker.run_an_errand();
    }
    if worker.chance(habits.idles) {
        worker.wait_for_an_order();
    }
    loop {
        worker.serve_one_round();
        if worker.diary.now() >= seconds {
            break;
        }
        worker.between_rounds();
    }
    if worker.chance(0.5 * habits.idles) {
        worker.wait_for_an_order();
    }
    if worker.chance(ERRAND_ON_THE_WAY) {
        worker.run_an_errand();
    }
    if worker.chance(0.6) {
        worker.ride_to(&haunts.home);
        if worker.chance(0.5) {
            worker.stop(Label::Other, &haunts.home, Manner::Inside, Lengths { median_s: 200.0, spread: 1.7 });
        }
    }
    worker.diary
}

impl Worker<'_> {
    /// In the real record, 77% of the rounds have one order, 15% two restaurants, 5% two orders from
    /// one restaurant, and 4% three orders.
    fn serve_one_round(&mut self) {
        let habits = self.scout.habits;
        let first = self.scout.restaurant(self.haunts, self.diary.at, habits.dispatch_m);
        self.pick_up(&first);
        let is_grocer = first.outlet.is_some_and(|outlet| outlet.kind == FoodKind::Groceries);
        let mut orders = 1;
        if is_grocer && self.chance(0.3) {
            orders = self.scout.dice.weighted(&[(0.5, 2), (0.3, 3), (0.2, 4)]);
        } else if self.chance(habits.stacked_order) {
            self.stack_an_order();
            orders += 1;
            if self.chance(0.12) {
                self.stack_an_order();
                orders += 1;
            }
        } else if self.chance(habits.double_order) {
            orders = if self.chance(0.15) { 3 } else { 2 };
        } else if self.chance(0.01) {
            // Something was left on the counter.
            let turning_point = self.diary.at + self.scout.dice.scatter(200.0);
            self.ride_past(turning_point);
            self.pick_up(&first);
        }
        let mut usual_m = habits.trip_m;
        while orders > 0 {
            self.hand_over(usual_m);
            (orders, usual_m) = (orders - 1, 0.6 * habits.trip_m);
            if orders == 1 && self.chance(0.06) {
                self.stack_an_order();
                orders += 1;
            }
        }
    }

    fn stack_an_order(&mut self) {
        let site = self.scout.restaurant(self.haunts, self.diary.at, 0.5 * self.scout.habits.dispatch_m);
        self.pick_up(&site);
    }

    fn pick_up(&mut self, site: &Site) {
        self.ride_to(site);
        self.call_at_restaurant(site);
    }

    fn call_at_restaurant(&mut self, site: &Site) {
        let habits = self.scout.habits;
        let manner = self.manner_at(site, &habits.pickups);
        self.stop(Label::Restaurant, site, manner, habits.at_restaurant);
        self.diary
            .name_last_stop(site.outlet.map_or(Identity::Unmapped, |outlet| Identity::Mapped(outlet.id)));
    }

    fn hand_over(&mut self, usual_m: f32) {
        let habits = self.scout.habits;
        let site = self.scout.customer(self.haunts, self.diary.at, usual_m);
        self.ride_to(&site);
        if self.chance(habits.quick_hand_over) {
            let manner = if self.chance(0.15) { Manner::Saddle } else { Manner::Kerb };
            let seconds = self.scout.dice.between(20.0, 30.0);
            self.arrive().call(Label::Customer, manner, site.inside, seconds);
        } else {
            let manner = self.manner_at(&site, &habits.hand_overs);
            self.stop(Label::Customer, &site, manner, habits.at_customer);
        }
    }

    fn between_rounds(&mut self) {
        let habits = self.scout.habits;
        if self.chance(habits.errand) {
            self.run_an_errand();
        }
        if self.chance(0.015) {
            // A break, at home.
            self.ride_to(&self.haunts.home);
            let lengths = Lengths { median_s: 1800.0, spread: 0.4 };
            self.stop(Label::Other, &self.haunts.home, self.haunts.home.manner, lengths);
        } else if self.chance(habits.idles) {
            self.wait_for_an_order();
            if self.chance(0.1) {
                self.wait_for_an_order();
            }
        }
    }

    fn run_an_errand(&mut self) {
        let shop = self.scout.errand(self.haunts, self.diary.at);
        self.ride_to(&shop);
        self.stop(Label::Other, &shop, shop.manner, Lengths { median_s: 330.0, spread: 0.7 });
    }

    fn wait_for_an_order(&mut self) {
        let habits = self.scout.habits;
        let spot = self.scout.dice.weighted(&habits.spots);
        let site = self.scout.waiting_place(spot, self.haunts, self.diary.at);
        if spot == Spot::WithoutMoving {
            return self.stop(Label::Other, &site, site.manner, habits.between_orders);
        }
        if self.chance(0.05) {
            // An order comes before the courier is there.
            return self.ride_past(self.diary.at.lerp(&site.inside, 0.6));
        }
        self.ride_to(&site);
        let manner = if spot == Spot::Home { site.manner } else { self.manner_at(&site, &habits.waits) };
        self.stop(Label::Other, &site, manner, habits.between_orders);
    }

    fn manner_at(&mut self, site: &Site, manners: &[(f32, Manner)]) -> Manner {
        if self.chance(AS_USUAL) { site.manner } else { self.scout.dice.weighted(manners) }
    }

    fn stop(&mut self, label: Label, site: &Site, manner: Manner, lengths: Lengths) {
        let [shortest_s, longest_s] = if label == Label::Other { WAIT_S } else { VISIT_S };
        let seconds = self.scout.dice.around(lengths.median_s * site.slowness, lengths.spread);
        self.arrive().call(label, manner, site.inside, seconds.clamp(shortest_s, longest_s));
    }

    fn ride_to(&mut self, site: &Site) {
        let habits = self.scout.habits;
        if self.chance(habits.strays) {
            let spread_m = 0.35 * (site.inside - self.diary.at).norm();
            let aside = self.diary.at.lerp(&site.inside, 0.5) + self.scout.dice.scatter(spread_m);
            self.ride_past(aside);
        }
        let parking = if self.chance(AS_USUAL) {
            site.parking
        } else {
            site.inside + self.scout.dice.scatter(habits.parks_away_m + 3.0)
        };
        let forecourt = self.chance(habits.rides_to_the_door).then(|| {
            let kerb = self.scout.town.kerb(parking);
            site.inside + (kerb - site.inside).cap_magnitude(self.scout.dice.between(5.0, 14.0))
        });
        self.ride(parking, forecourt);
    }

    fn ride_past(&mut self, place: Metres) {
        self.ride(place, None);
    }

    fn ride(&mut self, place: Metres, forecourt: Option<Metres>) {
        let Scout { town: Town { streets, .. }, habits, dice } = &mut self.scout;
        let end = streets.nearest(place);
        let route = streets.route(self.node, end, dice.direction() / 60.0);
        ride(&route, forecourt, streets, habits, dice, &mut self.diary);
        self.node = end;
    }

    fn arrive(&mut self) -> Arrival<'_> {
        Arrival { habits: self.scout.habits, dice: self.scout.dice, diary: &mut self.diary }
    }

    fn chance(&mut self, probability: f32) -> bool {
        self.scout.dice.chance(probability)
    }
}
