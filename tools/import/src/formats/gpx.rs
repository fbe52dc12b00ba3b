//! GPX: track points are fixes, and points that name a label are presses.

use quick_xml::events::BytesStart;

use super::points::{Kind, Point, Points};
use super::xml::{Dialect, Element};
use crate::annotation;
use crate::error::{ImportError, SourceProblem};

#[derive(Default)]
pub(super) struct Gpx(Option<Point>);

fn kind_of(name: &str) -> Option<Kind> {
    match name {
        "trkpt" => Some(Kind::Fix),
        "wpt" => Some(Kind::Waypoint),
        "rtept" => Some(Kind::Planned),
        _ => None,
    }
}

impl Dialect for Gpx {
    fn open(&mut self, element: &Element, tag: &BytesStart) -> Result<(), SourceProblem> {
        let Some(kind) = kind_of(element.name()) else { return Ok(()) };
        let mut point = Point { kind, line: element.line, ..Point::default() };
        for attribute in tag.attributes() {
            let attribute = attribute.map_err(|_| SourceProblem::BadXml)?;
            let target = match attribute.key.local_name().as_ref() {
                key if key.eq_ignore_ascii_case("lat") => &mut point.lat,
                key if key.eq_ignore_ascii_case("lon") => &mut point.lon,
                _ => continue,
            };
            let value = attribute.normalized_value(quick_xml::XmlVersion::Explicit1_0);
            target.push_str(value.map_err(|_| SourceProblem::BadXml)?.trim());
        }
        // A point inside a point means that the first was never closed.
        self.0.replace(point).map_or(Ok(()), |_| Err(SourceProblem::BadXml))
    }

    fn close(&mut self, element: &Element, text: &str, points: &mut Points) -> Result<(), ImportError> {
        if let Some(point) = self.0.take_if(|_| kind_of(element.name()).is_some()) {
            return points.add(point);
        }
        let Some(point) = &mut self.0 else { return Ok(()) };
        let is_child = kind_of(element.outer(1)).is_some();
        // `hdop` is a ratio, not metres, so only apps' extensions give an accuracy.
        match element.name() {
            "time" if is_child => text.clone_into(&mut point.time),
            "name" | "desc" | "cmt" if is_child => {
                point.label = point.label.or_else(|| annotation::label(text));
            }
            "speed" => text.clone_into(&mut point.speed),
            "accuracy" | "hacc" | "accuracy_horizontal" => text.clone_into(&mut point.accuracy),
            _ => {}
        }
        Ok(())
    }

    fn unfinished_line(&self) -> Option<u64> {
        self.0.as_ref().map(|point| point.line)
    }
}
