//! Invitations, couriers and their tokens.

use doorstep_core::Time;
use doorstep_store::protocol::{self, Account, JOIN_PATH, Joined, Joining};
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::erasure::Dead;
use super::{Database, Transaction, hash};
use crate::ServerError;
use crate::calendar::{DAY_S, Week};

/// 96 bits, in groups of four.
const RECOVERY_DIGITS: usize = 24;

/// Whose token a request has shown.
#[derive(Clone, Debug)]
pub struct Courier {
    pub(crate) id: i64,
    token_hash: String,
}

/// How far an invitation goes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Invitation {
    /// How many couriers can join with it.
    pub uses: u32,
    /// For how long.
    pub days: u16,
}

pub(super) fn pseudonym(id: i64) -> String {
    format!("c-{id:015x}")
}

fn recovery_code(digits: &str) -> String {
    let digits = digits[..RECOVERY_DIGITS].to_uppercase();
    (0..RECOVERY_DIGITS).step_by(4).map(|at| &digits[at..at + 4]).collect::<Vec<_>>().join("-")
}

/// The same however the code was copied from paper.
fn recovery_hash(typed: &str) -> String {
    let code = typed.to_uppercase().replace('O', "0").replace(['I', 'L'], "1");
    hash(&code.replace(|character: char| !character.is_alphanumeric(), ""))
}

impl Courier {
    /// Makes every other change to this courier wait, and returns the days to which they consented.
    /// `None` if the token has died since it was shown.
    pub(super) async fn lock(
        &self,
        transaction: &mut Transaction,
        now: Time,
    ) -> Result<Option<i64>, ServerError> {
        let lock = sqlx::query_scalar(
            "UPDATE couriers SET seen_week = $1 WHERE id = $2 AND EXISTS (SELECT 1 FROM tokens WHERE hash = $3)
             RETURNING keep_days",
        );
        let lock = lock.bind(Week::of(now, &TimeZone::UTC).0).bind(self.id).bind(&self.token_hash);
        Ok(lock.fetch_optional(&mut **transaction).await?)
    }
}

impl Database {
    /// Makes an invitation, and returns its link.
    ///
    /// # Errors
    /// If the server has never run, so that its address is unknown.
    pub async fn invite(
        &self,
        Invitation { uses, days }: Invitation,
        now: Time,
    ) -> Result<String, ServerError> {
        let (url, code) = (self.settings().await?.url, protocol::secret()?);
        if url.is_empty() {
            return Err(ServerError::refused(
                409,
                "the server's address is not known: run `doorstep serve` once first",
            ));
        }
        let expires = now.plus_s(f64::from(days) * DAY_S).unix_ms();
        let insert = sqlx::query("INSERT INTO invites VALUES ($1, $2, $3)");
        insert.bind(hash(&code)).bind(i64::from(uses)).bind(expires).execute(&self.writers).await?;
        Ok(format!("{url}{JOIN_PATH}{code}"))
    }

    /// The courier whose token this is.
    ///
    /// # Errors
    /// If it is nobody's.
    pub async fn courier(&self, token: &str) -> Result<Courier, ServerError> {
        let token_hash = hash(token);
        let find = sqlx::query_scalar("SELECT courier FROM tokens WHERE hash = $1").bind(&token_hash);
        let id = find.fetch_optional(&self.readers).await?.ok_or_else(ServerError::unknown_token)?;
        Ok(Courier { id, token_hash })
    }

