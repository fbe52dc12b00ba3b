//! The resources of the page, of Android and of iOS. Each holds the messages that its own code names.
//! These tests fail if one is out of date, and `just generate` writes them anew.

use std::collections::BTreeMap;

use doorstep_tests::keep_generated;
use doorstep_words::Language;
use doorstep_words::outline::{self, Piece};

use crate::sources::named_in;

const NOTICE: &str = "Generated from words/catalogue by `just generate`.";
const PERMISSIONS: [(&str, &str); 2] = [
    ("NSLocationWhenInUseUsageDescription", "app_why_location"),
    ("NSMotionUsageDescription", "app_why_motion"),
];

/// The id of each message, by its name on a platform.
type Names = BTreeMap<String, String>;

fn android() -> [(&'static str, Names); 2] {
    let english = Language::English.outline().unwrap();
    let named = |folder: &str| named_in(&[folder], &["kt", "xml"], r"(?:\.string\.|@string/)(\w+)");
    let of_the_library = |name: String| {
        let stem = name.strip_prefix("doorstep_")?;
        let id = Some(format!("phone_{stem}")).filter(|id| english.contains_key(id)).unwrap_or(stem.into());
        Some((name, id))
    };
    let (library, app) = (named("android/doorstep/src/main"), named("android/capture/src/main"));
    // `android.R.string` has these.
    let is_the_apps =
        |name: &&String| !name.starts_with("doorstep_") && !["ok", "cancel"].contains(&name.as_str());
    [
        ("doorstep", library.iter().chain(&app).cloned().filter_map(of_the_library).collect()),
        ("capture", app.iter().filter(is_the_apps).map(|name| (name.clone(), name.clone())).collect()),
    ]
}

fn ios() -> [(&'static str, &'static str, Names); 2] {
    let named = |folders: &[&str], speaker: &str| {
        let snake_case = |name: &str| {
            name.chars()
                .flat_map(|it| it.is_uppercase().then_some('_').into_iter().chain(it.to_lowercase()))
                .collect()
        };
        let names = named_in(folders, &["swift"], &format!(r"\b{speaker}\.([a-z]\w*)"));
        names.into_iter().map(|name| (name.clone(), snake_case(&name))).collect()
    };
    [
        ("DoorstepKit", "Tell", named(&["ios/Sources/DoorstepKit"], "Tell")),
        (
            "DoorstepCaptureModel",
            "Say",
            named(&["ios/Sources/DoorstepCaptureModel", "ios/CaptureApp/Sources"], "Say"),
        ),
    ]
}

/// The ids of all the messages that phones have.
pub fn on_phones() -> Vec<String> {
    let names = android().map(|it| it.1).into_iter().chain(ios().map(|it| it.2));
    names.flat_map(Names::into_values).chain(PERMISSIONS.map(|(_, id)| id.into())).collect()
}

/// Each name with its format string, in which `%2$` and a conversion stand for the English message's second argument.
fn formats(language: Language, names: &Names, conversion: char) -> Vec<(String, String)> {
    let (english, own) = (Language::English.outline().unwrap(), language.outline().unwrap());
    let format = |id: &String| {
        let order = outline::arguments(english.get(id).unwrap_or_else(|| panic!("there is no message {id}")));
        let piece = |piece: &Piece| match piece {
            Piece::Words(words) => {
                let words = if order.is_empty() { words.clone() } else { words.replace('%', "%%") };
                words.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n")
            }
            Piece::Argument { argument } => {
                format!("%{}${conversion}", 1 + order.iter().position(|own| own == argument).unwrap())
            }
            Piece::Plural { .. } => panic!("{id} has a plural, which is not exported to phones"),
        };
        own[id].iter().map(piece).collect()
    };
    names.iter().map(|(name, id)| (name.clone(), format(id))).collect()
}

#[test]
fn android_has_the_catalogues_words() {
    for (module, names) in android() {
        for language in Language::ALL {
            // In quotes, a string keeps its spaces and its apostrophes.
            let line = |(name, format)| format!("    <string name=\"{name}\">\"{format}\"</string>\n");
            let lines: String = formats(language, &names, 's').into_iter().map(line).collect();
            let qualifier =
                if language == Language::English { String::new() } else { format!("-{}", language.tag()) };
            keep_generated(
                &format!("android/{module}/src/main/res/values{qualifier}/strings.xml"),
                &format!(
                    "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<!-- {NOTICE} -->\n<resources>\n{lines}</resources>\n"
                ),
            );
        }
    }
}

fn keep_strings(folder: &str, table: &str, names: &Names) {
    for language in Language::ALL {
        let line = |(name, format)| format!("\"{name}\" = \"{format}\";\n");
        let lines: String = formats(language, names, '@').into_iter().map(line).collect();
        keep_generated(
            &format!("{folder}/{}.lproj/{table}.strings", language.tag()),
            &format!("/* {NOTICE} */\n{lines}"),
        );
    }
}

#[test]
fn ios_has_the_catalogues_words() {
    let english = Language::English.outline().unwrap();
    keep_strings(
        "ios/CaptureApp/Sources",
        "InfoPlist",
        &PERMISSIONS.map(|(key, id)| (key.into(), id.into())).into(),
    );
    for (target, speaker, names) in ios() {
        keep_strings(&format!("ios/Sources/{target}/Words"), "Localizable", &names);
        let access = if target == "DoorstepKit" { "" } else { "public " };
        let member = |(name, id): (&String, &String)| match &outline::arguments(&english[id])[..] {
            [] => format!("    {access}static var {name}: String {{ words(\"{name}\") }}\n"),
            arguments => format!(
                "    {access}static func {name}({}: String) -> String {{ String(format: words(\"{name}\"), {}) }}\n",
                arguments.join(": String, "),
                arguments.join(", ")
            ),
        };
        let members: String = names.iter().map(member).collect();
        keep_generated(
            &format!("ios/Sources/{target}/{speaker}.swift"),
            &format!(
                "// {NOTICE}\n// swift-format-ignore-file\nimport Foundation\n\n{access}enum {speaker} {{\n    \
                 /// Where the words come from. Tests put one language's folder here.\n    \
                 @TaskLocal static var bundle = Bundle.module\n\n{members}\n    \
                 private static func words(_ key: String) -> String {{ bundle.localizedString(forKey: key, value: nil, table: nil) }}\n}}\n"
            ),
        );
    }
}

#[test]
fn page_is_checked_against_the_catalogue() {
    let line = |(id, pieces): (String, Vec<Piece>)| {
        let names: Vec<_> = outline::arguments(&pieces).iter().map(|name| format!("\"{name}\"")).collect();
        format!("  {id}: {};\n", if names.is_empty() { "never".into() } else { names.join(" | ") })
    };
    let lines: String = Language::English.outline().unwrap().into_iter().map(line).collect();
    keep_generated(
        "tools/desk/types/messages.d.ts",
        &format!(
            "// {NOTICE}\n\n/** The names of each message's arguments. */\ninterface Messages {{\n{lines}}}\n"
        ),
    );
}
