//! The shifts that a folder has, as a new recording is compared with them.

use std::path::PathBuf;
use std::sync::OnceLock;

use doorstep_core::Span;
use doorstep_import::Ends;
use rayon::prelude::*;

use crate::{Replay, Ride, ShiftFile, read_labels};

/// Recordings that are further apart than this do not follow on.
const NEIGHBOUR_S: f64 = 3600.0;

/// A shift that the folder has.
pub struct Present {
    pub path: PathBuf,
    /// It lies within this, unless it cannot be read.
    bounds: Option<Span>,
    /// Read when another recording is first of its time.
    ride: OnceLock<Option<Ride>>,
}

impl Present {
    pub fn new(path: PathBuf, ride: Ride) -> Self {
        Self { path, bounds: Some(ride.span()), ride: Some(ride).into() }
    }

    pub fn at(path: PathBuf) -> Self {
        let bounds = Replay::load(&path).ok().flatten().and_then(|replay| replay.bounds());
        let mut present = Self { path, bounds, ride: OnceLock::new() };
        present.bounds = bounds.or_else(|| present.ride().map(Ride::span));
        present
    }

    fn ride(&self) -> Option<&Ride> {
        self.ride
            .get_or_init(|| Ride::of(&ShiftFile::read(&self.path, None).ok()?.imported.recording))
            .as_ref()
    }

    fn may_overlap(&self, span: Span) -> bool {
        self.bounds.is_some_and(|bounds| bounds.overlap(span).is_some())
    }
}

/// The shifts that are of the same ride, each with its span.
pub fn twins(ride: &Ride, present: &[Present]) -> Vec<(ShiftFile, Span)> {
    let twin = |other: &Present| {
        let span = other.ride().filter(|other| ride.is_same(other))?.span();
        Some((ShiftFile::read_kept(&other.path, None).ok()?, span))
    };
    let near: Vec<_> = present.iter().filter(|other| other.may_overlap(ride.span())).collect();
    near.into_par_iter().filter_map(twin).collect()
}

/// The name of a shift of the same courier that this one follows on from, or that follows on from it.
pub fn neighbour(shift: &ShiftFile, span: Span, present: &[Present]) -> Option<String> {
    let around = Span::new(span.start.plus_s(-NEIGHBOUR_S), span.end.plus_s(NEIGHBOUR_S));
    present.iter().filter(|other| other.may_overlap(around)).find_map(|Present { path, .. }| {
        let pseudonym = read_labels(path).ok()?.0.and_then(|labels| labels.pseudonym());
        let other =
            (pseudonym == shift.labels.pseudonym()).then(|| ShiftFile::read_kept(path, None))?.ok()?;
        let (own, others) = (Ends::of(&shift.imported)?, Ends::of(&other.imported)?);
        (own.follows(others) || others.follows(own)).then(|| other.name())
    })
}