    /// Gives a phone a token: for a new courier, or for the one whose recovery code it has.
    ///
    /// The token and the next recovery code follow from the request and the database's salt. So a
    /// repeat gets the same answer, though neither is stored.
    ///
    /// # Errors
    /// If the code is wrong or spent, or the consent is to other terms than the present ones.
    pub async fn join(&self, joining: &Joining, now: Time) -> Result<Joined, ServerError> {
        let code_hash = match (&joining.invite, &joining.recovery_code) {
            (Some(invite), None) if joining.nonce.len() >= 32 => hash(invite),
            (None, Some(code)) if joining.nonce.len() >= 32 => recovery_hash(code),
            _ => {
                return Err(ServerError::refused(
                    400,
                    "give an invite or a recovery_code, and a nonce of 32 random characters",
                ));
            }
        };
        let (salt, terms) = (self.salt().await?, self.settings().await?.terms());
        let derive = |purpose: &str| hash(&format!("{salt} {purpose} {code_hash} {}", joining.nonce));
        let (token, recovery_code) = (derive("token"), recovery_code(&derive("recovery")));
        let joined = |id| Joined {
            token: token.clone(),
            account: Account { courier: pseudonym(id), recovery_code: recovery_code.clone() },
        };

        let mut transaction = self.begin().await?;
        // Taking the code's row first makes a duplicate of this request wait for this one.
        let claimed: Option<i64> = if joining.invite.is_some() {
            let spend = sqlx::query_scalar(
                "UPDATE invites SET uses = uses - 1 WHERE hash = $1 AND uses > 0 AND expires_ms > $2 RETURNING uses",
            );
            let spent: Option<i64> =
                spend.bind(&code_hash).bind(now.unix_ms()).fetch_optional(&mut *transaction).await?;
            spent.and_then(|_| i64::from_str_radix(&derive("id")[..15], 16).ok())
        } else {
            let spend = sqlx::query_scalar(
                "UPDATE couriers SET recovery_hash = $2 WHERE recovery_hash = $1 RETURNING id",
            );
            spend
                .bind(&code_hash)
                .bind(recovery_hash(&recovery_code))
                .fetch_optional(&mut *transaction)
                .await?
        };
        let earlier = sqlx::query_scalar("SELECT courier FROM tokens WHERE hash = $1").bind(hash(&token));
        if let Some(id) = earlier.fetch_optional(&mut *transaction).await? {
            return Ok(joined(id));
        }
        let dead = sqlx::query_scalar("SELECT count(*) FROM tombstones WHERE id = $1").bind(hash(&token));
        let dead: i64 = dead.fetch_one(&mut *transaction).await?;
        let wrong = if joining.invite.is_some() {
            "this invitation is used up, has expired or is mistyped: ask your union for a new one"
        } else {
            "this recovery code is mistyped, or has been used"
        };
        let id = claimed.filter(|_| dead == 0).ok_or(ServerError::refused(403, wrong))?;
        if joining.consent != terms.id {
            return Err(ServerError::refused(
                409,
                "the consent is not to the server's present terms: read them again",
            ));
        }

        kill_tokens(&mut transaction, id, Dead::Revoked).await?;
        sqlx::query(
            "INSERT INTO couriers VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (id) DO UPDATE SET
             terms = excluded.terms, keep_days = excluded.keep_days, consented_ms = excluded.consented_ms,
             seen_week = excluded.seen_week",
        )
        .bind(id)
        .bind(recovery_hash(&recovery_code))
        .bind(&terms.text)
        .bind(i64::from(terms.keep_days))
        .bind(now.unix_ms())
        .bind(Week::of(now, &TimeZone::UTC).0)
        .execute(&mut *transaction)
        .await?;
        sqlx::query("INSERT INTO tokens VALUES ($1, $2)")
            .bind(hash(&token))
            .bind(id)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(joined(id))
    }

    /// Ends a courier's token and recovery code, as after a theft. Returns a new recovery code.
    ///
    /// # Errors
    /// If no courier has that pseudonym.
    pub async fn revoke(&self, courier: &str) -> Result<String, ServerError> {
        let unknown = || {
            ServerError::refused(
                404,
                "no courier has that pseudonym; the app shows it, and it starts with c-",
            )
        };
        let digits = courier.trim().to_lowercase();
        let id = digits
            .strip_prefix("c-")
            .and_then(|digits| i64::from_str_radix(digits, 16).ok())
            .ok_or_else(unknown)?;
        let (code, mut transaction) = (recovery_code(&protocol::secret()?), self.begin().await?);
        let update = sqlx::query("UPDATE couriers SET recovery_hash = $1 WHERE id = $2")
            .bind(recovery_hash(&code))
            .bind(id);
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Err(unknown());
        }
        kill_tokens(&mut transaction, id, Dead::Revoked).await?;
        transaction.commit().await?;
        Ok(code)
    }
}

/// A late copy of the request that made a token must not make it again.
pub(super) async fn kill_tokens(
    transaction: &mut Transaction,
    courier: i64,
    why: Dead,
) -> Result<(), ServerError> {
    why.bury(transaction, "SELECT hash AS id FROM tokens WHERE courier = $1", &[courier]).await?;
    sqlx::query("DELETE FROM tokens WHERE courier = $1").bind(courier).execute(&mut **transaction).await?;
    Ok(())
}
