//! The few SVG elements that boards are made of. Their colours come from `board.css`.

use yew::prelude::*;

use crate::board::geometry::{Point, Rect};
use crate::ui::icon::Icon;

/// To a hundredth of a pixel, which keeps the markup short.
pub fn number(value: f64) -> String {
    ((value * 100.0).round() / 100.0).to_string()
}

pub fn point([x, y]: Point) -> String {
    format!("{},{} ", number(x), number(y))
}

pub fn group(class: Classes, shapes: Vec<Html>) -> Html {
    html! { <g {class}>{ for shapes }</g> }
}

pub fn rect(class: &'static str, area: Rect, corner_radius: f64) -> Html {
    html! {
        <rect {class} x={number(area.x)} y={number(area.y)} width={number(area.width)}
            height={number(area.height)} rx={(corner_radius > 0.0).then(|| number(corner_radius))} />
    }
}

pub fn path(class: &'static str, outline: String) -> Html {
    html! { <path {class} d={outline} /> }
}

pub fn polyline(class: &'static str, points: impl Iterator<Item = Point>) -> Html {
    html! { <polyline {class} points={points.map(point).collect::<String>()} /> }
}

/// Text whose middle is level with the point. `dy` lowers it, because WebKit and slide programs do
/// not always honour `dominant-baseline`.
pub fn text(class: &'static str, [x, y]: Point, size: f64, text: &str) -> Html {
    html! { <text {class} x={number(x)} y={number(y)} dy=".35em" font-size={number(size)}>{ text }</text> }
}

/// Letters that each have their own place. One element for all keeps a grid full of notes light.
/// Spaces keep them apart in its text, "2 6" and not "26", and each space needs a place too.
pub fn letters(class: &'static str, letters: &[(char, Point)], size: f64) -> Html {
    let list = |axis: usize, offset: f64| {
        letters
            .iter()
            .map(|(_, at)| format!("{0} {0} ", number(at[axis] + offset)))
            .collect::<String>()
    };
    let text: String = letters.iter().flat_map(|&(letter, _)| [letter, ' ']).collect();
    html! { <text {class} x={list(0, 0.0)} y={list(1, 0.35 * size)} font-size={number(size)}>{ text }</text> }
}

pub fn icon(class: Classes, icon: Icon, centre: Point, side: f64) -> Html {
    let Rect { x, y, .. } = Rect::around(centre, side, side);
    let transform = format!("translate({}) scale({})", point([x, y]), side / Icon::SIDE);
    html! { <path {class} d={icon.path} {transform} /> }
}
