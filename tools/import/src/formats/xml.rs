//! Walks through an XML file, and hands its elements to the reader of one format.

use std::io::{self, BufRead, BufReader};

use quick_xml::events::{BytesStart, Event};

use super::points::Points;
use crate::error::{ImportError, SourceProblem};
use crate::limits;
use crate::note::Skip;
use crate::text::Text;

/// An element, at its start or at its end.
pub(super) struct Element<'a> {
    /// Its name and those around it, the outermost first, in lower case and without prefixes.
    pub(super) path: &'a [String],
    pub(super) line: u64,
}

impl Element<'_> {
    pub(super) fn name(&self) -> &str {
        self.outer(0)
    }

    /// The name of the element so many steps further out, or nothing.
    pub(super) fn outer(&self, steps: usize) -> &str {
        self.path.iter().rev().nth(steps).map_or("", String::as_str)
    }
}

/// The reader of one format.
pub(super) trait Dialect {
    fn open(&mut self, element: &Element, tag: &BytesStart) -> Result<(), SourceProblem>;

    /// `text` is what stands directly before the end tag, trimmed.
    fn close(&mut self, element: &Element, text: &str, points: &mut Points) -> Result<(), ImportError>;

    /// The line of a point that has begun and not ended.
    fn unfinished_line(&self) -> Option<u64>;
}

pub(super) fn read(text: Text, mut dialect: impl Dialect, mut points: Points) -> Result<(), ImportError> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(text));
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let (mut buffer, mut line, mut path, mut text) = (Vec::new(), 1, Vec::new(), String::new());
    let mut is_cut_in_tag = false;
    while !is_cut_in_tag {
        buffer.clear();
        reader.get_mut().get_mut().start_item();
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Eof) => break,
            Ok(Event::Start(_)) if path.len() == limits::DEPTH => {
                return Err(points.error(line, SourceProblem::TooDeep));
            }
            Ok(Event::Start(tag)) => {
                path.push(tag.local_name().as_ref().to_ascii_lowercase());
                dialect
                    .open(&Element { path: &path, line }, &tag)
                    .map_err(|problem| points.error(line, problem))?;
                text.clear();
            }
            Ok(Event::End(_)) => {
                dialect.close(&Element { path: &path, line }, text.trim(), &mut points)?;
                path.pop();
                text.clear();
            }
            Ok(Event::Text(part)) => text.push_str(&part.xml10_content()),
            Ok(Event::CData(part)) => text.push_str(&part.xml10_content()),
            // Only a numeric reference can stand for part of a time or a number.
            Ok(Event::GeneralRef(name)) => text.push(name.resolve_char_ref().ok().flatten().unwrap_or('&')),
            Ok(_) => {}
            Err(quick_xml::Error::Io(cause)) => {
                let cause = std::sync::Arc::into_inner(cause).unwrap_or_else(|| io::ErrorKind::Other.into());
                return Err(points.error(line, SourceProblem::from(cause)));
            }
            Err(quick_xml::Error::Syntax(_)) => is_cut_in_tag = true,
            // The parser's own message may quote the file.
            Err(_) => return Err(points.error(line, SourceProblem::BadXml)),
        }
        if text.len() > limits::ITEM_BYTES {
            return Err(points.error(line, SourceProblem::Endless));
        }
        // A tag that runs over further tags is damage, not the end of the file.
        if is_cut_in_tag
            && (buffer.contains(&b'>') || !reader.get_mut().fill_buf().is_ok_and(<[u8]>::is_empty))
        {
            return Err(points.error(line, SourceProblem::BadXml));
        }
        line += buffer.iter().map(|&byte| u64::from(byte == b'\n' && !is_cut_in_tag)).sum::<u64>();
    }
    if !path.is_empty() {
        points.skipped.skip(Skip::CutOff, dialect.unfinished_line().unwrap_or(line));
    }
    points.finish()
}
