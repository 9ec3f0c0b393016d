//! Errors, sizes, other origins and the game's files.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;

use race_core::Mode;

use crate::support::{TestBoard, assert_refused};

#[test]
fn every_error_is_json_that_names_its_cause() {
    let board = TestBoard::new();
    let cases = [
        ("GET /api", "", 404, "no such path"),
        ("GET /api/", "", 404, "no such path"),
        ("POST /api/scores", "", 404, "no such path"),
        ("DELETE /api/challenges/x", "", 405, "method"),
        ("GET /api/runs/x", "", 405, "method"),
        ("GET /api/challenges/x", "", 404, "no such challenge"),
        ("GET /api/challenges/x/board", "", 404, "no such challenge"),
        ("POST /api/challenges/x/runs", r#"{"nickname":"Ada"}"#, 404, "no such challenge"),
        ("GET /api/challenges/%00", "", 404, "no such"),
        ("GET /api/challenges/%FF", "", 400, "UTF-8"),
        ("GET /api/replays/x", "", 404, "no such replay"),
        ("PUT /api/runs/x", "", 404, "no such run token"),
        ("GET /api/challenges/x/board?period=year", "", 400, "`week` or `all`"),
        ("POST /api/challenges", "{", 400, "JSON"),
        ("POST /api/challenges", r#"{"mode":"snake"}"#, 400, "missing field `name`"),
        ("POST /api/challenges", r#"{"name":"A","mode":"\u001b[2J"}"#, 400, "variant ` [2J`"),
    ];
    for (line, body, status, cause) in cases {
        assert_refused(&board.send(line, &[], body.as_bytes()), status, cause);
    }
}

#[test]
fn a_body_is_refused_from_one_byte_over_its_limit() {
    let board = TestBoard::new();
    let run_token = board.start(&board.create(Mode::Snake), "Ada");
    assert_refused(&board.submit(&run_token, &vec![0; 1 << 20]), 422, "not a Clearway replay");
    for size in [(1 << 20) + 1, 15 << 20] {
        assert_refused(&board.submit(&run_token, &vec![0; size]), 413, "1048576 bytes");
    }
    let padded = |size| format!("{:size$}", r#"{"name":"A","mode":"snake"}"#).into_bytes();
    assert_eq!(board.send("POST /api/challenges", &[], &padded(4096)).status(), 200);
    assert_refused(&board.send("POST /api/challenges", &[], &padded(4097)), 413, "4096 bytes");
}

#[test]
fn health_follows_the_database() {
    let board = TestBoard::new();
    assert_eq!(board.get("/api/health").body(), br#"{"status":"ok"}"#);
    board.site.sql("ALTER TABLE challenges RENAME TO elsewhere");
    assert_refused(&board.get("/api/health"), 503, "database");
}

#[test]
fn a_page_on_any_host_may_use_the_api_without_credentials() {
    let board = TestBoard::new();
    let origin = ("origin", "https://games.example");
    let asks = [origin, ("access-control-request-method", "PUT")];
    let preflight = board.send("OPTIONS /api/runs/x", &asks, &[]);
    assert_eq!(preflight.status(), 200);
    assert_eq!(preflight.headers()["access-control-allow-methods"], "GET,POST,PUT");
    assert_eq!(preflight.headers()["access-control-allow-headers"], "authorization,content-type");
    let failure = board.send("GET /api/nothing", &[origin], &[]);
    assert_eq!(failure.headers()["access-control-expose-headers"], "retry-after");
    for reply in [preflight, failure] {
        assert_eq!(reply.headers()["access-control-allow-origin"], "*");
        assert!(!reply.headers().contains_key("access-control-allow-credentials"));
    }
}

/// By hand, since an HTTP client may unpack the reply and drop the header.
fn raw_get_with_gzip(board: &TestBoard, path: &str) -> String {
    let mut stream = TcpStream::connect(board.server.url().trim_start_matches("http://")).unwrap();
    write!(stream, "GET {path} HTTP/1.0\r\naccept-encoding: gzip\r\n\r\n").unwrap();
    let mut reply = Vec::new();
    stream.read_to_end(&mut reply).unwrap();
    String::from_utf8_lossy(&reply).into_owned()
}

#[test]
fn the_bundle_is_served_with_its_types_and_compressed() {
    let board = TestBoard::new();
    let web = board.site.config().web;
    fs::create_dir(&web).unwrap();
    let files = [
        ("index.html", "/?challenge=0123", "text/html"),
        ("glue.js", "/glue.js", "text/javascript"),
        ("game.wasm", "/game.wasm", "application/wasm"),
    ];
    for (name, path, kind) in files {
        let contents = name.repeat(100).into_bytes();
        fs::write(web.join(name), &contents).unwrap();
        let plain = board.get(path);
        assert_eq!(plain.body(), &contents);
        assert!(plain.headers()["content-type"].to_str().unwrap().starts_with(kind));
        assert_eq!(plain.headers()["x-content-type-options"], "nosniff");
        assert!(raw_get_with_gzip(&board, path).contains("content-encoding: gzip"), "{path}");
    }
    fs::write(board.site.folder().join("private"), "").unwrap();
    for path in ["/missing.js", "/../private", "/%2e%2e/private"] {
        assert_eq!(board.get(path).status(), 404, "{path}");
    }
}

#[test]
fn without_a_bundle_the_front_page_says_how_to_build_one() {
    let page = TestBoard::new().get("/").into_body();
    assert!(String::from_utf8(page).unwrap().contains("cargo xtask web"));
}
