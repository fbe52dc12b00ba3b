//! The platform's times: reading them as people write them, and finding their stops.

use doorstep_core::{Label, Span, Time};
use doorstep_labels::PlatformTime;
use doorstep_review::Doubt;
use doorstep_review::platform::{TimesError, clock_offset_h, read};
use jiff::tz::TimeZone;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::evening::Evening;

/// The times as `r18:04 c18:21`, for a shift of six hours in Helsinki.
fn times_from(start: &str, text: &str) -> Result<String, TimesError> {
    let (zone, start) =
        (TimeZone::get("Europe/Helsinki").unwrap(), Time::from(start.parse::<jiff::Timestamp>().unwrap()));
    let kept = read(text, Span::new(start, start.plus_s(6.0 * 3600.0)), &zone)?.kept;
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
        ("PK\u{3}\u{4}\0\0", "save the sheet as CSV"),
    ] {
        let error = times(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    assert!(times_from("2026-10-25T00:00+03:00", "03:10 03:30").unwrap_err().to_string().contains("twice"));
}

#[test]
fn times_find_their_stops_and_what_does_not_fit_shows() {
    let mut evening = Evening::new();
    let shown = |time: Time, label| PlatformTime {
        minute: Time::from_unix_ms(time.unix_ms() / 60_000 * 60_000),
        label,
    };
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
