//! Numbers as apps and spreadsheets spell them.

/// Every power of ten here is exact in an `f64`, and so is every integer of this many digits.
const POWERS_OF_TEN: [f64; 16] =
    [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];
const SIGNS_OF_ABSENCE: [&str; 13] =
    ["", "-", "--", "nan", "-nan", "na", "n/a", "null", "none", "inf", "-inf", "infinity", "-infinity"];

/// A finite number, and how it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    /// As near as an `f64` comes.
    pub value: f64,
    /// The place of the last written digit: 2 for `0.25`, -7 for `1.78E+09`.
    pub decimals: i32,
    /// The decimal mark, if there was one.
    pub mark: Option<u8>,
    /// Whether digits were grouped in thousands.
    pub grouped: bool,
}

impl Number {
    /// A single point or comma is taken as the decimal mark.
    #[inline]
    pub fn parse(text: &str) -> Option<Self> {
        Self::short_decimal(text).or_else(|| Self::ungrouped(text).or_else(|| Self::typeset(text)))
    }

    /// Whether the mark could as well separate thousands, in a file whose decimal mark is `usual`.
    pub fn may_be_thousands(self, usual: Option<u8>) -> bool {
        self.decimals == 3 && !self.grouped && self.value >= 1.0 && usual.is_some() && self.mark != usual
    }

    /// Nearly every cell, in one pass. Dividing two exact numbers rounds as `str::parse` does.
    #[inline]
    fn short_decimal(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix('-').unwrap_or(text).as_bytes();
        if unsigned.len() >= POWERS_OF_TEN.len() || !unsigned.last()?.is_ascii_digit() {
            return None;
        }
        let (mut digits, mut rest) = (0, unsigned);
        let mut take_digits = |rest: &mut &[u8]| {
            while let [digit @ b'0'..=b'9', more @ ..] = *rest {
                (digits, *rest) = (digits * 10 + i64::from(digit - b'0'), more);
            }
        };
        take_digits(&mut rest);
        let (mut decimals, mut mark) = (0, None);
        if let [point @ (b'.' | b','), fraction @ ..] = rest {
            (decimals, mark, rest) = (fraction.len(), Some(*point), fraction);
            take_digits(&mut rest);
        }
        if !rest.is_empty() {
            return None;
        }
        let size = digits as f64 / POWERS_OF_TEN[decimals];
        let value = if unsigned.len() < text.len() { -size } else { size };
        Some(Self { value, decimals: decimals as i32, mark, grouped: false })
    }

    fn ungrouped(text: &str) -> Option<Self> {
        let bytes = text.as_bytes();
        let mark_at = bytes.iter().position(|byte| matches!(byte, b'.' | b','));
        let mark = mark_at.map(|at| bytes[at]);
        let value: f64 =
            if mark == Some(b',') { text.replacen(',', ".", 1).parse() } else { text.parse() }.ok()?;
        let (digits_end, exponent) = match bytes.iter().rposition(|byte| matches!(byte, b'e' | b'E')) {
            Some(at) => (at, text[at + 1..].parse::<i16>().ok()?),
            None => (text.len(), 0),
        };
        let decimals = mark_at.map_or(0, |at| digits_end - at - 1) as i32 - i32::from(exponent);
        value.is_finite().then_some(Self { value, decimals, mark, grouped: false })
    }

    /// Thousands, as in `1,030.5`, `1.780.329.600` and `1 030,5`.
    #[cold]
    fn typeset(text: &str) -> Option<Self> {
        if let Some(rest) = text.strip_prefix('-') {
            let size = Self::in_thousands(rest)?;
            return Some(Self { value: -size.value, ..size });
        }
        Self::in_thousands(text)
    }

    fn in_thousands(text: &str) -> Option<Self> {
        let separator = text.chars().find(|c| !c.is_ascii_digit())?;
        let mut groups = text.split(separator);
        let leading_digits = |group: &str| group.bytes().take_while(u8::is_ascii_digit).count();
        let is_grouped = ",.'’ \u{a0}\u{202f}".contains(separator)
            && (1..=3).contains(&groups.next()?.len())
            && groups.all(|group| leading_digits(group) == 3);
        let number = Self::ungrouped(&is_grouped.then(|| text.replace(separator, ""))?)?;
        Some(Self { grouped: true, ..number })
    }
}

/// Whether a cell is empty or holds a word for "no value", such as a spreadsheet's `#N/A`.
pub fn means_absent(cell: &str) -> bool {
    cell.starts_with('#') || SIGNS_OF_ABSENCE.iter().any(|sign| cell.eq_ignore_ascii_case(sign))
}

#[cfg(test)]
mod tests {
    use super::Number;

    #[test]
    fn short_cut_agrees_with_the_standard_parser() {
        for step in 0..20_000_u32 {
            let (value, decimals) = (f64::from(step) * 0.017_391_304_347 - 180.0, step as usize % 14);
            let text = format!("{value:.decimals$}");
            let number = Number::parse(&text).unwrap();
            assert_eq!(number.value.to_bits(), text.parse::<f64>().unwrap().to_bits(), "{text}");
            assert_eq!(number.decimals, decimals as i32);
        }
    }
}
