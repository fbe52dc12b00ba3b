//! Something to say, in no language yet.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

/// Something to say, in no language yet. Its `Display` is English, for logs and programs.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "Saying")]
pub enum Text {
    /// The same in every language, such as a name or a path.
    Verbatim(String),
    /// A whole number, which can choose a plural.
    Whole(i64),
    /// A number with a fixed count of decimals.
    Decimal {
        /// It is rounded only when it is written.
        number: f64,
        /// How many digits follow the decimal mark.
        decimals: u8,
    },
    /// A date, without a time of day.
    Day {
        /// On the calendar of whoever it is about.
        #[ts(type = "string")]
        day: Date,
        /// How much of it is written.
        style: DayStyle,
    },
    /// A message of the catalogue. [`text!`](crate::text) makes one.
    Message {
        /// Its id in the catalogue.
        id: &'static str,
        /// By their names in the message.
        arguments: BTreeMap<&'static str, Text>,
    },
    /// Whole sentences or items, one after another.
    Joined {
        /// In the order in which they are read.
        parts: Vec<Text>,
        /// What stands between two of them.
        separator: &'static str,
    },
    /// A part that a page shows in bold.
    Strong {
        /// The part itself.
        strong: Box<Text>,
    },
}

/// How much of a date is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DayStyle {
    /// `Monday, 1 June 2026`
    Full,
    /// `1 June 2026`
    Long,
    /// The day and its month, as in `1 Jun`.
    Short,
    /// Only the weekday, as in `Mon`.
    Weekday,
}

impl Text {
    #[doc(hidden)]
    pub fn message<const N: usize>(id: &'static str, arguments: [(&'static str, Self); N]) -> Self {
        Self::Message { id, arguments: arguments.into() }
    }

    /// Several texts with a separator between them.
    pub fn joined(parts: impl IntoIterator<Item = impl Into<Self>>, separator: &'static str) -> Self {
        Self::Joined { parts: parts.into_iter().map(Into::into).collect(), separator }
    }

    /// A number with so many decimals.
    pub fn decimal(number: impl Into<f64>, decimals: u8) -> Self {
        Self::Decimal { number: number.into(), decimals }
    }

    /// A text that a page shows in bold.
    pub fn strong(text: impl Into<Self>) -> Self {
        Self::Strong { strong: Box::new(text.into()) }
    }

    /// The same, with the files in a folder called by their names in it.
    #[must_use]
    pub fn within(self, folder: &Path) -> Self {
        let shorten = |text: Self| text.within(folder);
        match self {
            Self::Verbatim(words) => words.replace(&folder.join("").display().to_string(), "").into(),
            Self::Message { id, arguments } => Self::Message {
                id,
                arguments: arguments.into_iter().map(|(name, it)| (name, shorten(it))).collect(),
            },
            Self::Joined { parts, separator } => Self::joined(parts.into_iter().map(shorten), separator),
            Self::Strong { strong } => Self::strong(shorten(*strong)),
            other => other,
        }
    }
}

macro_rules! convert {
    ($($source:ty),+ => |$value:ident| $text:expr) => {$(
        impl From<$source> for Text {
            fn from($value: $source) -> Self {
                $text
            }
        }
    )+};
}
convert!(&str, &&str, &String => |words| Self::Verbatim(words[..].into()));
convert!(String => |words| Self::Verbatim(words));
convert!(&Path, &PathBuf => |path| Self::Verbatim(path.display().to_string()));
convert!(u8, u16, u32, i32 => |number| Self::Whole(number.into()));
convert!(u64, usize => |number| Self::Whole(number as i64));
convert!(Date => |day| Self::Day { day, style: DayStyle::Long });
convert!(&Text => |text| text.clone());
