//! Keeps the latest edition at hand, and makes the next when one is due.
//!
//! That happens only at a start or a view. So batches are as large as they can be, and pool the least.

use std::sync::Arc;
use std::time::{Duration, Instant};

use doorstep_analytics::{Draft, Edition, Round, Week};
use doorstep_protocol::AssetKind;
use parking_lot::Mutex;
use tokio::task::spawn_blocking;

use super::restaurants::Restaurants;
use crate::database::Stamp;
use crate::{App, Database, ServerError};

/// A page waits this long for the next edition, and then shows the last one and says so.
const PATIENCE: Duration = Duration::from_secs(3);
/// Where an edition is known to take longer than that, it waits only to hear whether one is due.
const SHORT_PATIENCE: Duration = Duration::from_millis(300);

#[derive(Clone, Default)]
pub struct Latest {
    pub edition: Arc<Edition>,
    pub restaurants: Arc<Restaurants>,
    took: Duration,
}

#[derive(Default)]
pub struct Publisher {
    latest: Mutex<Latest>,
    working: tokio::sync::Mutex<()>,
}

/// The latest edition, and whether no other is due.
pub async fn latest(app: Arc<App>) -> (Latest, bool) {
    let patience = if app.publisher.latest.lock().took < PATIENCE { PATIENCE } else { SHORT_PATIENCE };
    let worker = app.clone();
    let refresh =
        tokio::spawn(
            async move { worker.publisher.refresh(&worker.database).await.map_err(|error| error.log()) },
        );
    let is_current = matches!(tokio::time::timeout(patience, refresh).await, Ok(Ok(Ok(()))));
    (app.publisher.latest.lock().clone(), is_current)
}

impl Publisher {
    pub async fn refresh(&self, database: &Database) -> Result<(), ServerError> {
        let _alone = self.working.lock().await;
        self.read_the_maps(database).await?;
        // Another instance may store an edition first. Then that one is the one to follow.
        loop {
            let now = database.trusted_time().await?;
            let (stored, first_open) = (database.stamp().await?, Week::first_open(now));
            if i64::from(self.latest.lock().edition.round) != stored.round {
                let edition = Arc::new(database.edition().await?);
                self.latest.lock().edition = edition;
            }
            if (stored.changes, stored.open_week) == (database.changes().await?, first_open.0) {
                return Ok(());
            }
            let (last, started) = (self.latest.lock().edition.clone(), Instant::now());
            let (follows, stamp) = (last.round, database.begin_round(first_open).await?);
            let draft = gather(database, stamp).await?;
            let next = spawn_blocking(move || {
                let next = draft.publish(&last, now);
                (next.to_bytes(), next)
            });
            let (content, next) = next.await?;
            if database.save_edition(follows, stamp, content).await? {
                let mut latest = self.latest.lock();
                (latest.edition, latest.took) = (Arc::new(next), started.elapsed());
                return Ok(());
            }
        }
    }

    async fn read_the_maps(&self, database: &Database) -> Result<(), ServerError> {
        let assets = database.assets().await?.into_iter();
        let checksums: Vec<_> =
            assets.filter(|asset| asset.kind == AssetKind::Map).map(|asset| asset.sha256).collect();
        if self.latest.lock().restaurants.checksums != checksums {
            let mut packs = Vec::new();
            for checksum in &checksums {
                packs.push(database.asset(checksum).await?);
            }
            let restaurants = spawn_blocking(move || Restaurants::of(checksums, &packs)).await?;
            self.latest.lock().restaurants = Arc::new(restaurants);
        }
        Ok(())
    }
}

async fn gather(database: &Database, stamp: Stamp) -> Result<Draft, ServerError> {
    let (mut adding, mut after) = (spawn_blocking(move || Draft::new(stamp.round as Round)), -1);
    // Some couriers are read while those before them are added.
    loop {
        let histories = database.histories(after, stamp.round).await?;
        let mut draft = adding.await?;
        let Some(&last) = histories.keys().next_back() else { return Ok(draft) };
        after = last;
        adding = spawn_blocking(move || {
            for history in histories.values() {
                draft.add(history);
            }
            draft
        });
    }
}
