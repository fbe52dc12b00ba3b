//! The platform's times: reading them as people write them, and finding their stops.

use doorstep_core::{Label, Span, Time};
use doorstep_labels::PlatformTime;
use doorstep_review::Doubt;
use doorstep_review::platform::{TimesError, clock_offset_h, line_up, read, write};
use doorstep_words::Language;
use jiff::tz::TimeZone;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::evening::Evening;

/// The times as `r18:04 c18:21`, for a shift of six hours in Helsinki.
fn times_from(start: &str, text: &str) -> Result<String, TimesError> {
    let (zone, start) =
        (TimeZone::get("Europe/Helsinki").unwrap(), Time::from(start.parse::<jiff::Timestamp>().unwrap()));
    let kept = read(text, &[], Span::new(start, start.plus_s(6.0 * 3600.0)), &zone)?.kept;
    let word = |time: &PlatformTime| {
        format!("{}{}", &time.label.name()[..1], zone.to_datetime(time.minute.into()).strftime("%H:%M"))
    };
    Ok(kept.iter().map(word).collect::<Vec<_>>().join(" "))
}

fn times(text: &str) -> Result<String, TimesError> {
    times_from("2026-06-01T19:00+03:00", text)
}

#[test]
fn every_way_of_writing_two_orders_gives_the_same_times() {
    for text in [
        "19:04 19:21\n23:55 00:10",
        "19.04-19.21\r23.55 – 0.10\r",
        "19u04;19u21\n\n23h55;24h10\n",
        "7:04 PM, 7:21\u{202f}p.m.\n11:55pm 12:10 AM",
        "1. Pizza 24 19:04 → 19:21 €5.50\n2. Supermarket 23:55 → 00:10 €7.20",
        "Order 8812 picked up 19:04\nDelivered 19:21\nOpgehaald 23:55\nBezorgd 00:10",
        "Sunday 31 May\n19:30 19:45\nMonday 1 June\n19:04 19:21\n23:55 00:10",
        "Market 2\nOrder 3 Mario, flat 2/4 19:04 19:21\nDelivery fee 19.50\nDelivered 00:10, picked up 23:55",
        "Mon 1/6 19:04 19:21\nMon 1/6 23:55 00:10\nSun 31/5 19:30 19:50",
        "ma 01/06\n19:04 19:21\n23:55 00:10\ndi 02/06\n19:30 19:45",
        "lun. 01/06 19 h 04 19 h 21\n23 h 55 0 h 10\nmar. 02/06 19 h 30 19 h 45",
        "Commandes du lundi 1er juin 2026\n19:04u 19:21u\n23:55u 0:10u\nCommandes du mardi 2 juin 2026\n20u 20u15",
        "maandag\n19:04 19:21\n23:55 00:10\ndinsdag\n19:30 19:45",
        "Wanneer;Enlèvement;Livraison\nma 1/6;19:04;19:21\n;23:55;00:10\ndi 2/6;19:30;19:45",
        "Prise en charge;Livrée\nlun. 01/06\n19:04;19:21\n23:55;00:10\nmar. 02/06\n19:30;19:45",
        "Ramassage 19:04\nRemise 19:21\nRetirée 23:55\nLivrée 00:10",
        "Accepted,Arrived at pickup,Picked up,Delivered\n18:58,19:01,19:04,19:21\n23:40,23:50,23:55,00:10",
        "Accepted 18:58\nPicked up 19:04\nDelivered 19:21\nGeaccepteerd 23:40\nOpgehaald 23:55\nBezorgd 00:10",
        "pickup delivery\n19:04:10 19:21:59\n23:55:00 00:10:30",
        "My orders, exported 31/12/2026 09:15\n\nDELIVERED;PICKED UP\n19:21;19:04\n;\n00:10;23:55\nTotal;\n",
        "Date\tPickup time\tDrop-off time\tDelivery fee\n01.06.26\t19.04.00\t19.21.00\t4.50\n\t23.55.00\t0.10.00\t5.10\n02.06.26\t19.30.00\t19.50.00\t4.00",
        "id,pickup address,pickup,delivery\n7,\"Mannerheimintie 5, Helsinki\",6/1/2026 7:04 PM,6/1/2026 7:21 PM\n8,x,6/1/2026 11:55 PM,6/2/2026 12:10 AM\n9,y,6/13/2026 8:00 PM,",
        "day,picked_up,delivered\nMon 1 June,19:04,19:21\n1-Jun-26,23:55,00:10\n\"June 3, 2026\",20:00,20:20",
        "01/06/2026 19:04 19:21\n01/06/2026 23:55 00:10\n03/06/2026 20:00 20:20",
        "pickup,delivery\n2026-06-01T19:04:00,2026-06-01T19:21\n2026-06-01T23:55:20.123,2026-06-02T00:10:00",
        "pickup,delivery\n2026-06-01T19.04.00,2026-06-01T19.21\n2026-06-01T23.55.20,2026-06-02T00.10.00",
        "2026-06-01T19:04:00,Picked up\n2026-06-01T19:21:30,Delivered\nnouto klo23:55:10\ndelivered_00:10",
        "pickup,delivery\n2026-06-01T16:04:00Z,2026-06-01 19:21:00+03:00\n2026-06-01T16:55-04:00,2026-06-02 00:10",
    ] {
        assert_eq!(times(text).as_deref(), Ok("r19:04 c19:21 r23:55 c00:10"), "{text}");
    }
}

