//! Fetching an edition again, and the models that it names.

use std::io::Read;

use doorstep_server::{Database, LedgerChoice, Settings, now};
use doorstep_tests::{fresh_database, summary};
use serde_json::Value;

use crate::secrecy::TABLES;
use crate::union::{Browser, Member, ORDER, Union, evening};

const DAY_S: f64 = 86_400.0;

fn labelled_by(model: &str, weeks_earlier: i32) -> Value {
    let mut shift = summary(evening(weeks_earlier, 0), &[ORDER; 2]);
    shift["model"] = model.into();
    shift
}

/// Five new couriers work in one week, and staff look at the edition that this makes.
fn publish(union: &Union, model: &str, weeks_earlier: i32) -> Vec<Member> {
    let crowd = union.crowd(5);
    for member in &crowd {
        union.upload(member, &labelled_by(model, weeks_earlier));
    }
    union.staff().page("");
    crowd
}

fn downloads(staff: &Browser, query: &str) -> String {
    format!("{:?}", TABLES.map(|name| staff.export(name, query)))
}

fn status(union: &Union, edition: u32) -> u16 {
    union.staff().send("GET", &format!("/?edition={edition}")).status
}

fn keep(union: &Union, keep_days: u32) {
    union.wait(union.database.configure(&Settings { url: union.url.clone(), keep_days, simulated: false }));
}

fn archive(union: &Union) -> Vec<Vec<u8>> {
    let pool = union.wait(sqlx::AnyPool::connect(&format!("sqlite:{}", union.back_up())));
    union.wait(sqlx::query_scalar("SELECT content FROM archive ORDER BY number").fetch_all(&pool))
}

#[test]
fn edition_gives_the_same_figures_after_new_shifts_and_erasures_and_on_another_instance() {
    let union = Union::new();
    let (crowd, staff) = (publish(&union, "old", 1), union.staff());
    let views = ["", "city=Helsinki&period=2026-Q1"];
    let first = views.map(|view| downloads(&staff, view));
    assert_eq!(staff.column("totals", "", "edition"), ["1"]);

    for member in &crowd {
        union.ask("DELETE", "/v1/me", &member.token, "").json();
    }
    publish(&union, "new", 0);
    let staff = union.staff();
    assert_eq!(staff.column("weeks", "", "week"), ["2026-03-30"]);
    assert_eq!(staff.column("weeks", "", "edition"), ["2"]);
    assert_eq!(downloads(&staff, "edition=2"), downloads(&staff, "edition="));
    let other = Union::at(&union.location, union.folder.clone());
    let staff = other.staff();
    assert_eq!(views.map(|view| downloads(&staff, &format!("{view}&edition=1"))), first);
    // Each edition offers its own periods.
    assert_eq!(staff.send("GET", "/?edition=1&period=2026-Q2").status, 404);
}

#[test]
fn page_of_an_earlier_edition_says_so_and_its_menu_links_and_buttons_keep_it() {
    let union = Union::new();
    publish(&union, "old", 1);
    publish(&union, "new", 0);
    let staff = union.staff();
    let (earlier, latest) = (staff.page("edition=1"), staff.page(""));
    for phrase in
        ["not the latest edition", "value=\"1\" selected", "?edition=1&amp;language=nl", "<bdi>old</bdi>"]
    {
        assert!(earlier.contains(phrase) && !latest.contains(phrase), "{phrase}");
    }
    assert!(latest.contains("<option value=\"1\">Edition 1 of"));
    let buttons = |page: &str, number| page.matches(&format!("name=\"edition\" value=\"{number}\"")).count();
    // The one more is that which ranks the restaurants otherwise.
    assert_eq!([buttons(&earlier, 1), buttons(&latest, 2)], [TABLES.len() + 1, TABLES.len()]);
    let download = staff.send("GET", "/export/weeks.csv?edition=1");
    assert!(download.headers["content-disposition"].to_str().unwrap().ends_with("-edition-1.csv"));
    assert!(download.text().lines().next().unwrap().ends_with(",left_out_percent_at_most,edition,models"));
}

#[test]
fn unknown_edition_is_not_found() {
    let union = Union::new();
    assert_eq!([status(&union, 0), status(&union, 1)], [404; 2]);
    publish(&union, "old", 0);
    let staff = union.staff();
    for number in ["0", "2", "-1", "1.0", "first", "99999999999999999999"] {
        for path in ["/", "/export/weeks.csv"] {
            staff
                .send("GET", &format!("{path}?edition={number}"))
                .refuses(404, "no edition with that number");
        }
    }
}

