//! What the phone hears of its server: the union's platforms, and whether it has been restored from a backup.

use doorstep_core::Time;
use doorstep_protocol::News;

use super::Settings;
use crate::{Store, StoreError};

const ASK_EVERY_S: f64 = 24.0 * 3600.0;

impl Store {
    /// The platforms that the union lists, as last fetched.
    ///
    /// # Errors
    /// If the settings cannot be read.
    pub fn platforms(&self) -> Result<Vec<String>, StoreError> {
        Ok(self.settings()?.news.platforms.unwrap_or_default())
    }

    /// True once a day, whatever comes of asking. A server that the phone has not joined may be any kind of server,
    /// and is not asked.
    pub(super) fn is_time_for_news(&mut self, settings: &Settings, now: Time) -> Result<bool, StoreError> {
        let is_later = |at: Time| (0.0..=ASK_EVERY_S).contains(&at.seconds_since(now));
        if settings.account.is_none() || settings.ask_news_at.is_some_and(is_later) {
            return Ok(false);
        }
        self.change_settings(|settings| settings.ask_news_at = Some(now.plus_s(ASK_EVERY_S)))?;
        Ok(settings.ask_news_at.is_some())
    }

    /// Acts on the news in any answer. After a restore, the server may lack any shift, and may know a token again.
    pub(super) fn take_news(&mut self, answer: &[u8]) -> Result<(), StoreError> {
        let (News { platforms, restored }, known) =
            (serde_json::from_slice(answer).unwrap_or_default(), self.settings()?.news);
        if restored.is_some() && restored != known.restored {
            self.queue_again(|_| true)?;
            self.unblock()?;
        }
        let news = News {
            platforms: platforms.or(known.platforms.clone()),
            restored: restored.or(known.restored.clone()),
        };
        if news == known { Ok(()) } else { self.change_settings(|settings| settings.news = news) }
    }
}
