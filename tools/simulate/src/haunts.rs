//! The places that one courier comes back to, and those that are new each time.

use doorstep_core::Metres;
use doorstep_core::map::FoodKind;

use crate::dice::Dice;
use crate::habits::Habits;
use crate::town::{Outlet, Town};
use crate::world::{Manner, Spot};

/// Of so many places drawn by chance, the one at the most fitting distance is taken.
const CANDIDATES: usize = 12;
/// Two stops are at least this far apart by air: next door, but not the same door.
const SHORTEST_HOP_M: f32 = 45.0;

/// A place to stop at.
#[derive(Clone, Copy)]
pub struct Site {
    /// The counter, the flat or the bench.
    pub inside: Metres,
    /// Where this courier usually leaves the vehicle, give or take the nearest street.
    pub parking: Metres,
    /// What this courier usually does there.
    pub manner: Manner,
    /// How much longer than elsewhere a stop takes there.
    pub slowness: f32,
    /// For a restaurant that the map has, its entry.
    pub outlet: Option<Outlet>,
}

/// One courier's part of town.
pub struct Haunts {
    pub home: Site,
    centre: Metres,
    radius_m: f32,
    /// Each with its share of the orders. A few restaurants send most of them.
    restaurants: Vec<(f32, Site)>,
    regulars: Vec<Site>,
    waiting_places: Vec<(Spot, Site)>,
}

/// Draws places for one courier.
pub struct Scout<'a> {
    pub town: &'a Town,
    pub habits: &'a Habits,
    pub dice: &'a mut Dice,
}

