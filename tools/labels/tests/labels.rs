//! Reading and writing labels files.
#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

use std::path::Path;

use doorstep_core::gait::Gait;
use doorstep_core::{Label, Span, Time};
use doorstep_labels::{Labels, LabelsError, Source, TrueGait, TrueStop};
use serde_json::json;

/// A file with stops between these minutes past 19:00 in Helsinki.
fn file(minutes: &[(u8, u8)]) -> String {
    let time = |minute: u8| format!("2026-06-01T19:{minute:02}:00+03:00");
    let stop =
        |&(start, end): &(u8, u8)| json!({"start": time(start), "end": time(end), "label": "customer"});
    json!({"version": 1, "stops": minutes.iter().map(stop).collect::<Vec<_>>()}).to_string()
}

fn span(from_minute: f64, to_minute: f64) -> Span {
    let start = Time::from_unix_s(1_780_329_600.0);
    Span::new(start.plus_s(60.0 * from_minute), start.plus_s(60.0 * to_minute))
}

#[test]
fn written_labels_read_back_the_same() {
    let labels = Labels {
        courier: Some("Åsa \"B\"".into()),
        simulated: true,
        stops: vec![TrueStop::new(span(0.0, 1.000_05), Label::Restaurant, Source::Rules)],
        gaits: vec![TrueGait { span: span(0.0, 0.5), gait: Gait::OnFoot }],
        ..Labels::default()
    };
    assert_eq!(Labels::from_json(&labels.to_json()).unwrap(), labels);
}

#[test]
fn shift_is_not_checked_unless_its_file_says_so() {
    assert!(!Labels::from_json(r#"{"version": 2, "stops": []}"#).unwrap().checked);
}

#[test]
fn pseudonym_is_one_courier_in_any_case_and_unnamed_real_shifts_are_one_too() {
    let key = |courier: Option<&str>, simulated, shift| {
        Labels { courier: courier.map(Into::into), simulated, ..Labels::default() }.courier_key(shift)
    };
    assert_eq!(key(Some("Åsa "), false, "a"), key(Some("åsa"), false, "b"));
    assert_eq!(key(None, false, "a"), key(Some(" "), false, "b"));
    assert_ne!(key(None, true, "a"), key(None, true, "b"));
}

#[test]
fn stops_may_touch_and_be_in_any_order_and_are_all_that_a_file_needs() {
    let stops =
        [span(1.0, 5.0), span(5.0, 9.0)].map(|span| TrueStop::new(span, Label::Customer, Source::Person));
    let expected = Labels { checked: true, stops: stops.into(), ..Labels::default() };
    assert_eq!(Labels::from_json(&file(&[(5, 9), (1, 5)])).unwrap(), expected);
}

#[test]
fn empty_reversed_or_overlapping_span_is_refused_by_its_start() {
    for minutes in [&[(3, 3)][..], &[(3, 1)], &[(5, 9), (3, 6)], &[(3, 9), (4, 5)], &[(3, 4), (3, 4)]] {
        let error = Labels::from_json(&file(minutes)).unwrap_err();
        assert!(
            matches!(error, LabelsError::BadSpan(_)) && error.to_string().contains("16:03:00"),
            "{error}"
        );
    }
}

#[test]
fn overlapping_gaits_are_refused() {
    let gaits = [span(0.0, 2.0), span(1.0, 3.0)].map(|span| TrueGait { span, gait: Gait::Riding });
    let text = json!({"version": 1, "stops": [], "gaits": gaits}).to_string();
    assert!(matches!(Labels::from_json(&text), Err(LabelsError::BadSpan(_))));
}

#[test]
fn later_version_is_refused_as_such_whatever_it_holds() {
    assert!(matches!(
        Labels::from_json(r#"{"version": 4, "visits": 7}"#),
        Err(LabelsError::UnknownVersion(4))
    ));
}

#[test]
fn file_that_would_need_a_guess_is_refused() {
    let good = file(&[(1, 2)]);
    for (from, to) in
        [("+03:00", ""), ("customer", "client"), ("version", "v"), ("stops", "visits"), ("]", "")]
    {
        assert!(
            matches!(Labels::from_json(&good.replace(from, to)), Err(LabelsError::Malformed(_))),
            "{from}"
        );
    }
}

#[test]
fn labels_lie_beside_the_recording_under_its_whole_name() {
    assert_eq!(Labels::path_for(Path::new("june/monday.gpx")), Path::new("june/monday.gpx.labels.json"));
    assert_eq!(Labels::path_for(Path::new("june/monday/")), Path::new("june/monday.labels.json"));
}

#[test]
fn label_may_be_typed_in_any_case() {
    let clean = file(&[(1, 2)]);
    let typed = Labels::from_json(&clean.replace("customer", " Customer")).unwrap();
    assert_eq!(typed, Labels::from_json(&clean).unwrap());
}

#[test]
fn key_in_another_spelling_is_read_and_one_with_a_slip_is_refused() {
    let file = |key: &str| {
        let span = r#"{"Start": "2026-06-01T16:00:00Z", "END": "2026-06-01T17:00:00Z"}"#;
        Labels::from_json(&format!(
            r#"{{"version": 2, "courier": " \u00a0", "stops": [], "{key}": [{span}]}}"#
        ))
    };
    for key in ["off-duty", "Off Duty", "offDuty"] {
        let labels = file(key).unwrap();
        assert_eq!((labels.off_duty.len(), labels.other_keys.len(), labels.courier), (1, 0, None));
    }
    for key in ["of_duty", "off_dutty", "off_dtuy"] {
        assert!(file(key).unwrap_err().to_string().contains(r#"write "off_duty""#), "{key}");
    }
    assert_eq!(file("breaks").unwrap().unused_lists().collect::<Vec<_>>(), ["breaks"]);
}
