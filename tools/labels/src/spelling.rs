//! Keys and words as people type them. A key that is passed over would change figures unseen.

use serde_json::Value;

use crate::LabelsError;

const TOP: &[&str] = &[
    "version",
    "courier",
    "platform",
    "vehicle",
    "time_zone",
    "simulated",
    "world",
    "checked",
    "stops",
    "off_duty",
    "platform_times",
    "gaits",
];
/// The lists, and the keys of their items.
const ITEMS: [(&str, &[&str]); 4] = [
    ("stops", &["start", "end", "label", "by", "drawn", "restaurant"]),
    ("off_duty", &["start", "end"]),
    ("platform_times", &["minute", "label"]),
    ("gaits", &["start", "end", "gait"]),
];
/// No figure rests on these, or they are too short to tell a slip from another word.
const HARMLESS: [&str; 6] = ["platform", "vehicle", "world", "gaits", "by", "end"];
/// The keys whose value is one of a few words.
const WORDS: [&str; 3] = ["label", "by", "gait"];

/// Takes `Off-Duty` for `off_duty`, and `Restaurant` for `restaurant`.
pub fn tidy(content: &mut Value) -> Result<(), LabelsError> {
    tidy_keys(content, TOP)?;
    for (list, keys) in ITEMS {
        for item in content.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
            tidy_keys(item, keys)?;
            for key in WORDS {
                if let Some(Value::String(word)) = item.get_mut(key) {
                    *word = word.trim().to_lowercase();
                }
            }
        }
    }
    Ok(())
}

fn tidy_keys(object: &mut Value, known: &'static [&'static str]) -> Result<(), LabelsError> {
    let Some(object) = object.as_object_mut() else { return Ok(()) };
    let letters = |key: &str| key.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
    let strangers: Vec<_> = object.keys().filter(|key| !known.contains(&key.as_str())).cloned().collect();
    for typed in strangers {
        let slips = |key: &str| strsim::damerau_levenshtein(&letters(&typed), &letters(key));
        let Some(&meant) = known.iter().min_by_key(|key| slips(key)) else { continue };
        let is_given = object.contains_key(meant);
        match (slips(meant), object[&typed].clone()) {
            (0, Value::Array(more)) if is_given => {
                object
                    .get_mut(meant)
                    .and_then(Value::as_array_mut)
                    .into_iter()
                    .for_each(|list| list.extend(more.clone()));
            }
            (0, value) if !is_given => drop(object.insert(meant.into(), value)),
            (1, _) if !is_given && !HARMLESS.contains(&meant) => {
                return Err(LabelsError::Misspelt(typed, meant));
            }
            _ => continue,
        }
        object.remove(&typed);
    }
    Ok(())
}
