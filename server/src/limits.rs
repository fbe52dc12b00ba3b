//! How often anyone may ask, and how much memory their requests may take.
//!
//! No limit goes by address. Behind a proxy or a mobile network thousands share one, and it is
//! personal data that the server has no need to hold.

use std::num::NonZeroU32;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use futures_util::StreamExt;
use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, NotUntil, Quota, RateLimiter};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

use crate::ServerError;

/// A phone that joins late sends all its shifts at once. After that, one request a second is ample.
const BURST: NonZeroU32 = NonZeroU32::new(200).unwrap();
const EACH_SECOND: NonZeroU32 = NonZeroU32::MIN;
/// A day's shift with a stop each minute takes less.
const MAX_SUMMARY_BYTES: usize = 512 << 10;
const MAX_FORM_BYTES: usize = 4 << 10;
const SUMMARIES_BUDGET_BYTES: usize = 32 << 20;
const WAIT_FOR_ROOM: Duration = Duration::from_secs(20);
/// A body gets this long, and a second more for each [`SLOWEST_BYTES_A_SECOND`] of it.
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

/// Room in memory for the bodies of one kind.
pub struct Budget {
    room: Semaphore,
    largest: usize,
}

impl Limits {
    pub fn new() -> Self {
        let quota = Quota::per_second(EACH_SECOND).allow_burst(BURST);
        let largest_file = doorstep_store::protocol::MAX_FILE_BYTES;
        Self {
            couriers: RateLimiter::keyed(quota),
            failures: RateLimiter::direct(quota),
            strangers: Budget { room: Semaphore::new(Semaphore::MAX_PERMITS), largest: MAX_FORM_BYTES },
            summaries: Budget { room: Semaphore::new(SUMMARIES_BUDGET_BYTES), largest: MAX_SUMMARY_BYTES },
            files: Budget { room: Semaphore::new(largest_file), largest: largest_file },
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
    }

    fn too_many(&self, until: &NotUntil<std::time::Instant>) -> ServerError {
        ServerError::TooMany(until.wait_time_from(self.failures.clock().now()).as_secs() + 1)
    }
}

impl Budget {
    /// A whole body, and its room, which is given back when that is dropped. One that declares itself
    /// too large is refused unread.
    pub async fn read(&self, body: Body) -> Result<(Vec<u8>, SemaphorePermit<'_>), ServerError> {
        let too_large =
            || ServerError::refused(413, format!("the body is over the limit of {} bytes", self.largest));
        let size = body.size_hint().exact().map_or(Ok(self.largest), usize::try_from);
        let size = size.ok().filter(|&size| size <= self.largest).ok_or_else(too_large)?;
        let room = self.reserve(size).await?;
        let read = async {
            let (mut bytes, mut chunks) = (Vec::with_capacity(size), body.into_data_stream());
            while let Some(chunk) = chunks.next().await {
                bytes.extend_from_slice(
                    &chunk.map_err(|_| ServerError::refused(408, "the body was cut off"))?,
                );
                if bytes.len() > size {
                    return Err(too_large());
                }
            }
            Ok((bytes, room))
        };
        let patience = WAIT_FOR_BODY + Duration::from_secs((size / SLOWEST_BYTES_A_SECOND) as u64);
        timeout(patience, read).await.map_err(|_| ServerError::refused(408, "the body came too slowly"))?
    }

    pub async fn reserve(&self, bytes: usize) -> Result<SemaphorePermit<'_>, ServerError> {
        let room = timeout(WAIT_FOR_ROOM, self.room.acquire_many(bytes.min(self.largest) as u32)).await;
        room.ok().and_then(Result::ok).ok_or(ServerError::Unavailable)
    }
}
