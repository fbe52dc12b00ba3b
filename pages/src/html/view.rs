//! The window through which the map is seen: from degrees to the drawing's units.

use std::fmt::Write;

use doorstep_core::{LatLon, Metres, Projection};
use doorstep_words::{Text, text};

/// A position in the drawing, from its top left corner. A unit is about a pixel on a desktop.
pub(super) type Spot = Metres;

pub(super) const WIDTH: f32 = 520.0;
/// The tallest still fits on a laptop's first screen.
const HEIGHTS: (f32, f32) = (440.0, 700.0);
/// Room for the pins and the scale bar.
const PADDING: f32 = 34.0;
/// A shift at one place still gets a few blocks around it.
const LEAST_M_PER_UNIT: f32 = 0.8;
/// No one scale holds across a wider view, such as that of a recording with a flight in it.
const WIDEST_TO_SCALE_M: f32 = 500_000.0;
/// Finer detail cannot be seen, and would only make the page heavy.
const FINEST: f32 = 1.0;

pub(super) struct View {
    projection: Projection,
    centre: Metres,
    pub m_per_unit: f32,
    pub height: f32,
}

impl View {
    /// The closest view that shows all the places, if there is any.
    pub fn of(places: &[LatLon]) -> Option<Self> {
        // Around a place and not the mean of several, which is far off for a track across the date line.
        let projection = Projection::around(*places.first()?);
        let projected = || places.iter().map(|&place| projection.to_metres(place));
        let (least, most) = (projected().reduce(|a, b| a.inf(&b))?, projected().reduce(|a, b| a.sup(&b))?);
        let size = most - least;
        let m_per_unit = (size.x / (WIDTH - 2.0 * PADDING))
            .max(size.y / (HEIGHTS.1 - 2.0 * PADDING))
            .max(LEAST_M_PER_UNIT);
        let height = (size.y / m_per_unit + 2.0 * PADDING).max(HEIGHTS.0).round();
        Some(Self { projection, centre: (least + most) / 2.0, m_per_unit, height })
    }

    pub fn spot(&self, place: LatLon) -> Spot {
        let from_centre = (self.projection.to_metres(place) - self.centre) / self.m_per_unit;
        Spot::new(WIDTH / 2.0 + from_centre.x, self.height / 2.0 - from_centre.y)
    }

    /// SVG path data for the parts of a line that may be in view.
    pub fn path(&self, line: impl Iterator<Item = LatLon>) -> String {
        let mut path = String::new();
        let mut spots = line.map(|place| self.spot(place)).peekable();
        let Some(mut from) = spots.next() else { return path };
        let mut drawing = false;
        while let Some(to) = spots.next() {
            if (to - from).norm() < FINEST && spots.peek().is_some() {
                continue;
            }
            let (least, most) = (from.inf(&to), from.sup(&to));
            let in_view = most.x >= 0.0 && least.x <= WIDTH && most.y >= 0.0 && least.y <= self.height;
            if in_view && !drawing {
                let _ = write!(path, "M{:.1} {:.1}", from.x, from.y);
            }
            if in_view {
                let _ = write!(path, " {:.1} {:.1}", to.x, to.y);
            }
            (drawing, from) = (in_view, to);
        }
        path
    }

    /// A round length of at most a quarter of the width: its share of the width, and its name.
    pub fn scale_bar(&self) -> Option<(f32, Text)> {
        let width_m = WIDTH * self.m_per_unit;
        let round_lengths_m = (1..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
        let length_m = round_lengths_m.take_while(|&length_m| length_m as f32 <= width_m / 4.0).last()?;
        let name = if length_m < 1000 {
            text!(metres, number = length_m)
        } else {
            text!(kilometres, number = length_m / 1000)
        };
        (width_m <= WIDEST_TO_SCALE_M).then_some((length_m as f32 / width_m, name))
    }
}
