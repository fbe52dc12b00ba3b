//! What staff cannot learn about a few couriers, from any view or from two.

use doorstep_server::now;
use doorstep_tests::{Order, summary};

use crate::union::{Browser, ORDER, Union, evening};

pub const TABLES: [&str; 5] = ["totals", "weeks", "hours", "restaurants", "deliveries"];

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
        |query: &String| format!("{} {:?}", staff.page(query), TABLES.map(|name| staff.export(name, query)));
    every_view(staff).iter().map(view).collect()
}

#[test]
fn four_couriers_show_nowhere_however_much_they_work_and_nor_does_the_present_week() {
    let union = Union::new();
    let (crowd, staff) = (union.crowd(5), union.staff());
    // That shifts arrive is said, and whether five couriers have sent any. Nothing else is.
    for member in &crowd {
        union.upload(member, &summary(now().plus_s(-3600.0), &[ORDER]));
    }
    let empty = everything(&staff);
    assert!(empty.contains("nothing to show"));
    for member in &crowd[..4] {
        for day in 0..7 {
            union.upload(member, &summary(evening(0, day), &[ORDER; 6]));
        }
    }
    union.upload(
        &crowd[4],
        &summary(evening(0, 0), &[Order { restaurant: 2, wait_s: 10.0, ride_s: 20.0, idle_s: 0.0 }]),
    );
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
    assert_eq!(answer("period=2026-03-30").status, 404);
    assert_eq!(answer(&format!("courier={}&utm_source=mail", loner.pseudonym)).body, answer("").body);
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

#[test]
fn one_more_courier_changes_nothing_that_staff_can_save_also_on_another_instance() {
    let union = Union::new();
    for member in union.crowd(6) {
        union.upload(&member, &summary(evening(0, 0), &[ORDER; 3]));
    }
    let before = everything(&union.staff());
    union.upload(&union.enrol(), &summary(evening(0, 0), &[ORDER; 3]));
    assert_eq!(everything(&Union::at(&union.location, union.folder.clone()).staff()), before);
    for member in union.crowd(4) {
        union.upload(&member, &summary(evening(0, 0), &[ORDER; 3]));
    }
    assert_eq!(union.staff().column("weeks", "", "shifts"), ["11"]);
}
