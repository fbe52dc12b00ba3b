//! Keeps other people's text from acting as anything but text.

use std::fmt::Write;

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
    let shown: String = visible(text).split_inclusive([';', ',']).map(disarmed).collect();
    if shown.contains([',', ';', '"']) { format!("\"{}\"", shown.replace('"', "\"\"")) } else { shown }
}

/// A writer for rows whose texts have all been through [`cell`].
pub fn csv_writer(start: Vec<u8>) -> csv::Writer<Vec<u8>> {
    csv::WriterBuilder::new().has_headers(false).quote_style(csv::QuoteStyle::Never).from_writer(start)
}

/// One line of JSON that is safe in a terminal too: JSON itself escapes only the first 32 controls.
#[expect(clippy::expect_used, reason = "serde_json fails only on keys that are not strings, and ours are")]
pub(crate) fn json_line(value: &impl serde::Serialize) -> String {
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
