//! Time, pay and change, from the platforms' records.

use doorstep_analytics::dossier::{Career, Dimension, Dossier, Earnings, Filter, Measure, PayTerms, Stage};
use doorstep_analytics::{Category, Online, Order, Payment, Record};
use doorstep_core::{Span, Time};
use jiff::civil::date;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rust_decimal::Decimal;

/// So many minutes after midnight on Monday 1 June 2026.
fn at(minutes: f64) -> Time {
    Time::from_unix_s(1_780_272_000.0 + 60.0 * minutes)
}

fn amount(digits: &str) -> Decimal {
    digits.parse().unwrap()
}

/// From the minutes at which it was accepted, reached, picked up and delivered.
fn order(minutes: [f64; 4], pay: Option<(&str, &str)>) -> Order {
    let [accepted, arrived, picked_up, delivered] = minutes.map(|it| Some(at(it)));
    let (pay, currency) = pay.map(|(pay, currency)| (amount(pay), currency.into())).unzip();
    Order { is_completed: true, accepted, arrived, picked_up, delivered, pay, currency, ..Order::default() }
}

fn dossier(records: impl IntoIterator<Item = Record>) -> Dossier {
    let career = |(number, record)| {
        (format!("courier {number}"), Career { records: vec![record], shifts: Vec::new() })
    };
    Dossier { careers: records.into_iter().enumerate().map(career).collect() }
}

fn of_orders(orders: Vec<Order>) -> Record {
    Record { orders, ..Record::default() }
}

#[test]
fn stacked_orders_count_their_time_their_wait_and_their_distance_once() {
    let stacked =
        [[600.0, 605.0, 615.0, 630.0]; 2].map(|it| Order { distance_km: Some(4.0), ..order(it, None) });
    let online = vec![Online { span: Span::new(at(590.0), at(650.0)), has_order: false, utc_offset_s: 0 }];
    let sums = dossier([Record { online, ..of_orders(stacked.into()) }]).total(&Filter::default());
    assert_eq!(Stage::ALL.map(|stage| sums.stages[stage] as u32), [1800, 300, 600, 900, 0]);
    assert_eq!((sums.orders, sums.waits_s, sums.recorded_km, sums.online_s), (2, vec![600.0], 4.0, 3600.0));
}

#[test]
fn shortfall_is_exact_and_one_couriers_good_pay_does_not_cover_anothers() {
    let worked = |fare: &str| {
        let booked = Some(date(2026, 6, 1).at(10, 1, 0, 0));
        let line = |category, digits| Payment {
            at: booked,
            category,
            amount: amount(digits),
            currency: Some("EUR".into()),
        };
        Record {
            orders: vec![Order { distance_km: Some(5.0), ..order([600.0, 605.0, 615.0, 630.0], None) }],
            payments: vec![
                line(Category::Fare, fare),
                line(Category::Fare, "0.2"),
                line(Category::Tip, "9"),
                line(Category::Tax, "9"),
            ],
            online: vec![Online { span: Span::new(at(600.0), at(660.0)), has_order: false, utc_offset_s: 0 }],
            ..Record::default()
        }
    };
    let terms = PayTerms {
        wage: Some(amount("15")),
        cost_per_km: Some(amount("0.1")),
        unpaid: [Stage::AtRestaurant].into(),
        currency: None,
    };
    let both = dossier([worked("0.1"), worked("40")]);
    let earnings = Earnings::of(&both.paid_days(&Filter::default(), &terms)).pop_first().unwrap().1;
    let (on_duty, on_order) = (earnings.on_duty.unwrap(), earnings.on_order.unwrap());
    assert_eq!((on_duty.fares, on_duty.hourly_after_costs()), (amount("40.5"), Some(amount("19.75"))));
    assert_eq!((on_duty.shortfall, on_order.shortfall), (Some(amount("15.2")), Some(amount("7.7"))));
    assert_eq!(earnings.unpaid_at_wage, Some(amount("5")));
}

