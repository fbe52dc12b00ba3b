//! What the union says of itself.

use doorstep_words::Language;

/// What the union says of itself. Each part is empty until staff fill it in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    /// The union's name.
    pub name: String,
    /// Where couriers can ask about their data.
    pub contact: String,
    /// The union's own wording of the terms, in each language in which it has one.
    pub terms: Vec<(Language, String)>,
    /// The name of the app that couriers need.
    pub app: String,
    /// Where they get it.
    pub app_link: String,
    /// The platforms that couriers can choose from.
    pub platforms: Vec<String>,
}
