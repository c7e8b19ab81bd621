//! The cost matrix, with a field for each road.

use quay_lui_core::problems::tsp::{LARGEST_COST, Roads, Salesman};
use quay_lui_core::{Fault, Puzzle, typed};
use yew::prelude::*;

use super::{all_costs, cost_text};
use crate::session::SessionHandle;
use crate::settings::use_settings;
use crate::ui::{self, Field, use_live};
use crate::words::{self, shown};

/// Changes a road, and keeps the moves.
pub fn set_cost(puzzle: &mut Salesman, [from, to]: [usize; 2], cost: Option<i64>, both_ways: bool) {
    let roads = puzzle.roads().with_cost([from, to], cost);
    let roads = if both_ways { roads.with_cost([to, from], cost) } else { roads };
    *puzzle = Salesman::new(roads).with_moves(&puzzle.moves());
}

/// A phone's number pad has no dash, so an empty field is no road too.
fn read_cost(text: &str) -> Result<Option<i64>, Fault> {
    match words::read_number(text, 0..=LARGEST_COST as u64) {
        Ok(cost) => Ok(Some(cost as i64)),
        Err(_) if text.trim().chars().all(|letter| typed::plain(letter) == '-') => Ok(None),
        Err(_) => Roads::read_cost(text),
    }
}

#[derive(Properties, PartialEq)]
pub struct MatrixProps {
    pub puzzle: Salesman,
    pub session: SessionHandle,
}

#[component]
pub fn Matrix(MatrixProps { puzzle, session }: &MatrixProps) -> Html {
    use_settings();
    let (roads, route, chosen) = (puzzle.roads(), puzzle.route(&[]), use_live::<Option<bool>>());
    let both_ways = chosen.get().unwrap_or(roads.is_symmetric());
    let cell = |from: usize, to: usize| {
        let session = session.clone();
        // A cell has no room for a message, so the page shows it.
        let commit = move |text: String| {
            match read_cost(&text) {
                Ok(cost) => {
                    session.edit(move |puzzle| set_cost(puzzle, [from, to], cost, both_ways))
                }
                Err(fault) => session.report(fault),
            }
            Ok(())
        };
        let label = t!("tsp-road", from = shown(from), to = shown(to));
        html! {
            <td class={route.windows(2).any(|leg| leg == [from, to]).then_some("current")}>
                if from != to {
                    <Field {label} value={cost_text(roads.cost(from, to))} {commit} numeric=true />
                }
            </td>
        }
    };
    let digits = all_costs(roads).map(|cost| words::number(cost).len());
    html! {
        <section class="matrix" data-testid="matrix" style={format!("--digits:{}", digits.fold(2, usize::max))}>
            <header>
                <h2>{ t!("tsp-matrix") }</h2>
                { ui::toggle(t!("tsp-both-ways"), both_ways, chosen.on(|chosen, on| *chosen = Some(on))) }
            </header>
            <div>
                <table>
                    <tr><td />{ for (0..roads.n()).map(|to| html! { <th scope="col">{ shown(to) }</th> }) }</tr>
                    for from in 0..roads.n() {
                        <tr><th scope="row">{ shown(from) }</th>{ for (0..roads.n()).map(|to| cell(from, to)) }</tr>
                    }
                </table>
            </div>
            <p class="aside">{ t!("tsp-matrix.help") }</p>
        </section>
    }
}
