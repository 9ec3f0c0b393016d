//! State digests that no compiler, pointer width or byte order can change.

use crc::{CRC_64_XZ, Crc, Digest};

static CRC: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);

/// Stored replays hold these digests, so a mode lists its fields by hand: a derived `Hash` may
/// change between compilers.
pub(crate) struct Checksum(Digest<'static, u64>);

impl Checksum {
    pub(crate) fn new() -> Self {
        Self(CRC.digest())
    }

    pub(crate) fn with<T: Into<i64>>(mut self, values: impl IntoIterator<Item = T>) -> Self {
        for value in values {
            self.0.update(&value.into().to_le_bytes());
        }
        self
    }

    pub(crate) fn finish(self) -> u64 {
        self.0.finalize()
    }
}
