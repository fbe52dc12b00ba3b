//! What no edit changes: the track, the sensors and the map around them, in the track's own metres.

use axum::Json;
use axum::extract::{Path, State};
use doorstep_core::map::{Map, Points};
use doorstep_core::track::Track;
use doorstep_core::{Analysis, Metres, gait};

use crate::refusal::Refusal;
use crate::shapes::{Scene, Surroundings};
use crate::state::{Shared, in_background};

/// The map is sent up to this far around the track.
const MARGIN_M: f32 = 500.0;

pub async fn show(State(workplace): Shared, Path(name): Path<String>) -> Result<Json<Scene>, Refusal> {
    in_background(move || {
        let (folder, shift) = (workplace.folder(), workplace.shift(&name)?);
        let subject = folder.subject(&shift);
        let Analysis { samples, .. } = subject.analyse(&shift.labels)?;
        let track = samples.track();
        let legs = gait::classify(&track, subject.model.gait());
        let pieces = track.pieces.iter().map(|piece| {
            let points = track.points[piece.clone()].iter();
            points.map(|point| (track.time(point).unix_ms(), rounded(point.at))).collect::<Vec<_>>()
        });
        let legs = legs.iter().map(|leg| {
            let span = track.span_between(leg.first(), leg.last());
            (span.start.unix_ms(), span.end.unix_ms(), tenths(leg.metres / leg.seconds), leg.gait)
        });
        let motion = track.motion_during(track.span).iter();
        let motion = motion.map(|second| (second.start().unix_ms(), tenths(second.energy_mps2())));
        Ok(Json(Scene {
            pieces: pieces.collect(),
            legs: legs.collect(),
            motion: motion.collect(),
            map: subject.map.map(|map| surroundings(map, &track)).transpose()?,
        }))
    })
    .await
}

fn surroundings(map: &Map, track: &Track) -> Result<Surroundings, Refusal> {
    let places = || track.points.iter().map(|point| point.at);
    let least = places().reduce(|a, b| a.inf(&b)).unwrap_or_default() - Metres::repeat(MARGIN_M);
    let most = places().reduce(|a, b| a.sup(&b)).unwrap_or_default() + Metres::repeat(MARGIN_M);
    let project = |points: &Points| -> Vec<_> {
        points.iter().map(|place| track.projection.to_metres(place)).collect()
    };
    let is_near = |at: &Metres| least <= *at && *at <= most;

    let streets = map.streets().map_err(|error| Refusal::new(&error))?;
    let streets = streets.iter().filter_map(|street| {
        let line = project(&street.line);
        line.iter().any(is_near).then(|| (street.kind, line.into_iter().map(rounded).collect::<Vec<_>>()))
    });
    let food = map.places().food.iter().filter_map(|food| {
        let middle = project(&food.shape).iter().sum::<Metres>() / food.shape.len() as f32;
        is_near(&middle).then(|| (food.name.clone(), rounded(middle)))
    });
    Ok(Surroundings {
        credit: map.places().attribution.clone(),
        streets: streets.collect(),
        food: food.collect(),
        signals: project(&map.places().signals).into_iter().filter(is_near).map(rounded).collect(),
    })
}

fn rounded(at: Metres) -> [f64; 2] {
    [at.x, at.y].map(tenths)
}

fn tenths(value: f32) -> f64 {
    (f64::from(value) * 10.0).round() / 10.0
}
