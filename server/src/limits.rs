//! How often anyone may ask, and how much memory their requests may take.
//!
//! No limit goes by address. Behind a proxy or a mobile network thousands share one, and it is
//! personal data that the server has no need to hold.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Weak};
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use doorstep_words::text;
use futures_util::StreamExt;
use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, NotUntil, Quota, RateLimiter};
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use crate::ServerError;

/// A phone that joins late sends all its shifts at once. After that, one request a second is ample.
const BURST: NonZeroU32 = NonZeroU32::new(200).unwrap();
const EACH_SECOND: NonZeroU32 = NonZeroU32::MIN;
/// A day's shift with a stop each minute takes less.
const MAX_SUMMARY_BYTES: usize = 512 << 10;
const MAX_FORM_BYTES: usize = 4 << 10;
const SUMMARIES_BUDGET_BYTES: usize = 32 << 20;
/// A phone sends one at a time. The rest is for its retries.
const SUMMARIES_EACH: usize = 4;
const WAIT_FOR_ROOM: Duration = Duration::from_secs(20);
/// A body may fall silent for this long. In all it gets this long, and a second more for each [`SLOWEST_BYTES_A_SECOND`] of it.
const WAIT_FOR_BODY: Duration = Duration::from_secs(20);
const SLOWEST_BYTES_A_SECOND: usize = 50_000;

pub struct Limits {
    couriers: DefaultKeyedRateLimiter<i64>,
    failures: DefaultDirectRateLimiter,
    /// For requests that have shown no token yet.
    pub strangers: Budget,
    pub summaries: Budget,
    /// Apart, so that slow recordings never hold up summaries.
    pub files: Budget,
}

/// Room in memory for the bodies of one kind. A body takes room as it arrives, and one courier has only a few under way,
/// so nobody can take it all by stalling.
pub struct Budget {
    room: Arc<Semaphore>,
    largest: usize,
    each: usize,
    turns: Mutex<HashMap<i64, Weak<Semaphore>>>,
}

/// A body in memory. Its room and its courier's turn are given back when it is dropped.
pub struct Held {
    pub bytes: Vec<u8>,
    room: OwnedSemaphorePermit,
    _turn: Option<OwnedSemaphorePermit>,
}

impl Limits {
    pub fn new() -> Self {
        let quota = Quota::per_second(EACH_SECOND).allow_burst(BURST);
        let largest_file = doorstep_protocol::MAX_FILE_BYTES;
        Self {
            couriers: RateLimiter::keyed(quota),
            failures: RateLimiter::direct(quota),
            strangers: Budget::new(Semaphore::MAX_PERMITS, MAX_FORM_BYTES, 1),
            summaries: Budget::new(SUMMARIES_BUDGET_BYTES, MAX_SUMMARY_BYTES, SUMMARIES_EACH),
            files: Budget::new(2 * largest_file, largest_file, 1),
        }
    }

    pub fn admit(&self, courier: i64) -> Result<(), ServerError> {
        self.couriers.check_key(&courier).map_err(|until| self.too_many(&until))
    }

    /// Counts a wrong token, code or password. Only wrong ones are ever held back, so guessing locks nobody out.
    pub fn failed(&self, refusal: ServerError) -> ServerError {
        match refusal {
            ServerError::Refused(401 | 403, _) => {
                self.failures.check().map_or_else(|until| self.too_many(&until), |()| refusal)
            }
            other => other,
        }
    }

    pub fn forget_the_idle(&self) {
        self.couriers.retain_recent();
        for budget in [&self.summaries, &self.files] {
            budget.turns.lock().retain(|_, turns| turns.strong_count() > 0);
        }
    }

    fn too_many(&self, until: &NotUntil<std::time::Instant>) -> ServerError {
        ServerError::TooMany(until.wait_time_from(self.failures.clock().now()).as_secs() + 1)
    }
}

impl Budget {
    fn new(room: usize, largest: usize, each: usize) -> Self {
        Self { room: Arc::new(Semaphore::new(room)), largest, each, turns: Mutex::default() }
    }

    /// A whole body. One that declares itself too large is refused unread.
    pub async fn read(&self, courier: Option<i64>, body: Body) -> Result<Held, ServerError> {
        let too_large =
            || ServerError::refused(413, text!(refusal_too_large, bytes = self.largest.to_string()));
        let too_slow = |_| ServerError::refused(408, text!(refusal_too_slow));
        let size = body.size_hint().exact().map_or(Ok(self.largest), usize::try_from);
        let size = size.ok().filter(|&size| size <= self.largest).ok_or_else(too_large)?;
        let mut held = self.reserve(courier, 0).await?;
        // Until it is written to, this takes no memory.
        held.bytes.reserve_exact(size);
        let read = async {
            let mut chunks = body.into_data_stream();
            while let Some(chunk) = timeout(WAIT_FOR_BODY, chunks.next()).await.map_err(too_slow)? {
                let chunk = chunk.map_err(|_| ServerError::refused(408, text!(refusal_cut_off)))?;
                if held.bytes.len() + chunk.len() > size {
                    return Err(too_large());
                }
                held.room.merge(self.room_for(chunk.len()).await?);
                held.bytes.extend_from_slice(&chunk);
            }
            Ok(held)
        };
        let patience = WAIT_FOR_BODY + Duration::from_secs((size / SLOWEST_BYTES_A_SECOND) as u64);
        timeout(patience, read).await.map_err(too_slow)?
    }

    /// An answer of any size, which keeps its room until it has been sent.
    pub async fn answer(
        &self,
        courier: i64,
        content: impl Future<Output = Result<Vec<u8>, ServerError>>,
    ) -> Result<Bytes, ServerError> {
        let mut held = self.reserve(Some(courier), self.largest).await?;
        held.bytes = content.await?;
        drop(held.room.split(self.largest.saturating_sub(held.bytes.len())));
        Ok(Bytes::from_owner(held))
    }

    async fn reserve(&self, courier: Option<i64>, bytes: usize) -> Result<Held, ServerError> {
        let turn = match courier {
            Some(courier) => {
                let turn = timeout(WAIT_FOR_ROOM, self.turns_of(courier).acquire_owned()).await;
                Some(turn.ok().and_then(Result::ok).ok_or(ServerError::TooMany(WAIT_FOR_ROOM.as_secs()))?)
            }
            None => None,
        };
        Ok(Held { bytes: Vec::new(), room: self.room_for(bytes).await?, _turn: turn })
    }

    fn turns_of(&self, courier: i64) -> Arc<Semaphore> {
        let mut all = self.turns.lock();
        let turns =
            all.get(&courier).and_then(Weak::upgrade).unwrap_or_else(|| Arc::new(Semaphore::new(self.each)));
        all.insert(courier, Arc::downgrade(&turns));
        turns
    }

    async fn room_for(&self, bytes: usize) -> Result<OwnedSemaphorePermit, ServerError> {
        let room = timeout(WAIT_FOR_ROOM, self.room.clone().acquire_many_owned(bytes as u32)).await;
        room.ok().and_then(Result::ok).ok_or(ServerError::Unavailable)
    }
}

impl Held {
    /// The bytes, for whoever needs to own them. The room stays taken.
    pub fn take(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.bytes)
    }
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
