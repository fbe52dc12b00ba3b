//! Places in degrees, and their projection to local metres.

use serde::{Deserialize, Serialize};

/// Metres east (`x`) and north (`y`) of a [`Projection`]'s origin.
pub type Metres = nalgebra::Vector2<f32>;

/// A place on Earth, in WGS 84 degrees.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LatLon {
    /// Degrees north of the equator, in WGS 84.
    pub lat: f64,
    /// Degrees east of Greenwich, in WGS 84.
    pub lon: f64,
}

impl LatLon {
    /// A place from its latitude and longitude.
    pub fn new(lat: f64, lon: f64) -> Self {
        Self { lat, lon }
    }

    /// Whether both numbers are in range. NaN is not.
    #[inline]
    pub fn is_on_earth(self) -> bool {
        self.lat.abs() <= 90.0 && self.lon.abs() <= 180.0
    }

    /// Latitude and longitude in ten-millionths of a degree.
    #[inline]
    pub fn to_e7(self) -> [i32; 2] {
        [self.lat, self.lon].map(|degrees| (degrees * 1e7 + 0.5_f64.copysign(degrees)) as i32)
    }

    /// The inverse of [`to_e7`](Self::to_e7).
    #[inline]
    pub fn from_e7([lat, lon]: [i32; 2]) -> Self {
        Self::new(f64::from(lat) / 1e7, f64::from(lon) / 1e7)
    }
}

/// The plane that touches the Earth at one place, to second order.
///
/// It needs no trigonometry for each point. Up to 60° of latitude, lengths within 50 km of the
/// origin are right to 0.1%.
///
/// ```
/// use doorstep_core::{LatLon, Projection};
/// let station = Projection::around(LatLon::new(60.1718, 24.9414));
/// let cathedral = station.to_metres(LatLon::new(60.1704, 24.9522));
/// assert!((cathedral.norm() - 619.5).abs() < 0.5);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    origin: LatLon,
    north_m_per_rad: f64,
    east_m_per_rad: f64,
    sin_lat: f64,
}

impl Projection {
    const EQUATOR_RADIUS_M: f64 = 6_378_137.0;
    const ECCENTRICITY_SQUARED: f64 = 6.694_379_990_14e-3;

    /// The projection whose origin is `origin`.
    pub fn around(origin: LatLon) -> Self {
        let (sin_lat, cos_lat) = libm::sincos(origin.lat.to_radians());
        let flattening = 1.0 - Self::ECCENTRICITY_SQUARED * sin_lat * sin_lat;
        let radius_m = Self::EQUATOR_RADIUS_M / flattening.sqrt();
        Self {
            origin,
            north_m_per_rad: radius_m * (1.0 - Self::ECCENTRICITY_SQUARED) / flattening,
            east_m_per_rad: radius_m * cos_lat,
            sin_lat,
        }
    }

    /// Where `place` lies on the plane.
    #[inline]
    pub fn to_metres(&self, place: LatLon) -> Metres {
        let north = (place.lat - self.origin.lat).to_radians();
        let east = across_date_line(place.lon - self.origin.lon).to_radians();
        Metres::new(
            (east * self.parallel_m_per_rad(north)) as f32,
            (north * self.north_m_per_rad + self.bend_m(east)) as f32,
        )
    }

    /// The inverse of [`to_metres`](Self::to_metres). The result is always on Earth.
    pub fn to_lat_lon(&self, at: Metres) -> LatLon {
        let (mut north, mut east) = (0.0, 0.0);
        for _ in 0..4 {
            north = (f64::from(at.y) - self.bend_m(east)) / self.north_m_per_rad;
            east = (f64::from(at.x) / self.parallel_m_per_rad(north))
                .clamp(-std::f64::consts::PI, std::f64::consts::PI);
        }
        LatLon::new(
            (self.origin.lat + north.to_degrees()).clamp(-90.0, 90.0),
            across_date_line(self.origin.lon + east.to_degrees()),
        )
    }

    /// Parallels shorten towards the pole. The floor keeps the pole itself invertible.
    fn parallel_m_per_rad(&self, north: f64) -> f64 {
        (self.east_m_per_rad - self.north_m_per_rad * self.sin_lat * north).max(1.0)
    }

    /// How far a parallel has curved away from the plane's x axis.
    fn bend_m(&self, east: f64) -> f64 {
        0.5 * self.east_m_per_rad * self.sin_lat * east * east
    }
}

fn across_date_line(lon: f64) -> f64 {
    if lon.abs() > 180.0 { lon - 360.0_f64.copysign(lon) } else { lon }
}

/// The distance from `at` to the straight line between `a` and `b`.
pub(crate) fn distance_to_segment(at: Metres, a: Metres, b: Metres) -> f32 {
    let along = (at - a).dot(&(b - a)) / (b - a).norm_squared().max(f32::MIN_POSITIVE);
    (a + (b - a) * along.clamp(0.0, 1.0) - at).norm()
}
