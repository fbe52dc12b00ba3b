//! Numbers as a phone writes them in its owner's locale.

/// The zero of each script whose digits a phone's locale may choose: Arabic, Persian, Devanagari,
/// Bengali, Thai, Tibetan, Burmese, and the wide digits of East Asia.
const ZEROS: [char; 8] = ['٠', '۰', '०', '০', '๐', '༠', '၀', '０'];
/// How the Unicode CLDR's locales write "times ten to the power of", once their digits are plain.
const EXPONENTS: [&str; 5] = ["×10^", "·10^", "Е", "أس", "اس"];

/// The text with ASCII for the digits, minus signs, decimal marks and exponents of other locales.
///
/// ```
/// assert_eq!(doorstep_text::plain_digits("−1,25×10^−2"), "-1,25E-2");
/// assert_eq!(doorstep_text::plain_digits("۲۰۲۶-۰۶-۰۱"), "2026-06-01");
/// ```
pub fn plain_digits(text: &str) -> String {
    let plain = |character: char| match character {
        '−' | '－' => Some('-'),
        '٫' | '．' => Some('.'),
        // These only tell a screen in which direction to write.
        '\u{61c}' | '\u{200e}' | '\u{200f}' => None,
        _ => {
            let digit = |&zero: &char| char::from_digit(u32::from(character).checked_sub(zero.into())?, 10);
            ZEROS.iter().find_map(digit).or(Some(character))
        }
    };
    let text: String = text.chars().filter_map(plain).collect();
    let in_number = |sign: &&&str| {
        text.split_once(**sign)
            .is_some_and(|(before, _)| before.ends_with(|last: char| last.is_ascii_digit()))
    };
    EXPONENTS.iter().find(in_number).map_or_else(|| text.clone(), |sign| text.replacen(sign, "E", 1))
}
