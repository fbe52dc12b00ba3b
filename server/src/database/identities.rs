//! Who may come in, and what must not come back: the part of a database that its ledger repeats.
//!
//! Two copies of this are merged by one rule, in whichever direction. Only a tombstone ever removes anything, and it
//! always wins. So a copy that lags can neither bring back what is dead nor take away what is alive.

use std::collections::{HashMap, HashSet};

use sqlx::AnyConnection;

use super::editions::note_change;
use super::erasure::erase_courier;
use super::settings::{Setting, Values, put};
use super::tombstones::Dead;
use super::translations::TranslationRow;
use super::{Database, Transaction, hash, pseudonym};
use crate::ServerError;

#[derive(Clone, sqlx::FromRow)]
struct CourierRow {
    id: i64,
    recovery_hash: String,
    terms: String,
    keep_days: i64,
    consented_ms: i64,
    seen_week: i64,
    revision: i64,
    excluded: i64,
    terms_id: String,
}

pub struct Identities {
    couriers: HashMap<i64, CourierRow>,
    /// Each token's hash, with its courier.
    tokens: HashMap<String, i64>,
    /// Each password's hash, with its account's name.
    pub staff: HashMap<String, String>,
    tombstones: HashSet<(Dead, String)>,
    translations: Vec<TranslationRow>,
    /// Of these, only how long shifts are kept is taken over: a shorter period has deleted some on purpose.
    settings: Values,
}

impl Identities {
    async fn read(connection: &mut AnyConnection) -> Result<Self, ServerError> {
        let couriers: Vec<CourierRow> =
            sqlx::query_as("SELECT * FROM couriers").fetch_all(&mut *connection).await?;
        let tokens = sqlx::query_as("SELECT hash, courier FROM tokens").fetch_all(&mut *connection).await?;
        let staff = sqlx::query_as("SELECT hash, name FROM staff").fetch_all(&mut *connection).await?;
        let dead: Vec<(String, String)> =
            sqlx::query_as("SELECT kind, id FROM tombstones").fetch_all(&mut *connection).await?;
        let kind = |name: &str| Dead::ALL.into_iter().find(|kind| kind.name() == name);
        Ok(Self {
            couriers: couriers.into_iter().map(|row| (row.id, row)).collect(),
            tokens: HashMap::from_iter(tokens),
            staff: HashMap::from_iter(staff),
            tombstones: dead.into_iter().filter_map(|(name, id)| Some((kind(&name)?, id))).collect(),
            translations: TranslationRow::all(connection).await?,
            settings: Values::read(connection).await?,
        })
    }

    fn has_buried(&self, kind: Dead, id: &str) -> bool {
        self.tombstones.contains(&(kind, id.to_owned()))
    }

    /// The couriers of these that `other` knows to be erased.
    fn erased_in(&self, other: &Self) -> HashSet<i64> {
        let by_name =
            self.couriers.keys().filter(|&&id| other.has_buried(Dead::Courier, &hash(&pseudonym(id))));
        let by_token = self.tokens.iter().filter(|(token, _)| other.has_buried(Dead::Erased, token));
        by_name.chain(by_token.map(|(_, id)| id)).copied().collect()
    }
}

impl Database {
    pub(super) async fn identities(&self) -> Result<Identities, ServerError> {
        Identities::read(&mut *self.readers.acquire().await?).await
    }

    /// Takes over what another copy knows and this one does not. Says whether there was anything.
    pub(super) async fn absorb(&self, other: &Identities) -> Result<bool, ServerError> {
        let mut transaction = self.begin().await?;
        let own = Identities::read(&mut transaction).await?;
        let changes = remove_the_dead(&mut transaction, &own, other).await?
            + add_the_living(&mut transaction, &own, other).await?;
        if changes == 0 {
            return Ok(false);
        }
        note_change(&mut transaction).await?;
        transaction.commit().await?;
        self.scrub().await.map(|()| true)
    }
}

