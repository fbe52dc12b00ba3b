//! What becomes of an upload.

use std::io::{Read, Write};

use doorstep_core::Time;
use doorstep_tests::{Order, summary};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::union::{ORDER, Union, evening, new_id};

fn revision(number: u8) -> Value {
    let mut shift = summary(evening(0, 0), &[Order { wait_s: 100.0 * f64::from(number), ..ORDER }]);
    shift["revision"] = number.into();
    shift
}

#[test]
fn latest_revision_stays_in_whatever_order_and_through_whichever_instance_the_copies_arrive() {
    let union = Union::new();
    let instances = [&union, &Union::at(&union.location, union.folder.clone())];
    for seed in 0..4 {
        let (member, id) = (&union.enrol(), &new_id());
        let mut numbers = [1, 1, 2, 2, 3, 3, 4, 4];
        numbers.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        std::thread::scope(|scope| {
            for (instance, numbers) in instances.iter().cycle().zip(numbers.chunks(2)) {
                scope.spawn(move || {
                    for &number in numbers {
                        assert_eq!(
                            instance.put(member, id, &revision(number)).json(),
                            json!({"shift": id, "revision": number})
                        );
                    }
                });
            }
        });
        assert_eq!(union.export(member)["shifts"], json!([{"id": id, "summary": revision(4)}]));
    }
}

#[test]
fn one_revision_has_one_content_and_one_time_one_shift() {
    let union = Union::new();
    let member = union.enrol();
    let (id, mut changed) = (union.upload(&member, &revision(1)), revision(2));
    changed["revision"] = 1.into();
    union.put(&member, &id, &changed).refuses(409, "higher one");
    union.put(&member, &new_id(), &revision(2)).refuses(409, "same time");
    let end: Time = serde_json::from_value(revision(1)["end"].take()).unwrap();
    union.upload(&member, &summary(end.plus_s(-30.0), &[ORDER]));
}

#[test]
fn field_that_the_protocol_does_not_name_is_not_kept() {
    let union = Union::new();
    let (member, mut shift) = (union.enrol(), revision(1));
    (shift["track"], shift["stops"][0]["lat"]) = (json!([60.17]), json!(60.17));
    union.upload(&member, &shift);
    assert_eq!(union.export(&member)["shifts"][0]["summary"], revision(1));
}

#[test]
fn summary_that_is_malformed_or_contradicts_itself_is_refused_with_the_cause() {
    let union = Union::new();
    let (member, good) = (union.enrol(), summary(evening(0, 0), &[ORDER, ORDER]));
    for (pointer, value, status, cause) in [
        ("/version", json!(2), 422, "version 1, not 2"),
        ("/revision", json!(-1), 422, "negative"),
        ("/start", json!("yesterday"), 400, "not a shift's summary"),
        ("/end", json!("2026-01-01T00:00:00Z"), 422, "ends before it starts"),
        ("/end", json!(evening(0, 1)), 422, "cover the shift"),
        ("/time_zone", json!("Mars/Olympus"), 422, "time zone"),
        ("/city", json!("x".repeat(300)), 422, "255 bytes"),
        ("/city", json!("a\0b"), 422, "NUL"),
        ("/platforms", json!(vec!["p"; 17]), 422, "16 platforms"),
        ("/totals/idle_s", json!(9999), 422, "not the sums"),
        ("/totals/distance_m", json!(1e9), 422, "distance"),
        ("/timeline/1/start", json!(evening(0, 0)), 422, "cover the shift"),
        ("/timeline/0/activity", json!("sleeping"), 400, "sleeping"),
        ("/stops", json!([]), 422, "stops and its timeline disagree"),
        ("/stops/0/end", json!(evening(0, 0).plus_s(300.0)), 422, "stops and its timeline disagree"),
        ("/stops/1/start", json!(evening(0, 0)), 422, "overlap"),
        ("/stops/0/confidence", json!(101), 422, "confidence"),
        ("/stops/0/model_label", json!("other"), 422, "against itself"),
        ("/stops/4/restaurant", json!({"node": 5}), 422, "names a restaurant"),
        ("/deliveries/0/picked_up", json!(evening(0, 0)), 422, "a delivery"),
        ("/deliveries/1", good["deliveries"][0].clone(), 422, "a delivery"),
    ] {
        let mut shift = good.clone();
        *shift.pointer_mut(pointer).unwrap() = value;
        union.put(&member, &new_id(), &shift).refuses(status, cause);
    }
    union
        .put(&member, &new_id(), &summary(doorstep_server::now().plus_s(200_000.0), &[ORDER]))
        .refuses(422, "future");
    union.put(&member, "1", &good).refuses(400, "16 hexadecimal digits");
    for body in [&b""[..], b"\xff\xfe", &vec![b'['; 100_000], &good.to_string().as_bytes()[..900]] {
        union
            .ask("PUT", &format!("/v1/shifts/{}", new_id()), &member.token, body)
            .refuses(400, "not a shift's summary");
    }
    assert_eq!(union.export(&member)["shifts"], json!([]));
}