#[test]
fn currencies_stay_apart_and_hours_without_known_pay_lower_no_rate() {
    let day = |number: f64, pay| order([0.0, 10.0, 20.0, 60.0].map(|minutes| minutes + 1440.0 * number), pay);
    let mixed = dossier([of_orders(vec![
        day(0.0, Some(("10", "EUR"))),
        day(1.0, None),
        day(2.0, Some(("30", "CHF"))),
    ])]);
    assert_eq!(mixed.total(&Filter::default()).sole_money(), None);
    let terms = PayTerms { wage: Some(amount("15")), currency: Some("EUR".into()), ..PayTerms::default() };
    let rates = Earnings::of(&mixed.paid_days(&Filter::default(), &terms))
        .into_values()
        .map(|it| (it.on_duty, it.on_order.unwrap()));
    let rates: Vec<_> = rates.map(|(on_duty, it)| (on_duty, it.hourly(), it.shortfall)).collect();
    assert_eq!(rates, [(None, Some(amount("30")), None), (None, Some(amount("10")), Some(amount("5")))]);
}

#[test]
fn every_breakdown_adds_up_to_the_total_and_a_filter_gives_its_row() {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let mut one = |_| {
        let start = dice.random_range(0.0..60_000.0);
        Order {
            restaurant: Some(format!("{}", start as u32 % 5)),
            ..order([0.0, 9.0, 20.0, 70.0].map(|it| start + it), None)
        }
    };
    let all =
        dossier([of_orders((0..300).map(&mut one).collect()), of_orders((0..200).map(&mut one).collect())]);
    let total = all.total(&Filter::default());
    for by in Dimension::ALL {
        let rows = all.breakdown(&Filter::default(), by);
        assert_eq!(rows.values().map(|it| it.orders).sum::<usize>(), 500, "{by:?}");
        assert!(
            (rows.values().map(|it| it.stages.total_s()).sum::<f64>() - total.stages.total_s()).abs() < 1e-3,
            "{by:?}"
        );
    }
    let hours: Vec<_> = all.breakdown(&Filter::default(), Dimension::Hour).into_values().collect();
    let night = all.total(&Filter { from_hour: Some(23), to_hour: Some(0), ..Filter::default() });
    assert_eq!(night.orders, hours[23].orders + hours[0].orders);
}

/// How often a change in the wait is claimed. Couriers differ, days differ for all alike, and those who wait most
/// work more afterwards.
fn claims(couriers: usize, longer_by_minutes: f64) -> f64 {
    const TRIALS: usize = 400;
    let mut dice = ChaCha8Rng::seed_from_u64(couriers as u64);
    let is_claimed = |_: &usize| {
        let weather: Vec<f64> = (0..24).map(|_| dice.random_range(0.0..2.0)).collect();
        let record = |_| {
            let (own, mut orders) = (dice.random_range(1.0..6.0), Vec::new());
            for (day, rain) in weather.iter().enumerate() {
                let (is_after, start) = (day >= 12, 1440.0 * day as f64 + 600.0);
                for number in 0..dice.random_range(1..4) + u8::from(is_after && own > 4.0) {
                    let wait = own + rain - 3.0 * dice.random_range(0.01..1.0_f64).ln()
                        + f64::from(is_after) * longer_by_minutes;
                    orders.push(order(
                        [0.0, 0.0, wait, 50.0].map(|it| start + 60.0 * f64::from(number) + it),
                        None,
                    ));
                }
            }
            of_orders(orders)
        };
        let changes = dossier((0..couriers).map(record).collect::<Vec<_>>())
            .changes(&Filter::default(), date(2026, 6, 13));
        changes.iter().find(|(measure, _)| *measure == Measure::Wait).unwrap().1.is_clear()
    };
    (0..TRIALS).filter(is_claimed).count() as f64 / TRIALS as f64
}

#[test]
fn change_is_claimed_in_about_one_trial_in_twenty_where_there_is_none_and_found_where_there_is() {
    let rates = [1, 6, 20].map(|couriers| claims(couriers, 0.0));
    assert!(rates.iter().all(|rate| (0.02..=0.075).contains(rate)), "{rates:?}");
    assert!(claims(6, 2.0) > 0.8);
}
