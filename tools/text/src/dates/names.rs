//! What months and weekdays are called in English, Dutch, French and German, in full and in short.

pub const MONTHS: [&str; 12] = [
    "jan|january|januari|januar|janvier|janv",
    "feb|february|februari|februar|février|fevrier|févr|fevr|fév|fev",
    "mar|march|maart|mrt|märz|mars",
    "apr|april|avril|avr",
    "may|mei|mai",
    "jun|june|juni|juin",
    "jul|july|juli|juillet|juil",
    "aug|august|augustus|août|aout",
    "sep|sept|september|septembre",
    "oct|october|okt|oktober|octobre",
    "nov|november|novembre",
    "dec|december|dez|dezember|déc|décembre|decembre",
];

/// The names of the days, from Monday.
pub const WEEKDAYS: [&str; 7] = [
    "mon|monday|ma|maa|maandag|lun|lundi|montag",
    "tue|tues|tuesday|di|din|dinsdag|mar|mardi|dienstag",
    "wed|wednesday|wo|woe|woensdag|mer|mercredi|mittwoch",
    "thu|thur|thurs|thursday|do|don|donderdag|jeu|jeudi|donnerstag",
    "fri|friday|vr|vrij|vrijdag|ven|vendredi|freitag",
    "sat|saturday|za|zat|zaterdag|sam|samedi|samstag",
    "sun|sunday|zo|zon|zondag|dim|dimanche|sonntag",
];

/// The place in `table` of the first word of `text` that it has.
pub fn position(table: &[&str], text: &str) -> Option<usize> {
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    words.find_map(|word| table.iter().position(|names| names.split('|').any(|name| name == word)))
}
