//! Streams the objects of a JSON file, wherever they lie in it.

use std::io::Read;

use struson::reader::{JsonReader, JsonStreamReader, ReaderError, ReaderSettings, ValueType};

use super::points::Points;
use crate::error::{ImportError, SourceProblem};
use crate::limits;
use crate::note::Skip;
use crate::text::Text;

/// The texts and numbers that an object has under the keys that were asked for.
pub(super) struct Object {
    pub(super) line: u64,
    values: Vec<(&'static str, String)>,
}

impl Object {
    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.values.iter().find(|(own, _)| *own == key).map(|(_, value)| value.as_str())
    }

    /// The value of the first of these keys that it has, or nothing.
    pub(super) fn text(&self, keys: &[&str]) -> String {
        keys.iter().find_map(|key| self.get(key)).unwrap_or_default().to_owned()
    }
}

/// The reader of one format.
pub(super) trait Dialect {
    const KEYS: &[&str];

    /// Takes an object that has ended. `outer` are those around it, as far as they have been read.
    fn take(&mut self, object: &Object, outer: &[Object], points: &mut Points) -> Result<(), ImportError>;
}

/// Where the JSON comes from: a whole file, or one line of it.
pub(super) trait Source: Read {
    /// Says that a new value starts.
    fn start_item(&mut self) {}

    /// Whether a fault that is met now lies at the very end, and so is only where the writer stopped.
    fn is_at_its_end(&self) -> bool;
}

impl Source for Text<'_> {
    fn start_item(&mut self) {
        Text::start_item(self);
    }

    fn is_at_its_end(&self) -> bool {
        self.is_unfinished() || self.is_exhausted()
    }
}

impl Source for &[u8] {
    fn is_at_its_end(&self) -> bool {
        self.is_empty()
    }
}

enum Fault {
    Json(ReaderError),
    Point(ImportError),
}

impl From<ReaderError> for Fault {
    fn from(error: ReaderError) -> Self {
        Self::Json(error)
    }
}

struct Walk<'a, 'b, R: Read, D> {
    reader: JsonStreamReader<R>,
    lines_above: u64,
    open: Vec<Object>,
    dialect: &'a mut D,
    points: &'a mut Points<'b>,
}

/// Reads one or more JSON values.
pub(super) fn read(
    source: impl Source,
    lines_above: u64,
    dialect: &mut impl Dialect,
    points: &mut Points,
) -> Result<(), ImportError> {
    let settings = ReaderSettings {
        allow_multiple_top_level: true,
        track_path: false,
        max_nesting_depth: Some(limits::DEPTH as u32),
        ..ReaderSettings::default()
    };
    let reader = JsonStreamReader::new_custom(source, settings);
    let mut walk = Walk { reader, lines_above, open: Vec::new(), dialect, points };
    let error = match walk.all() {
        Ok(()) => return Ok(()),
        Err(Fault::Point(error)) => return Err(error),
        Err(Fault::Json(error)) => error,
    };
    let line = walk.line();
    let problem = match error {
        ReaderError::IoError { error, .. } => error.into(),
        ReaderError::MaxNestingDepthExceeded { .. } => SourceProblem::TooDeep,
        ReaderError::SyntaxError(_) if walk.reader.reader_mut().is_at_its_end() => {
            walk.points.skipped.skip(Skip::CutOff, line);
            return Ok(());
        }
        _ => SourceProblem::BadJson,
    };
    Err(walk.points.error(line, problem))
}

impl<R: Source, D: Dialect> Walk<'_, '_, R, D> {
    fn line(&self) -> u64 {
        self.lines_above + 1 + self.reader.current_position(false).line_pos.map_or(0, |at| at.line)
    }

    fn all(&mut self) -> Result<(), Fault> {
        self.value(None)?;
        while self.reader.has_next()? {
            self.value(None)?;
        }
        Ok(())
    }

    /// `key` is the value's name in its object, if that was asked for.
    fn value(&mut self, key: Option<&'static str>) -> Result<(), Fault> {
        self.reader.reader_mut().start_item();
        let text = match (self.reader.peek()?, key) {
            (ValueType::Object, _) => return self.object(),
            (ValueType::Array, _) => {
                self.reader.begin_array()?;
                while self.reader.has_next()? {
                    self.value(None)?;
                }
                return Ok(self.reader.end_array()?);
            }
            (ValueType::String, Some(_)) => self.reader.next_string()?,
            (ValueType::Number, Some(_)) => self.reader.next_number_as_string()?,
            _ => return Ok(self.reader.skip_value()?),
        };
        if let Some((key, object)) = key.zip(self.open.last_mut()).filter(|(key, it)| it.get(key).is_none()) {
            object.values.push((key, text));
        }
        Ok(())
    }

    fn object(&mut self) -> Result<(), Fault> {
        self.open.push(Object { line: self.line(), values: Vec::new() });
        self.reader.begin_object()?;
        while self.reader.has_next()? {
            let name = self.reader.next_name()?;
            let key = D::KEYS.iter().copied().find(|key| key.eq_ignore_ascii_case(name));
            self.value(key)?;
        }
        self.reader.end_object()?;
        let ended = self.open.pop().filter(|object| !object.values.is_empty());
        ended
            .map_or(Ok(()), |object| self.dialect.take(&object, &self.open, self.points))
            .map_err(Fault::Point)
    }
}
