//! Goes through a courier's work, and adds each bit of it to the sums that a question has for it.

use doorstep_core::report::Activity;
use doorstep_core::{Span, Time};
use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};

use super::stages::{self, Claim, Claimant, Piece};
use super::{Career, Stage, Sums, Worked};
use crate::calendar::by_the_clock;
use crate::{Category, Name, Order, Part, Record};

/// A platform books a fare within minutes of its order. With none this near, the order's pay is not known.
const FARE_NEAR_S: i64 = 3 * 3600;

/// What a bit of work can be told apart by.
#[derive(Clone, Copy)]
pub(super) struct Tags<'a> {
    /// On the courier's clock.
    pub at: Option<DateTime>,
    pub platform: Option<&'a str>,
    pub vehicle: Option<&'a str>,
    pub restaurant: Option<&'a str>,
}

/// Calls the change on the sums that the tags belong to, if there are any.
pub(super) type Add<'a> = &'a mut dyn FnMut(Tags, &dyn Fn(&mut Sums));

impl Career {
    pub(super) fn tally(&self, add: Add) {
        for shift in &self.shifts {
            tally_shift(shift, add);
        }
        for record in &self.records {
            tally_record(record, add);
        }
        let periods: Vec<_> = self.records.iter().filter_map(|it| Some((it, period_of(it)?))).collect();
        let comparable = self.shifts.iter().filter(|shift| is_covered(shift, &periods));
        let claims: Vec<_> =
            self.records.iter().flat_map(stages::claims_of).chain(comparable.flat_map(claims_of)).collect();
        for piece in stages::pieces(&claims) {
            tally_piece(&piece, add);
        }
    }
}

fn tally_shift(shift: &Worked, add: Add) {
    let tags = |at, restaurant| Tags {
        at: Some(at),
        platform: shift.platform.as_deref(),
        vehicle: shift.vehicle.as_deref(),
        restaurant,
    };
    let clock = |time: Time| shift.zone.to_datetime(time.into());
    if let Some(first) = shift.timeline.first() {
        add(tags(clock(first.span.start), None), &|sums| sums.phone_km += shift.distance_km);
    }
    for stretch in &shift.timeline {
        let (Some(part), restaurant) = (Part::of(stretch.activity), stretch.restaurant.as_deref()) else {
            continue;
        };
        if part == Part::AtRestaurant {
            add(tags(clock(stretch.span.start), restaurant), &|sums| {
                sums.visits_s.push(stretch.span.seconds());
            });
        }
        for (at, span) in by_the_clock(stretch.span, &shift.zone) {
            add(tags(at, restaurant), &|sums| {
                sums.phone[part] += span.seconds();
                sums.checked_s += if shift.is_checked { span.seconds() } else { 0.0 };
            });
        }
    }
}

fn tally_record(record: &Record, add: Add) {
    let platform = record.platform.as_deref();
    for payment in &record.payments {
        add(Tags { at: payment.at, platform, vehicle: None, restaurant: None }, &|sums| sums.book(payment));
    }
    let fares = record.payments.iter().filter(|payment| payment.category == Category::Fare);
    let mut fares: Vec<_> = fares.filter_map(|payment| payment.at).collect();
    fares.sort_unstable();
    let has_fare = |order: &Order| {
        let is_booked = |ended: DateTime| {
            let apart_s = |booked: &DateTime| booked.duration_since(ended).as_secs();
            let first = fares.partition_point(|booked| apart_s(booked) < -FARE_NEAR_S);
            fares.get(first).is_some_and(|booked| apart_s(booked) <= FARE_NEAR_S)
        };
        order.pay.is_some() || order.ended().is_some_and(is_booked)
    };
    let mut waits = std::collections::HashSet::new();
    for (order, distance_km) in record.orders.iter().zip(stages::own_distances_km(&record.orders)) {
        let (vehicle, restaurant) = (order.vehicle.as_deref(), order.restaurant.as_deref());
        let tags = Tags { at: order.ended(), platform, vehicle, restaurant };
        let is_paid = has_fare(order);
        add(tags, &|sums| {
            order.payments().for_each(|payment| sums.book(&payment));
            sums.recorded_km += distance_km.unwrap_or_default();
            if order.is_completed {
                sums.orders += 1;
                sums.without_acceptance += usize::from(order.accepted.is_none());
                sums.without_arrival += usize::from(order.wait().is_none());
                sums.without_distance += usize::from(distance_km.is_none());
                sums.without_pay += usize::from(!is_paid);
            } else {
                sums.uncompleted += 1;
            }
        });
        // Two orders from one counter are one wait.
        if let Some(wait) = order.wait().filter(|it| order.is_completed && waits.insert(it.start.unix_ms())) {
            let at = Some(order.offset().to_datetime(wait.start.into()));
            add(Tags { at, ..tags }, &|sums| sums.waits_s.push(wait.seconds()));
        }
    }
}

fn tally_piece(&Piece { span, claim, is_online }: &Piece, add: Add) {
    let zone = TimeZone::fixed(Offset::from_seconds(claim.utc_offset_s).unwrap_or(Offset::UTC));
    let Claim { platform, vehicle, restaurant, .. } = *claim;
    for (at, span) in by_the_clock(span, &zone) {
        add(Tags { at: Some(at), platform, vehicle, restaurant }, &|sums| {
            if claim.by == Claimant::Phone {
                sums.unrecorded_s += span.seconds();
            } else {
                sums.stages[claim.stage] += span.seconds();
                sums.online_s += if is_online { span.seconds() } else { 0.0 };
            }
        });
    }
}

fn period_of(record: &Record) -> Option<Span> {
    let spans = record.orders.iter().filter_map(Order::span).chain(record.online.iter().map(|it| it.span));
    spans.reduce(|all, one| Span::new(all.start.min(one.start), all.end.max(one.end)))
}

/// Whether a record should have a shift: it was lined up with one, or lies within one of its own platform.
fn is_covered(shift: &Worked, periods: &[(&Record, Span)]) -> bool {
    let name = |platform: &Option<String>| Name::of(platform.as_deref()?);
    let covers = |(record, period): &(&Record, Span)| {
        let is_within = shift.timeline.first().is_some_and(|it| period.overlap(it.span).is_some());
        is_within && name(&shift.platform).is_some_and(|own| Some(own) == name(&record.platform))
    };
    shift.record_ahead_s.is_some() || periods.iter().any(covers)
}

/// The time that the phone saw on duty, on the record's clock.
fn claims_of(shift: &Worked) -> impl Iterator<Item = Claim<'_>> {
    let seen =
        shift.timeline.iter().filter(|it| !matches!(it.activity, Activity::OffDuty | Activity::Unknown));
    let ahead_s = shift.record_ahead_s.unwrap_or_default();
    seen.map(move |stretch| Claim {
        span: Span::new(stretch.span.start.plus_s(ahead_s), stretch.span.end.plus_s(ahead_s)),
        stage: Stage::WithoutOrder,
        by: Claimant::Phone,
        utc_offset_s: shift.zone.to_offset(stretch.span.start.into()).seconds(),
        platform: shift.platform.as_deref(),
        vehicle: shift.vehicle.as_deref(),
        restaurant: None,
    })
}
