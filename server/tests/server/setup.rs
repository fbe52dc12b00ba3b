//! What staff fill in, and the pages that follow from it.

use doorstep_tests::summary;

use crate::union::{ORDER, Union, evening, send};

#[test]
fn terms_and_invitation_name_the_union_and_the_app_as_text() {
    let union = Union::new();
    let (staff, before) = (union.staff(), union.joining("invite", &union.link(1)));
    let terms = [
        ("step", "terms"),
        ("name", "ACV <i>Puls</i>"),
        ("contact", "dpo@acv.example"),
        ("terms", "Eigen\r\nwoorden."),
    ];
    assert_eq!(staff.submit(&terms).status, 303);
    assert_eq!(
        staff.submit(&[("step", "app"), ("app", "Rider"), ("app_link", "apps.example/rider")]).status,
        303
    );

    let text = union.ask("GET", "/v1/terms", "", "").json()["text"].take();
    for phrase in [
        "ACV <i>Puls</i> is the controller",
        "dpo@acv.example",
        "Eigen\nwoorden.",
        "36,500 days",
        "next batch",
        "stay as they are, also after you erase your data",
    ] {
        assert!(text.as_str().unwrap().contains(phrase), "{phrase}");
    }
    union.try_to_join(&before).refuses(409, "present terms");
    let page = send("GET", &union.link(1), &[], &[]);
    for phrase in ["ACV &lt;i&gt;Puls", "invites you", "Rider", "href=\"https://apps.example/rider\""] {
        assert!(page.text().contains(phrase) && !page.text().contains("<i>"), "{phrase}");
    }
}

#[test]
fn form_that_makes_no_sense_is_shown_again_as_it_was_typed_and_changes_nothing() {
    let union = Union::new();
    let (staff, before) = (union.staff(), union.wait(union.database.profile()));
    for (step, field, typed, cause) in [
        ("address", "url", "http://union.example", "must start with https"),
        ("app", "app_link", "javascript://x%0Aalert(1)", "starts with https"),
        ("terms", "name", "Only a name", "name and a contact"),
        ("invitation", "uses", "many", "whole numbers"),
        ("exclusions", "courier", "c-123", "No courier has that pseudonym"),
    ] {
        let page = staff.submit(&[("step", step), (field, typed)]);
        page.refuses(422, cause);
        assert!(page.text().contains(&format!("value=\"{typed}\"")));
    }
    let forged =
        send("POST", &format!("{}/setup", union.url), &[("Cookie", &staff.cookie)], b"step=app&app=Forged");
    forged.refuses(403, "nothing has changed");
    assert_eq!(union.wait(union.database.profile()), before);
}

#[test]
fn link_that_is_used_up_or_made_up_says_so() {
    let union = Union::new();
    let link = union.link(1);
    union.join_with(union.joining("invite", &link));
    send("GET", &link, &[], &[]).refuses(410, "used up");
    send("GET", &link[..link.len() - 1], &[], &[]).refuses(404, "not valid");
}

#[test]
fn empty_overview_has_the_steps_and_says_that_shifts_arrive_but_not_how_many() {
    let union = Union::new();
    let (crowd, staff) = (union.crowd(4), union.staff());
    assert!(staff.page("").contains("No shift has arrived") && staff.page("").contains("Make an invitation"));
    let pages = crowd.iter().map(|member| {
        union.upload(member, &summary(evening(0, 0), &[ORDER]));
        staff.page("")
    });
    let pages: Vec<_> = pages.collect();
    assert!(pages[0].contains("from fewer than five couriers") && pages.iter().all(|page| *page == pages[0]));
}

#[test]
fn login_leads_back_to_the_link_but_never_elsewhere_and_no_page_answers_in_json() {
    let union = Union::new();
    let password = union.wait(union.database.add_staff("chair"));
    let asked = send("GET", &format!("{}/export/weeks.csv?city=A+B&x=1", union.url), &[], &[]);
    let next = asked.headers["location"].to_str().unwrap().strip_prefix("./../login?next=").unwrap();
    let after =
        |next: &str| union.log_in("chair", &format!("{password}&next={next}")).headers["location"].clone();
    assert_eq!(after(next), "./export/weeks.csv?city=A+B&x=1");
    for elsewhere in
        ["https://evil.example", "/evil.example", "../x", "?a%0d%0aSet-Cookie:x", "export/../../x.csv"]
    {
        assert_eq!(after(elsewhere), "./");
    }
    let staff = union.staff();
    for (method, path) in [
        ("GET", "/nothing"),
        ("GET", "/export/x.csv"),
        ("GET", "/logout"),
        ("GET", "/export/weeks.csv?city=x"),
    ] {
        let page = staff.send(method, path);
        assert!(page.status >= 400 && page.text().starts_with("<!DOCTYPE html>"), "{path}: {}", page.text());
        assert_eq!(page.headers["content-type"], "text/html; charset=utf-8");
    }
}

#[test]
fn terms_come_in_every_language_under_one_consent_and_an_export_keeps_them_all() {
    let union = Union::new();
    let terms = |language| {
        send("GET", &format!("{}/v1/terms", union.url), &[("Accept-Language", language)], &[]).json()
    };
    let (usual, member) = (terms("nl"), union.enrol());
    assert_eq!(usual, terms("fr"));
    assert!(usual["translations"][0]["text"].as_str().unwrap().contains("binnen 36.500 dagen"));

    let staff = union.staff();
    let reword = |french| {
        staff.submit(&[
            ("step", "terms"),
            ("name", "ACV"),
            ("contact", "a"),
            ("terms_nl", "Eigen."),
            ("terms_fr", french),
        ])
    };
    reword("");
    let untranslated = terms("en");
    assert_eq!(untranslated.to_string().matches("Eigen.").count(), 3);
    reword("Propre.");
    let translated = terms("en");
    let versions = |terms: &serde_json::Value| {
        ["/id", "/translations/0/version", "/translations/1/version"].map(|key| terms.pointer(key).cloned())
    };
    let (old, new) = (versions(&untranslated), versions(&translated));
    assert_eq!([0, 1, 2].map(|at| old[at] == new[at]), [false, true, false]);
    let french = |terms: &serde_json::Value| {
        let translations = terms["translations"].as_array().unwrap();
        translations.iter().find(|it| it["language"] == "fr").unwrap()["text"].clone()
    };
    assert_eq!(french(&union.export(&member)["consent"]), french(&usual));
}

#[test]
fn refusal_has_a_code_and_stays_english_for_a_phone_and_a_page_follows_the_browser() {
    let union = Union::new();
    let ask = |path| send("GET", &format!("{}{path}", union.url), &[("Accept-Language", "fr-BE")], &[]);
    let refusal: serde_json::Value = serde_json::from_slice(&ask("/v1/me").body).unwrap();
    assert!(
        refusal["code"] == "unknown_token" && refusal["error"].as_str().unwrap().starts_with("this phone's")
    );
    ask("/nowhere").refuses(404, "Il n’y a rien à cette adresse.");
}
