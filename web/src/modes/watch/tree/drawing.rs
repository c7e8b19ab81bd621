//! A laid-out tree as SVG. Only what is in view is drawn, so the cost follows the pane's size.

use std::fmt::Write;

use quay_lui_core::search::{Event, Node, Outcome};
use quay_lui_worker::View;
use yew::prelude::*;

use super::camera::Point;
use super::layout::{LEVEL, Place, TRIANGLE_WIDTH, layout};
use crate::modes::watch::SharedSource;
use crate::settings::use_settings;
use crate::words;

/// Labels are left out below this scale, where they could not be read.
const LABELLED: f64 = 0.4;

pub struct Drawing {
    nodes: Vec<Node>,
    labels: Vec<String>,
    /// The root's first, so a node's place is at its index plus one.
    places: Vec<Place>,
    current: usize,
    solved: bool,
}

fn label_width(label: &str) -> i32 {
    7 * label.chars().count() as i32 + 8
}

impl Drawing {
    pub fn new(view: Option<&View>, source: &SharedSource) -> Self {
        let nodes = view.map(|view| view.tree.clone()).unwrap_or_default();
        let labels: Vec<String> = nodes.iter().map(|node| source.node_label(node.choice)).collect();
        let places = layout(&nodes, |index| label_width(&labels[index]));
        let subject = view.and_then(|view| view.snapshot.tried.last());
        let current = nodes.iter().rposition(|node| {
            subject.map_or(node.outcome == Outcome::Open, |subject| subject.step == node.step)
        });
        let solved = view.is_some_and(|view| view.snapshot.event == Event::Solution);
        Self { current: current.map_or(0, |index| index + 1), nodes, labels, places, solved }
    }

    pub fn current(&self) -> Point {
        let Place { x, y, .. } = self.places[self.current];
        [x, y].map(f64::from)
    }

    /// Where the children of the node of this step are drawn.
    pub fn below(&self, step: u64) -> Option<Point> {
        let place = self.places[1 + self.nodes.iter().position(|node| node.step == step)?];
        Some([place.x, place.y + LEVEL].map(f64::from))
    }

    pub fn bounds(&self) -> (Point, Point) {
        let (mut low, mut high) = (self.current(), self.current());
        for place in &self.places {
            let (wider, lower) =
                if place.folded { (TRIANGLE_WIDTH / 2 - 12, LEVEL) } else { (0, 0) };
            low = [low[0].min((place.x - wider).into()), low[1].min(place.y.into())];
            high = [high[0].max((place.x + wider).into()), high[1].max((place.y + lower).into())];
        }
        (low, high)
    }

    pub fn draw_whole(&self) -> Html {
        let (low, high) = self.bounds();
        self.draw((low.map(|at| at - 30.0), high.map(|at| at + 30.0)), 1.0, &[])
    }

    pub fn draw(&self, (low, high): (Point, Point), scale: f64, unfolded: &[u64]) -> Html {
        let ([left, top], [right, bottom]) = (low.map(|at| at as i32), high.map(|at| at as i32));
        let crosses = |a: Place, b: Place, reach: i32| {
            a.x.max(b.x) + reach >= left
                && a.x.min(b.x) - reach <= right
                && b.y + reach + 12 >= top
                && a.y - 14 <= bottom
        };
        let mut edges = [
            ("edge", String::new()),
            ("edge open", String::new()),
            ("edge rejected", String::new()),
        ];
        let mut shapes = Vec::new();
        for (index, (node, &place)) in self.nodes.iter().zip(&self.places[1..]).enumerate() {
            let (parent, is_current) = (self.places[place.parent], index + 1 == self.current);
            if crosses(parent, place, 0) {
                let kind = match node.outcome {
                    Outcome::Open => 1,
                    Outcome::Rejected if is_current => 2,
                    _ => 0,
                };
                let (Place { x, y, .. }, bend) = (parent, parent.y + LEVEL * 3 / 5);
                let _ = write!(
                    edges[kind].1,
                    "M{x} {y}C{x} {bend} {0} {1} {0} {2}",
                    place.x,
                    bend - 8,
                    place.y
                );
            }
            if crosses(place, place, if place.folded { LEVEL } else { 14 }) {
                let label =
                    if scale < LABELLED { String::new() } else { self.labels[index].clone() };
                let (solved, refolds) = (is_current && self.solved, unfolded.contains(&node.step));
                shapes.push(html! { <Shape node={*node} {place} {label} {is_current} {solved} {refolds} /> });
            }
        }
        let root = self.places[0];
        html! {
            <svg class="tree-drawing" viewBox={format!("{left} {top} {} {}", (right - left).max(1), (bottom - top).max(1))}>
                { for edges.into_iter().map(|(class, path)| html! { <path {class} d={path} /> }) }
                <g class="node open" data-step={(root.y == 0).then_some("0")} transform={format!("translate({} {})", root.x, root.y)}>
                    <circle r={if root.y == 0 { "11" } else { "3" }} />
                </g>
                <>{ for shapes }</>
            </svg>
        }
    }
}