#[test]
fn zone_may_be_an_offset_as_a_phone_writes_it() {
    let union = Union::new();
    let member = union.enrol();
    for (day, zone) in
        (0..).zip(["GMT+03:00", "GMT-0530", "GMT", "UTC", "+02:00", "Etc/GMT+3", "Asia/Calcutta"])
    {
        let mut shift = summary(evening(0, day), &[ORDER]);
        shift["time_zone"] = zone.into();
        union.upload(&member, &shift);
    }
}

#[test]
fn oversized_body_is_refused_whether_it_is_sent_announced_or_endless() {
    let union = Union::new();
    let (member, path) = (union.enrol(), format!("/v1/shifts/{}", new_id()));
    union.ask("PUT", &path, &member.token, vec![b' '; 3 << 20]).refuses(413, "limit");
    union.ask("POST", "/v1/devices", "", vec![b' '; 10_000]).refuses(413, "limit");

    let chunk = format!("10000\r\n{}\r\n", " ".repeat(0x10000));
    for rest in [
        "Content-Length: 9000000000\r\n\r\n".to_owned(),
        format!("Transfer-Encoding: chunked\r\n\r\n{}", chunk.repeat(9)),
    ] {
        let mut stream = std::net::TcpStream::connect(&union.url["http://".len()..]).unwrap();
        write!(
            stream,
            "PUT {path} HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer {}\r\n{rest}",
            member.token
        )
        .unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        assert!(answer.starts_with("HTTP/1.1 413"), "{answer}");
    }
}

#[test]
fn stalled_uploads_of_one_token_hold_up_nobody_else() {
    let union = Union::new();
    let (staller, other) = (union.enrol(), union.enrol());
    let stall = |kind: &str, declared: usize, sent: usize| {
        let mut stream = std::net::TcpStream::connect(&union.url["http://".len()..]).unwrap();
        let head = format!(
            "PUT /v1/{kind}/{} HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer {}",
            new_id(),
            staller.token
        );
        write!(stream, "{head}\r\nContent-Length: {declared}\r\n\r\n").unwrap();
        // The server need not read it all.
        stream.set_nonblocking(true).unwrap();
        drop(stream.write_all(&vec![b' '; sent]));
        stream
    };
    let summaries: Vec<_> = (0..130).map(|_| stall("shifts", 512 << 10, 500_000)).collect();
    let recordings: Vec<_> = (0..3).map(|_| stall("recordings", 72 << 20, 1000)).collect();

    let id = union.upload(&other, &revision(1));
    // Meanwhile the server reads what it will of the stalled ones.
    for _ in 0..100 {
        union.put(&other, &id, &revision(1)).json();
    }
    union.ask("PUT", &format!("/v1/recordings/{id}"), &other.token, crate::erasure::JOURNAL).json();
    assert_eq!(union.ask("GET", &format!("/v1/recordings/{id}"), &other.token, "").status, 200);
    // Had the other courier waited for room, these would have been given up on by now.
    for mut stream in summaries.into_iter().chain(recordings) {
        assert_eq!(stream.read(&mut [0]).unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
    }
}
