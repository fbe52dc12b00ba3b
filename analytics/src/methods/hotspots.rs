//! Places where weight gathers, by DBSCAN (Ester and others 1996) on a grid (Gunawan 2013).
//!
//! Any two points of one cell are neighbours. So a heavy cell is core throughout, and a hotspot
//! grows by cells: the work does not grow with the square of the points at a busy restaurant.

use std::ops::Range;

/// A cell's side in radii: just under 1 / √2, so that its diagonal is within the radius.
const SIDE: f64 = 0.707;
/// Cells in each direction that a radius can reach.
const REACH: i64 = 2;

/// The hotspot of each point, given as a place in metres and a weight, or `None` outside them all.
///
/// A point is core if the weight within `radius` of it, its own included, is at least
/// `least_weight`. Any other point joins the nearest core point within `radius`. Hotspots are numbered
/// by weight, from 0 for the heaviest. A point that is not finite, or has a negative weight, is in none.
pub fn find(points: &[([f64; 2], f64)], radius: f64, least_weight: f64) -> Vec<Option<usize>> {
    let mut of_point = vec![None; points.len()];
    if radius.is_nan() || radius < 0.0 {
        return of_point;
    }
    let grid = Grid::new(points, radius);
    let cores = grid.cores(least_weight);
    let of_cell = grid.connect(&cores);
    let mut weights = vec![0.0; grid.cells.len()];
    for (number, cell) in grid.cells.iter().enumerate() {
        let mut own_cores = cores[number].iter().peekable();
        for point in &grid.points[cell.points.clone()] {
            let is_core = own_cores.next_if(|core| core.number == point.number).is_some();
            let joined = if is_core { Some(number) } else { grid.cell_of_nearest_core(point, cell, &cores) };
            if let Some(joined) = joined {
                of_point[point.number] = Some(of_cell[joined]);
                weights[of_cell[joined]] += point.weight;
            }
        }
    }
    let mut hotspots: Vec<usize> =
        (0..of_cell.len()).filter(|cell| of_cell[*cell] == *cell && !cores[*cell].is_empty()).collect();
    hotspots.sort_by(|one, other| weights[*other].total_cmp(&weights[*one]));
    let mut ranks = vec![0; of_cell.len()];
    for (rank, hotspot) in hotspots.into_iter().enumerate() {
        ranks[hotspot] = rank;
    }
    of_point.into_iter().map(|hotspot| Some(ranks[hotspot?])).collect()
}

#[derive(Clone, Copy)]
struct Point {
    cell: [i64; 2],
    number: usize,
    place: [f64; 2],
    weight: f64,
}

impl Point {
    fn squared_distance(&self, to: [f64; 2]) -> f64 {
        (self.place[0] - to[0]).powi(2) + (self.place[1] - to[1]).powi(2)
    }
}

struct Cell {
    points: Range<usize>,
    /// The cells within reach, this one included: a run of them for each column of the grid.
    around: [Range<usize>; 2 * REACH as usize + 1],
}

impl Cell {
    fn neighbours(&self) -> impl Iterator<Item = usize> {
        self.around.iter().cloned().flatten()
    }
}

struct Grid {
    /// In the order of their cells.
    points: Vec<Point>,
    cells: Vec<Cell>,
    squared_radius: f64,
}

