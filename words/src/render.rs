//! Puts a text into a language. Fluent chooses the plurals, and ICU writes the dates and numbers.

use std::fmt;
use std::sync::OnceLock;

use fixed_decimal::{Decimal, FloatPrecision, SignedRoundingMode, UnsignedRoundingMode};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use icu_datetime::FixedCalendarDateTimeFormatter as DateFormatter;
use icu_datetime::fieldsets::{E, MD, YMD, YMDE};
use icu_datetime::input::Date as IcuDate;
use icu_decimal::DecimalFormatter;
use icu_locale_core::Locale;
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use jiff::civil::Date;
use unic_langid::LanguageIdentifier;

use crate::language::circled;
use crate::{DayStyle, Language, Text};

/// As a browser and a spreadsheet round.
const HALF_UP: SignedRoundingMode = SignedRoundingMode::Unsigned(UnsignedRoundingMode::HalfExpand);

/// How a format other than plain text shows the parts that do not come from the catalogue.
#[derive(Clone, Copy, Debug)]
pub struct Decoration {
    /// Makes other people's text safe.
    pub verbatim: fn(&str) -> String,
    /// Marks a part that is already safe as bold.
    pub strong: fn(&str) -> String,
}

impl Language {
    /// A text in this language.
    pub fn say(self, text: &Text) -> String {
        self.say_with(text, Decoration { verbatim: str::to_owned, strong: str::to_owned })
    }

    /// The same for a format such as HTML. No catalogue has a character that is special in that.
    pub fn say_with(self, text: &Text, decoration: Decoration) -> String {
        let say = |text: &Text| self.say_with(text, decoration);
        match text {
            Text::Verbatim(words) => (decoration.verbatim)(words),
            Text::Whole(number) => self.number(&Decimal::from(*number)),
            Text::Decimal { number, decimals } => {
                let rounded = Decimal::try_from_f64(*number, FloatPrecision::RoundTrip)
                    .map(|exact| exact.rounded_with_mode(-i16::from(*decimals), HALF_UP));
                rounded.map_or_else(|_| "?".into(), |it| self.number(&it))
            }
            Text::Day { day, style } => self.day(*day, *style).unwrap_or_else(|| day.to_string()),
            Text::Joined { parts, separator } => parts.iter().map(say).collect::<Vec<_>>().join(separator),
            Text::Strong { strong } => (decoration.strong)(&say(strong)),
            Text::Message { id, arguments } => {
                let value = |text: &Text| match text {
                    Text::Whole(number) => FluentValue::from(*number),
                    other => say(other).into(),
                };
                let arguments: FluentArgs =
                    arguments.iter().map(|(&name, text)| (name, value(text))).collect();
                let bundle = self.bundle();
                let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
                    return (*id).to_owned();
                };
                bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
            }
        }
    }

    /// Whether it writes `0,5`. Its speakers' spreadsheets then split a CSV file at semicolons.
    pub fn has_decimal_comma(self) -> bool {
        self.say(&Text::decimal(0.5, 1)).contains(',')
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len() + 1] =
            [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.locale().parse().unwrap_or_default()]);
            // Its invisible marks would get into terminals and files. Pages isolate other people's text themselves.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(whole_number));
            if self == Self::Pseudo {
                bundle.set_transform(Some(|words| circled(words).into()));
            }
            let resource = FluentResource::try_new(self.catalogue().to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }

    fn number(self, number: &Decimal) -> String {
        Numbers::of(self.locale()).map_or_else(|| number.to_string(), |it| it.0.format(number).to_string())
    }

    fn day(self, day: Date, style: DayStyle) -> Option<String> {
        let locale = self.locale().parse::<Locale>().ok()?.into();
        let day = IcuDate::try_new_gregorian(day.year().into(), day.month() as u8, day.day() as u8).ok()?;
        Some(match style {
            DayStyle::Full => DateFormatter::try_new(locale, YMDE::long()).ok()?.format(&day).to_string(),
            DayStyle::Long => DateFormatter::try_new(locale, YMD::long()).ok()?.format(&day).to_string(),
            DayStyle::Short => DateFormatter::try_new(locale, MD::medium()).ok()?.format(&day).to_string(),
            DayStyle::Weekday => DateFormatter::try_new(locale, E::medium()).ok()?.format(&day).to_string(),
        })
    }
}

struct Numbers(DecimalFormatter);

impl Numbers {
    fn of(locale: &str) -> Option<Self> {
        DecimalFormatter::try_new(locale.parse::<Locale>().ok()?.into(), <_>::default()).ok().map(Self)
    }
}

/// This is how Fluent tells a formatter the language.
impl Memoizable for Numbers {
    type Args = ();
    type Error = ();

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        Self::of(&language.to_string()).ok_or(())
    }
}

fn whole_number(value: &FluentValue, formatters: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let number = Decimal::from(number.value as i64);
    formatters.with_try_get((), |Numbers(formatter)| formatter.format(&number).to_string()).ok()
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::English.say(self))
    }
}

impl std::error::Error for Text {}
