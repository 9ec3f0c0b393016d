use std::process::Command;

#[test]
fn bad_flags_get_one_line_and_status_2() {
    let cases = [
        ("sprint --lanes 9", "lanes must be from 2 to 8, not 9"),
        ("--lanes 1", "lanes must be from 2 to 8, not 1"),
        ("rally", "possible values: sprint"),
        ("--level nightmare", "easy, normal, hard"),
        ("--seed -1", "--seed"),
        ("--seed 1 --daily", "cannot be used with"),
        ("snake --lanes 3", "snake has no use for --lanes"),
        ("attack --wrap", "attack has no use for --wrap"),
        ("--challenge abc", "--board"),
        ("--board example.org", "http://"),
        ("--turbo", "--turbo"),
    ];
    for (args, cause) in cases {
        let output =
            Command::new(env!("CARGO_BIN_EXE_race-tui")).args(args.split(' ')).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), message.lines().count()),
            (Some(2), 1),
            "{args}: {message}"
        );
        assert!(message.contains(cause), "{args}: {message}");
    }
}
