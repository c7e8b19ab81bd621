//! A laid-out tree as SVG. Only what is in view is drawn, so the cost follows the pane's size.

use std::fmt::Write;

use quay_lui_core::search::Outcome;
use yew::prelude::*;

use super::camera::Point;
use super::layout::{LEVEL, Place, TRIANGLE_WIDTH, half_width, label_width, layout};
use super::{TreeContent, TreeNode, Wording, figures};
use crate::settings::use_settings;
use crate::ui::Shared;
use crate::words;

/// Labels are left out below this scale, where they could not be read.
const LABELLED: f64 = 0.4;

pub struct Drawing {
    content: Shared<TreeContent>,
    wording: Wording,
    /// The root's first, so a node's place is at its index plus one.
    places: Vec<Place>,
    current: usize,
}

impl Drawing {
    pub fn new(content: Shared<TreeContent>, wording: Wording) -> Self {
        let current = content.current.map_or(0, |index| index + 1);
        Self { places: layout(&content.nodes), content, wording, current }
    }

    pub fn current(&self) -> Point {
        let Place { x, y, .. } = self.places[self.current];
        [x, y].map(f64::from)
    }

    /// Where the children of the node of this step are drawn.
    pub fn below(&self, step: u64) -> Option<Point> {
        let place =
            self.places[1 + self.content.nodes.iter().position(|node| node.step == step)?];
        Some([place.x, place.y + LEVEL].map(f64::from))
    }

    pub fn bounds(&self) -> (Point, Point) {
        let (mut low, mut high) = (self.current(), self.current());
        let labels = self.content.nodes.iter().map(|node| &node.label);
        for (place, label) in
            self.places.iter().zip([&self.content.root_label].into_iter().chain(labels))
        {
            let (wider, lower) =
                if place.folded { (TRIANGLE_WIDTH / 2 - 12, LEVEL) } else { (0, 0) };
            let wider = wider.max(stretch(label) / 2);
            low = [low[0].min((place.x - wider).into()), low[1].min(place.y.into())];
            high = [high[0].max((place.x + wider).into()), high[1].max((place.y + lower).into())];
        }
        for (node, place) in self.content.nodes.iter().zip(&self.places[1..]) {
            let right = place.x + stretch(&node.label) / 2 + figures::width(node.prospect);
            high[0] = high[0].max(right.into());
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
            ("edge cut", String::new()),
        ];
        let mut shapes = Vec::new();
        for (index, (node, &place)) in self.content.nodes.iter().zip(&self.places[1..]).enumerate()
        {
            let (parent, is_current) = (self.places[place.parent], index + 1 == self.current);
            if crosses(parent, place, 0) {
                let kind = match node.outcome {
                    Outcome::Open => 1,
                    Outcome::Rejected if node.prospect.is_some() => 3,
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
            if crosses(
                place,
                place,
                if place.folded { LEVEL } else { 14 }
                    + stretch(&node.label) / 2
                    + figures::width(node.prospect),
            ) {
                let label = if scale < LABELLED { String::new() } else { node.label.clone() };
                let (solved, refolds) =
                    (is_current && self.content.is_solved, unfolded.contains(&node.step));
                shapes.push(html! { <Shape node={TreeNode { label, ..*node }} prefix={self.wording.prefix} {place} {is_current} {solved} {refolds} /> });
            }
        }
        let root = self.places[0];
        html! {
            <svg class="tree-drawing" viewBox={format!("{left} {top} {} {}", (right - left).max(1), (bottom - top).max(1))}>
                { for edges.into_iter().map(|(class, path)| html! { <path {class} d={path} /> }) }
                <g class="node open" data-step={(root.y == 0).then_some("0")} transform={format!("translate({} {})", root.x, root.y)}>
                    if self.content.root_label.is_empty() {
                        <circle r={if root.y == 0 { "11" } else { "3" }} />
                    } else {
                        <path d={pill(stretch(&self.content.root_label))} /><text dy=".35em">{ &self.content.root_label }</text>
                    }
                </g>
                <>{ for shapes }</>
            </svg>
        }
    }
}

/// How much wider than a circle a shape must be to hold this label.
fn stretch(label: &str) -> i32 {
    (label_width(label) - 22).max(0)
}

fn pill(stretch: i32) -> String {
    format!("M{} -11h{stretch}a11 11 0 0 1 0 22h-{stretch}a11 11 0 0 1 0 -22z", -stretch / 2)
}

#[derive(Properties, PartialEq)]
struct ShapeProps {
    node: TreeNode,
    prefix: &'static str,
    place: Place,
    is_current: bool,
    solved: bool,
    refolds: bool,
}

#[component]
fn Shape(
    &ShapeProps { ref node, prefix, place, is_current, solved, refolds }: &ShapeProps,
) -> Html {
    use_settings();
    let (label, size) = (&node.label, node.size.unwrap_or(0));
    let stretch = stretch(label);
    let is_solution = solved || node.outcome == Outcome::Fruitful && node.size.is_none();
    let (class, outline) = match node.outcome {
        _ if is_solution => (
            "solution",
            format!("M{} -14h{stretch}l14 14l-14 14h-{stretch}l-14 -14z", -stretch / 2),
        ),
        Outcome::Rejected if node.prospect.is_some() => {
            ("cut", format!("M{} -11h{1}l6 11l-6 11h-{1}l-6 -11z", -7 - stretch / 2, 14 + stretch))
        }
        Outcome::Rejected => (
            "rejected",
            format!(
                "M{} -9h{1}v18h-{1}z",
                -9 - stretch / 2 - i32::from(stretch > 0) * 2,
                18 + stretch + i32::from(stretch > 0) * 4
            ),
        ),
        Outcome::DeadEnd if node.size.is_none() && stretch == 0 => {
            ("dead-end", "M0 -16l14 25h-28z".to_owned())
        }
        outcome => {
            let class = match outcome {
                Outcome::Open => "open",
                Outcome::Fruitful => "fruitful",
                _ => "dead-end",
            };
            (class, pill(stretch))
        }
    };
    let fold = || node.step.to_string();
    html! {
        <g class={classes!("node", class, is_current.then_some("now"))} data-step={node.step.to_string()}
            transform={format!("translate({} {})", place.x, place.y)}>
            if place.folded {
                <g class="fold" data-fold={fold()} role="button" tabindex="0" aria-label={t!(&format!("{prefix}-unfold"), steps = size)}>
                    <path d={format!("M0 2l{} 54h-{TRIANGLE_WIDTH}z", TRIANGLE_WIDTH / 2)} />
                    <text dy=".35em" y="47">{ compact(size, prefix) }</text>
                </g>
            } else if refolds {
                <g class="fold" data-fold={fold()} role="button" tabindex="0" aria-label={t!("tree-fold")}>
                    <circle cx="16" cy="-13" r="7" /><text dy=".35em" x="16" y="-13">{ "−" }</text>
                </g>
            }
            { node.prospect.filter(|_| !label.is_empty()).map(|it| figures::draw(it, half_width(label))).unwrap_or_default() }
            <path d={outline} /><text dy=".35em">{ label }</text>
        </g>
    }
}

/// A count that fits in a triangle.
fn compact(steps: u64, prefix: &str) -> String {
    match steps {
        ..1000 => t!(&format!("{prefix}-size"), steps = steps),
        1000..10_000_000 => words::number(steps as i64),
        10_000_000..10_000_000_000 => t!("tree-millions", millions = steps / 1_000_000),
        _ => t!("tree-billions", billions = steps / 1_000_000_000),
    }
}
