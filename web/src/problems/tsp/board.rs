//! The salesman's roads as a graph. A large one shows only the roads that matter at the moment.

use quay_lui_core::comma_list;
use quay_lui_core::problems::bounding::Strategy;
use quay_lui_core::problems::tsp::{Roads, Salesman};
use quay_lui_core::search::{Move, StepMark};

use super::cost_text;
use crate::board::{Board, Edge, Entry, Graph, Mark, Strip, spread};
use crate::problems::{figure, graph};
use crate::puzzle::Scene;
use crate::words::{number, shown};

/// With more edges than this, their labels would crowd each other.
const MOST_LABELLED: usize = 15;
/// More cities than this are placed by their distances, and not on a circle.
const MOST_ON_A_CIRCLE: usize = 6;

fn pairs(n: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..n).flat_map(|b| (0..b).map(move |a| [a, b]))
}

fn is_two_way(roads: &Roads, [a, b]: [usize; 2]) -> bool {
    roads.cost(a, b) == roads.cost(b, a)
}

/// The cheaper of the roads between two cities.
fn nearness(roads: &Roads, [a, b]: [usize; 2]) -> Option<i64> {
    roads.cost(a, b).into_iter().chain(roads.cost(b, a)).min()
}

/// A marked road has an arrow, and so has one that costs something else the other way. Among many
/// cities, the legs that are behind need no label, and have no room for one.
fn labelled(roads: &Roads, ends: [usize; 2], mark: Option<Mark>) -> Edge {
    let is_directed = mark.is_some() || !is_two_way(roads, ends);
    let is_bare = roads.n() > MOST_ON_A_CIRCLE && matches!(mark, Some(Mark::Taken | Mark::Best));
    let label = (!is_bare || is_small(roads)).then(|| cost_text(roads.cost(ends[0], ends[1])));
    Edge { ends, is_directed, label, mark }
}

/// Each road once if it costs the same both ways, and otherwise each way.
fn all_roads(roads: &Roads) -> Vec<[usize; 2]> {
    let ways = pairs(roads.n())
        .flat_map(|[a, b]| [Some([a, b]), (!is_two_way(roads, [a, b])).then_some([b, a])]);
    ways.flatten().filter(|&[from, to]| roads.cost(from, to).is_some()).collect()
}

/// Whether the graph always shows every cost.
pub fn is_small(roads: &Roads) -> bool {
    all_roads(roads).len() <= MOST_LABELLED
}

/// The legs of the route, the step that is in question and, once the search is over, the best tour.
fn marked_roads(puzzle: &Salesman, scene: &Scene) -> Vec<([usize; 2], Mark)> {
    let (cities, route) = (puzzle.cities(scene.path), puzzle.route(scene.path));
    let mut legs = Vec::new();
    if let Some(step) = scene.step.filter(|step| step.done) {
        let best = step.details.marked(StepMark::Best);
        let next = best.iter().cycle().skip(1);
        legs.extend(
            best.iter().zip(next).map(|(from, to)| ([from.value(), to.value()], Mark::Best)),
        );
    }
    let mark_of = |step: Move| {
        let shown = [Mark::Cut, Mark::Rejected, Mark::Undone, Mark::Hint, Mark::Blamed];
        shown.into_iter().find(|&mark| scene.marks.contains(&(step, mark)))
    };
    for (place, leg) in (1..).zip(route.windows(2)) {
        let is_broken = puzzle.roads().cost(leg[0], leg[1]).is_none();
        let mark = if is_broken { Some(Mark::Clash) } else { mark_of(Move::new(place, leg[1])) };
        legs.push(([leg[0], leg[1]], mark.unwrap_or(Mark::Taken)));
    }
    for ghost in scene.ghosts().filter(|ghost| !cities.contains(&ghost.value())) {
        legs.extend(mark_of(ghost).map(|mark| ([cities[cities.len() - 1], ghost.value()], mark)));
    }
    legs
}

fn edges(puzzle: &Salesman, scene: &Scene) -> Vec<Edge> {
    let (roads, cities) = (puzzle.roads(), puzzle.cities(scene.path));
    let marked = marked_roads(puzzle, scene).into_iter().map(|(ends, mark)| (ends, Some(mark)));
    let is_over = scene.step.is_some_and(|step| step.done);
    let unvisited = (0..roads.n()).filter(|to| !is_over && !cities.contains(to));
    let onward = unvisited
        .map(|to| [cities[cities.len() - 1], to])
        .filter(|&[from, to]| roads.cost(from, to).is_some());
    let others = if is_small(roads) { all_roads(roads) } else { onward.collect() };

    let mut edges: Vec<Edge> = Vec::new();
    let has = |edges: &[Edge], ends: [usize; 2]| edges.iter().any(|edge| edge.ends == ends);
    for (ends @ [from, to], mark) in marked.chain(others.into_iter().map(|ends| (ends, None))) {
        let is_drawn = has(&edges, ends)
            || mark.is_none() && is_two_way(roads, ends) && has(&edges, [to, from]);
        if from != to && !is_drawn {
            edges.push(labelled(roads, ends, mark));
        }
    }
    // Where many cities are all joined, the other roads would say nothing and hide the rest.
    if roads.n() <= MOST_ON_A_CIRCLE || pairs(roads.n()).any(|pair| nearness(roads, pair).is_none())
    {
        let rest = pairs(roads.n()).filter(|&[a, b]| {
            nearness(roads, [a, b]).is_some() && !has(&edges, [a, b]) && !has(&edges, [b, a])
        });
        edges.extend(rest.map(|ends| Edge::new(ends, Some(Mark::Faint))).collect::<Vec<_>>());
    }
    edges
}

fn strips(puzzle: &Salesman, scene: &Scene) -> Vec<Strip> {
    let (roads, route) = (puzzle.roads(), puzzle.route(scene.path));
    let mut strips =
        vec![figure("tsp-cost", roads.total(&route), if scene.solved { "solution" } else { "on" })];
    if let Some(step) = scene.step {
        let record = Entry::new(cost_text(step.details.score), "figure solution");
        strips.push(Strip::new(t!("bounds.best"), [record]));
    }
    if scene.uses(Strategy::Strong) {
        let entry = |city| {
            let class = if route.contains(&city) { "off" } else { "on" };
            Entry::new(number(roads.ways_out(city).min().unwrap_or(0)), class).at(shown(city))
        };
        strips.push(Strip::new(t!("tsp-ways-out"), (0..roads.n()).map(entry)));
    }
    strips
}

pub fn board(puzzle: &Salesman, scene: &Scene) -> Board {
    let (roads, cities) = (puzzle.roads(), puzzle.cities(scene.path));
    let springs = pairs(roads.n()).filter_map(|pair| Some((pair, nearness(roads, pair)? as f64)));
    // While roads are edited, the cities stay where they are.
    let is_circle = roads.n() <= MOST_ON_A_CIRCLE || scene.switched;
    let positions = if is_circle { Vec::new() } else { spread(roads.n(), springs.collect()) };
    let mut board = graph::board(Graph::new(positions, edges(puzzle, scene), None), roads.n());
    cities.iter().for_each(|&city| board.cells[city].mark(Mark::Taken));
    Board {
        value: comma_list(cities.iter().map(|city| city + 1)),
        strips: strips(puzzle, scene),
        ..board
    }
}
