//! A cell that should hold a number.

use doorstep_text::{Number, means_absent};

use crate::error::TableProblem;

/// The number in a cell of `column`, or `None` if the cell says that there is none.
#[inline]
pub(crate) fn number_in(cell: &str, column: &'static str) -> Result<Option<Number>, TableProblem> {
    match Number::parse(cell) {
        None if !means_absent(cell) => Err(TableProblem::NotANumber(column)),
        number => Ok(number),
    }
}
