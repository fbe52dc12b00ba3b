//! Random ids, secrets and checksums.

use std::str::FromStr;
use std::{fmt, io};

use sha2::{Digest, Sha256};

/// Identifies a shift, on the phone and on the server. It is random, so it tells nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ShiftId(u64);

/// A text is not a [`ShiftId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a shift's id is 16 hexadecimal digits, in lower case")]
pub struct NoShiftId;

impl ShiftId {
    /// A new one.
    ///
    /// # Errors
    /// If the system has no random numbers.
    pub fn random() -> io::Result<Self> {
        random().map(Self)
    }
}

impl fmt::Display for ShiftId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for ShiftId {
    type Err = NoShiftId;

    fn from_str(text: &str) -> Result<Self, NoShiftId> {
        let id = u64::from_str_radix(text, 16).ok().map(Self);
        id.filter(|id| id.to_string() == text).ok_or(NoShiftId)
    }
}

/// A number that nobody can guess.
///
/// # Errors
/// If the system has no random numbers.
pub fn random() -> io::Result<u64> {
    getrandom::u64().map_err(|_| io::ErrorKind::Unsupported.into())
}

/// 128 random bits, in hexadecimal.
///
/// # Errors
/// If the system has no random numbers.
pub fn secret() -> io::Result<String> {
    Ok(hex::encode([random()?, random()?].map(u64::to_le_bytes).as_flattened()))
}

/// A checksum as the protocol writes it.
pub fn sha256(bytes: &[u8]) -> String {
    hex::encode(&Sha256::digest(bytes)[..])
}
