//! Tells whether two spellings mean the same city or platform.

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

/// A city or a platform, however it is spelt. It is a hash, so it holds none of the text.
///
/// ```
/// use doorstep_analytics::Name;
/// assert_eq!(Name::of("Takeaway"), Name::of("www.takeaway.com"));
/// assert_eq!(Name::of("Uber Eats"), Name::of("uber-eats"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Name(u64);

impl Name {
    /// Only letters and digits count, in either case. Text without any is no name.
    pub fn of(text: &str) -> Option<Self> {
        let letters = without_domain(text).to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
        (!letters.is_empty()).then(|| Self(SipHasher13::new().hash(letters.as_bytes())))
    }
}

/// A name as it is shown: `uber  EATS` becomes `Uber Eats`, and `takeaway.com` becomes `Takeaway`.
pub fn tidy(text: &str) -> String {
    let capitalised = |word: &str| {
        let word = word.to_lowercase();
        let (first, rest) = word.split_at(word.ceil_char_boundary(1));
        // The capital of `ß` is two letters, which would make another name.
        Some(first.to_uppercase()).filter(|capital| capital.to_lowercase() == first).unwrap_or(first.into())
            + rest
    };
    without_domain(text).split_whitespace().map(capitalised).collect::<Vec<_>>().join(" ")
}

/// Every ending goes, so `deliveroo.co.uk` is `deliveroo`, and a name that is shown means the same when it is sent back.
fn without_domain(text: &str) -> &str {
    let is_ending = |ending: &str| {
        let is_country = ending.len() == 2 && ending.bytes().all(|byte| byte.is_ascii_alphabetic());
        is_country || ["com", "net", "org"].iter().any(|known| ending.eq_ignore_ascii_case(known))
    };
    let mut text = text.trim();
    while let Some((_, rest)) = text.split_once('.').filter(|(start, _)| start.eq_ignore_ascii_case("www")) {
        text = rest.trim();
    }
    while let Some((name, _)) = text.rsplit_once('.').filter(|(_, ending)| is_ending(ending)) {
        text = name.trim();
    }
    text
}
