//! JSON that is easy to compare: a line for each key of the whole, and for each item of its lists.

use std::io::{Result, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// Anything nested deeper than this stays on one line.
const BROKEN_DEPTH: usize = 2;

/// A struct as such a file.
#[expect(clippy::missing_panics_doc, clippy::expect_used, reason = "structs, written to memory")]
pub fn to_lines(content: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    let written = content.serialize(&mut Serializer::with_formatter(&mut bytes, Lines { depth: 0 }));
    written.expect("every key is a string");
    String::from_utf8_lossy(&bytes).into_owned() + "\n"
}

struct Lines {
    depth: usize,
}

impl Lines {
    fn open<W: ?Sized + Write>(&mut self, writer: &mut W, bracket: char) -> Result<()> {
        self.depth += 1;
        write!(writer, "{bracket}")
    }

    fn close<W: ?Sized + Write>(&mut self, writer: &mut W, bracket: char) -> Result<()> {
        self.depth -= 1;
        if self.depth < BROKEN_DEPTH {
            write!(writer, "\n{}", "  ".repeat(self.depth))?;
        }
        write!(writer, "{bracket}")
    }

    fn item<W: ?Sized + Write>(&self, writer: &mut W, first: bool) -> Result<()> {
        match (self.depth <= BROKEN_DEPTH, first) {
            (true, true) => write!(writer, "\n{}", "  ".repeat(self.depth)),
            (true, false) => write!(writer, ",\n{}", "  ".repeat(self.depth)),
            (false, true) => Ok(()),
            (false, false) => write!(writer, ", "),
        }
    }
}

impl Formatter for Lines {
    fn begin_array<W: ?Sized + Write>(&mut self, writer: &mut W) -> Result<()> {
        self.open(writer, '[')
    }

    fn end_array<W: ?Sized + Write>(&mut self, writer: &mut W) -> Result<()> {
        self.close(writer, ']')
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, writer: &mut W, first: bool) -> Result<()> {
        self.item(writer, first)
    }

    fn begin_object<W: ?Sized + Write>(&mut self, writer: &mut W) -> Result<()> {
        self.open(writer, '{')
    }

    fn end_object<W: ?Sized + Write>(&mut self, writer: &mut W) -> Result<()> {
        self.close(writer, '}')
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, writer: &mut W, first: bool) -> Result<()> {
        self.item(writer, first)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, writer: &mut W) -> Result<()> {
        write!(writer, ": ")
    }
}
