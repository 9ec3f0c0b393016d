//! No file makes the replay decoder panic, and one that verifies survives being written again.

#![no_main]

use libfuzzer_sys::fuzz_target;
use race_core::replay::{self, Replay, ReplayError};
use race_core::{AnyGame, Game, Input};

/// Longer games cost the fuzzer time and show it no more of the codec.
const MOST_TICKS_PLAYED: u32 = 2000;
/// Counted from the format's version, which is the first byte of the contents.
const TICKS_FIELD: std::ops::Range<usize> = 20..24;

fuzz_target!(|bytes: &[u8]| {
    check(bytes);
    let file = sealed(bytes);
    check(&file);
    // Most changes to the inputs change their number, and would get no further than that check.
    if let Err(ReplayError::WrongInputCount { inputs, .. }) = Replay::decode(&file) {
        let mut contents = bytes.to_vec();
        contents[TICKS_FIELD].copy_from_slice(&(inputs as u32).to_le_bytes());
        check(&sealed(&contents));
    }
});

/// `contents` between a good length and a good CRC, which the fuzzer would never guess.
fn sealed(contents: &[u8]) -> Vec<u8> {
    let length = contents.len() as u32 + 12;
    let covered = [b"CWRP", &length.to_le_bytes(), contents].concat();
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&covered);
    [covered, crc.to_le_bytes().to_vec()].concat()
}

fn check(file: &[u8]) {
    if let Err(error) = Replay::decode(file).and_then(|replay| verify(&replay)) {
        assert!(!error.to_string().is_empty());
    }
}

fn verify(replay: &Replay) -> Result<(), ReplayError> {
    let mut game = AnyGame::new(replay.rules()?, replay.seed());
    if replay.claim().ticks > MOST_TICKS_PLAYED {
        return Ok(());
    }
    let mut inputs: Vec<Input> = replay.inputs().collect();
    assert_eq!(inputs.len(), replay.claim().ticks as usize);

    // Nor would the fuzzer guess a checksum, so the honest replay of its inputs is checked too.
    for &input in &inputs {
        game.step(input);
    }
    inputs.truncate(game.ticks() as usize);
    let honest: Vec<u8> = replay::encode(&game, &inputs).unwrap().collect();
    let honest = Replay::decode(&honest).unwrap();
    assert!(honest.inputs().eq(inputs));
    assert_eq!(honest.verify().as_ref(), Ok(&game));

    let verdict = replay.verify();
    assert_eq!(verdict.is_ok(), replay.claim() == honest.claim());
    verdict.map(drop)
}
