//! The languages, and which of them someone has asked for.

use std::str::FromStr;

use http::{HeaderMap, header};

use crate::outline::{self, Outline, Piece};

/// Keeps the language that someone has chosen on a page.
const LANGUAGE_COOKIE: &str = "doorstep_language";

/// A language that Doorstep speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    /// With British dates.
    #[default]
    English,
    /// As Belgium writes it.
    Dutch,
    /// As Belgium writes it.
    French,
    /// English in circled letters, with Greek dates. Any plain letter on a page has then not come from the catalogue.
    Pseudo,
}

/// A language was named that Doorstep does not speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are {}", Language::ALL.map(Language::tag).join(", "))]
pub struct UnknownLanguage;

/// All that is particular to one language.
struct Definition {
    tag: &'static str,
    locale: &'static str,
    own_name: &'static str,
    catalogue: &'static str,
}

impl Language {
    /// Those that are offered to people.
    pub const ALL: [Self; 3] = [Self::English, Self::Dutch, Self::French];

    fn definition(self) -> Definition {
        let (tag, locale, own_name, catalogue) = match self {
            Self::English => ("en", "en-GB", "English", include_str!("../catalogue/en.ftl")),
            Self::Dutch => ("nl", "nl-BE", "Nederlands", include_str!("../catalogue/nl.ftl")),
            Self::French => ("fr", "fr-BE", "Français", include_str!("../catalogue/fr.ftl")),
            Self::Pseudo => ("en-XA", "el", "Pseudo", Self::English.catalogue()),
        };
        Definition { tag, locale, own_name, catalogue }
    }

    /// Its BCP 47 tag, such as `nl`.
    pub fn tag(self) -> &'static str {
        self.definition().tag
    }

    /// Whose way of writing dates and numbers it follows, such as `nl-BE`.
    pub fn locale(self) -> &'static str {
        self.definition().locale
    }

    /// What its speakers call it.
    pub fn own_name(self) -> &'static str {
        self.definition().own_name
    }

    pub(crate) fn catalogue(self) -> &'static str {
        self.definition().catalogue
    }

    /// Its messages, for a platform that shows them itself.
    ///
    /// # Errors
    /// If the catalogue is malformed, which the tests rule out.
    pub fn outline(self) -> Result<Outline, String> {
        let mut outline = outline::read(self.catalogue())?;
        if self == Self::Pseudo {
            for pieces in outline.values_mut() {
                circle_all(pieces);
            }
        }
        Ok(outline)
    }

    /// The one that an address's query names, as `language=nl` does.
    pub fn of_query(query: &str) -> Option<Self> {
        query.split('&').find_map(|field| field.strip_prefix("language=")?.parse().ok())
    }

    /// The value of a `Set-Cookie` header that makes this the language of a browser's later pages, for a year.
    pub fn cookie(self) -> String {
        format!("{LANGUAGE_COOKIE}={}; Path=/; Max-Age=31536000; SameSite=Lax", self.tag())
    }

    /// The one that was chosen on a page, or else the one that the browser prefers.
    pub fn of_browser(headers: &HeaderMap) -> Self {
        let lines =
            |name| headers.get_all(name).iter().filter_map(|line| line.to_str().ok()).collect::<Vec<_>>();
        let (cookies, accepted) = (lines(header::COOKIE).join(";"), lines(header::ACCEPT_LANGUAGE).join(","));
        let chosen =
            cookies.split(';').filter_map(|it| it.trim().strip_prefix(LANGUAGE_COOKIE)?.strip_prefix('='));
        let accepted = accept_language::parse(&accepted);
        Self::first_of(chosen.chain(accepted.iter().map(String::as_str)))
    }

    /// The first that Doorstep speaks, or else English.
    pub fn first_of(wanted: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        wanted.into_iter().find_map(|tag| tag.as_ref().parse().ok()).unwrap_or_default()
    }
}

/// It takes `nl`, `nl-BE` and `nl_BE.UTF-8` alike.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, UnknownLanguage> {
        let named = |tag: &str| {
            Self::ALL
                .into_iter()
                .chain([Self::Pseudo])
                .find(|language| language.tag().eq_ignore_ascii_case(tag))
        };
        named(tag).or_else(|| named(tag.split(['-', '_', '.']).next()?)).ok_or(UnknownLanguage)
    }
}

/// `Ⓢⓣⓞⓟ` for `Stop`.
pub(crate) fn circled(words: &str) -> String {
    let circle = |letter: char| match letter {
        'A'..='Z' => char::from_u32(letter as u32 - 'A' as u32 + 'Ⓐ' as u32),
        'a'..='z' => char::from_u32(letter as u32 - 'a' as u32 + 'ⓐ' as u32),
        other => Some(other),
    };
    words.chars().filter_map(circle).collect()
}

fn circle_all(pieces: &mut [Piece]) {
    for piece in pieces {
        match piece {
            Piece::Words(words) => *words = circled(words),
            Piece::Argument { .. } => {}
            Piece::Plural { forms, .. } => forms.values_mut().for_each(|form| circle_all(form)),
        }
    }
}
