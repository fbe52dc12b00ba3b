//! The card that goes with a retrained model. It names no courier.

use super::page::scores;
use super::{Record, Retrained};

impl Retrained {
    pub(super) fn card(&self) -> String {
        let Record { model, made, against, .. } = &self.record;
        let mut lines = vec![
            format!("# Model card: {model}\n"),
            format!(
                "It labels a meal courier's stops as restaurant, customer or other. Doorstep {} trained it on {}.\n",
                env!("CARGO_PKG_VERSION"),
                made.strftime("%Y-%m-%d")
            ),
            "## Data\n".into(),
            self.learned_from().to_string(),
            "The bundled model learned from simulated shifts (maps © OpenStreetMap contributors, ODbL) and from real".into(),
            "van traces (GOAL: Eftelioglu et al., IWCTS 2022, CC BY 4.0). The file holds no position, date or pseudonym,\nonly a checksum of each recording that it learned from.\n".into(),
            format!("## Against model {against}\n"),
            format!("**{}.** {}\n", self.heading(), self.explanation()),
        ];
        if let Some(comparison) = &self.comparison {
            lines.push(format!("| On couriers left out | {against} | {model} |\n|---|---|---|"));
            lines.extend(
                scores(comparison)
                    .iter()
                    .map(|(name, current, new)| format!("| {name} | {current} | {new} |")),
            );
            lines.push(String::new());
            lines.extend(self.method().iter().map(|sentence| format!("- {sentence}")));
            lines.push(String::new());
        }
        lines.push("## Limits\n".into());
        lines.push("It may do worse in other cities, or for other platforms and vehicles. It finds stops as the bundled".into());
        lines.push("model does, and differs only in their labels. Have a person check those before a figure is used in a dispute.\n".into());
        lines.join("\n")
    }
}
