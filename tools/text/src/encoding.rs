//! Bytes to text, the way a browser does it: by the byte-order mark, or else by Firefox's detector.

use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A stream is judged by this much of its start, which holds any title and header.
const SAMPLE_BYTES: u64 = 2048;

/// A whole file as text.
///
/// ```
/// assert_eq!(doorstep_text::decode(b"R\xe9cup\xe9ration;Livraison"), "Récupération;Livraison");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    // The detector would say UTF-8 too, but takes a hundred times as long.
    let encoding = if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_of(bytes, true) };
    encoding.decode(bytes).0.into_owned()
}

/// A file too large to hold, as a stream of UTF-8.
///
/// # Errors
/// If its start cannot be read.
pub fn decoding(mut bytes: impl Read) -> io::Result<impl Read> {
    let mut sample = Vec::new();
    bytes.by_ref().take(SAMPLE_BYTES).read_to_end(&mut sample)?;
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(encoding_of(&sample, (sample.len() as u64) < SAMPLE_BYTES))).bom_override(true);
    Ok(decoder.build(Cursor::new(sample).chain(bytes)))
}

fn encoding_of(bytes: &[u8], is_whole: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, is_whole);
    // Where a few letters leave it open, the file is taken to come from Belgium.
    detector.guess(Some(b"be"), Utf8Detection::Allow)
}
