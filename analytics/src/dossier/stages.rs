//! Divides a courier's time by what the platforms' records say of it. Each second is in one stage, however many
//! orders ran at once.

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};

use doorstep_core::{Span, Time};
use serde::{Deserialize, Serialize};

use crate::{Order, Record};

/// What a courier was doing, by the record. Of two at once, the earlier in this list counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// From arriving there to the pickup.
    AtRestaurant,
    /// From the pickup to the hand-over.
    Carrying,
    /// From accepting to arriving, or to the pickup if the arrival is not known.
    ToRestaurant,
    /// On an order that was cancelled or failed.
    Uncompleted,
    /// On duty with no order.
    WithoutOrder,
}

impl Stage {
    /// In the order of a day's work.
    pub const ALL: [Self; 5] =
        [Self::WithoutOrder, Self::ToRestaurant, Self::AtRestaurant, Self::Carrying, Self::Uncompleted];
}

/// The seconds in each [`Stage`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stages([f64; 5]);

impl Stages {
    /// From accepting to delivering, for the completed orders.
    pub fn on_order_s(&self) -> f64 {
        self[Stage::ToRestaurant] + self[Stage::AtRestaurant] + self[Stage::Carrying]
    }

    /// In any stage.
    pub fn total_s(&self) -> f64 {
        self.0.iter().sum()
    }
}

impl Index<Stage> for Stages {
    type Output = f64;

    fn index(&self, stage: Stage) -> &f64 {
        &self.0[stage as usize]
    }
}

impl IndexMut<Stage> for Stages {
    fn index_mut(&mut self, stage: Stage) -> &mut f64 {
        &mut self.0[stage as usize]
    }
}

/// One source's word on a span of time.
#[derive(Clone, Copy)]
pub(super) struct Claim<'a> {
    pub span: Span,
    pub stage: Stage,
    pub by: Claimant,
    pub utc_offset_s: i32,
    pub platform: Option<&'a str>,
    pub vehicle: Option<&'a str>,
    pub restaurant: Option<&'a str>,
}

/// Of two claims to one stage, that of the earlier in this list counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claimant {
    Order,
    App,
    Phone,
}

/// A span in which the same claims hold.
pub(super) struct Piece<'a> {
    pub span: Span,
    /// The one that counts.
    pub claim: &'a Claim<'a>,
    pub is_online: bool,
}

pub(super) fn claims_of(record: &Record) -> impl Iterator<Item = Claim<'_>> {
    let claim = |span, stage, by, utc_offset_s| Claim {
        span,
        stage,
        by,
        utc_offset_s,
        platform: record.platform.as_deref(),
        vehicle: None,
        restaurant: None,
    };
    let of_orders = record.orders.iter().flat_map(move |order| {
        stages_of(order).map(move |(span, stage)| Claim {
            vehicle: order.vehicle.as_deref(),
            restaurant: order.restaurant.as_deref(),
            ..claim(span, stage, Claimant::Order, order.utc_offset_s)
        })
    });
    // Where the app has an order and the list of completed ones has none, it was not completed.
    let of_the_app = record.online.iter().map(move |online| {
        let stage = if online.has_order { Stage::Uncompleted } else { Stage::WithoutOrder };
        claim(online.span, stage, Claimant::App, online.utc_offset_s)
    });
    of_orders.chain(of_the_app)
}

fn stages_of(order: &Order) -> impl Iterator<Item = (Span, Stage)> {
    let between = |start: Option<Time>, end: Option<Time>| Some(Span::new(start?, end?));
    let stages = if order.is_completed {
        let left = order.picked_up.or(order.arrived).or(order.span().map(|span| span.start));
        [
            (between(order.accepted, order.arrived.or(left)), Stage::ToRestaurant),
            (order.wait(), Stage::AtRestaurant),
            (between(left, order.delivered), Stage::Carrying),
        ]
    } else {
        [order.span(), None, None].map(|span| (span, Stage::Uncompleted))
    };
    stages.into_iter().filter_map(|(span, stage)| Some((span?, stage)))
}

/// The pieces that some claims cover, in time order.
pub(super) fn pieces<'a>(claims: &'a [Claim<'a>]) -> impl Iterator<Item = Piece<'a>> {
    let lasting = claims.iter().enumerate().filter(|(_, claim)| claim.span.start < claim.span.end);
    let mut edges: Vec<_> = lasting.flat_map(|(at, it)| [(it.span.start, at), (it.span.end, at)]).collect();
    edges.sort_unstable();
    let (mut holding, mut online) = (BTreeSet::new(), 0);
    (1..edges.len()).filter_map(move |next| {
        let (start, at) = edges[next - 1];
        let (rank, is_of_the_app) = ((claims[at].stage, claims[at].by, at), claims[at].by == Claimant::App);
        if holding.insert(rank) {
            online += i32::from(is_of_the_app);
        } else {
            holding.remove(&rank);
            online -= i32::from(is_of_the_app);
        }
        let (span, &(.., first)) = (Span::new(start, edges[next].0), holding.first()?);
        (span.start < span.end).then_some(Piece { span, claim: &claims[first], is_online: online > 0 })
    })
}

/// Each order's distance, less what it shares with orders that were carried at the same time.
pub(super) fn own_distances_km(orders: &[Order]) -> Vec<Option<f64>> {
    let spans: Vec<_> = orders.iter().map(|order| order.distance_km.and(order.span())).collect();
    let mut edges: Vec<_> = spans.iter().flatten().flat_map(|it| [(it.start, 1), (it.end, -1)]).collect();
    edges.sort_unstable();
    // On this clock, time runs at half speed while there are two orders.
    let (mut clock, mut running) = (Vec::<(Time, f64)>::new(), 0);
    for (time, step) in edges {
        let since =
            |&(then, own_s): &(Time, f64)| own_s + time.seconds_since(then) / f64::from(running.max(1));
        clock.push((time, clock.last().map_or(0.0, since)));
        running += step;
    }
    let at = |time: Time| clock[clock.partition_point(|&(then, _)| then < time)].1;
    let own = |(order, span): (&Order, Option<Span>)| {
        let share = |span: Span| (at(span.end) - at(span.start)) / span.seconds();
        Some(order.distance_km? * span.filter(|span| span.start < span.end).map_or(1.0, share))
    };
    orders.iter().zip(spans).map(own).collect()
}
