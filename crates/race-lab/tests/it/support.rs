//! Running the real binary, as a script would.

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;

pub fn spawn(args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_race-lab"));
    command
        .args(args.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

pub fn run(args: &str, stdin: &[u8]) -> Output {
    let mut child = spawn(args);
    child.stdin.take().unwrap().write_all(stdin).unwrap();
    child.wait_with_output().unwrap()
}

pub fn json_of(args: &str, stdin: &[u8], status: i32) -> Value {
    let output = run(args, stdin);
    assert_eq!(output.status.code(), Some(status), "{args}: {output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

pub fn column(rows: &Value, field: &str) -> Vec<u64> {
    rows.as_array().unwrap().iter().map(|row| row[field].as_u64().unwrap()).collect()
}

pub fn assert_refused(args: &str, stdin: &[u8], cause: &str) {
    let output = run(args, stdin);
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(2), 1), "{args}: {message}");
    assert!(message.contains(cause) && output.stdout.is_empty(), "{args}: {message}");
}
