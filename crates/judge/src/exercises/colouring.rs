//! A choice is the colour of the next vertex. The head is n, m and k, and each row is an edge.

use quay_lui_core::Random;

use crate::Case;
use crate::exercise::{Exercise, Task, USUAL};

fn graph(vertices: usize, colours: usize, edges: Vec<Vec<i64>>) -> Case {
    Case::new(&[vertices, edges.len(), colours], edges)
}

fn random_case(random: &mut Random, size: usize) -> Case {
    let (vertices, mut edges) = (2 + size as i64 / 2, Vec::new());
    for mut edge in (1..=vertices).flat_map(|high| (1..high).map(move |low| vec![low, high])) {
        random.shuffle(&mut edge);
        edges.extend((random.below(2) == 0).then_some(edge));
    }
    random.shuffle(&mut edges);
    graph(vertices as usize, 1 + random.below(1 + size / 3), edges)
}

/// Each vertex is joined to those `reach` before it. Three colours are enough for a reach of 2, and not for 3.
fn band(reach: i64) -> Case {
    graph(
        20,
        3,
        (1..=20)
            .flat_map(|high| (1.max(high - reach)..high).map(move |low| vec![high, low]))
            .collect(),
    )
}

pub const COLOURING: Exercise = Exercise {
    name: "graph-colouring",
    task: Task::One,
    choices: |case| (1..=case.head[2]).collect(),
    broken_rule: |case, colours, colour| {
        let vertex = colours.len() as i64 + 1;
        let clashes = |edge: &Vec<i64>| {
            edge[0].max(edge[1]) == vertex && colours[edge[0].min(edge[1]) as usize - 1] == colour
        };
        case.rows.iter().any(clashes).then_some("same-colour")
    },
    is_valid: |case| {
        let is_edge = |edge: &Vec<i64>| {
            edge[0] != edge[1] && edge.iter().all(|end| (1..=case.head[0]).contains(end))
        };
        let ends = case.rows.iter().map(|edge| 100 * edge[0].min(edge[1]) + edge[0].max(edge[1]));
        (1..=20).contains(&case.n())
            && (1..=4).contains(&case.head[2])
            && case.rows.len() as i64 == case.head[1]
            && case.rows.iter().all(is_edge)
            && super::distinct(&ends.collect::<Vec<_>>()).len() == case.rows.len()
    },
    samples: &["4 4 3/1 2/2 3/3 1/3 4", "3 3 2/1 2/2 3/3 1"],
    // Taking each vertex's first free colour fails on the last two, in the given order and by degree.
    edge_cases: &[
        "1 0 1",
        "2 0 1",
        "2 1 1/1 2",
        "2 1 2/1 2",
        "2 1 2/2 1",
        "4 3 2/1 3/3 4/4 2",
        "6 5 2/1 3/3 4/4 2/1 5/2 6",
    ],
    random_case,
    hard_cases: |_| vec![band(2), band(3), band(19)],
    smaller: |case| {
        let without = |edge| {
            case.changed(|case| {
                case.head[1] -= 1;
                case.rows.remove(edge);
            })
        };
        (0..case.rows.len()).map(without).collect()
    },
    ..USUAL
};
