//! The language in which a request is to be answered.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use doorstep_words::Language;

/// Whoever reads the answer.
pub struct Reader {
    pub language: Language,
    /// Whether the address itself names the language.
    pub is_named: bool,
}

impl<S: Sync> FromRequestParts<S> for Reader {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let named = Language::of_query(parts.uri.query().unwrap_or_default());
        Ok(Self {
            language: named.unwrap_or_else(|| Language::of_browser(&parts.headers)),
            is_named: named.is_some(),
        })
    }
}
