//! The simulated fleet of `doorstep serve --demo`.
//!
//! A pool of shifts is simulated and analysed as on a phone. Each courier then works shifts from the
//! pool on days and at hours of their own, and uploads them as a phone would.

use anyhow::Result;
use doorstep_core::map::{Map, OsmId};
use doorstep_core::{Correction, Given, Label, Naming, Span, Time, analyze};
use doorstep_learn::evaluate::true_label;
use doorstep_protocol::{self as protocol, JOIN_PATH, Joining, Summary, Upload};
use doorstep_server::{Checked, Database, Invitation, now};
use doorstep_simulate::City;
use doorstep_store::{Details, ShiftReport, ShiftState};
use jiff::ToSpan;
use jiff::tz::TimeZone;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use crate::outputs;

const POOL: u64 = 48;
const COURIERS: u32 = 64;
const DAYS: i64 = 150;
const ZONE: &str = "Europe/Helsinki";
const CITIES: [&str; 2] = ["Northtown", "Southport"];
/// The last has too few couriers to be shown, as some platform always has.
const PLATFORMS: [(&str, u32); 3] = [("Pedal", 38), ("Quickbite", 60), ("Tiffin", COURIERS)];
const START_HOURS: [i8; 8] = [10, 11, 11, 15, 16, 17, 17, 18];
/// One in so many of the map's food places is kept, so that each is visited often.
const THINNING: usize = 9;

pub async fn fill(database: &Database) -> Result<()> {
    let map = made_up_map()?;
    let pool = tokio::task::block_in_place(|| pool(&map))?;
    database.publish(map.to_bytes()).await?;
    let link = database.invite(Invitation { uses: COURIERS, days: 1 }, now()).await?;
    let invite = link.rsplit(JOIN_PATH).next().map(str::to_owned);
    let consent = database.terms().await?.id;

    let (mut rng, today) =
        (ChaCha8Rng::seed_from_u64(1), TimeZone::get(ZONE)?.to_datetime(now().into()).date());
    for number in 0..COURIERS {
        let joining = Joining {
            invite: invite.clone(),
            recovery_code: None,
            consent: consent.clone(),
            nonce: protocol::secret()?,
            replaces: None,
        };
        let courier = database.courier(&database.join(&joining, now()).await?.token).await?;
        let platform = PLATFORMS.iter().find(|&&(_, below)| number < below).map_or("", |(name, _)| name);
        let (habits, keenness): (Vec<_>, f64) =
            (pool.sample(&mut rng, 6).collect(), rng.random_range(0.15..0.5));
        let mut uploads = Vec::new();
        for days_ago in 1..rng.random_range(DAYS / 2..DAYS) {
            let (Some(summary), Some(&hour)) = (habits.choose(&mut rng), START_HOURS.choose(&mut rng)) else {
                continue;
            };
            if rng.random_bool(keenness) {
                let start = today
                    .saturating_sub(days_ago.days())
                    .at(hour, rng.random_range(0..60), 0, 0)
                    .in_tz(ZONE)?;
                let mut summary =
                    moved(summary, Time::from(start.timestamp()).seconds_since(summary.span.start));
                (summary.city, summary.platforms) =
                    (Some(CITIES[usize::from(number % 3 == 0)].into()), vec![platform.into()]);
                let body = serde_json::to_vec(&Upload { version: protocol::VERSION, revision: 1, summary })?;
                uploads.push((
                    courier.clone(),
                    Checked::read(&format!("{:016x}", rng.random::<u64>()), &body, now())?,
                ));
            }
        }
        // A short --keep-days refuses the older ones, as it should.
        database.store(&uploads, now()).await?;
    }
    Ok(())
}

/// Helsinki's streets. No real business is given a simulated wait.
fn made_up_map() -> Result<Map> {
    const FIRST: [&str; 8] = ["Golden", "Little", "Blue", "Hungry", "Corner", "Midnight", "Green", "Old"];
    const SECOND: [&str; 7] = ["Wok", "Oven", "Noodle", "Grill", "Dumpling", "Falafel", "Pantry"];
    let real = Map::from_bytes(doorstep_fixtures::HELSINKI_MAP)?;
    let mut places = real.places().clone();
    places.name = "Simulated".into();
    places.food = places.food.into_iter().step_by(THINNING).collect();
    for (number, food) in places.food.iter_mut().enumerate() {
        food.name = format!("{} {}", FIRST[number % FIRST.len()], SECOND[number % SECOND.len()]);
        // No object in OpenStreetMap has a negative number.
        food.id = OsmId::Node(-1 - number as i64);
    }
    Ok(Map::new(places, &real.streets()?)?)
}

fn pool(map: &Map) -> Result<Vec<Summary>> {
    let (city, model) = (City::new(map)?, doorstep_models::bundled()?);
    let bar = outputs::progress("Simulating", POOL as usize);
    let one = |seed: u64| {
        let shift = city.shift(seed, 2.0 + (seed % 3) as f32);
        let recording = shift.recording();
        // One courier in four corrects the visits that the model got wrong.
        let stops = analyze(&recording, &model, Some(map), &[])?.report.stops;
        let corrections = stops.iter().filter(|_| seed.is_multiple_of(4)).filter_map(|stop| {
            let truth = true_label(stop.span, &shift.labels.stops);
            (truth != stop.label && truth != Label::Other).then_some(Correction::Stop(stop.span, truth))
        });
        // Every other one chooses the restaurant of each pickup.
        let chosen = shift.labels.stops.iter().filter(|_| seed.is_multiple_of(2));
        let names: Vec<_> = chosen
            .filter_map(|stop| Some(Naming { span: stop.span, restaurant: stop.restaurant? }))
            .collect();
        let pickups = names.iter().map(|name| Correction::Stop(name.span, Label::Restaurant));
        let corrections: Vec<_> = corrections.chain(pickups).collect();
        let given = Given { corrections: &corrections, names: &names, ..Given::NOTHING };
        bar.inc(1);
        Ok(ShiftReport {
            details: Details { time_zone: ZONE.into(), ..Details::default() },
            report: analyze(&recording, &model, Some(map), given)?.report,
            state: ShiftState::Finished,
            unconfirmed: None,
            city: None,
            corrections: corrections.len(),
        }
        .summary())
    };
    (0..POOL).into_par_iter().map(one).filter_map(Result::transpose).collect()
}

fn moved(summary: &Summary, by_s: f64) -> Summary {
    let (mut summary, later) = (summary.clone(), |span: &mut Span| {
        *span = Span::new(span.start.plus_s(by_s), span.end.plus_s(by_s));
    });
    later(&mut summary.span);
    summary.stops.iter_mut().for_each(|stop| later(&mut stop.span));
    summary.timeline.iter_mut().for_each(|period| later(&mut period.span));
    for order in &mut summary.deliveries {
        (order.picked_up, order.delivered) = (order.picked_up.plus_s(by_s), order.delivered.plus_s(by_s));
    }
    summary
}
