//! A pseudo-terminal with a program in it.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

pub const GAME: &str = env!("CARGO_BIN_EXE_race-tui");
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

/// Far longer than anything takes: it only keeps a broken test from hanging.
const PATIENCE: Duration = Duration::from_secs(30);

struct Output {
    bytes: Vec<u8>,
    parser: vt100::Parser,
    is_wanted: bool,
}

pub struct Pty {
    ends: Option<(Box<dyn MasterPty + Send>, Box<dyn Write + Send>)>,
    child: Box<dyn Child + Send + Sync>,
    output: Arc<Mutex<Output>>,
    reader: Option<JoinHandle<()>>,
    first_mode: String,
    _data: tempfile::TempDir,
}

pub fn command(program: &str, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.env("TERM", "xterm-256color");
    command.env_remove("COLORTERM");
    command.env_remove("NO_COLOR");
    command
}

pub fn game(args: &str) -> CommandBuilder {
    command(GAME, &args.split_whitespace().collect::<Vec<_>>())
}

impl Pty {
    pub fn start(mut command: CommandBuilder) -> Self {
        let data = tempfile::tempdir().unwrap();
        command.env("CLEARWAY_DATA_DIR", data.path());
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_mode = format!("{:?}", pair.master.get_termios().unwrap());
        let child = pair.slave.spawn_command(command).unwrap();
        let parser = vt100::Parser::new(24, 80, 0);
        let output = Arc::new(Mutex::new(Output { bytes: Vec::new(), parser, is_wanted: true }));
        let (mut source, sink) = (pair.master.try_clone_reader().unwrap(), output.clone());
        let reader = thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = source.read(&mut chunk) {
                let mut output = sink.lock().unwrap();
                output.bytes.extend(&chunk[..length]);
                output.parser.process(&chunk[..length]);
                if !output.is_wanted {
                    break;
                }
            }
        });
        let writer = pair.master.take_writer().unwrap();
        Self {
            ends: Some((pair.master, writer)),
            child,
            output,
            reader: Some(reader),
            first_mode,
            _data: data,
        }
    }

    /// Starts the game and waits for `text`.
    pub fn showing(args: &str, text: &str) -> Self {
        let pty = Self::start(game(args));
        pty.wait_for(text);
        pty
    }

    pub fn send(&mut self, keys: &str) {
        self.ends.as_mut().unwrap().1.write_all(keys.as_bytes()).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
    }

    pub fn resize(&self, cols: u16, rows: u16) {
        self.output.lock().unwrap().parser.screen_mut().set_size(rows, cols);
        self.ends.as_ref().unwrap().0.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    /// Reads nothing while `meanwhile` runs, so that the game's writes soon block.
    pub fn stall_while(&mut self, meanwhile: impl FnOnce(&mut dyn Write)) {
        let _unread = self.output.lock().unwrap();
        meanwhile(&mut self.ends.as_mut().unwrap().1);
    }

    /// Pauses the game and closes the terminal under it.
    pub fn hang_up(&mut self) {
        // The reader holds the terminal open, and lets go when the pause menu is drawn.
        self.output.lock().unwrap().is_wanted = false;
        self.send("p");
        self.reader.take().unwrap().join().unwrap();
        thread::sleep(Duration::from_millis(200));
        self.ends = None;
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn screen(&self) -> vt100::Screen {
        self.output.lock().unwrap().parser.screen().clone()
    }

    pub fn text(&self) -> String {
        let output = self.output.lock().unwrap();
        output.parser.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap().bytes).into_owned()
    }

    /// Whether line mode, echo, the cursor and the main screen are as a shell wants them.
    pub fn is_restored(&self) -> bool {
        let mode = format!("{:?}", self.ends.as_ref().unwrap().0.get_termios().unwrap());
        mode == self.first_mode && !self.screen().alternate_screen() && !self.screen().hide_cursor()
    }

    pub fn wait_until(&self, what: &str, mut is_so: impl FnMut(&Self) -> bool) {
        assert!(comes_true(|| is_so(self)), "still waiting for {what}:\n{}", self.text());
    }

    pub fn wait_for(&self, text: &str) {
        self.wait_until(text, |pty| pty.text().contains(text));
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        assert!(
            comes_true(|| self.child.try_wait().unwrap().is_some()),
            "still running:\n{}",
            self.text()
        );
        self.child.wait().unwrap()
    }

    /// The number that follows `label` on the screen.
    pub fn figure(&self, label: &str) -> Option<u32> {
        let text = self.text();
        let digits = text.split_once(label)?.1.trim_start();
        digits[..digits.find(|c: char| !c.is_ascii_digit()).unwrap_or(digits.len())].parse().ok()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}

fn comes_true(mut is_so: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + PATIENCE;
    while !is_so() {
        if Instant::now() > deadline {
            return false;
        }
        thread::sleep(Duration::from_millis(3));
    }
    true
}
