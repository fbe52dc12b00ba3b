//! What a courier does at a restaurant, at a customer's and between orders.

use doorstep_core::gait::Gait;
use doorstep_core::{Label, Metres};

use crate::diary::Setting::{Indoors, Outdoors, Stairs};
use crate::diary::{Diary, Setting};
use crate::dice::Dice;
use crate::habits::{Habits, Vehicle};

/// A courier who has just halted.
pub struct Arrival<'a> {
    pub habits: &'a Habits,
    pub dice: &'a mut Dice,
    pub diary: &'a mut Diary,
}

impl Arrival<'_> {
    pub fn pick_up(&mut self, counter: Metres) {
        self.visit(Label::Restaurant, |this| {
            let (habits, vehicle) = (this.habits, this.diary.at);
            let wait_s = this.dice.around(habits.restaurant_s, habits.restaurant_spread).clamp(10.0, 1500.0);
            let door = this.door_towards(vehicle, counter);
            this.lock_or_unlock();
            this.walk(door, Outdoors);
            if this.dice.chance(habits.enters_restaurant) {
                // In a food court, the counter lies deep inside a mall.
                let counter = counter + this.dice.direction() * this.dice.sometimes(0.06, 25.0, 80.0);
                let outside_s = wait_s * this.dice.sometimes(0.25, 0.4, 0.9);
                this.walk(counter, Indoors);
                this.wait((wait_s - outside_s) / 2.0, Indoors);
                if outside_s > 40.0 {
                    this.walk(door, Indoors);
                    this.wait(outside_s, Outdoors);
                    this.walk(counter, Indoors);
                }
                this.wait((wait_s - outside_s) / 2.0, Indoors);
                this.walk(door, Indoors);
            } else {
                this.wait(wait_s, Outdoors);
            }
            this.walk(vehicle, Outdoors);
            this.lock_or_unlock();
        });
    }

    pub fn hand_over(&mut self, home: Metres) {
        self.visit(Label::Customer, |this| {
            let (habits, vehicle, start) = (this.habits, this.diary.at, this.diary.now());
            if this.dice.chance(habits.quick_hand_over) {
                let (total_s, steps_m) = (this.dice.between(20.0, 30.0), this.dice.sometimes(0.85, 2.0, 9.0));
                if steps_m == 0.0 {
                    return this.diary.stay(total_s, Gait::Halted, Outdoors);
                }
                let kerb = vehicle + (home - vehicle).cap_magnitude(steps_m);
                this.diary.stay(2.0, Gait::Standing, Outdoors);
                this.walk(kerb, Outdoors);
                this.diary.stay(total_s - 2.0 * (this.diary.now() - start) as f32, Gait::Standing, Outdoors);
                this.walk(vehicle, Outdoors);
                this.diary.stay(2.0, Gait::Standing, Outdoors);
                return;
            }
            let door = this.door_towards(vehicle, home);
            let wait_s = this.dice.around(habits.customer_s, 0.65).clamp(12.0, 600.0);
            this.lock_or_unlock();
            if this.dice.chance(0.12) {
                let wrong_door = door + this.dice.scatter(15.0);
                this.walk(wrong_door, Outdoors);
            }
            this.walk(door, Outdoors);
            if this.dice.chance(habits.enters_building) {
                let (bell, climb_s) = (this.dice.between(0.0, 0.6), this.dice.sometimes(0.8, 8.0, 70.0));
                let climb =
                    if this.dice.chance(0.7) { (Gait::OnFoot, Stairs) } else { (Gait::Standing, Indoors) };
                this.wait(bell * wait_s, Outdoors);
                this.walk(home, Indoors);
                this.diary.stay(climb_s, climb.0, climb.1);
                this.wait((1.0 - bell) * wait_s, Indoors);
                this.diary.stay(0.8 * climb_s, climb.0, climb.1);
                this.walk(door, Indoors);
            } else {
                this.wait(wait_s, Outdoors);
            }
            this.walk(vehicle, Outdoors);
            this.lock_or_unlock();
        });
    }

    pub fn idle(&mut self) {
        let (start, vehicle) = (self.diary.now(), self.diary.at);
        let seconds = self.dice.around(self.habits.idle_s, 0.65).clamp(45.0, 2400.0);
        if self.dice.chance(self.habits.idles_mounted) {
            self.diary.stay(seconds, Gait::Halted, Outdoors);
        } else {
            let shelter = if self.dice.chance(0.1) { Indoors } else { Outdoors };
            let bench = vehicle + self.dice.direction() * self.dice.scale(2.0, 25.0);
            self.walk(bench, Outdoors);
            self.wait(seconds, shelter);
            self.walk(vehicle, Outdoors);
        }
        self.diary.note_stop(start, Label::Other);
    }

    /// A visit runs from getting off the vehicle to getting on it again.
    fn visit(&mut self, label: Label, on_foot: impl FnOnce(&mut Self)) {
        let longest_s = if self.habits.vehicle == Vehicle::Car { 18.0 } else { 2.0 };
        self.diary.stay(self.dice.between(0.0, longest_s), Gait::Halted, Outdoors);
        let (start, vehicle) = (self.diary.now(), self.diary.at);
        on_foot(self);
        if self.habits.leaves_phone {
            for moment in &mut self.diary.moments[start..] {
                (moment.at, moment.speed_mps, moment.gait, moment.setting) =
                    (vehicle, 0.0, Gait::Halted, Outdoors);
            }
        }
        self.diary.note_stop(start, label);
        self.diary.stay(self.dice.between(0.0, longest_s), Gait::Halted, Outdoors);
    }

    fn door_towards(&mut self, vehicle: Metres, inside: Metres) -> Metres {
        inside + (vehicle - inside).cap_magnitude(self.dice.between(2.0, 12.0))
    }

    fn lock_or_unlock(&mut self) {
        self.diary.stay(self.dice.around(self.habits.locking_s, 0.4), Gait::Standing, Outdoors);
    }

    fn walk(&mut self, to: Metres, setting: Setting) {
        let pace = if setting == Outdoors { 1.0 } else { 0.8 };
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
