//! Inputs as runs of equal masks.
//!
//! A run's first byte holds the mask in its high half. Its low half is the length less one, or 15
//! to say that the next byte holds the length less 16.

use crate::Input;

const LONG: u8 = 15;
const LONGEST: usize = LONG as usize + 1 + u8::MAX as usize;

pub(super) fn encode(inputs: &[Input]) -> impl Iterator<Item = u8> {
    inputs.chunk_by(Input::eq).flat_map(|run| run.chunks(LONGEST)).flat_map(|run| {
        let beyond_first = run.len() - 1;
        let rest = beyond_first.checked_sub(LONG.into()).map(|rest| rest as u8);
        core::iter::once(run[0].bits() << 4 | beyond_first.min(LONG.into()) as u8).chain(rest)
    })
}

/// Each mask with its length. A run that lacks its second byte is left out.
pub(super) fn decode(bytes: &[u8]) -> impl Iterator<Item = (Input, u16)> {
    let mut bytes = bytes.iter().copied();
    core::iter::from_fn(move || {
        let first = bytes.next()?;
        let rest = if first & LONG == LONG { bytes.next()? } else { 0 };
        Some((Input::from_bits_truncate(first >> 4), 1 + u16::from(first & LONG) + u16::from(rest)))
    })
}
