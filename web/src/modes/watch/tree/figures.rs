//! The cost, the bound and the record, in a small column beside a node.

use quay_lui_core::search::Prospect;
use yew::prelude::*;

use crate::words::number;

/// Each is a CSS class, and names the message `bounds.<name>`.
const NAMES: [&str; 3] = ["cost", "bound", "record"];
const LINE: i32 = 11;

fn texts(Prospect { cost, bound, record }: Prospect) -> [String; 3] {
    [Some(cost), bound, record].map(|figure| figure.map_or("–".to_owned(), number))
}

pub fn width(prospect: Option<Prospect>) -> i32 {
    let texts = prospect.into_iter().flat_map(texts);
    texts.map(|text| 7 * text.chars().count() as i32 + 5).max().unwrap_or(0)
}

/// The column, from `left` of the node's middle. Its ground hides any edge that passes behind it.
pub fn draw(prospect: Prospect, left: i32) -> Html {
    let line = |(row, (class, text)): (i32, (&'static str, String))| {
        html! { <text {class} x="2" y={(row * LINE).to_string()} dy=".35em">{ text }</text> }
    };
    html! {
        <g class="figures" transform={format!("translate({left} 0)")}>
            <path d={format!("M1 -17h{0}v34h-{0}z", width(Some(prospect)) - 4)} />
            { for (-1..).zip(NAMES.into_iter().zip(texts(prospect))).map(line) }
        </g>
    }
}

/// Says which line is which.
pub fn key() -> Html {
    html! {
        <ul class="figures-key">
            for class in NAMES {
                <li {class}>{ t!(&format!("bounds.{class}")) }</li>
            }
        </ul>
    }
}
