//! Garmin's Training Center XML, which watches, bike computers and sports apps export.

use quick_xml::events::BytesStart;

use super::points::{Kind, Point, Points};
use super::xml::{Dialect, Element};
use crate::error::{ImportError, SourceProblem};

#[derive(Default)]
pub(super) struct Tcx(Option<Point>);

impl Dialect for Tcx {
    fn open(&mut self, element: &Element, _: &BytesStart) -> Result<(), SourceProblem> {
        if element.name() != "trackpoint" {
            return Ok(());
        }
        let kind = if element.path.iter().any(|name| name == "course") { Kind::Planned } else { Kind::Fix };
        let point = Point { kind, line: element.line, ..Point::default() };
        self.0.replace(point).map_or(Ok(()), |_| Err(SourceProblem::BadXml))
    }

    fn close(&mut self, element: &Element, text: &str, points: &mut Points) -> Result<(), ImportError> {
        let Some(point) = &mut self.0 else { return Ok(()) };
        match element.name() {
            "time" => text.clone_into(&mut point.time),
            "latitudedegrees" => text.clone_into(&mut point.lat),
            "longitudedegrees" => text.clone_into(&mut point.lon),
            "speed" => text.clone_into(&mut point.speed),
            "trackpoint" => return self.0.take().map_or(Ok(()), |point| points.add(point)),
            _ => {}
        }
        Ok(())
    }

    fn unfinished_line(&self) -> Option<u64> {
        self.0.as_ref().map(|point| point.line)
    }
}
