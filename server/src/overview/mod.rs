//! The union's overview.
//!
//! Shifts are counted into blocks that each have five couriers or more, and what fits no such block
//! is left out of everything. A view is a sum of whole blocks. So is the difference of any two views,
//! which therefore never comes down to fewer than five couriers. `docs/privacy.md` has the limits.
//!
//! Each instance keeps the blocks in memory, and counts a quarter again when its shifts have changed.

mod charts;
mod export;
mod markup;
mod tally;
mod view;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use doorstep_core::map::{Map, OsmId};
use doorstep_store::protocol::AssetKind;
pub use export::csv;
pub use markup::page;
pub use view::{Filter, View};

use self::tally::{Counter, Tally};
use crate::calendar::{Quarter, Week};
use crate::{App, Database, ServerError};

pub const STYLE: &str = include_str!("overview.css");
/// A page waits this long for a new count, and then shows the last one and says so.
const PATIENCE: Duration = Duration::from_millis(400);

/// All that views are made from.
#[derive(Clone, Default)]
pub struct Count {
    /// With the version and the last week that each was counted at.
    quarters: BTreeMap<Quarter, ((i64, Week), Arc<Tally>)>,
    /// For each published pack, by its checksum, the names of its food places.
    names: BTreeMap<String, Arc<HashMap<OsmId, String>>>,
    simulated: bool,
}

#[derive(Default)]
pub struct Overview {
    count: parking_lot::Mutex<Arc<Count>>,
    counting: tokio::sync::Mutex<()>,
}

/// The latest count, and whether it has every change in it.
pub async fn latest(app: Arc<App>) -> (Arc<Count>, bool) {
    let counter = app.clone();
    let recount = tokio::spawn(async move {
        counter.overview.recount(&counter.database).await.map_err(|error| error.log())
    });
    let is_current = matches!(tokio::time::timeout(PATIENCE, recount).await, Ok(Ok(Ok(()))));
    (app.overview.count.lock().clone(), is_current)
}

impl Overview {
    pub async fn recount(&self, database: &Database) -> Result<(), ServerError> {
        let _alone = self.counting.lock().await;
        let old = self.count.lock().clone();
        // The versions come first: a change during the count then leads to another.
        let (first, versions) = database.versions().await?;
        let open = Week::first_open(crate::now());
        let weeks: Vec<_> =
            std::iter::successors(first, |week| Some(week.next())).take_while(|&week| week < open).collect();

        let mut new = Count { simulated: database.settings().await?.simulated, ..Count::default() };
        for weeks in weeks.chunk_by(|a, b| a.quarter() == b.quarter()) {
            let quarter = weeks[0].quarter();
            let stamp = (versions.get(&quarter).copied().unwrap_or_default(), weeks[weeks.len() - 1]);
            let tally = match old.quarters.get(&quarter) {
                Some((counted, tally)) if *counted == stamp => tally.clone(),
                _ => Arc::new(count(database, weeks).await?),
            };
            new.quarters.insert(quarter, (stamp, tally));
        }
        for pack in database.assets().await?.into_iter().filter(|asset| asset.kind == AssetKind::Map) {
            let names = match old.names.get(&pack.sha256) {
                Some(names) => names.clone(),
                None => Arc::new(names_in(&database.asset(&pack.sha256).await?)),
            };
            new.names.insert(pack.sha256, names);
        }
        *self.count.lock() = Arc::new(new);
        Ok(())
    }
}

async fn count(database: &Database, weeks: &[Week]) -> Result<Tally, ServerError> {
    let mut counter = tokio::task::spawn_blocking(|| Ok::<_, ServerError>(Counter::default()));
    // Each week is read while the one before it is added up.
    for &week in weeks {
        let shifts = database.week(week).await?;
        let so_far = counter.await??;
        counter = tokio::task::spawn_blocking(move || so_far.with_week(week, shifts));
    }
    Ok(counter.await??.finish())
}

fn names_in(pack: &[u8]) -> HashMap<OsmId, String> {
    let food = Map::from_bytes(pack).map(|map| map.places().food.clone()).unwrap_or_default();
    food.into_iter().filter(|food| !food.name.is_empty()).map(|food| (food.id, food.name)).collect()
}
