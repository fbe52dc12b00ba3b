//! What platforms' apps and people call the moments of an order.

use doorstep_core::Label;

/// Parts of the words for each, in English, Dutch, French, German, Spanish and Finnish, without accents.
const PICKUP: &[&str] = &[
    "pick",
    "collect",
    "opgehaald",
    "ophal",
    "ophaal",
    "afgehaald",
    "afhal",
    "afhaal",
    "retrait",
    "retir",
    "recup",
    "enlev",
    "en charge",
    "ramass",
    "abhol",
    "abgeholt",
    "recog",
    "nout",
    "noud",
];
const DELIVERY: &[&str] = &[
    "deliver",
    "drop",
    "bezorg",
    "lever",
    "afgegeven",
    "afgifte",
    "livr",
    "remis",
    "liefer",
    "zustell",
    "zugestellt",
    "entreg",
    "toimit",
];
/// Moments that are neither, whatever else their name holds, as in "arrived at pickup".
const EARLIER: &[&str] = &[
    "accept",
    "aanvaard",
    "aangenomen",
    "assign",
    "toegewezen",
    "attribu",
    "arriv",
    "aangekomen",
    "aankomst",
    "ordered",
    "besteld",
    "created",
    "aangemaakt",
];
/// When an order should be or was likely to be done, which is not when it was.
const DUE: &[&str] = &[
    "deliver by",
    "delivery by",
    "pickup by",
    "pick up by",
    "due at",
    "due by",
    "deadline",
    "expected",
    "estimated",
    "promised",
    "scheduled",
    "verwacht",
    "geschat",
    "gepland",
    "uiterlijk",
    "prevu",
    "estime",
    "livrer avant",
    "au plus tard",
];
const DATE: &[&str] = &["date", "day", "datum", "dag", "jour", "fecha", "päivä", "pvm"];
/// With one of these, `4.50` is no time of day.
const AMOUNT: &[&str] = &[
    "fee",
    "pay",
    "price",
    "cost",
    "tip",
    "km",
    "distance",
    "duration",
    "€",
    "$",
    "£",
    "prijs",
    "bedrag",
    "fooi",
    "afstand",
    "duur",
    "vergoeding",
    "prix",
    "montant",
    "frais",
    "pourboire",
    "duree",
];
/// With one of these, a date says when the list was made.
const EXPORT: &[&str] = &["export", "print", "generated", "gegenereerd", "afgedrukt", "genere", "imprim"];
/// Only whoever copied the list knows which day these mean.
const RELATIVE_DAYS: [&str; 8] =
    ["today", "yesterday", "vandaag", "gisteren", "eergisteren", "aujourd'hui", "hier", "avant-hier"];

/// Some words, in lower case and without accents.
pub struct Words(String);

impl Words {
    pub fn of(text: &str) -> Self {
        // `enlever` would else hold the Dutch for a delivery.
        Self(text.to_lowercase().replace(['é', 'è', 'ê'], "e").replace('’', "'").replace("enlever", "enleve"))
    }

    fn first_of(&self, parts: &[&str]) -> Option<usize> {
        parts.iter().filter_map(|part| self.0.find(part)).min()
    }

    /// The kinds of visit that they name, in the order in which they do.
    pub fn visits(&self) -> Vec<Label> {
        let places = [(self.first_of(PICKUP), Label::Restaurant), (self.first_of(DELIVERY), Label::Customer)];
        let mut named: Vec<_> = places.into_iter().filter(|(place, _)| place.is_some()).collect();
        named.sort_by_key(|&(place, _)| place);
        named.into_iter().map(|(_, label)| label).collect()
    }

    /// The one kind of visit whose time they name.
    pub fn visit(&self) -> Option<Label> {
        <[Label; 1]>::try_from(self.visits())
            .ok()
            .filter(|_| !self.name_another_moment())
            .map(|[label]| label)
    }

    pub fn name_another_moment(&self) -> bool {
        self.first_of(EARLIER).is_some() || self.name_what_is_due()
    }

    pub fn name_what_is_due(&self) -> bool {
        self.first_of(DUE).is_some()
    }

    pub fn name_a_date(&self) -> bool {
        self.first_of(DATE).is_some()
    }

    pub fn name_an_amount(&self) -> bool {
        self.first_of(AMOUNT).is_some()
    }

    pub fn name_an_export(&self) -> bool {
        self.first_of(EXPORT).is_some()
    }

    pub fn are_a_relative_day(&self) -> bool {
        RELATIVE_DAYS.contains(&self.0.trim_matches(|it: char| !it.is_alphabetic()))
    }
}
