//! A catalogue in the small part of Fluent that every platform can show: text, arguments and plurals.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use serde::Serialize;

/// Each message by its id.
pub type Outline = BTreeMap<String, Vec<Piece>>;

/// A part of a message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Piece {
    /// Words that are shown as they are.
    Words(String),
    /// The place of an argument.
    Argument {
        /// The argument's name.
        argument: String,
    },
    /// Words that depend on a number.
    Plural {
        /// The name of the argument that has the number.
        count: String,
        /// By CLDR's plural category, such as `one`. There is always an `other`.
        forms: BTreeMap<String, Vec<Piece>>,
    },
}

/// Reads a catalogue.
///
/// # Errors
/// If it is not Fluent, has an id twice, or uses more of Fluent than a [`Piece`] can hold.
pub fn read(catalogue: &str) -> Result<Outline, String> {
    let resource = fluent_syntax::parser::parse(catalogue).map_err(|(_, errors)| format!("{errors:?}"))?;
    let mut outline = Outline::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let pieces = message.value.as_ref().and_then(pieces);
        let pieces = pieces.ok_or(format!("{id} has more than text, arguments and plurals"))?;
        if outline.insert(id.to_owned(), pieces).is_some() {
            return Err(format!("{id} is there twice"));
        }
    }
    Ok(outline)
}

fn pieces(pattern: &Pattern<&str>) -> Option<Vec<Piece>> {
    let name = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
        _ => None,
    };
    let piece = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some(Piece::Words((*value).to_owned())),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => {
            Some(Piece::Argument { argument: name(inline)? })
        }
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let forms = variants.iter().map(|variant| match variant.key {
                VariantKey::Identifier { name } if variant.default == (name == "other") => {
                    Some((name.to_owned(), pieces(&variant.value)?))
                }
                _ => None,
            });
            Some(Piece::Plural { count: name(selector)?, forms: forms.collect::<Option<_>>()? })
        }
    };
    pattern.elements.iter().map(piece).collect()
}

/// The names of a message's arguments, in the order in which they first appear.
pub fn arguments(pieces: &[Piece]) -> Vec<&str> {
    let mut names = Vec::new();
    for piece in pieces {
        let found = match piece {
            Piece::Words(_) => continue,
            Piece::Argument { argument } => vec![argument.as_str()],
            Piece::Plural { count, forms } => {
                [count.as_str()].into_iter().chain(forms.values().flat_map(|form| arguments(form))).collect()
            }
        };
        for name in found {
            if !names.contains(&name) {
                names.push(name);
            }
        }
    }
    names
}
