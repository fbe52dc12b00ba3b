//! What staff cannot learn about a few couriers, from any view or from two.

use std::collections::BTreeSet;

use doorstep_server::now;
use doorstep_tests::{Order, summary};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::union::{Browser, ORDER, Union, evening};

const TABLES: [&str; 4] = ["weeks", "hours", "restaurants", "deliveries"];

/// The query of each view that the page's menus offer.
fn every_view(staff: &Browser) -> Vec<String> {
    let page = staff.page("");
    let menus = page.split("<select name=\"").skip(1).map(|menu| menu.split_once("</select>").unwrap().0);
    menus.fold(vec![String::new()], |queries, menu| {
        let (name, options) = menu.split_once('"').unwrap();
        let values: Vec<_> =
            options.split("value=\"").skip(1).map(|rest| rest.split_once('"').unwrap().0).collect();
        queries
            .iter()
            .flat_map(|query| values.iter().map(move |value| format!("{query}&{name}={value}")))
            .collect()
    })
}

fn everything(staff: &Browser) -> String {
    let view =
        |query: &String| format!("{} {:?}", staff.page(query), TABLES.map(|name| staff.table(name, query)));
    every_view(staff).iter().map(view).collect()
}

#[test]
fn four_couriers_show_nowhere_however_much_they_work_and_nor_does_the_present_week() {
    let union = Union::new();
    let (crowd, staff) = (union.crowd(5), union.staff());
    let empty = everything(&staff);
    for member in &crowd[..4] {
        for day in 0..7 {
            union.upload(member, &summary(evening(0, day), &[ORDER; 6]));
        }
    }
    union.upload(
        &crowd[4],
        &summary(evening(0, 0), &[Order { wait_s: 10.0, ride_s: 20.0, idle_s: 0.0, ..ORDER }]),
    );
    for member in &crowd {
        union.upload(member, &summary(now().plus_s(-3600.0), &[ORDER]));
    }
    assert_eq!(everything(&staff), empty);
}

#[test]
fn lone_courier_in_a_city_or_on_a_platform_changes_no_view_and_cannot_be_asked_for() {
    let union = Union::new();
    for member in union.crowd(5) {
        union.upload(&member, &summary(evening(0, 0), &[ORDER; 3]));
    }
    let (staff, loner) = (union.staff(), union.enrol());
    let before = everything(&staff);
    assert!(before.contains("node/1"));
    for (day, key, value) in [(0, "city", "Oulu".into()), (1, "platforms", serde_json::json!(["Tiffin"]))] {
        let mut shift = summary(evening(0, day), &[ORDER; 3]);
        shift[key] = value;
        union.upload(&loner, &shift);
    }
    assert_eq!(everything(&staff), before);
    let answer = |query: &str| staff.send("GET", &format!("/?{query}"));
    assert_eq!((answer("city=Oulu").status, answer("city=Oulu").body), (404, answer("city=Atlantis").body));
    assert_eq!(
        [answer("period=2026-03-30").status, answer(&format!("courier={}", loner.pseudonym)).status],
        [404, 400]
    );
}

#[test]
fn one_couriers_own_hour_restaurant_and_long_delivery_are_not_shown() {
    let union = Union::new();
    let crowd = union.crowd(5);
    for member in &crowd {
        union.upload(member, &summary(evening(0, 0), &[ORDER; 2]));
    }
    union.upload(&crowd[0], &summary(evening(0, 4), &[Order { restaurant: 9, ride_s: 2400.0, ..ORDER }; 12]));
    let staff = union.staff();
    assert_eq!(["hours", "restaurants", "deliveries"].map(|name| staff.table(name, "").len()), [1, 1, 1]);
    assert!(!staff.page("").contains("node/9"));
}

/// Courier `n` waits 2ⁿ times 36 s between orders in a week, so the binary digits of any week's
/// hundredths of an hour say exactly whose shifts are in that figure.
#[test]
fn no_view_and_no_difference_of_two_views_comes_down_to_fewer_than_five_couriers() {
    const COURIERS: usize = 13;
    let (union, mut rng) = (Union::new(), ChaCha8Rng::seed_from_u64(1));
    let (crowd, staff) = (union.crowd(COURIERS), union.staff());
    for week in 0..24 {
        for (number, member) in crowd.iter().enumerate() {
            let mut shift =
                summary(evening(week, 0), &[Order { idle_s: 36.0 * f64::from(1 << number), ..ORDER }]);
            shift["city"] = ["Helsinki", "Turku"][usize::from(rng.random_bool(0.3))].into();
            shift["platforms"] = [["Pedal", "Tiffin"][usize::from(rng.random_bool(0.3))]].into();
            if rng.random_bool(0.93) {
                union.upload(member, &shift);
            }
        }
    }

    let mut figures = BTreeSet::new();
    for query in every_view(&staff) {
        let rows = staff.table("weeks", &query).into_iter();
        figures.extend(rows.map(|row| (row[0].clone(), row[4].replace('.', "").parse::<u32>().unwrap())));
    }
    let mut differences = 0;
    for (week, one) in &figures {
        assert!(one.count_ones() >= 5, "{week}: {one:b}");
        for (_, other) in figures.iter().filter(|(same, other)| same == week && other != one) {
            let left = one & !other;
            assert!(left == 0 || left.count_ones() >= 5, "{week}: {one:b} less {other:b}");
            differences += 1;
        }
    }
    assert!(differences >= 20, "only {differences} pairs of views differed");
}
