//! Taking the terminal over, and handing it back however the program ends.

use std::io;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableFocusChange, EnableFocusChange, KeyboardEnhancementFlags, PopKeyboardEnhancementFlags,
    PushKeyboardEnhancementFlags,
};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};

/// Shared with the panic hook, so that the terminal is handed back exactly once.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode on its alternate screen, until this is dropped or anything panics.
#[derive(Debug)]
pub struct Session(());

impl Session {
    /// Takes the terminal over.
    ///
    /// # Errors
    ///
    /// If the terminal refuses.
    pub fn begin() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            hand_back();
            report(info);
        }));
        let session = Self(());
        take_over()?;
        Ok(session)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        hand_back();
    }
}

pub(crate) fn take_over() -> io::Result<()> {
    // A shell resets the mode of a stopped program's terminal, unknown to crossterm.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    if IS_TAKEN.swap(true, Ordering::SeqCst) {
        return Ok(());
    }
    execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap, EnableFocusChange)?;
    // Each screen has its own stack of these flags, and terminals without them ignore the request.
    if cfg!(unix) {
        let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
            | KeyboardEnhancementFlags::REPORT_EVENT_TYPES;
        execute!(io::stdout(), PushKeyboardEnhancementFlags(flags))?;
    }
    Ok(())
}

/// Ignores errors: the terminal may be gone, and each step is worth trying anyway.
pub(crate) fn hand_back() {
    if !IS_TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    if cfg!(unix) {
        let _ = execute!(io::stdout(), PopKeyboardEnhancementFlags);
    }
    let plain = SetAttribute(Attribute::Reset);
    let _ = execute!(
        io::stdout(),
        plain,
        DisableFocusChange,
        EnableLineWrap,
        Show,
        LeaveAlternateScreen
    );
    let _ = terminal::disable_raw_mode();
}
