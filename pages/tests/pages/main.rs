//! Shows reports that the tests build by hand.

// The whole crate is test code, but clippy sees that only inside `#[test]` functions.
#![allow(clippy::unwrap_used)]

mod data;
mod odd_shifts;
mod page;
mod story;
mod terminal;