impl Scout<'_> {
    pub fn haunts(&mut self) -> Haunts {
        let centre = self.dice.pick(&self.town.outlets).at;
        let home = self.new_customer(centre, 0.6 * self.habits.trip_m).inside;
        let mut haunts = Haunts {
            home: self.site(home, &[(1.0, Manner::Inside), (1.0, Manner::Upstairs)]),
            radius_m: self.habits.trip_m * self.dice.scale(0.3, 1.5),
            restaurants: Vec::new(),
            regulars: Vec::new(),
            waiting_places: Vec::new(),
            centre,
        };
        // Zipf's law. In the middle of these ranges, pickups recur as they do in the real record.
        let (count, steepness) = (self.dice.scale(20.0, 250.0) as usize, self.dice.between(0.5, 1.2));
        for rank in 1..=count {
            let restaurant = self.new_restaurant(&haunts);
            haunts.restaurants.push(((rank as f32 + 1.0).powf(-steepness), restaurant));
        }
        for _ in 0..self.dice.scale(3.0, 30.0) as usize {
            haunts.regulars.push(self.new_customer(centre, self.habits.trip_m));
        }
        for spot in [Spot::BesideRestaurant, Spot::Square] {
            for _ in 0..self.dice.scale(1.0, 6.0) as usize {
                let site = self.new_waiting_place(spot, &haunts, centre);
                haunts.waiting_places.push((spot, site));
            }
        }
        haunts
    }

    /// The restaurant of an order that is offered to a courier at `from`.
    pub fn restaurant(&mut self, haunts: &Haunts, from: Metres, usual_m: f32) -> Site {
        let appeal = |share: f32, site: Site| {
            let metres = (site.inside - from).norm();
            let nearness = if metres < SHORTEST_HOP_M { 0.0 } else { (-metres / usual_m).exp() };
            (share * nearness.max(1e-12), site)
        };
        let offers: Vec<_> = if self.dice.chance(self.habits.new_restaurant) {
            (0..CANDIDATES).map(|_| appeal(1.0, self.new_restaurant(haunts))).collect()
        } else {
            haunts.restaurants.iter().map(|&(share, site)| appeal(share, site)).collect()
        };
        self.dice.weighted(&offers)
    }

    pub fn customer(&mut self, haunts: &Haunts, from: Metres, usual_m: f32) -> Site {
        let regular = self.dice.pick(&haunts.regulars);
        if self.dice.chance(self.habits.regular_customer) && (regular.inside - from).norm() > SHORTEST_HOP_M {
            return regular;
        }
        self.new_customer(from, usual_m)
    }

    pub fn waiting_place(&mut self, spot: Spot, haunts: &Haunts, from: Metres) -> Site {
        let usual = haunts.waiting_places.iter().filter(|(kind, _)| *kind == spot);
        let usual: Vec<_> = usual.map(|&(_, site)| (1.0, site)).collect();
        if !usual.is_empty() && self.dice.chance(self.habits.usual_spot) {
            return self.dice.weighted(&usual);
        }
        self.new_waiting_place(spot, haunts, from)
    }

    /// A shop, a toilet or a bite to eat.
    pub fn errand(&mut self, haunts: &Haunts, from: Metres) -> Site {
        let inside = if self.dice.chance(0.4) {
            self.new_restaurant(haunts).inside
        } else {
            self.town.address(from + self.dice.scatter(300.0), self.dice)
        };
        self.site(inside, &[(1.0, Manner::Inside)])
    }

    fn new_restaurant(&mut self, haunts: &Haunts) -> Site {
        let candidates = (0..4 * CANDIDATES).map(|_| {
            let outlet = self.dice.pick(&self.town.outlets);
            let kind = if outlet.kind == FoodKind::Meals { 1.0 } else { self.habits.other_outlets };
            (kind * (-(outlet.at - haunts.centre).norm() / haunts.radius_m).exp().max(1e-12), outlet)
        });
        let candidates: Vec<_> = candidates.collect();
        let outlet = self.dice.weighted(&candidates);
        let (inside, outlet) = if self.dice.chance(self.habits.unmapped_restaurant) {
            let spread_m = self.dice.scale(60.0, 500.0);
            (self.town.address(outlet.at + self.dice.scatter(spread_m), self.dice), None)
        } else {
            (outlet.at + self.dice.scatter(self.habits.map_error_m), Some(outlet))
        };
        Site { outlet, ..self.site(inside, &self.habits.pickups) }
    }

    fn new_customer(&mut self, from: Metres, usual_m: f32) -> Site {
        let wanted_m = self.dice.around(usual_m, 0.6);
        let misfit = |place: &Metres| {
            let metres = (place - from).norm();
            if metres < SHORTEST_HOP_M { f32::MAX } else { (metres - wanted_m).abs() }
        };
        let candidates = (0..self.dice.scale(2.0, CANDIDATES as f32) as usize).map(|_| {
            let near = if self.dice.chance(self.habits.central_customer) {
                let spread_m = if self.dice.chance(0.1) { 10.0 } else { 130.0 };
                self.dice.pick(&self.town.outlets).at + self.dice.scatter(spread_m)
            } else {
                self.town.anywhere(self.dice)
            };
            self.town.address(near, self.dice)
        });
        let inside = candidates.min_by(|a, b| misfit(a).total_cmp(&misfit(b))).unwrap_or(from);
        self.site(inside, &self.habits.hand_overs)
    }

    fn new_waiting_place(&mut self, spot: Spot, haunts: &Haunts, from: Metres) -> Site {
        let (near, spread_m) = match spot {
            Spot::Home => return haunts.home,
            Spot::WithoutMoving => {
                return Site { manner: Manner::Saddle, ..self.site(from, &self.habits.waits) };
            }
            Spot::BesideRestaurant => (self.dice.weighted(&haunts.restaurants).inside, [8.0, 50.0]),
            Spot::Square => (self.new_restaurant(haunts).inside, [40.0, 250.0]),
            Spot::Roadside => (from, [60.0, 500.0]),
        };
        let spread_m = self.dice.scale(spread_m[0], spread_m[1]);
        let kerb = self.town.kerb(near + self.dice.scatter(spread_m));
        let bench = kerb + self.dice.direction() * self.dice.scale(3.0, 30.0);
        self.site(bench, &self.habits.waits)
    }

    fn site(&mut self, inside: Metres, manners: &[(f32, Manner)]) -> Site {
        Site {
            inside,
            parking: inside + self.dice.scatter(self.habits.parks_away_m),
            manner: self.dice.weighted(manners),
            slowness: self.dice.around(1.0, 0.2),
            outlet: None,
        }
    }
}
