//! Keeps other people's text from acting as anything but text.

use std::fmt::Write;

use doorstep_words::{Decoration, Language, Text};
use maud::{Markup, PreEscaped, html};

/// Whether a character commands a terminal, breaks the line, or reorders the figures around it.
fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// With each such character spelt out, as `\n` or `\u{1b}`.
pub fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_command(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// A text as markup, with its bold parts, and with other people's words unable to reorder what stands around them.
pub fn rich(language: Language, text: &Text) -> Markup {
    let decoration = Decoration {
        verbatim: |words| html! { bdi { (visible(words)) } }.into_string(),
        strong: |markup| format!("<b>{markup}</b>"),
    };
    PreEscaped(language.say_with(text, decoration))
}

/// A cell of a CSV file that is written without quoting. It has an apostrophe before anything that a
/// spreadsheet would run as a formula, whether that splits rows at commas or at semicolons. Quotes alone
/// would not do: split at semicolons, those in the midst of a row are mere characters.
pub fn cell(text: &str) -> String {
    let disarmed = |part: &str| {
        let is_formula = part
            .trim_start_matches(|it: char| it.is_whitespace() || it == '"')
            .starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    quoted(&visible(text).split_inclusive([';', ',']).map(disarmed).collect::<String>())
}

/// LibreOffice may split a row at commas and at semicolons alike.
fn quoted(cell: &str) -> String {
    if cell.contains([',', ';', '"']) {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell.to_owned()
    }
}

/// A writer for rows whose texts have all been through [`cell`].
pub fn csv_writer(start: Vec<u8>) -> csv::Writer<Vec<u8>> {
    csv::WriterBuilder::new().has_headers(false).quote_style(csv::QuoteStyle::Never).from_writer(start)
}

/// One of our plain CSV files as Excel and LibreOffice open it by a double click where the decimal mark is a comma, as
/// in Belgium: with a byte order mark, semicolons and decimal commas.
///
/// # Errors
/// If the rows are not of one width.
pub fn with_semicolons(plain: &[u8]) -> csv::Result<String> {
    /// What stands in these is a name, even if it looks like a number.
    const NAMES: [&str; 6] = ["source", "name", "restaurant", "branch", "city", "platform"];
    let mut reader = csv::Reader::from_reader(plain);
    let header = reader.headers()?.clone();
    let mut lines = format!("\u{feff}{}\r\n", header.iter().collect::<Vec<_>>().join(";"));
    for row in reader.records() {
        let convert = |(column, cell): (&str, &str)| {
            let is_number = !NAMES.contains(&column) && cell.parse::<f64>().is_ok();
            quoted(&if is_number { cell.replace('.', ",") } else { cell.to_owned() })
        };
        lines += &header.iter().zip(&row?).map(convert).collect::<Vec<_>>().join(";");
        lines += "\r\n";
    }
    Ok(lines)
}

/// One line of JSON that is safe in a terminal too: JSON itself escapes only the first 32 controls.
#[expect(
    clippy::missing_panics_doc,
    clippy::expect_used,
    reason = "serde_json fails only on keys that are not strings, and ours are"
)]
pub fn json_line(value: &impl serde::Serialize) -> String {
    let json = serde_json::to_string(value).expect("every key is a field's name");
    let mut line = String::with_capacity(json.len());
    for character in json.chars() {
        if is_command(character) {
            let _ = write!(line, "\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    line
}
