mod board;
mod matrix;

use matrix::{Matrix, set_cost};
use quay_lui_core::Puzzle;
use quay_lui_core::problems::tsp::{CITIES, Roads, Salesman};
use quay_lui_core::search::Move;
use yew::prelude::*;

use super::graph::{GraphPlay, count_select};
use super::{as_input, bounding, spaced, trail};
use crate::board::Board;
use crate::modes::play::PlayContext;
use crate::platform::dom;
use crate::puzzle::{Cells, PuzzleView, Scene};
use crate::session::{Mode, SessionHandle};
use crate::ui::Button;
use crate::words::{Facts, number, shown};
use crate::workbench::PuzzlePage;
use crate::workbench::input::paste_or_open;

fn cost_text(cost: Option<i64>) -> String {
    cost.map_or("–".to_owned(), number)
}

fn all_costs(roads: &Roads) -> impl Iterator<Item = i64> {
    (0..roads.n()).flat_map(|from| roads.ways_out(from))
}

/// Closes the roads between two cities or, if there are none, opens one at the mean cost.
fn join(puzzle: &mut Salesman, [a, b]: [usize; 2]) {
    let roads = puzzle.roads();
    let mean = all_costs(roads).sum::<i64>().checked_div(all_costs(roads).count() as i64);
    let is_missing = roads.cost(a, b).or(roads.cost(b, a)).is_none();
    set_cost(puzzle, [a, b], is_missing.then(|| mean.unwrap_or(1)), true);
}

/// People tap the first city to close a tour, which must not take the whole tour back.
fn tap(puzzle: &mut Salesman, city: usize) {
    if city != 0 || puzzle.moves().len() + 1 < puzzle.roads().n() {
        trail::tap(puzzle, Some(0), city);
    }
}

/// The matrix as a program writes it, with this text for a missing road.
fn written_rows(roads: &Roads, no_road: &str) -> Vec<Vec<String>> {
    let cell = |from, to| match roads.cost(from, to) {
        Some(cost) => cost.to_string(),
        None => if from == to { "0" } else { no_road }.to_owned(),
    };
    (0..roads.n()).map(|from| (0..roads.n()).map(|to| cell(from, to)).collect()).collect()
}

impl PuzzleView for Salesman {
    fn cells(&self) -> Cells {
        Cells::ByValue
    }

    fn board(&self, scene: &Scene) -> Board {
        board::board(self, scene)
    }

    fn facts(&self, path: &[Move]) -> Facts {
        let (roads, cities) = (self.roads(), self.cities(path));
        let end = match roads.cost(cities[cities.len() - 1], 0) {
            _ if cities.len() < roads.n() => "open",
            Some(_) => "home",
            None => "stranded",
        };
        facts!(
            n = roads.n(),
            home = shown(0),
            here = shown(cities[cities.len() - 1]),
            total = roads.total(&self.route(path)),
            cheapest = all_costs(roads).min().unwrap_or(0),
            end = end,
        )
    }

    fn move_facts(&self, step: Move) -> Facts {
        facts!(city = shown(step.value()))
    }

    fn node_label(&self, step: Move) -> String {
        shown(step.value()).to_string()
    }

    fn answer(&self, path: &[Move]) -> String {
        let route = self.route(path);
        let cities = as_input(route.iter().copied().map(shown)).replace(' ', "→");
        format!("{cities} = {}", number(self.roads().total(&route)))
    }

    fn formula(&self, scene: &Scene) -> Option<String> {
        bounding::formula(scene)
    }

    fn table(&self) -> Vec<Vec<String>> {
        if board::is_small(self.roads()) {
            return Vec::new();
        }
        let numbers = || (0..self.roads().n()).map(|city| shown(city).to_string());
        let headed = |heading: String, row: Vec<String>| [vec![heading], row].concat();
        let rows =
            numbers().zip(written_rows(self.roads(), "–")).map(|(city, row)| headed(city, row));
        [headed("→".to_owned(), numbers().collect())].into_iter().chain(rows).collect()
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        let (roads, padding) = (self.roads(), "0, ".repeat(shown(0)));
        let row = |row: &Vec<String>| format!("    [{padding}{}],", spaced(row));
        let costs = written_rows(roads, "INF").iter().map(row).collect::<Vec<_>>().join("\n");
        let input =
            written_rows(roads, "-1").into_iter().map(as_input).collect::<Vec<_>>().join("\n");
        vec![
            ("n", roads.n().to_string()),
            ("costs-braces", costs.replace('[', "{").replace(']', "}")),
            ("costs", costs),
            ("path", spaced(self.moves().iter().map(|step| shown(step.value())))),
            ("input", format!("{}\n{input}", roads.n())),
        ]
    }
}

impl PuzzlePage for Salesman {
    const THUMBNAIL: &'static str = "costs=0,3,5,9,3,0,4,8,5,4,0,6,9,8,6,0&path=2,3,4";
    const PRESETS: &'static [(&'static str, &'static str)] = &[
        ("five", ""),
        ("four", "costs=0,2,3,9,2,0,3,6,3,3,0,8,9,6,8,0"),
        ("one-way", "costs=0,3,14,18,15,3,0,4,22,20,17,9,0,16,4,6,2,7,0,12,9,15,11,5,0"),
        ("nine", "n=9"),
        ("fifteen", "n=15"),
        (
            "hamilton",
            "costs=0,1,-,1,1,-,-,-,1,0,1,-,-,1,-,-,-,1,0,1,-,-,1,-,1,-,1,0,-,-,-,1,1,-,-,-,0,1,-,1,-,1,-,-,1,0,1,-,-,-,1,-,-,1,0,1,-,-,-,1,1,-,1,0",
        ),
        ("impossible", "costs=0,4,-,6,-,4,0,3,-,5,-,3,0,2,-,6,-,2,0,7,-,5,-,7,0"),
    ];

    fn setup(&self, session: &SessionHandle) -> Html {
        let (roads, n) = (self.roads().clone(), self.roads().n());
        html! {
            <>
                { count_select("tsp-cities", CITIES, n, session.loader(move |n| Self::new(roads.resized(n)))) }
                if session.options.mode == Mode::Play {
                    { Button::new(t!("tsp-new"), session.loader(move |()| Self::new(Roads::generate(n, dom::random_seed())))).draw() }
                }
                { paste_or_open::<Self>(session) }
            </>
        }
    }

    fn play(&self, play: PlayContext) -> Html {
        let tap = play.taps(|puzzle: &mut Self, city, _| tap(puzzle, city)).tap;
        let (session, handle) = (play.session.clone(), play.session.clone());
        let join = move |ends| handle.edit(move |puzzle| join(puzzle, ends));
        html! { <GraphPlay {play} {tap} {join}><Matrix puzzle={self.clone()} {session} /></GraphPlay> }
    }
}
