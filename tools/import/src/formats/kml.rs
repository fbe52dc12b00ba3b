//! KML: a `gx:Track`, or a placemark with a time for each fix. A plain line has no times.

use std::collections::VecDeque;

use quick_xml::events::BytesStart;

use super::points::{Kind, Point, Points};
use super::xml::{Dialect, Element};
use crate::error::{ImportError, SourceProblem};
use crate::note::Skip;
use crate::{annotation, limits};

/// So many of a track's times wait for their places at most. That is twelve days at a fix a second.
const MOST_WAITING: usize = limits::POINTS as usize / 5;

#[derive(Default)]
pub(super) struct Kml {
    /// A track may list all its times before its places. The nth time is that of the nth place.
    times: VecDeque<(u64, Box<str>)>,
    places: VecDeque<Box<str>>,
    placemark: Point,
}

/// From `lon lat height` in a track, or `lon,lat,height` in a point.
fn set_place(point: &mut Point, text: &str) {
    let mut numbers = text.split([' ', ',', '\t']).filter(|number| !number.is_empty());
    [point.lon, point.lat] = [(); 2].map(|()| numbers.next().unwrap_or_default().to_owned());
}

impl Dialect for Kml {
    fn open(&mut self, element: &Element, _: &BytesStart) -> Result<(), SourceProblem> {
        if element.name() == "placemark" {
            self.placemark = Point { line: element.line, ..Point::default() };
        }
        if self.times.len() + self.places.len() > MOST_WAITING {
            Err(SourceProblem::LongKmlTrack)
        } else {
            Ok(())
        }
    }

    fn close(&mut self, element: &Element, text: &str, points: &mut Points) -> Result<(), ImportError> {
        match (element.outer(1), element.name()) {
            ("track", "when") => self.times.push_back((element.line, text.into())),
            ("track", "coord") => self.places.push_back(text.into()),
            (_, "track") if !(self.times.is_empty() && self.places.is_empty()) => {
                return Err(points.error(element.line, SourceProblem::UnevenKmlTrack));
            }
            ("timestamp", "when") if element.outer(2) == "placemark" => {
                text.clone_into(&mut self.placemark.time);
            }
            ("point", "coordinates") => set_place(&mut self.placemark, text),
            ("linestring", "coordinates") => points.skipped.skip(Skip::NoTime, element.line),
            ("placemark", "name") => self.placemark.label = annotation::label(text),
            (_, "placemark") if !self.placemark.lat.is_empty() => {
                let kind = if self.placemark.label.is_some() { Kind::Waypoint } else { Kind::Fix };
                points.add(Point { kind, ..std::mem::take(&mut self.placemark) })?;
            }
            _ => {}
        }
        if let Some((line, time)) = self.times.pop_front_if(|_| !self.places.is_empty()) {
            let mut point = Point { line, time: time.into(), ..Point::default() };
            set_place(&mut point, &self.places.pop_front().unwrap_or_default());
            points.add(point)?;
        }
        Ok(())
    }

    fn unfinished_line(&self) -> Option<u64> {
        self.times.front().map(|&(line, _)| line)
    }
}
