//! What a courier does at a stop. Its length is given, and the conduct is fitted into it.

use doorstep_core::gait::Gait;
use doorstep_core::{Label, Metres};

use crate::diary::Setting::{Indoors, Outdoors, Stairs};
use crate::diary::{Diary, Setting};
use crate::dice::Dice;
use crate::habits::Habits;
use crate::world::{Manner, Vehicle};

/// At most this share of a stop is spent on the way there, and as much on the way back.
const WAY_SHARE: f32 = 0.38;
/// In a shorter stop, nobody goes in twice or wanders about.
const LEISURE_S: f32 = 90.0;

/// A courier who has just halted.
pub struct Arrival<'a> {
    pub habits: &'a Habits,
    pub dice: &'a mut Dice,
    pub diary: &'a mut Diary,
}

/// Where a stop leads.
#[derive(Clone, Copy)]
struct Way {
    vehicle: Metres,
    door: Metres,
    inside: Metres,
    /// The second by which the courier is back at the vehicle.
    back_by: f32,
}

impl Arrival<'_> {
    /// A visit runs from getting off the vehicle to getting on it again.
    pub fn call(&mut self, label: Label, manner: Manner, inside: Metres, seconds: f32) {
        let (habits, vehicle) = (self.habits, self.diary.at);
        let parking_s = match habits.vehicle {
            _ if label == Label::Other => 0.0,
            Vehicle::Car => 18.0,
            Vehicle::Bike | Vehicle::Scooter => 2.0,
            Vehicle::Feet => 0.0,
        };
        self.diary.stay(self.dice.between(0.0, parking_s), Gait::Halted, Outdoors);
        let start = self.diary.now();
        if manner == Manner::Saddle {
            self.diary.stay(seconds, habits.vehicle.at_rest(), Outdoors);
        } else {
            let locking_s = self.dice.around(habits.locking_s, 0.4).min(0.1 * seconds);
            let reach_m = WAY_SHARE * seconds * habits.walk_mps;
            let depth_m = if manner == Manner::Deep { self.dice.scale(20.0, 80.0) } else { 0.0 };
            let door = inside + (vehicle - inside).cap_magnitude(self.dice.between(2.0, 12.0));
            let door = vehicle + (door - vehicle).cap_magnitude(reach_m);
            let beyond = inside + self.dice.direction() * depth_m - door;
            let inside = door + beyond.cap_magnitude((reach_m - (door - vehicle).norm()).max(0.0));
            self.diary.stay(locking_s, Gait::Standing, Outdoors);
            self.act(manner, Way { vehicle, door, inside, back_by: start as f32 + seconds - locking_s });
            self.walk(vehicle, Outdoors);
            self.diary.stay(locking_s, Gait::Standing, Outdoors);
        }
        if habits.leaves_phone && label != Label::Other {
            for moment in &mut self.diary.moments[start..] {
                (moment.at, moment.speed_mps, moment.gait, moment.setting) =
                    (vehicle, 0.0, Gait::Halted, Outdoors);
            }
        }
        self.diary.note_stop(start, label);
        self.diary.stay(self.dice.between(0.0, parking_s), Gait::Halted, Outdoors);
    }

    /// Ends outdoors, with just the time left to walk back.
    fn act(&mut self, manner: Manner, way: Way) {
        let Way { vehicle, door, inside, .. } = way;
        let has_leisure = self.spare_s(way) > LEISURE_S;
        match manner {
            Manner::Saddle | Manner::Kerb => {
                let kerb = vehicle + (door - vehicle).cap_magnitude(self.dice.scale(1.0, 8.0));
                self.walk(kerb, Outdoors);
                self.wait(self.spare_s(way), Outdoors);
            }
            Manner::InAndOut if has_leisure => {
                if self.dice.chance(0.7) {
                    let seconds = self.dice.between(5.0, 25.0);
                    self.go_in(way, seconds);
                }
                let outside = if self.dice.chance(0.5) { vehicle } else { door };
                self.walk(outside, Outdoors);
                let fetching_s = 2.0 * (inside - outside).norm() / self.habits.walk_mps + 15.0;
                self.wait(self.spare_s(way) - fetching_s, Outdoors);
                self.go_in(way, 15.0);
            }
            Manner::Inside | Manner::Deep | Manner::InAndOut => self.go_in(way, f32::INFINITY),
            Manner::Upstairs => self.go_upstairs(way),
            Manner::Search => {
                while self.spare_s(way) > LEISURE_S / 2.0 {
                    let wrong_door = door + self.dice.scatter(12.0);
                    self.walk(wrong_door, Outdoors);
                    self.diary.stay(self.dice.scale(2.0, 15.0), Gait::Standing, Outdoors);
                    if self.dice.chance(0.5) {
                        break;
                    }
                }
                let then = if self.dice.chance(0.5) { Manner::Door } else { Manner::Inside };
                self.act(then, way);
            }
            Manner::Pace | Manner::Stroll if has_leisure => self.roam(manner, way),
            Manner::Door | Manner::Pace | Manner::Stroll => {
                let place = if self.dice.chance(0.3) { inside } else { door };
                self.walk(place, Outdoors);
                self.wait(self.spare_s(way), Outdoors);
            }
        }
    }

    fn go_in(&mut self, way: Way, longest_s: f32) {
        self.walk(way.door, Outdoors);
        self.walk(way.inside, Indoors);
        self.wait(self.spare_s(way).min(longest_s), Indoors);
        self.walk(way.door, Indoors);
    }

    fn go_upstairs(&mut self, way: Way) {
        self.walk(way.door, Outdoors);
        let bell_s = (self.dice.between(0.0, 0.5) * self.spare_s(way)).min(90.0);
        self.wait(bell_s, Outdoors);
        self.walk(way.inside, Indoors);
        let climb_s = (self.dice.between(0.1, 0.45) * self.spare_s(way)).min(80.0);
        let (gait, setting) =
            if self.dice.chance(0.7) { (Gait::OnFoot, Stairs) } else { (Gait::Standing, Indoors) };
        self.diary.stay(climb_s, gait, setting);
        self.wait(self.spare_s(way) - 0.8 * climb_s, Indoors);
        self.diary.stay(0.8 * climb_s, gait, setting);
        self.walk(way.door, Indoors);
    }

    fn roam(&mut self, manner: Manner, way: Way) {
        let pavement = self.dice.direction() * self.dice.scale(3.0, 15.0);
        let (range_m, pause_s) = (self.dice.scale(8.0, 35.0), self.dice.scale(3.0, 90.0));
        while self.spare_s(way) > 0.0 {
            let step = if manner == Manner::Pace {
                pavement * self.dice.between(-1.0, 1.0)
            } else {
                self.dice.scatter(range_m)
            };
            let reach_m = 0.5 * self.spare_s(way) * self.habits.walk_mps;
            self.walk(self.diary.at + (way.door + step - self.diary.at).cap_magnitude(reach_m), Outdoors);
            let seconds = self.dice.around(pause_s, 0.8).min(self.spare_s(way)).max(1.0);
            self.diary.stay(seconds, Gait::Standing, Outdoors);
        }
    }

    /// The time left once the walk back is allowed for.
    fn spare_s(&self, way: Way) -> f32 {
        way.back_by - self.diary.now() as f32 - (self.diary.at - way.vehicle).norm() / self.habits.walk_mps
    }

    fn walk(&mut self, to: Metres, setting: Setting) {
        let pace = if setting == Outdoors { 1.0 } else { 0.9 };
        self.diary.walk(to, self.dice.around(pace * self.habits.walk_mps, 0.1), setting);
    }

    fn wait(&mut self, seconds: f32, setting: Setting) {
        let (spot, end) = (self.diary.at, self.diary.now() + seconds as usize);
        while self.diary.now() < end {
            if self.dice.chance(self.habits.restless / 60.0) {
                let stroll = spot + self.dice.scatter(3.5);
                self.walk(stroll, setting);
            }
            self.diary.stay(1.0, Gait::Standing, setting);
        }
    }
}