impl Grid {
    fn new(points: &[([f64; 2], f64)], radius: f64) -> Self {
        let cell_of = |metres: f64| {
            if radius > 0.0 {
                (metres / (radius * SIDE)).floor() as i64
            } else {
                (metres + 0.0).to_bits() as i64
            }
        };
        let mut points: Vec<Point> = points
            .iter()
            .enumerate()
            .filter(|(_, ([x, y], weight))| {
                x.is_finite() && y.is_finite() && weight.is_finite() && *weight >= 0.0
            })
            .map(|(number, &(place, weight))| Point { cell: place.map(cell_of), number, place, weight })
            .collect();
        points.sort_unstable_by_key(|point| (point.cell, point.number));
        let runs: Vec<&[Point]> = points.chunk_by(|one, other| one.cell == other.cell).collect();
        let keys: Vec<[i64; 2]> = runs.iter().map(|run| run[0].cell).collect();
        let mut end = 0;
        let cell = |run: &&[Point]| {
            let [x, y] = run[0].cell;
            let around = std::array::from_fn(|column| {
                let x = x.saturating_add(column as i64 - REACH);
                let first = keys.partition_point(|key| *key < [x, y.saturating_sub(REACH)]);
                first
                    ..first
                        + keys[first..].iter().take_while(|key| **key <= [x, y.saturating_add(REACH)]).count()
            });
            end += run.len();
            Cell { points: end - run.len()..end, around }
        };
        let cells = runs.iter().map(cell).collect();
        Self { points, cells, squared_radius: radius * radius }
    }

    /// The core points of each cell.
    fn cores(&self, least_weight: f64) -> Vec<Vec<Point>> {
        let inside = |cell: &Cell| &self.points[cell.points.clone()];
        let weights: Vec<f64> =
            self.cells.iter().map(|cell| inside(cell).iter().map(|point| point.weight).sum()).collect();
        let cores = |(cell, weight): (&Cell, &f64)| {
            if *weight >= least_weight {
                return inside(cell).to_vec();
            }
            if cell.neighbours().map(|other| weights[other]).sum::<f64>() < least_weight {
                return Vec::new();
            }
            let is_core = |point: &&Point| {
                let mut sum = 0.0;
                let around = cell.neighbours().flat_map(|other| inside(&self.cells[other]));
                around.filter(|other| other.squared_distance(point.place) <= self.squared_radius).any(
                    |other| {
                        sum += other.weight;
                        sum >= least_weight
                    },
                )
            };
            inside(cell).iter().filter(is_core).copied().collect()
        };
        self.cells.iter().zip(&weights).map(cores).collect()
    }

    /// For each cell, the first cell of those that its core points are connected to.
    fn connect(&self, cores: &[Vec<Point>]) -> Vec<usize> {
        let mut of_cell = vec![None; self.cells.len()];
        for first in 0..self.cells.len() {
            if of_cell[first].is_some() || cores[first].is_empty() {
                continue;
            }
            of_cell[first] = Some(first);
            let mut open = vec![first];
            while let Some(cell) = open.pop() {
                for other in self.cells[cell].neighbours() {
                    if of_cell[other].is_none() && self.touch(&cores[cell], &cores[other]) {
                        of_cell[other] = Some(first);
                        open.push(other);
                    }
                }
            }
        }
        of_cell.into_iter().enumerate().map(|(cell, first)| first.unwrap_or(cell)).collect()
    }

    /// Whether any two points are neighbours. Only those near the box around the others are tried.
    fn touch(&self, ones: &[Point], others: &[Point]) -> bool {
        let low =
            [0, 1].map(|axis| others.iter().map(|other| other.place[axis]).fold(f64::INFINITY, f64::min));
        let high =
            [0, 1].map(|axis| others.iter().map(|other| other.place[axis]).fold(f64::NEG_INFINITY, f64::max));
        ones.iter()
            .filter(|one| {
                one.squared_distance([0, 1].map(|axis| one.place[axis].max(low[axis]).min(high[axis])))
                    <= self.squared_radius
            })
            .any(|one| others.iter().any(|other| one.squared_distance(other.place) <= self.squared_radius))
    }

    fn cell_of_nearest_core(&self, point: &Point, cell: &Cell, cores: &[Vec<Point>]) -> Option<usize> {
        cell.neighbours()
            .flat_map(|other| {
                cores[other].iter().map(move |core| (core.squared_distance(point.place), other))
            })
            .filter(|(distance, _)| *distance <= self.squared_radius)
            .min_by(|one, other| one.0.total_cmp(&other.0))
            .map(|(_, other)| other)
    }
}