#[derive(Properties, PartialEq)]
struct ShapeProps {
    node: Node,
    place: Place,
    label: String,
    is_current: bool,
    solved: bool,
    refolds: bool,
}

#[component]
fn Shape(&ShapeProps { node, place, ref label, is_current, solved, refolds }: &ShapeProps) -> Html {
    use_settings();
    let stretch = (label_width(label) - 22).max(0);
    let is_solution = solved || node.outcome == Outcome::Fruitful && !node.has_subtree();
    let (class, outline) = match node.outcome {
        _ if is_solution => (
            "solution",
            format!("M{} -14h{stretch}l14 14l-14 14h-{stretch}l-14 -14z", -stretch / 2),
        ),
        Outcome::Rejected => (
            "rejected",
            format!(
                "M{} -9h{1}v18h-{1}z",
                -9 - stretch / 2 - i32::from(stretch > 0) * 2,
                18 + stretch + i32::from(stretch > 0) * 4
            ),
        ),
        Outcome::DeadEnd if !node.has_subtree() && stretch == 0 => {
            ("dead-end", "M0 -16l14 25h-28z".to_owned())
        }
        outcome => {
            let class = match outcome {
                Outcome::Open => "open",
                Outcome::Fruitful => "fruitful",
                _ => "dead-end",
            };
            (
                class,
                format!(
                    "M{} -11h{stretch}a11 11 0 0 1 0 22h-{stretch}a11 11 0 0 1 0 -22z",
                    -stretch / 2
                ),
            )
        }
    };
    let fold = || node.step.to_string();
    html! {
        <g class={classes!("node", class, is_current.then_some("now"))} data-step={node.step.to_string()}
            transform={format!("translate({} {})", place.x, place.y)}>
            if place.folded {
                <g class="fold" data-fold={fold()} role="button" tabindex="0" aria-label={t!("tree-unfold", steps = node.size)}>
                    <path d={format!("M0 2l{} 54h-{TRIANGLE_WIDTH}z", TRIANGLE_WIDTH / 2)} />
                    <text dy=".35em" y="47">{ compact(node.size) }</text>
                </g>
            } else if refolds {
                <g class="fold" data-fold={fold()} role="button" tabindex="0" aria-label={t!("tree-fold")}>
                    <circle cx="16" cy="-13" r="7" /><text dy=".35em" x="16" y="-13">{ "−" }</text>
                </g>
            }
            <path d={outline} /><text dy=".35em">{ label }</text>
        </g>
    }
}

/// A count of steps that fits in a triangle.
fn compact(steps: u64) -> String {
    match steps {
        ..1000 => t!("tree-size", steps = steps),
        1000..10_000_000 => words::number(steps as i64),
        10_000_000..10_000_000_000 => t!("tree-millions", millions = steps / 1_000_000),
        _ => t!("tree-billions", billions = steps / 1_000_000_000),
    }
}
