//! A file's bytes as UTF-8 text in which every line ends with one line feed.

use std::io::{self, Read};

use crate::error::SourceProblem;
use crate::limits;

/// The csv crate counts lines by their line feeds, so its line numbers need line ends of one kind.
pub(crate) struct Text<'a> {
    decoded: Box<dyn Read + 'a>,
    last_byte: u8,
    item_bytes: usize,
    unfinished: bool,
    exhausted: bool,
}

impl<'a> Text<'a> {
    pub(crate) fn new(bytes: Box<dyn Read + 'a>) -> io::Result<Self> {
        let decoded = Box::new(doorstep_text::decoding(bytes)?);
        Ok(Self { decoded, last_byte: b'\n', item_bytes: 0, unfinished: false, exhausted: false })
    }

    /// Says that a new row or element starts, with a fresh allowance of bytes.
    pub(crate) fn start_item(&mut self) {
        self.item_bytes = 0;
    }

    /// Whether reading has reached a last line that had no line end in the file.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.unfinished
    }

    /// Whether the parser has asked for more than there is.
    pub(crate) fn is_exhausted(&self) -> bool {
        self.exhausted
    }

    /// Rewrites CR and CR LF as LF, and returns the new length.
    fn unify_line_ends(&mut self, bytes: &mut [u8]) -> usize {
        if self.last_byte != b'\r' && !bytes.contains(&b'\r') {
            self.last_byte = bytes[bytes.len() - 1];
            return bytes.len();
        }
        let mut kept = 0;
        for index in 0..bytes.len() {
            let byte = bytes[index];
            bytes[kept] = if byte == b'\r' { b'\n' } else { byte };
            kept += usize::from(byte != b'\n' || self.last_byte != b'\r');
            self.last_byte = byte;
        }
        kept
    }
}

impl Read for Text<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.item_bytes > limits::ITEM_BYTES {
            return Err(io::Error::other(SourceProblem::Endless));
        }
        while !buffer.is_empty() {
            let read = self.decoded.read(buffer)?;
            self.item_bytes += read;
            if read > 0 {
                match self.unify_line_ends(&mut buffer[..read]) {
                    0 => continue,
                    kept => return Ok(kept),
                }
            }
            if matches!(self.last_byte, b'\n' | b'\r') {
                self.exhausted = true;
                break;
            }
            (buffer[0], self.last_byte, self.unfinished) = (b'\n', b'\n', true);
            return Ok(1);
        }
        Ok(0)
    }
}