#[test]
fn model_is_named_from_five_couriers_on_and_only_with_a_new_edition() {
    let union = Union::new();
    let (crowd, staff) = (publish(&union, "usual", 0), union.staff());
    let before = staff.page("");
    assert!(before.contains("the model <bdi>usual</bdi>") && !before.contains("other models"));
    for week in 1..4 {
        for member in &crowd[..4] {
            // On a day of their own, the shifts of four couriers change no figure.
            let mut shift = summary(evening(week, 3), &[ORDER]);
            shift["model"] = "Telltale".into();
            union.upload(member, &shift);
        }
    }
    assert_eq!(staff.page(""), before);
    assert_eq!(Union::at(&union.location, union.folder.clone()).staff().page(""), before);
    assert_eq!(archive(&union).len(), 1);

    publish(&union, "another", 0);
    let staff = union.staff();
    assert_eq!(staff.column("totals", "", "models"), ["another usual others"]);
    assert_eq!(staff.column("totals", "edition=1", "models"), ["usual"]);
    assert!(staff.page("").contains("other models") && !staff.page("").contains("Telltale"));
}

#[test]
fn shifts_that_are_in_no_figure_name_no_model() {
    let union = Union::new();
    for member in union.crowd(5) {
        let (mut mock, mut open) = (labelled_by("mock", 0), summary(now().plus_s(-3600.0), &[ORDER]));
        (mock["mock"], open["model"]) = (true.into(), "open".into());
        union.upload(&member, &mock);
        union.upload(&member, &open);
    }
    let tester = union.enrol();
    union.upload(&tester, &labelled_by("test", 0));
    union.staff().submit(&[("step", "exclusions"), ("courier", &tester.pseudonym)]);
    publish(&union, "usual", 0);
    assert_eq!(union.staff().column("totals", "", "models"), ["usual"]);
}

#[test]
fn models_id_stays_text_on_the_page_and_in_a_spreadsheet() {
    let union = Union::new();
    publish(&union, "=1,<script>", 0);
    let staff = union.staff();
    assert!(staff.page("").contains("=1,&lt;script&gt;"));
    assert_eq!(staff.column("totals", "", "models"), ["'=1,<script>"]);
}

#[test]
fn archive_is_the_same_whoever_worked_the_shifts_and_whatever_their_rare_models() {
    let archived = ["Telltale", "Giveaway"].map(|rare| {
        let union = Union::new();
        // An edition has the time of its publication, which stands still while the clock is in doubt.
        union.wait(union.database.trust_clock(evening(-2, 0)));
        let mut shift = labelled_by(rare, 0);
        shift["city"] = rare.into();
        union.upload(&union.enrol(), &shift);
        publish(&union, "usual", 0);
        let mut bytes = Vec::new();
        flate2::read::ZlibDecoder::new(&archive(&union)[0][..]).read_to_end(&mut bytes).unwrap();
        bytes
    });
    assert!(archived[0] == archived[1] && String::from_utf8_lossy(&archived[0]).contains("usual"));
}

#[test]
fn edition_is_deleted_after_the_shortest_period_that_was_agreed_or_set() {
    for [agreed, at_publication, afterwards] in [[36_000, 36_500, 36_500], [36_500, 36_500, 36_000]] {
        let union = Union::new();
        keep(&union, agreed);
        union.enrol();
        keep(&union, at_publication);
        publish(&union, "old", 1);
        publish(&union, "new", 0);
        keep(&union, afterwards);
        let after = |days: f64| {
            union.wait(union.database.expire(now().plus_s(days * DAY_S)));
            (archive(&union).len(), status(&union, 1))
        };
        assert_eq!(after(35_000.0), (2, 200));
        union.wait(union.database.expire(now().plus_s(35_999.9 * DAY_S)));
        assert_eq!(archive(&union).len(), 2);
        assert_eq!(after(36_000.1), (0, 404));
    }
}

#[test]
fn restore_brings_the_editions_and_their_numbers_are_not_used_again() {
    let union = Union::new();
    publish(&union, "first", 2);
    let old_backup = union.back_up();
    publish(&union, "second", 1);
    let (new_backup, location) = (union.back_up(), fresh_database(union.folder.path(), "restored.db"));
    let both = |union: &Union| ["edition=1", "edition=2"].map(|query| downloads(&union.staff(), query));
    let before = both(&union);
    for backup in [old_backup, new_backup] {
        let backup = union.wait(Database::open_unchanged(&backup));
        union.wait(backup.restore_into(&location, &LedgerChoice::Usual));
    }
    let restored = Union::at(&location, union.folder.clone());
    assert_eq!(both(&restored), before);
    assert_eq!(restored.staff().column("totals", "", "edition"), ["3"]);
}

#[test]
fn restore_does_not_bring_back_an_edition_that_has_expired() {
    let union = Union::new();
    union.wait(union.database.trust_clock(evening(-2, 0)));
    publish(&union, "old", 0);
    let backup = union.wait(Database::open_unchanged(&union.back_up()));
    union.wait(union.database.trust_clock(now()));
    keep(&union, 30);
    union.wait(union.database.expire(now()));
    union.wait(backup.restore_into(&union.location, &LedgerChoice::Usual));
    assert_eq!(archive(&union).len(), 0);
}
