//! Four numbers at a time: SSE2 on a desk, and NEON on a phone. Only operations that round alike on both are used.

use wide::f32x4;

/// A build for size fills the library's `splat` lane by lane.
#[inline]
pub(crate) fn all(value: f32) -> f32x4 {
    f32x4::from_array([value; 4])
}

/// The four values from `first` on.
#[inline]
pub(crate) fn four(values: &[f32], first: usize) -> f32x4 {
    let four = &values[first..first + 4];
    f32x4::from_array([four[0], four[1], four[2], four[3]])
}

#[inline]
pub(crate) fn length(east: f32x4, north: f32x4) -> f32x4 {
    (east * east + north * north).sqrt()
}

/// The mean of the values that are present.
#[inline]
pub(crate) fn mean(values: impl Iterator<Item = f32x4>) -> f32x4 {
    let (mut sum, mut count) = (f32x4::ZERO, f32x4::ZERO);
    for value in values {
        let is_present = value.simd_eq(value);
        (sum, count) = (sum + (value & is_present), count + (f32x4::ONE & is_present));
    }
    sum / count
}
