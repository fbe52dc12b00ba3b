//! The time by which data expires and weeks close. It does not follow the computer's clock in a great leap, until that is confirmed.

use doorstep_analytics::{DAY_S, Week};
use doorstep_core::Time;
use doorstep_words::{Text, text};
use jiff::tz::TimeZone;

use super::settings::Values;
use super::{Database, Setting};
use crate::ServerError;

/// A server may well be off for this long.
const LONGEST_LEAP_S: f64 = 14.0 * DAY_S;
/// So many couriers' phones, with a recent shift by the computer's clock, confirm it.
const WITNESSES: i64 = 3;

impl Values {
    fn believed(&self) -> Option<Time> {
        self.get(Setting::Clock)?.parse().ok().map(Time::from_unix_ms)
    }

    /// The computer's time, unless that is in doubt.
    pub(super) fn trusted(&self, now: Time) -> Time {
        self.believed().filter(|&believed| now.seconds_since(believed) > LONGEST_LEAP_S).unwrap_or(now)
    }
}

impl Database {
    /// The present time, or the last that was believed while the computer's clock is in doubt.
    pub(crate) async fn trusted_time(&self) -> Result<Time, ServerError> {
        Ok(self.values().await?.trusted(crate::now()))
    }

    /// Moves the believed time on, and returns it. While the clock is in doubt, that is only by the time that the
    /// server has run since the last call.
    pub(crate) async fn keep_time(&self, now: Time, ran_s: f64) -> Result<Time, ServerError> {
        let believed = match self.values().await?.believed() {
            Some(believed) => believed,
            None => self.last_activity().await?.unwrap_or(now),
        };
        let is_trusted = now.seconds_since(believed) <= LONGEST_LEAP_S || self.is_witnessed(now).await?;
        let time = if is_trusted { now } else { believed.plus_s(ran_s) };
        self.trust_clock(time).await.map(|()| time)
    }

    /// Takes this time for the true one.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn trust_clock(&self, now: Time) -> Result<(), ServerError> {
        self.set(&[(Setting::Clock, &now.unix_ms().to_string())]).await
    }

    /// What to tell the operator, if the clock is in doubt.
    pub(crate) async fn doubt_about_the_clock(&self, now: Time) -> Result<Option<Text>, ServerError> {
        let days = (now.seconds_since(self.values().await?.trusted(now)) / DAY_S).round();
        Ok((days > 0.0).then(|| text!(server_clock_leapt, days = days as u32)))
    }

    /// The end of the last week in which any courier was seen.
    async fn last_activity(&self) -> Result<Option<Time>, ServerError> {
        let last = sqlx::query_scalar("SELECT seen_week FROM couriers ORDER BY seen_week DESC LIMIT 1");
        let last: Option<i64> = last.fetch_optional(&self.readers).await?;
        Ok(last.map(|week| Time::from_unix_s(Week(week).next().0 as f64 * DAY_S)))
    }

    async fn is_witnessed(&self, now: Time) -> Result<bool, ServerError> {
        let counts = sqlx::query_as(
            "SELECT (SELECT count(DISTINCT courier) FROM shifts WHERE week >= $1), (SELECT count(*) FROM couriers)",
        );
        let recent = Week::of(now.plus_s(-LONGEST_LEAP_S), &TimeZone::UTC).next();
        let (witnesses, couriers): (i64, i64) = counts.bind(recent.0).fetch_one(&self.readers).await?;
        Ok(witnesses >= WITNESSES.min(couriers))
    }
}
