//! Who the label page answers. What it does is tested in a browser.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::desk::Desk;

#[test]
fn only_the_page_itself_is_answered() {
    let desk = Desk::new();
    desk.out("fixtures add shifts ride.csv --courier heron");
    let running = desk.start("label shifts --no-open");
    let (host, secret) = running.address.strip_prefix("http://").unwrap().split_once('/').unwrap();
    assert!(host.starts_with("127.0.0.1:"));
    let ask = |request: String, headers: String| {
        let mut stream = TcpStream::connect(host).unwrap();
        write!(stream, "{request} HTTP/1.1\r\n{headers}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
            .unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer
    };
    let (list, report) = (format!("GET /{secret}api/folder"), format!("POST /{secret}api/report"));
    let own =
        ask(list.clone(), format!("Host: {host}\r\nOrigin: http://{host}\r\nSec-Fetch-Site: same-origin"));
    assert!(
        own.starts_with("HTTP/1.1 200") && own.contains("heron") && own.contains("frame-ancestors 'none'"),
        "{own}"
    );

    for (request, headers) in [
        ("GET /".into(), format!("Host: {host}")),
        ("GET /api/folder".into(), format!("Host: {host}")),
        (format!("GET /{}/api/folder", "0".repeat(32)), format!("Host: {host}")),
        (list.clone(), format!("Host: {}", host.replace("127.0.0.1", "rebound.example"))),
        (list, format!("Host: {host}\r\nSec-Fetch-Site: cross-site")),
        (report.clone(), format!("Host: {host}\r\nOrigin: https://elsewhere.example")),
        (report.clone(), format!("Host: {host}\r\nOrigin: http://127.0.0.1:1")),
        (report, format!("Host: {host}\r\nOrigin: null")),
    ] {
        let answer = ask(request, headers);
        assert!(answer.starts_with("HTTP/1.1 403") && !answer.contains(secret), "{answer}");
    }
}
