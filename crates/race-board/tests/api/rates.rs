//! Request rates. The addresses in the headers are those set aside for examples.

use std::time::Duration;

use race_core::Mode;

use crate::support::{TestBoard, assert_refused};

fn is_served(board: &TestBoard, forwarded_for: &str) -> bool {
    board.send("GET /api/health", &[("x-forwarded-for", forwarded_for)], &[]).status() == 200
}

#[test]
fn a_client_over_its_rate_is_told_how_long_to_wait() {
    let board = TestBoard::with(|config| config.limits.writes_per_minute = 3);
    let challenge = board.create(Mode::Snake);
    board.start(&challenge, "Ada");
    board.start(&challenge, "Ada");
    let reply = board.try_start(&challenge, "Ada", None);
    assert_refused(&reply, 429, "try again in 20 s");
    assert_eq!(reply.headers()["retry-after"], "20");
    assert_eq!(reply.headers()["access-control-allow-origin"], "*");
    assert_eq!(board.get("/api/health").status(), 200, "reads are counted apart");

    board.skip(Duration::from_secs(19));
    assert_refused(&board.submit("token", &[]), 429, "try again in 1 s");
    board.skip(Duration::from_secs(1));
    board.start(&challenge, "Ada");
    assert_refused(&board.submit("token", &[]), 429, "too many requests");
}

#[test]
fn zero_lifts_a_limit() {
    let board = TestBoard::with(|config| config.limits.reads_per_minute = 0);
    assert!((0..20).all(|_| is_served(&board, "192.0.2.1")));
}

#[test]
fn a_client_cannot_name_its_own_address() {
    let board = TestBoard::with(|config| config.limits.reads_per_minute = 1);
    assert!(is_served(&board, "192.0.2.1"));
    assert!(!is_served(&board, "192.0.2.2"));
}

#[test]
fn behind_a_trusted_proxy_each_client_has_its_own_allowance() {
    let board = TestBoard::with(|config| {
        config.limits.reads_per_minute = 1;
        config.limits.trusted_proxies = vec![config.listen.ip()];
    });
    let cases = [
        ("192.0.2.1", true),
        ("192.0.2.2", true),
        ("192.0.2.3, 192.0.2.1", false),
        ("192.0.2.2, 127.0.0.1", false),
        ("::ffff:192.0.2.1", false),
        ("2001:db8::1", true),
        ("2001:db8::2", false),
        ("2001:db8:0:1::1", true),
        ("nonsense", true),
        ("192.0.2.4, nonsense", false),
    ];
    for (forwarded_for, expected) in cases {
        assert_eq!(is_served(&board, forwarded_for), expected, "{forwarded_for}");
    }
}
