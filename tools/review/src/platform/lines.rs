//! Times in running text, with an order or one of its moments on each line.

use doorstep_core::Label;
use doorstep_text::dates::{self, Found, Token};

use super::events::Words;
use super::rows::{Row, date_of, looks_like_a_time};
use super::{LineProblem, TimesError};

pub fn read(text: &str) -> Result<Vec<Row>, TimesError> {
    let (mut rows, mut date_above) = (Vec::new(), None);
    let (mut relative_days, mut is_under_other_moments) = (0, false);
    for (line, text) in (1..).zip(text.lines()) {
        let (Found { mut tokens, rest }, words) = (dates::find(text, false), Words::of(text));
        let refuse = |problem| Err(TimesError::Line(line, problem));
        let is_clock = |token: &Token| matches!(token, Token::Time(time) if !time.may_be_price);
        if tokens.iter().any(is_clock) || (tokens.len() == 1 && words.name_an_amount()) {
            tokens.retain(|token| !matches!(token, Token::Time(time) if time.may_be_price));
        }
        let own_date = tokens.iter().find_map(date_of);
        let (mut date, mut times) = (own_date.or(date_above), Vec::new());
        for token in tokens {
            match token {
                Token::Date(written) => date = Some(written),
                Token::Time(time) => times.push((date, time)),
                Token::Impossible => return refuse(LineProblem::Unreadable),
            }
        }
        relative_days += usize::from(words.are_a_relative_day());
        // Nobody knows how a day such as yesterday lies to a written date, or to the times above it.
        let has_times = rows.iter().any(|row: &Row| !row.times.is_empty());
        let is_another_day =
            words.are_a_relative_day() || relative_days > 0 && own_date.is_some() && date_above.is_none();
        let labels = match (times.len(), &words.visits()[..]) {
            _ if words.name_an_export() && own_date.is_some() => continue,
            _ if relative_days > 1 || is_another_day && has_times => return refuse(LineProblem::WhichDay),
            (0, named) if holds_unread_times(&rest, !named.is_empty() && !words.name_an_amount()) => {
                return refuse(LineProblem::Unreadable);
            }
            (0, _) => {
                is_under_other_moments |= words.name_another_moment() && !words.name_an_amount();
                vec![]
            }
            // It may be the pay that is estimated.
            (1, _) if words.name_what_is_due() && words.name_an_amount() => {
                return refuse(LineProblem::Unclear);
            }
            (1, _) if words.name_another_moment() => vec![],
            (1, &[label]) => vec![label],
            _ if words.name_another_moment() => return refuse(LineProblem::Unclear),
            (2, &[first, second]) => vec![first, second],
            (2, []) if !is_under_other_moments => vec![Label::Restaurant, Label::Customer],
            // With one of the two named, the other may be when the order was due.
            _ => return refuse(LineProblem::Unclear),
        };
        date_above = date;
        let mut times: Vec<_> =
            labels.into_iter().zip(times).map(|(label, (date, time))| (label, date, time)).collect();
        times.sort_by_key(|&(label, ..)| label as usize);
        rows.push(Row { line, times });
    }
    Ok(rows)
}

/// Whether a line that gave no time has nothing but numbers, two that could be times, or one beside the
/// name of a visit.
fn holds_unread_times(rest: &str, names_a_visit: bool) -> bool {
    let clocks = rest.split([' ', '\t', ';']).filter(|word| looks_like_a_time(word)).count();
    rest.contains(char::is_numeric) && !rest.contains(char::is_alphabetic)
        || clocks + usize::from(names_a_visit) > 1
}
