//! The host's two clocks.

use std::time::Duration;

use doorstep_core::Time;

use crate::StoreError;

/// What the phone's clocks show at one instant.
///
/// A shift reads the wall clock once for each boot. From then on its time advances with the clock
/// that counts from boot, so setting the wall clock changes no duration.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Now {
    /// The wall clock.
    pub wall: Time,
    /// The time since boot, sleep included. Samples are stamped with this clock.
    pub since_boot: Duration,
    /// Any text that stays the same until the phone restarts, and then changes.
    pub boot_id: String,
}

impl Now {
    pub(crate) fn check(&self) -> Result<(), StoreError> {
        if self.boot_id.len() > 100 {
            return Err(StoreError::Invalid("a boot id has at most 100 bytes"));
        }
        Ok(())
    }

    pub(crate) fn booted(&self) -> Time {
        Time::from_unix_ms(self.wall.unix_ms().saturating_sub(whole_ms(self.since_boot)))
    }
}

#[inline]
pub(crate) fn stamp(booted: Time, since_boot: Duration) -> Time {
    Time::from_unix_ms(booted.unix_ms() + whole_ms(since_boot))
}

fn whole_ms(duration: Duration) -> i64 {
    // Any more than this is past the last year that a time can have.
    const LONGEST_S: u64 = 1 << 40;
    duration.as_secs().min(LONGEST_S) as i64 * 1000 + i64::from(duration.subsec_millis())
}
