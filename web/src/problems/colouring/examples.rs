//! The examples, and the drawings that some of them are known by.

use quay_lui_core::Params;
use quay_lui_core::Puzzle;
use quay_lui_core::problems::colouring::{Colouring, Graph};

use crate::board::Map;

const SOUTH_AMERICA: &str = "edges=1-2,1-6,1-7,1-8,2-3,2-8,3-4,3-8,4-5,4-8,5-8,6-7,7-8,7-9,7-11,8-9,8-10,8-12,8-13,9-10,9-11,9-12,10-12,11-12,12-13&colours=4";
const PETERSEN: &str = "edges=1-2,2-3,3-4,4-5,1-5,1-6,2-7,3-8,4-9,5-10,6-8,8-10,7-10,7-9,6-9";
const SUDOKU: &str = "edges=1-2,1-3,1-4,1-5,1-6,1-9,1-13,2-3,2-4,2-5,2-6,2-10,2-14,3-4,3-7,3-8,3-11,3-15,4-7,4-8,4-12,4-16,5-6,5-7,5-8,5-9,5-13,6-7,6-8,6-10,6-14,7-8,7-11,7-15,8-12,8-16,9-10,9-11,9-12,9-13,9-14,10-11,10-12,10-13,10-14,11-12,11-15,11-16,12-15,12-16,13-14,13-15,13-16,14-15,14-16,15-16&colours=4";

pub const PRESETS: &[(&str, &str)] = &[
    ("six", ""),
    ("map", SOUTH_AMERICA),
    ("triangle", "edges=1-2,2-3,1-3"),
    ("petersen", PETERSEN),
    ("sudoku", SUDOKU),
    ("trap", "edges=1-9,1-10,1-11,2-3,2-12,3-4,4-5,5-6,6-7,7-8,8-9,10-11,10-12,11-12"),
    ("impossible", "edges=1-2,2-3,3-4,4-5,1-5,1-6,2-6,3-6,4-6,5-6"),
];

pub struct Drawing {
    query: &'static str,
    pub positions: &'static [[u16; 2]],
    /// With the message whose attributes name its regions.
    pub map: Option<(Map, &'static str)>,
}

#[rustfmt::skip]
static DRAWINGS: [Drawing; 3] = [
    Drawing {
        query: SOUTH_AMERICA,
        // The vertices of the three small countries stand just off their coasts.
        positions: &[
            [88, 88], [160, 55], [234, 32], [306, 42], [366, 88], [26, 142], [70, 228], [292, 222],
            [172, 292], [240, 362], [92, 412], [172, 482], [272, 464],
        ],
        // Natural Earth's countries at 1:110 million (public domain), in tenths of a degree.
        map: Some((Map { size: [476.0, 690.0], outlines: include_str!("south-america.txt") }, "colouring-south-america")),
    },
    Drawing {
        query: PETERSEN,
        positions: &[
            [95, 0], [190, 69], [154, 181], [36, 181], [0, 69],
            [95, 48], [144, 84], [126, 142], [64, 142], [46, 84],
        ],
        map: None,
    },
    Drawing {
        query: SUDOKU,
        positions: &[
            [0, 0], [4, 0], [9, 0], [13, 0], [0, 4], [4, 4], [9, 4], [13, 4],
            [0, 9], [4, 9], [9, 9], [13, 9], [0, 13], [4, 13], [9, 13], [13, 13],
        ],
        map: None,
    },
];

/// A link holds only the graph, so a drawing is recognised by its edges.
pub fn drawing_of(graph: &Graph) -> Option<&'static Drawing> {
    let mut alike = DRAWINGS.iter().filter(|drawing| drawing.positions.len() == graph.n());
    alike.find(|drawing| {
        Colouring::read(&Params::parse(drawing.query)).is_ok_and(|known| known.graph() == graph)
    })
}
