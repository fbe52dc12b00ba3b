//! Which column of a plain table is which.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::grid::{Header, key};

const SAMPLE_ROWS: usize = 3;

/// What a column of the plain table holds. Each is written as that table's own heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "`docs/records.md` describes each")]
pub enum Role {
    PickedUp,
    Delivered,
    Date,
    Accepted,
    Arrived,
    AtDoor,
    Courier,
    Platform,
    Vehicle,
    Restaurant,
    PickupLat,
    PickupLon,
    DistanceKm,
    Pay,
    Tip,
    Currency,
}

/// The headings that need no question, as keys. The first of each is the table's own.
const HEADINGS: [(Role, &[&str]); 16] = [
    (
        Role::PickedUp,
        &[
            "pickedup",
            "pickup",
            "pickedupat",
            "pickuptime",
            "opgehaald",
            "ophaling",
            "retrait",
            "recuperation",
            "recuperee",
        ],
    ),
    (
        Role::Delivered,
        &[
            "delivered",
            "delivery",
            "deliveredat",
            "dropoff",
            "geleverd",
            "bezorgd",
            "levering",
            "livraison",
            "livree",
        ],
    ),
    (Role::Date, &["date", "day", "datum", "dag", "jour"]),
    (Role::Accepted, &["accepted", "acceptedat", "aanvaard", "geaccepteerd", "acceptee", "acceptation"]),
    (Role::Arrived, &["arrived", "arrivedat", "aangekomen", "aankomst", "arrivee"]),
    (Role::AtDoor, &["atdoor", "aandedeur", "alaporte"]),
    (Role::Courier, &["courier", "koerier", "coursier"]),
    (Role::Platform, &["platform", "plateforme"]),
    (Role::Vehicle, &["vehicle", "voertuig", "vehicule"]),
    (Role::Restaurant, &["restaurant"]),
    (Role::PickupLat, &["pickuplat"]),
    (Role::PickupLon, &["pickuplon", "pickuplng"]),
    (Role::DistanceKm, &["distancekm", "afstandkm", "km"]),
    (Role::Pay, &["pay", "payeur", "fare", "vergoeding", "vergoedingeur", "remuneration", "remunerationeur"]),
    (Role::Tip, &["tip", "tipeur", "tips", "fooi", "fooieur", "pourboire", "pourboireeur"]),
    (Role::Currency, &["currency", "munt", "devise"]),
];

/// What a person has said of one kind of table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Columns {
    /// All its headings, by which it is known again.
    pub headings: Vec<String>,
    /// The number of the column for each role, from 0.
    pub roles: BTreeMap<Role, usize>,
}

/// How the columns of plain tables are found.
#[derive(Clone, Debug, Default)]
pub struct Headings {
    /// What people have said, the latest last.
    pub known: Vec<Columns>,
    /// Whether a person is to be asked about any other table, even if its headings speak for themselves.
    pub must_be_known: bool,
}

/// A table of which a person must say which column is which.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownTable {
    /// As they are written.
    pub headings: Vec<String>,
    /// Its first few rows.
    pub samples: Vec<Vec<String>>,
    /// The columns whose headings speak for themselves.
    pub guesses: BTreeMap<Role, usize>,
}

impl Columns {
    /// Whether it names the two columns that every table needs, and none for two roles.
    pub fn is_complete(&self) -> bool {
        let is_one_column =
            |at: &usize| *at < self.headings.len() && self.roles.values().filter(|&it| it == at).count() == 1;
        has_both(self.roles.keys().copied()) && self.roles.values().all(is_one_column)
    }
}

impl UnknownTable {
    /// Its header is the first of its first lines that has the most words and no number.
    pub(crate) fn of(text: &str) -> Option<Self> {
        let words =
            |header: &Header| header.keys.iter().filter(|key| key.starts_with(char::is_alphabetic)).count();
        let candidates = Header::candidates(text).filter(|header| {
            words(header) > 1 && !header.keys.iter().any(|key| key.starts_with(char::is_numeric))
        });
        let header = candidates.min_by_key(|header| std::cmp::Reverse(words(header)))?;
        let samples = Some(header.samples(text, SAMPLE_ROWS)).filter(|rows| !rows.is_empty())?;
        Some(Self { guesses: by_heading(&header).into_iter().collect(), samples, headings: header.headings })
    }
}

fn has_both(roles: impl Iterator<Item = Role>) -> bool {
    let roles: Vec<_> = roles.collect();
    [Role::PickedUp, Role::Delivered].iter().all(|needed| roles.contains(needed))
}

/// A role's own heading goes before the other words for it.
fn by_heading(header: &Header) -> Vec<(Role, usize)> {
    let columns = |&(role, names): &(Role, &[&str])| {
        let names = if header.keys.iter().any(|key| key == names[0]) { &names[..1] } else { names };
        let fitting = header.keys.iter().enumerate().filter(|(_, key)| names.contains(&key.as_str()));
        fitting.map(|(at, _)| (role, at)).collect::<Vec<_>>()
    };
    HEADINGS.iter().flat_map(columns).collect()
}

/// `None` if this is not the header of a plain table.
pub(super) fn roles(
    header: &Header,
    Headings { known, must_be_known }: &Headings,
) -> Option<Vec<(Role, usize)>> {
    let is_this = |known: &&Columns| {
        known.is_complete()
            && known.headings.iter().map(|heading| key(heading)).eq(header.keys.iter().cloned())
    };
    let said = known.iter().rev().find(is_this).map(|known| known.roles.clone().into_iter().collect());
    said.or_else(|| (!must_be_known).then(|| by_heading(header)))
        .filter(|roles: &Vec<_>| has_both(roles.iter().map(|it| it.0)))
}
