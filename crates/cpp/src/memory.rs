/// A running program's memory. The program may have put anything in it, so nothing that is read
/// from it is trusted.
pub trait Memory {
    /// Returns false if the bytes do not all exist.
    fn read(&self, address: u32, bytes: &mut [u8]) -> bool;

    /// Does nothing if the bytes do not all exist.
    fn write(&self, address: u32, bytes: &[u8]);
}

impl dyn Memory + '_ {
    pub(crate) fn bytes(&self, address: u32, length: usize) -> Option<Vec<u8>> {
        let mut bytes = vec![0; length];
        self.read(address, &mut bytes).then_some(bytes)
    }

    pub(crate) fn array<const LENGTH: usize>(&self, address: u32) -> Option<[u8; LENGTH]> {
        let mut bytes = [0; LENGTH];
        self.read(address, &mut bytes).then_some(bytes)
    }

    pub(crate) fn u32(&self, address: u32) -> Option<u32> {
        self.array(address).map(u32::from_le_bytes)
    }

    /// The start of a string that ends with a zero.
    pub(crate) fn text(&self, address: u32) -> Option<String> {
        let bytes = self.array::<256>(address)?;
        Some(String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next()?).into_owned())
    }
}

pub(crate) fn u32_at(bytes: &[u8], offset: u32) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(offset as usize..)?.first_chunk()?))
}

pub(crate) fn u64_at(bytes: &[u8], offset: u32) -> Option<u64> {
    Some(u64::from_le_bytes(*bytes.get(offset as usize..)?.first_chunk()?))
}

/// A little-endian integer of 1 to 16 bytes.
pub(crate) fn integer(bytes: &[u8], is_signed: bool) -> i128 {
    let is_negative = is_signed && bytes.last().is_some_and(|&top| top >= 0x80);
    bytes.iter().rev().fold(-i128::from(is_negative), |high, &byte| high << 8 | i128::from(byte))
}
