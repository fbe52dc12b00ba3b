//! The frame of a page about many shifts: it prints well, and needs nothing else.

use doorstep_words::{Language, say};
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// The browser then fetches and runs nothing, and sends a form nowhere else.
pub const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'";

/// A whole page. `beside_title` is shown at the right of its heading.
pub fn page(
    language: Language,
    title: &str,
    beside_title: &Markup,
    body: &Markup,
    more_style: &'static str,
) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(language.tag()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Doorstep" }
                style { (PreEscaped(include_str!("sheet.css"))) (PreEscaped(more_style)) }
            }
            body {
                header {
                    div { p.brand { "Doorstep" } h1 { (title) } }
                    div.about { (beside_title) }
                }
                main { (body) }
            }
        }
    };
    page.into_string() + "\n"
}

/// Says that no real courier is behind the figures.
pub fn simulated_banner(language: Language) -> Markup {
    html! { p.warning role="note" { b { (say!(language, simulated_data)) } " " (say!(language, simulated_warning)) } }
}
