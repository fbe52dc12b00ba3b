//! What the courier really does, second by second.

use std::ops::Range;

use doorstep_core::gait::Gait;
use doorstep_core::{Identity, Label, Metres};

/// One second, and where it ends.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub at: Metres,
    pub speed_mps: f32,
    pub gait: Gait,
    pub setting: Setting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Outdoors,
    Indoors,
    Stairs,
}

pub struct Stop {
    pub seconds: Range<usize>,
    pub label: Label,
    pub restaurant: Option<Identity>,
}

pub struct Diary {
    pub moments: Vec<Moment>,
    pub stops: Vec<Stop>,
    pub at: Metres,
}

impl Diary {
    pub fn starting(at: Metres) -> Self {
        Self { moments: Vec::new(), stops: Vec::new(), at }
    }

    pub fn now(&self) -> usize {
        self.moments.len()
    }

    pub fn step(&mut self, to: Metres, gait: Gait, setting: Setting) {
        self.moments.push(Moment { at: to, speed_mps: (to - self.at).norm(), gait, setting });
        self.at = to;
    }

    pub fn stay(&mut self, seconds: f32, gait: Gait, setting: Setting) {
        for _ in 0..seconds.round() as usize {
            self.step(self.at, gait, setting);
        }
    }

    pub fn walk(&mut self, to: Metres, speed_mps: f32, setting: Setting) {
        let (from, seconds) = (self.at, ((to - self.at).norm() / speed_mps).ceil());
        for second in 1..=seconds as usize {
            self.step(from.lerp(&to, second as f32 / seconds), Gait::OnFoot, setting);
        }
    }

    /// Notes a stop from `start` until now. Stops with no movement between them are one stop.
    pub fn note_stop(&mut self, start: usize, label: Label) {
        let now = self.now();
        match self.stops.last_mut() {
            Some(last) if last.seconds.end == start && last.label == label => last.seconds.end = now,
            _ if start < now => self.stops.push(Stop { seconds: start..now, label, restaurant: None }),
            _ => {}
        }
    }

    pub fn name_last_stop(&mut self, restaurant: Identity) {
        if let Some(last) = self.stops.last_mut() {
            last.restaurant = Some(restaurant);
        }
    }
}
