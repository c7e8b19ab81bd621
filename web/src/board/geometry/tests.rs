use quay_lui_core::problems::tsp::Roads;

use super::*;
use crate::board::{Edge, Face, Graph};

const LAPTOP: Room =
    Room { width: 490.0, height: 430.0, rem: 16.0, medium: Medium::Screen, margins: Margins::Wide };
const PHONE: Room = Room { width: 336.0, height: 308.0, margins: Margins::Narrow, ..LAPTOP };
const ROOMS: [Room; 5] =
    [LAPTOP, PHONE, Room { medium: Medium::Magnified, ..PHONE }, Room::PAGE, Room::THUMBNAIL];

fn list(layout: Layout, count: usize) -> Board {
    let mut board = Board::new(layout, count);
    for (index, cell) in board.cells.iter_mut().enumerate() {
        cell.face = Face::Text("9".repeat(1 + index % 5));
    }
    board
}

fn graph(count: usize, positions: &[Point], edges: &[[usize; 2]]) -> Board {
    let edge = |&ends| Edge { label: Some("12".to_owned()), ..Edge::new(ends, None) };
    let graph = Graph::new(positions.to_vec(), edges.iter().map(edge).collect(), None);
    Board::new(Layout::Graph(graph), count)
}

fn centres(geometry: &Geometry) -> Vec<Point> {
    geometry.cells.iter().map(|cell| cell.centre()).collect()
}

fn is_inside(area: Rect, geometry: &Geometry) -> bool {
    let [right, bottom] = area.at(1.0, 1.0);
    area.x >= 0.0 && area.y >= 0.0 && right <= geometry.width && bottom <= geometry.height
}

fn are_apart(areas: &[Rect]) -> bool {
    let is_clear =
        |(index, area): (usize, &Rect)| !areas[..index].iter().any(|it| it.overlaps(*area));
    areas.iter().enumerate().all(is_clear)
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-6
}

#[test]
fn cells_lie_apart_and_within_the_drawing_and_are_found_by_their_centres() {
    let boards = [
        Board::chequered(1),
        Board::chequered(32),
        Board::grid(Look::Tiles, 2, 20),
        list(Layout::Cards, 1),
        list(Layout::Cards, 40),
        list(Layout::Bars, 200),
        graph(1, &[], &[]),
        graph(20, &[], &[]),
    ];
    for (board, room) in boards.iter().flat_map(|board| ROOMS.map(|room| (board, room))) {
        let geometry = Geometry::new(board, room);
        let case = format!("{:?} in {room:?}", board.layout);
        assert_eq!(geometry.cells.len(), board.cells.len(), "{case}");
        assert!(are_apart(&geometry.cells), "{case}");
        for (index, &cell) in geometry.cells.iter().enumerate() {
            assert!(is_inside(cell, &geometry), "{case}");
            assert_eq!(geometry.cell_near(cell.centre()), Some(index), "{case}");
        }
    }
}

#[test]
fn a_grid_takes_the_largest_whole_cells_that_fit() {
    for (n, room) in (4..=41).flat_map(|n| [(n, LAPTOP), (n, PHONE)]) {
        let board = Board { aside: Some(("Q[i]", vec![None; n])), ..Board::chequered(n) };
        let Geometry { width, height, style, .. } = Geometry::new(&board, room);
        let spare = (room.width - width).min(room.height - height);
        assert!((0.0..n as f64).contains(&spare), "{n} in {room:?}");
        assert_eq!(style.side.fract(), 0.0);
    }
}

#[test]
fn on_a_phone_cards_wrap_and_bars_scroll() {
    let cards = Geometry::new(&list(Layout::Cards, 40), PHONE);
    assert!(cards.width <= PHONE.width && cards.cells[39].y > cards.cells[0].y);
    let bars = Geometry::new(&list(Layout::Bars, 40), PHONE);
    assert!(bars.width > PHONE.width && bars.cells[39].y == bars.cells[0].y);
    assert!(Geometry::new(&list(Layout::Bars, 5), PHONE).width <= PHONE.width);
}

#[test]
fn a_long_list_wraps_on_a_page() {
    let Geometry { width, height, .. } = Geometry::new(&list(Layout::Bars, 200), Room::PAGE);
    assert!((1.0..3.0).contains(&(width / height)));
}

#[test]
fn vertices_without_positions_stand_clockwise_on_a_circle() {
    let geometry = Geometry::new(&graph(4, &[], &[]), LAPTOP);
    let [top, right, bottom, left] = centres(&geometry)[..] else { panic!("four vertices") };
    assert!(is_near(top[0], bottom[0]) && is_near(left[1], right[1]));
    assert!(top[1] < bottom[1] && is_near(right[0] - left[0], bottom[1] - top[1]));
    assert_eq!(geometry.height, LAPTOP.height);
}