#[test]
fn what_would_need_a_guess_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "no time was found"),
        ("19:04 19:21\n19:30", "line 2: it is not clear"),
        ("19:00 19:04 19:21", "line 1: it is not clear"),
        ("Accepted 19:01 Picked up 19:04", "line 1: it is not clear"),
        ("19:04 19:21\nOrder 2: 1927 1935", "line 2: a time or date cannot"),
        ("pickup;delivery\n19.04;19.21\n19.30;19.75", "line 3: a time or date cannot"),
        ("7:04 7:21 pm", "hours apart"),
        ("19:21 19:04", "before its pickup"),
        ("19:04 19:71", "cannot be read"),
        ("1904 1921", "cannot be read"),
        ("title\npickup,delivery\n19:04,19:21\n0.8125,19:50", "line 4: a time or date cannot be read"),
        ("pickup eta,picked up,delivered\n19:00,19:04,19:21", "\"pickup eta\" and \"picked up\""),
        ("date,pickup,delivery\n1/6/2026,19:04,19:21\n6/1/2026,20:04,20:21", "day or the month first"),
        ("7:04 7:21", "19:00 on 1 June 2026 to 01:00"),
        ("19:04 19:21\nOpgehaald om 1930", "line 2: a time or date cannot"),
        ("19:04 19:21\nPizza 19'30 19'45", "line 2: a time or date cannot"),
        ("pickup;delivery\n1904;19:21", "line 2: a time or date cannot"),
        ("Accepted Delivered\n19:00 19:21", "line 2: it is not clear"),
        ("Start;Delivered\n19:00;19:21", "the column \"Start\""),
        ("Van;Tot\n19:00;19:21", "the column \"Van\""),
        ("Vandaag\n19:04 19:21\nGisteren\n20:00 20:10", "line 3: it is not clear which day"),
    ] {
        let error = times(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    assert!(times_from("2026-10-25T00:00+03:00", "03:10 03:30").unwrap_err().to_string().contains("twice"));
}

#[test]
fn hours_alone_midnight_and_one_column_are_read() {
    assert_eq!(times("20u 20 h 17").unwrap(), "r20:00 c20:17");
    assert_eq!(times("Accepted;Delivered\n19:00;19:21").unwrap(), "c19:21");
    assert_eq!(times("ma 1/6\n23:55 00:10\n00:20 00:35").unwrap(), "r23:55 c00:10 r00:20 c00:35");
    assert_eq!(
        times("ma 1/6\n19:04 19:21\n00:20 00:35").unwrap(),
        "r19:04 c19:21",
        "that was the night before"
    );
}

#[test]
fn typed_times_and_a_file_both_count_and_written_times_read_back() {
    let zone = TimeZone::get("Europe/Brussels").unwrap();
    for start in ["2026-06-01T19:00+02:00", "2026-10-24T19:00+02:00"] {
        let start = Time::from(start.parse::<jiff::Timestamp>().unwrap());
        let shift = Span::new(start, start.plus_s(9.0 * 3600.0));
        let file = b"R\xe9cup\xe9ration;Livraison\r\n19:04;19:21\r\n19:04;19:40\r\n";
        let mut kept = read("19:04 19:21\n20:00 20:15", file, shift, &zone).unwrap().kept;
        assert_eq!(kept.len(), 6);
        kept.push(PlatformTime::typed(start.plus_s(8.5 * 3600.0), Label::Customer));
        for language in Language::ALL {
            assert_eq!(
                read(&language.say(&write(&kept, shift, &zone)), &[], shift, &zone).unwrap().kept,
                kept
            );
        }
        let refusal = |file| read("19:04 19:21", file, shift, &zone).unwrap_err().to_string();
        assert!(
            refusal(b"19:30").starts_with("in the file, line 1")
                && refusal(b"\x89PNG\0").contains("save the sheet as CSV")
        );
    }
}

#[test]
fn time_inside_a_visit_is_never_given_to_a_halt_beside_it() {
    let story = doorstep_tests::ride(500.0).call_at_door(10.0, 300).ride(120.0).stand(24).ride(900.0);
    let evening = Evening { recording: doorstep_tests::Phone::GOOD.record(&story), ..Evening::new() };
    let mut stops = evening.review().analysis.report.stops;
    stops[0].probabilities = doorstep_core::report::Probabilities::certain(Label::Restaurant);
    stops[1].probabilities = [0.0, 0.5, 0.5].into();
    let time = PlatformTime::typed(stops[0].span.end.plus_s(-50.0), Label::Customer);
    assert_eq!((stops[1].label, line_up(&[time], &stops)), (Label::Other, vec![Some(0)]));
}

#[test]
fn times_find_their_stops_and_what_does_not_fit_shows() {
    let mut evening = Evening::new();
    let shown =
        |time: Time, label| PlatformTime::typed(Time::from_unix_ms(time.unix_ms() / 60_000 * 60_000), label);
    evening.labels.platform_times = vec![
        shown(evening.span(0).end, Label::Restaurant),
        shown(evening.span(0).end.plus_s(20.0), Label::Restaurant),
        shown(evening.span(2).end.plus_s(40.0), Label::Customer),
        shown(evening.span(3).start.plus_s(140.0), Label::Customer),
        shown(evening.span(4).end.plus_s(200.0), Label::Customer),
    ];
    let review = evening.review();
    assert_eq!(review.platform_stops, [Some(0), Some(0), Some(2), Some(3), None]);
    assert_eq!(
        review.doubts,
        [vec![], vec![], vec![], vec![Doubt::PlatformDisagrees], vec![Doubt::NotOnPlatform]]
    );
    assert_eq!(review.queue[..2], [3, 4]);

    let stops = &review.analysis.report.stops;
    for hours in [0, 1, -2] {
        let visits = stops.iter().filter(|stop| stop.label != Label::Other);
        let times: Vec<_> =
            visits.map(|stop| shown(stop.span.end.plus_s(3600.0 * f64::from(hours)), stop.label)).collect();
        assert_eq!(clock_offset_h(&times, stops), Some(hours).filter(|&hours| hours != 0));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_times_or_a_refusal(text in "(pickup;delivery;date\n)?([0-9]{1,4}|[:./;,\" \n+tz-]|pm|jun|déc|é|20:15){0,24}") {
        prop_assert!(times(&text).map_or_else(|error| !error.to_string().is_empty(), |times| !times.is_empty()));
    }
}

#[test]
fn time_that_an_order_was_due_is_not_when_it_was_done() {
    for due in [
        "Deliver by 19:30",
        "Verwachte levering 19:30",
        "Livraison prévue à 19h30",
        "Estimated drop-off 7:30 PM",
    ] {
        assert_eq!(
            times(&format!("Pickup 19:04\n{due}\nDelivered 19:21")).unwrap(),
            "r19:04 c19:21",
            "{due}"
        );
    }
    assert_eq!(times("Pickup;Expected delivery;Delivered\n19:04;19:30;19:21").unwrap(), "r19:04 c19:21");
}

#[test]
fn times_of_an_unknown_day_or_moment_are_refused_by_their_line() {
    for (text, line) in [
        ("ma 01/06\n19:04 19:21\nGisteren\n19:25 19:34", 3),
        ("Yesterday\n19:25 19:34\nMonday 1 June\n19:04 19:21", 3),
        ("Accepted Completed\n19:01 19:21", 2),
        ("Picked up 19:04, estimated pay €5", 1),
    ] {
        assert!(
            matches!(times(text), Err(TimesError::Line(at, _)) if at == line),
            "{text}: {:?}",
            times(text)
        );
    }
    assert_eq!(times("Today\n1 June\n19:04 19:21").unwrap(), "r19:04 c19:21");
}
