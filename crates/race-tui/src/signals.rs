//! Signals and hang-ups, which crossterm leaves to us.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::frames::Message;
use crate::session;

pub fn watch(messages: &Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT])?;
    let sender = messages.clone();
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| sender.send(Message::Signal(signal)))
    });

    // Under a shell that ignores SIGHUP no signal comes, and crossterm spins on the dead terminal.
    let sender = messages.clone();
    thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        let _ = rustix::io::retry_on_intr(|| poll(&mut watched, None));
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            let _ = sender.send(Message::Closed);
        }
    });
    Ok(())
}

pub const fn is_fatal(signal: i32) -> bool {
    !matches!(signal, SIGTSTP | SIGCONT)
}

/// Hands the terminal back and does what the signal does by default. If the program lives on, as
/// it does after a stop, takes the terminal over again.
pub fn obey(signal: i32) -> io::Result<()> {
    if signal != SIGCONT {
        session::hand_back();
        emulate_default_handler(signal)?;
    }
    session::take_over()
}

/// Does what Ctrl-Z does outside raw mode. A process may always signal its own group.
pub fn suspend() {
    let _ = kill_current_process_group(Signal::TSTP);
}