/// Returns the number of changes.
async fn remove_the_dead(
    transaction: &mut Transaction,
    own: &Identities,
    other: &Identities,
) -> Result<usize, ServerError> {
    let (erased, new) =
        (own.erased_in(other), other.tombstones.difference(&own.tombstones).collect::<Vec<_>>());
    for &courier in &erased {
        erase_courier(transaction, courier).await?;
    }
    for (kind, id) in &new {
        let delete = match kind {
            Dead::Shift => Some("DELETE FROM shifts WHERE id = $1"),
            Dead::Recording => Some("DELETE FROM recordings WHERE id = $1"),
            Dead::Revoked => Some("DELETE FROM tokens WHERE hash = $1"),
            Dead::Password => Some("DELETE FROM staff WHERE hash = $1"),
            Dead::Invitation => Some("DELETE FROM invites WHERE hash = $1"),
            Dead::Erased | Dead::Courier => None,
        };
        if let Some(delete) = delete {
            sqlx::query(delete).bind(id).execute(&mut **transaction).await?;
        }
        kind.bury(transaction, id).await?;
    }
    let revision = other.settings.keep_days_revision();
    let has_later_period = revision > own.settings.keep_days_revision();
    if has_later_period {
        put(transaction, Setting::KeepDays, &other.settings.settings().keep_days.to_string()).await?;
        put(transaction, Setting::KeepDaysRevision, &revision.to_string()).await?;
    }
    Ok(erased.len() + new.len() + usize::from(has_later_period))
}

/// Returns the number of changes.
async fn add_the_living(
    transaction: &mut Transaction,
    own: &Identities,
    other: &Identities,
) -> Result<usize, ServerError> {
    let erased: HashSet<_> =
        [other.erased_in(own), other.erased_in(other), own.erased_in(other)].into_iter().flatten().collect();
    let is_alive = |courier: &i64| other.couriers.contains_key(courier) && !erased.contains(courier);
    let is_buried = |kind: Dead, id: &str| own.has_buried(kind, id) || other.has_buried(kind, id);
    let mut changes = 0;

    let age = |row: &CourierRow| (row.revision, row.seen_week);
    let is_later = |row: &&CourierRow| own.couriers.get(&row.id).is_none_or(|held| age(held) < age(row));
    for row in other.couriers.values().filter(|row| is_alive(&row.id)).filter(is_later) {
        let upsert = sqlx::query(
            "INSERT INTO couriers VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (id) DO UPDATE SET
             recovery_hash = $2, terms = $3, keep_days = $4, consented_ms = $5, seen_week = $6, revision = $7, excluded = $8,
             terms_id = $9",
        );
        let upsert = upsert.bind(row.id).bind(&row.recovery_hash).bind(&row.terms);
        let numbers = [row.keep_days, row.consented_ms, row.seen_week, row.revision, row.excluded];
        numbers
            .into_iter()
            .fold(upsert, sqlx::query::Query::bind)
            .bind(&row.terms_id)
            .execute(&mut **transaction)
            .await?;
        changes += 1;
    }
    for translation in other.translations.iter().filter(|it| !own.translations.contains(it)) {
        translation.keep(transaction).await?;
        changes += 1;
    }
    for (token, courier) in &other.tokens {
        if is_alive(courier) && !own.tokens.contains_key(token) && !is_buried(Dead::Revoked, token) {
            let insert = sqlx::query("INSERT INTO tokens VALUES ($1, $2) ON CONFLICT DO NOTHING");
            changes +=
                insert.bind(token).bind(courier).execute(&mut **transaction).await?.rows_affected() as usize;
        }
    }
    for (password, name) in &other.staff {
        if !own.staff.contains_key(password) && !is_buried(Dead::Password, password) {
            let insert = sqlx::query("INSERT INTO staff VALUES ($1, $2) ON CONFLICT DO NOTHING");
            changes +=
                insert.bind(name).bind(password).execute(&mut **transaction).await?.rows_affected() as usize;
        }
    }
    Ok(changes)
}
