//! No message is missing, unused or mismatched. The compilers check each use of one against the English.

use std::collections::BTreeSet;

use doorstep_words::Language;
use doorstep_words::outline::{self, Piece};

use crate::resources;
use crate::sources::named_in;

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let signatures = |language: Language| -> BTreeSet<(String, BTreeSet<String>)> {
        let names = |pieces: &[Piece]| outline::arguments(pieces).into_iter().map(Into::into).collect();
        language.outline().unwrap().iter().map(|(id, pieces)| (id.clone(), names(pieces))).collect()
    };
    for language in Language::ALL {
        let (own, english) = (signatures(language), signatures(Language::English));
        assert_eq!(
            own.symmetric_difference(&english).collect::<Vec<_>>(),
            [] as [&(_, _); 0],
            "{language:?}"
        );
    }
}

#[test]
fn every_message_is_used() {
    let rust = ["pages", "server", "tools", "words/src"];
    let mut used = named_in(&rust, &["rs"], r"text!\(\s*(\w+)");
    used.extend(named_in(&rust, &["rs"], r"say!\(\s*[^,]+,\s*(\w+)"));
    used.extend(named_in(&["tools/desk/web"], &["js"], r#"(?:\bt\(|\brich\(|\? |: )\s*"(\w+)""#));
    used.extend(resources::on_phones());
    // The page completes some ids with a code, and its type checker sees to it that each code has a message.
    let stems = named_in(&["tools/desk/web"], &["js"], r"\bt\(`(\w+_)\$\{");
    let codes = named_in(&["tools/desk/types"], &["ts"], r#"(?:= |\| )"(\w+)""#);
    let codes = || codes.iter().map(String::as_str).chain(["undo", "redo"]);
    used.extend(stems.iter().flat_map(|stem| codes().map(move |code| format!("{stem}{code}"))));
    let english = Language::English.outline().unwrap();
    assert_eq!(english.keys().filter(|id| !used.contains(*id)).collect::<Vec<_>>(), [] as [&String; 0]);
}

#[test]
fn no_message_can_be_taken_for_markup_and_every_plural_has_a_singular() {
    fn check(id: &str, pieces: &[Piece]) {
        for piece in pieces {
            match piece {
                Piece::Words(words) => assert!(!words.contains(['<', '>', '&']), "{id}"),
                Piece::Argument { .. } => {}
                Piece::Plural { forms, .. } => {
                    let categories = ["zero", "one", "two", "few", "many", "other"];
                    assert!(
                        forms.contains_key("one") && forms.keys().all(|key| categories.contains(&&**key)),
                        "{id}"
                    );
                    for form in forms.values() {
                        check(id, form);
                    }
                }
            }
        }
    }
    for (id, pieces) in Language::ALL.into_iter().flat_map(|language| language.outline().unwrap()) {
        check(&id, &pieces);
    }
}

#[test]
fn catalogue_that_a_platform_could_not_show_is_refused() {
    for bad in ["a = 1\na = 2", "a = { b }", "a = { $n ->\n [1] x\n *[other] y\n }", "a = {"] {
        assert!(outline::read(bad).is_err(), "{bad}");
    }
}
