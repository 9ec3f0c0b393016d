use race_core::fair::Dice;
use race_core::fair::rand_core::Rng;
use rand_pcg::Pcg32;

/// Other games' stored seeds depend on this.
#[test]
fn dice_draw_as_pcg32_does_in_every_width() {
    let draws = |rng: &mut dyn Rng| {
        let mut bytes = [0; 7];
        rng.fill_bytes(&mut bytes);
        (bytes, rng.next_u32(), rng.next_u64())
    };
    let mut pcg = Pcg32::new(0x700u64.wrapping_mul(0x9E37_79B9_7F4A_7C15), 0);
    assert_eq!(draws(&mut Dice::new(7)), draws(&mut pcg));
}
