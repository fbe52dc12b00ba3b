//! What a link asks to see, and what the menus offer.

use std::collections::BTreeMap;

use doorstep_analytics::{Choices, Name, Scope};

use crate::page::Fields;

pub struct Filter {
    pub scope: Scope,
    /// Whether the period, the city and the platform are all among the choices.
    pub is_offered: bool,
    /// Whether restaurants are ranked by their 90th percentile, and not by their median.
    pub by_p90: bool,
    pub period: Menu,
    pub city: Menu,
    pub platform: Menu,
}

pub struct Menu {
    /// Its name in a link.
    pub parameter: &'static str,
    /// `None` for all.
    pub chosen: Option<String>,
    pub offered: Vec<String>,
}

impl Filter {
    /// A platform on the union's list is spelt as it is there.
    pub fn new(query: &Fields, mut choices: Choices, listed_platforms: &[String]) -> Self {
        for listed in listed_platforms {
            if let Some(spelling) = Name::of(listed).and_then(|name| choices.platforms.get_mut(&name)) {
                spelling.clone_from(listed);
            }
        }
        let periods = choices.periods.into_iter().map(|(text, period)| (period, text)).collect();
        let scope = Scope {
            period: query.get("period").parse().ok(),
            city: Name::of(query.get("city")),
            platform: Name::of(query.get("platform")),
        };
        let period = Menu::new("period", scope.period, &periods);
        let city = Menu::new("city", scope.city, &choices.cities);
        let platform = Menu::new("platform", scope.platform, &choices.platforms);
        let is_offered = [&period, &city, &platform]
            .iter()
            .all(|menu| menu.chosen.is_some() || query.get(menu.parameter).is_empty());
        Self { scope, is_offered, by_p90: query.get("rank") == "p90", period, city, platform }
    }

    pub fn menus(&self) -> [&Menu; 3] {
        [&self.period, &self.city, &self.platform]
    }

    pub fn is_widest(&self) -> bool {
        self.scope == Scope::default()
    }
}

impl Menu {
    fn new<K: Ord>(parameter: &'static str, asked: Option<K>, choices: &BTreeMap<K, String>) -> Self {
        let mut offered: Vec<_> = choices.values().cloned().collect();
        offered.sort();
        Self { parameter, chosen: asked.and_then(|asked| choices.get(&asked)).cloned(), offered }
    }
}
