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
        let (first, rest) = word.split_at(word.ceil_char_boundary(1));
        first.to_uppercase() + &rest.to_lowercase()
    };
    without_domain(text).split_whitespace().map(capitalised).collect::<Vec<_>>().join(" ")
}

fn without_domain(text: &str) -> &str {
    let text = text.trim();
    let text = text
        .split_at_checked(4)
        .filter(|(start, _)| start.eq_ignore_ascii_case("www."))
        .map_or(text, |it| it.1);
    let is_country =
        |ending: &str| ending.len() == 2 && ending.bytes().all(|byte| byte.is_ascii_alphabetic());
    let domain =
        text.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("com") || is_country(ending));
    domain.map_or(text, |(name, _)| name)
}
