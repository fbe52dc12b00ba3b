//! The ids by which a stop's row and its pin lead to each other.

/// The two layers of pins, by their classes. A screen shows one of them.
pub(super) const LAYERS: [&str; 2] = ["wide", "narrow"];

pub(super) fn row(id: &str, number: usize) -> String {
    format!("{id}-stop-{number}")
}

pub(super) fn pin(id: &str, layer: &str, number: usize) -> String {
    format!("{id}-{layer}-pin-{number}")
}
