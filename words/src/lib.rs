//! Every sentence that a courier or a member of staff reads, in English, Dutch and French.
//!
//! The sentences are in `catalogue/`. Code makes a [`Text`], which is a message's id with its arguments, and that
//! gets a [`Language`] only where it is shown.
//!
//! ```
//! use doorstep_words::{Language, text};
//! let couriers = text!(couriers, count = 1204);
//! assert_eq!(Language::English.say(&couriers), "1,204 couriers");
//! assert_eq!(Language::Dutch.say(&couriers), "1.204 koeriers");
//! ```

pub mod amounts;
mod codes;
mod language;
pub mod outline;
mod render;
mod texts;

pub use language::{Language, UnknownLanguage};
pub use render::Decoration;
pub use texts::{DayStyle, Text};

#[doc(hidden)]
#[allow(non_camel_case_types, missing_docs, clippy::pedantic, reason = "each is named for its message")]
pub mod signatures {
    include!(concat!(env!("OUT_DIR"), "/signatures.rs"));
}

/// A message of the catalogue, as a [`Text`]. It does not compile unless the message has exactly these arguments.
/// An argument without `= value` is the variable of its name.
///
/// ```compile_fail
/// doorstep_words::text!(couriers, number = 3);
/// ```
#[macro_export]
macro_rules! text {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const _: $crate::signatures::$id = $crate::signatures::$id { $($name: ()),* };
        $crate::Text::message(
            stringify!($id),
            [$((stringify!($name), $crate::Text::from($crate::text!(@value $name $($value)?)))),*],
        )
    }};
}

/// A message in a language, as a `String`.
#[macro_export]
macro_rules! say {
    ($language:expr, $($message:tt)+) => { $language.say(&$crate::text!($($message)+)) };
}
