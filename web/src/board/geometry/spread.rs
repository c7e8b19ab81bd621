//! Finds positions for a graph that has none, by stress majorisation: each vertex moves in turn to
//! where its distances to the others are most nearly as wanted.

use std::cell::RefCell;

use super::graph::{circle, distance_to_line};
use super::{Point, distance};

/// A start can end in a tangle, so several are tried.
const STARTS: usize = 12;
const ROUNDS: usize = 60;

/// Two vertices, and how far apart they should be.
pub type Spring = ([usize; 2], f64);

thread_local! {
    /// A board is made again at every step of a search, and its graph stays the same.
    static LATEST: RefCell<(Vec<Spring>, Vec<Point>)> = RefCell::default();
}

/// The clearest drawing that was found. It is the circle, unless another is better.
pub fn spread(count: usize, springs: Vec<Spring>) -> Vec<Point> {
    LATEST.with_borrow_mut(|(known, positions)| {
        if *known != springs || positions.len() != count {
            (*positions, *known) = (clearest(count, &springs), springs);
        }
        positions.clone()
    })
}

fn clearest(count: usize, springs: &[Spring]) -> Vec<Point> {
    let wanted = wanted_distances(count, springs);
    let drawings = (1..=STARTS).map(|start| {
        let scattered =
            |at: usize| [37, 59].map(|by| ((at + start).pow(2) * by * start % 101) as f64);
        relaxed((0..count).map(scattered).collect(), &wanted)
    });
    let finished = |drawing| parted(levelled(drawing));
    // Where every pair has a spring of its own length, those are distances, and the truest map wins.
    let is_complete = 2 * springs.len() == count * count.saturating_sub(1);
    if is_complete && springs.iter().any(|spring| spring.1 != springs[0].1) {
        return finished(least(drawings, |drawing| stress(drawing, &wanted)));
    }
    least([circle(count)].into_iter().chain(drawings.map(finished)), |drawing| {
        clutter(drawing, springs)
    })
}

fn least(
    drawings: impl Iterator<Item = Vec<Point>>,
    fault: impl Fn(&[Point]) -> f64,
) -> Vec<Point> {
    let judged = drawings.map(|drawing| (fault(&drawing), drawing));
    judged.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, drawing)| drawing).unwrap_or_default()
}

fn stress(points: &[Point], wanted: &[Vec<f64>]) -> f64 {
    let error = |(a, b): (usize, usize)| distance(points[a], points[b]) / wanted[a][b] - 1.0;
    pairs(points.len()).map(|pair| error(pair).powi(2)).sum()
}

/// The shortest ways along the springs. Parts that nothing joins stand a little further apart.
fn wanted_distances(count: usize, springs: &[Spring]) -> Vec<Vec<f64>> {
    let mut wanted = vec![vec![f64::INFINITY; count]; count];
    for &([a, b], length) in springs {
        (wanted[a][b], wanted[b][a]) = (length.max(1.0), length.max(1.0));
    }
    for via in 0..count {
        for (a, b) in pairs(count) {
            let shortest = wanted[a][b].min(wanted[a][via] + wanted[via][b]);
            (wanted[a][b], wanted[b][a]) = (shortest, shortest);
        }
    }
    let longest = wanted.iter().flatten().copied().filter(|it| it.is_finite()).fold(1.0, f64::max);
    wanted.iter_mut().flatten().for_each(|it| *it = it.min(1.25 * longest));
    wanted
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|b| (0..b).map(move |a| (a, b)))
}

/// Near pairs count for more, but only in the later rounds: from the start, that would fix folds in place.
fn relaxed(mut points: Vec<Point>, wanted: &[Vec<f64>]) -> Vec<Point> {
    for (round, at) in (0..ROUNDS).flat_map(|round| (0..wanted.len()).map(move |at| (round, at))) {
        let power = if round < ROUNDS / 2 { 0 } else { -2 };
        let (own, mut sum, mut weights) = (points[at], [0.0; 2], f64::MIN_POSITIVE);
        for (other, &point) in points.iter().enumerate().filter(|&(other, _)| other != at) {
            let length = wanted[at][other];
            let (weight, stretch) = (length.powi(power), length / distance(own, point).max(1e-9));
            sum = [0, 1].map(|axis| {
                sum[axis] + weight * (point[axis] + stretch * (own[axis] - point[axis]))
            });
            weights += weight;
        }
        points[at] = sum.map(|sum| sum / weights);
    }
    points
}

/// Turned and scaled so that the two vertices furthest apart are level, and one unit apart.
fn levelled(points: Vec<Point>) -> Vec<Point> {
    let gap = |&(a, b): &(usize, usize)| distance(points[a], points[b]);
    let Some((a, b)) = pairs(points.len()).max_by(|x, y| gap(x).total_cmp(&gap(y))) else {
        return points;
    };
    let [across, down] =
        [0, 1].map(|axis| (points[b][axis] - points[a][axis]) / gap(&(a, b)).powi(2).max(1e-9));
    points.iter().map(|[x, y]| [x * across + y * down, y * across - x * down]).collect()
}

/// Pushes apart the vertices of a levelled drawing that stand too close to tell apart.
fn parted(mut points: Vec<Point>) -> Vec<Point> {
    let least = 0.7 / (points.len() as f64).sqrt();
    let count = points.len();
    for (a, b) in (0..ROUNDS).flat_map(|_| pairs(count)) {
        let gap = distance(points[a], points[b]);
        if gap < least {
            let away = if gap > 0.0 {
                [0, 1].map(|axis| (points[a][axis] - points[b][axis]) / gap)
            } else {
                [0.0, 1.0]
            };
            for (vertex, push) in [(a, (least - gap) / 2.0), (b, (gap - least) / 2.0)] {
                points[vertex] = [0, 1].map(|axis| points[vertex][axis] + push * away[axis]);
            }
        }
    }
    points
}

/// Counts the crossings and, more heavily, the edges that graze a vertex. Between equals, the
/// drawing whose vertices have more room wins.
fn clutter(points: &[Point], springs: &[Spring]) -> f64 {
    let gaps = || pairs(points.len()).map(|(a, b)| distance(points[a], points[b]));
    let (closest, widest) = (gaps().fold(f64::INFINITY, f64::min), gaps().fold(0.0, f64::max));
    let lines: Vec<[Point; 2]> =
        springs.iter().map(|(ends, _)| ends.map(|end| points[end])).collect();
    let side =
        |[a, b]: [Point; 2], [x, y]: Point| (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]);
    let splits = |line, [from, to]: [Point; 2]| side(line, from) * side(line, to) < 0.0;
    let crossings = pairs(lines.len())
        .filter(|&(a, b)| splits(lines[a], lines[b]) && splits(lines[b], lines[a]));
    let grazed = |line: &[Point; 2]| {
        let others = points.iter().filter(|point| !line.contains(point));
        others.filter(|&&point| distance_to_line(point, *line) < 0.3 * closest).count()
    };
    (crossings.count() + 3 * lines.iter().map(grazed).sum::<usize>()) as f64
        - closest / widest.max(1e-9)
}