#[test]
fn given_positions_keep_their_proportions() {
    let geometry =
        Geometry::new(&graph(3, &[[-10.0, 5.0], [30.0, 5.0], [-10.0, 15.0]], &[]), LAPTOP);
    let [corner, right, below] = centres(&geometry)[..] else { panic!("three vertices") };
    assert!(is_near(right[0] - corner[0], 4.0 * (below[1] - corner[1])));
    assert_eq!((geometry.width, corner[1], corner[0]), (LAPTOP.width, right[1], below[0]));
}

#[test]
fn edges_run_from_rim_to_rim_and_crossing_ones_keep_their_labels_apart() {
    let complete: Vec<[usize; 2]> = (0..6).flat_map(|a| (0..a).map(move |b| [a, b])).collect();
    for room in [LAPTOP, PHONE, Room::PAGE] {
        let geometry = Geometry::new(&graph(6, &[], &complete), room);
        for placed in &geometry.edges {
            for (vertex, end) in placed.edge.ends.into_iter().zip(placed.ends) {
                let reach = distance(geometry.cells[vertex].centre(), end);
                assert!(is_near(reach, geometry.style.side / 2.0));
            }
        }
        let labels: Vec<Rect> = geometry.edges.iter().filter_map(|edge| edge.label).collect();
        assert_eq!(labels.len(), 15);
        assert!(are_apart(&[labels, geometry.cells].concat()), "{room:?}");
    }
}

#[test]
fn no_label_stands_where_the_diagonals_of_a_square_cross() {
    let geometry = Geometry::new(&graph(4, &[], &[[0, 2], [1, 3]]), LAPTOP);
    let crossing = Rect::around([geometry.width / 2.0, geometry.height / 2.0], 1.0, 1.0);
    assert!(geometry.edges.iter().all(|edge| edge.label.is_some_and(|it| !it.overlaps(crossing))));
}

#[test]
fn odd_graphs_and_rooms_give_finite_places() {
    let edges = [[0, 1], [1, 1], [0, 7]];
    let positions: [&[Point]; 4] =
        [&[[1.0, 1.0]; 2], &[[0.0, 0.0], [0.0, 3.0]], &[[f64::NAN, 0.0]; 2], &[[0.0, 0.0]]];
    for positions in positions {
        for room in [LAPTOP, Room { width: 0.0, height: 0.0, ..LAPTOP }] {
            let geometry = Geometry::new(&graph(2, positions, &edges), room);
            assert!(geometry.cells.iter().all(|&cell| is_inside(cell, &geometry)), "{positions:?}");
            assert_eq!(geometry.edges.len(), 2, "the edge to a missing vertex is left out");
            assert!(geometry.edges.iter().flat_map(|edge| edge.ends).flatten().all(f64::is_finite));
        }
    }
    assert!(Geometry::new(&graph(0, &[], &edges), LAPTOP).edges.is_empty());
}

#[test]
fn an_edge_swings_round_a_vertex_that_is_in_its_way() {
    let positions = [[0.0, 1.0], [1.0, 1.0], [2.0, 1.0], [1.0, 0.0], [1.0, 2.0]];
    let geometry = Geometry::new(&graph(5, &positions, &[[0, 2]]), LAPTOP);
    assert!(geometry.edges[0].distance_to(geometry.cells[1].centre()) > geometry.style.side / 2.0);
}

#[test]
fn spread_vertices_never_overlap_on_a_phone() {
    type Joined = fn(usize, usize) -> bool;
    let kinds: [Joined; 5] = [
        |_, _| false,
        |_, _| true,
        |a, _| a == 0,
        |a, b| a + 1 == b,
        |a, b| (a * 7 + b * b) % 9 == 0,
    ];
    for (kind, joined) in kinds.into_iter().enumerate() {
        for count in [1, 2, 3, 7, 16] {
            let pairs = (0..count).flat_map(|b| (0..b).map(move |a| [a, b]));
            let springs = pairs.filter(|&[a, b]| joined(a, b)).map(|ends| (ends, 1.0)).collect();
            let geometry =
                Geometry::new(&graph(count, &spread::spread(count, springs), &[]), PHONE);
            let centres = centres(&geometry);
            for (index, &centre) in centres.iter().enumerate() {
                let is_clear = |&other: &Point| distance(centre, other) >= geometry.style.side;
                assert!(centres[..index].iter().all(is_clear), "kind {kind}, {count} vertices");
            }
        }
    }
}

#[test]
fn cities_are_spread_as_their_distances_say() {
    for (count, seed) in (7..=16).zip(1..).chain([(15, 1)]) {
        let roads = Roads::generate(count, seed);
        let pairs = (0..count).flat_map(|b| (0..b).map(move |a| [a, b]));
        let springs: Vec<_> =
            pairs.map(|[a, b]| ([a, b], roads.cost(a, b).unwrap() as f64)).collect();
        let longest = springs.iter().map(|spring| spring.1).fold(0.0, f64::max);
        let points = spread::spread(count, springs.clone());
        for ([a, b], length) in springs {
            let error = distance(points[a], points[b]) - length / longest;
            assert!(error.abs() < 0.2, "{count} cities, seed {seed}: {error}");
        }
    }
}
