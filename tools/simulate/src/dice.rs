//! Seeded chance, in the few shapes that the simulator needs.

use doorstep_core::Metres;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_distr::StandardNormal;

#[derive(Clone)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Each stream is independent, so a change to the receiver leaves the courier's day alone.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stream);
        Self(generator)
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.random::<f32>() < probability
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    /// Uniform on a logarithmic scale.
    pub fn scale(&mut self, low: f32, high: f32) -> f32 {
        low * (high / low).powf(self.0.random())
    }

    /// With the given probability a value from [`scale`](Self::scale), and otherwise zero.
    pub fn sometimes(&mut self, probability: f32, low: f32, high: f32) -> f32 {
        if self.chance(probability) { self.scale(low, high) } else { 0.0 }
    }

    pub fn normal(&mut self) -> f32 {
        self.0.sample(StandardNormal)
    }

    /// A draw from a log-normal distribution.
    pub fn around(&mut self, median: f32, spread: f32) -> f32 {
        median * (spread * self.normal()).exp()
    }

    pub fn scatter(&mut self, sigma_m: f32) -> Metres {
        Metres::new(self.normal(), self.normal()) * sigma_m
    }

    pub fn direction(&mut self) -> Metres {
        let (north, east) = self.between(0.0, std::f32::consts::TAU).sin_cos();
        Metres::new(east, north)
    }

    /// One of some items. There is at least one.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.random_range(0..items.len())]
    }

    /// One of some items, each as likely as its weight. There is at least one.
    pub fn weighted<T: Copy>(&mut self, items: &[(f32, T)]) -> T {
        let mut left = self.between(0.0, items.iter().map(|item| item.0).sum());
        let reached = items.iter().find(|item| {
            left -= item.0;
            left < 0.0
        });
        reached.unwrap_or(&items[0]).1
    }
}
