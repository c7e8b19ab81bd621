//! An undirected graph without loops. A set of vertices is a `u64`, with a bit for each.

use std::ops::RangeInclusive;

use crate::{Fault, comma_list};

pub const VERTICES: RangeInclusive<usize> = 1..=40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    neighbours: Vec<u64>,
}

/// The vertices of a set, ascending.
#[inline]
pub(super) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Two numbers with a sign between them, each from 1 to its limit.
pub(super) fn pair(text: &str, sign: char, limits: [usize; 2]) -> Option<[usize; 2]> {
    let number = |text: &str, most| text.trim().parse().ok().filter(|it| (1..=most).contains(it));
    let (first, second) = text.split_once(sign)?;
    Some([number(first, limits[0])?, number(second, limits[1])?])
}

impl Graph {
    /// Reads the key `edges`. Without `n`, the highest vertex is the last.
    pub(super) fn read(text: &str, n: Option<usize>) -> Result<Self, Fault> {
        let most = n.unwrap_or(*VERTICES.end());
        let mut graph = Self { neighbours: vec![0; most] };
        let mut highest = 1;
        for edge in text.split(',').map(str::trim).filter(|edge| !edge.is_empty()) {
            let fault = || Fault::in_key("edge", "edges", edge).with("max", most);
            let [a, b] = pair(edge, '-', [most; 2]).ok_or_else(fault)?;
            if a == b {
                return Err(Fault::new("loop").with("value", edge));
            }
            graph.neighbours[a - 1] |= 1 << (b - 1);
            graph.neighbours[b - 1] |= 1 << (a - 1);
            highest = highest.max(a).max(b);
        }
        Ok(graph.resized(n.unwrap_or(highest)))
    }

    pub(super) fn write(&self) -> String {
        comma_list(self.edges().map(|[a, b]| format!("{}-{}", a + 1, b + 1)))
    }

    pub fn n(&self) -> usize {
        self.neighbours.len()
    }

    #[inline]
    pub(super) fn neighbours(&self, vertex: usize) -> u64 {
        self.neighbours[vertex]
    }

    /// Each edge once, with its lower end first.
    pub fn edges(&self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.n()).flat_map(|a| members(self.neighbours[a] >> a << a).map(move |b| [a, b]))
    }

    /// With the edge between two different vertices added, or removed if it is there.
    pub fn toggled(&self, [a, b]: [usize; 2]) -> Self {
        let mut neighbours = self.neighbours.clone();
        neighbours[a] ^= 1 << b;
        neighbours[b] ^= 1 << a;
        Self { neighbours }
    }

    /// The first `n` vertices, brought within [`VERTICES`]. Any that are new have no edges.
    pub fn resized(&self, n: usize) -> Self {
        let n = n.clamp(*VERTICES.start(), *VERTICES.end());
        let kept = |vertex| self.neighbours.get(vertex).map_or(0, |set| set & ((1 << n) - 1));
        Self { neighbours: (0..n).map(kept).collect() }
    }
}
