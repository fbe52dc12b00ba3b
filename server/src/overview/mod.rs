//! The union's overview: one view of the latest edition, as a page or as tables. `doorstep-analytics` decides every figure.

mod charts;
mod download;
mod filter;
mod markup;
mod publisher;
mod restaurants;

use std::cmp::Reverse;
use std::sync::Arc;

use doorstep_analytics::{Edition, View};
pub use download::download;
pub use markup::body;
pub use publisher::Publisher;

use self::filter::Filter;
use self::restaurants::Restaurants;
use crate::page::Fields;
use crate::{App, ServerError};

pub struct Overview {
    pub filter: Filter,
    /// Its restaurants are ranked.
    view: View,
    edition: Arc<Edition>,
    restaurants: Arc<Restaurants>,
    simulated: bool,
    /// Whether no later edition is being made.
    is_current: bool,
}

impl Overview {
    pub async fn load(app: Arc<App>, query: &str) -> Result<Self, ServerError> {
        let (simulated, profile) = (app.database.settings().await?.simulated, app.database.profile().await?);
        let (query, (latest, is_current)) = (Fields::of(query.as_bytes()), publisher::latest(app).await);
        let build = move || {
            let filter = Filter::new(&query, latest.edition.choices(), &profile.platforms);
            let mut view =
                if filter.is_offered { latest.edition.view(filter.scope) } else { View::default() };
            view.restaurants.sort_by_key(|it| {
                (
                    Reverse(if filter.by_p90 { (it.p90_s, it.median_s) } else { (it.median_s, it.p90_s) }),
                    it.id,
                )
            });
            Self {
                filter,
                view,
                edition: latest.edition,
                restaurants: latest.restaurants,
                simulated,
                is_current,
            }
        };
        Ok(tokio::task::spawn_blocking(build).await?)
    }

    /// Whether not even the widest view has anything in it.
    pub fn has_nothing(&self) -> bool {
        self.is_current && self.view.is_empty() && self.filter.is_offered && self.filter.is_widest()
    }
}
