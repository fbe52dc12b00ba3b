//! The frame of a page about many shifts: it prints well, and needs nothing else.

use doorstep_words::{Language, Text, say};
use jiff::civil::{Date, DateTime};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::text::rich;

/// The browser then fetches and runs nothing, and sends a form nowhere else.
pub const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'";

/// The style of forms, for a page that has any.
pub const FORMS: &str = include_str!("forms.css");

/// A whole page. `beside_title` is shown at the right of its heading.
pub fn page(
    language: Language,
    title: &str,
    beside_title: &Markup,
    body: &Markup,
    more_style: &[&'static str],
) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(language.tag()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Doorstep" }
                style { (PreEscaped(include_str!("sheet.css"))) @for style in more_style { (PreEscaped(style)) } }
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

/// The days that a page is about, and when it was written.
pub(crate) fn period(language: Language, days: Option<(Date, Date)>, written: DateTime) -> Markup {
    html! {
        @if let Some((first, last)) = days {
            @if first == last { (say!(language, report_day, day = first)) } @else { (say!(language, report_days, first, last)) }
            br;
        }
        (say!(language, report_written, day = written.date(), time = written.strftime("%H:%M").to_string()))
    }
}

/// A row of figures, each under its name.
pub fn counts(language: Language, counts: &[(Text, Text)]) -> Markup {
    html! { dl.counts { @for (name, value) in counts { div { dt { (rich(language, name)) } dd { (rich(language, value)) } } } } }
}

/// A table in which the first cell of each row names it.
pub fn table(
    language: Language,
    headings: impl IntoIterator<Item = Text>,
    rows: impl IntoIterator<Item = Vec<Text>>,
) -> Markup {
    html! {
        div.scrolls tabindex="0" { table {
            thead { tr { @for heading in headings { th { (language.say(&heading)) } } } }
            tbody { @for row in rows { tr { @for (number, cell) in row.iter().enumerate() {
                @if number == 0 { th scope="row" { (rich(language, cell)) } } @else { td { (rich(language, cell)) } }
            } } } }
        } }
    }
}

/// A long table of sentences, under a line that explains it.
pub fn listing(
    language: Language,
    help: &Text,
    headings: impl IntoIterator<Item = Text>,
    rows: impl IntoIterator<Item = Vec<Text>>,
) -> Markup {
    html! { section.long.listing { p.aside { (language.say(help)) } (table(language, headings, rows)) } }
}

/// A link to the first of the staff's pages.
pub fn way_back(language: Language) -> Markup {
    html! { a.screen href="./" { (say!(language, all_shifts)) } }
}
