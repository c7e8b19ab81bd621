//! Icons and pieces, each one path in a 24×24 box.

use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Icon {
    pub path: &'static str,
    pub filled: bool,
}

const fn line(path: &'static str) -> Icon {
    Icon { path, filled: false }
}

const fn solid(path: &'static str) -> Icon {
    Icon { path, filled: true }
}

pub const QUEEN: Icon = solid(
    "M5 17.2 2.9 7.6l3.6 4.6 1.9-6.8 2.3 5.8L12 4l1.3 7.2 2.3-5.8 1.9 6.8 3.6-4.6-2.1 9.6z\
     M6 18.3h12a1.2 1.2 0 0 1 0 2.4H6a1.2 1.2 0 0 1 0-2.4zM2.9 5.6a1.3 1.3 0 1 1-.01 0zM8.4 3.7a1.3 1.3 0 1 1-.01 0z\
     M12 2.4a1.3 1.3 0 1 1-.01 0zM15.6 3.7a1.3 1.3 0 1 1-.01 0zM21.1 5.6a1.3 1.3 0 1 1-.01 0z",
);
pub const KNIGHT: Icon = solid(
    "M7.5 17.2c0-3 3.8-4.2 4.2-7-1.5 1.3-3 1-4.7 2.8L4.2 11.6 4.3 10l3.9-4.7L8 2.6l2.5 1.6\
     c5.5-.2 8.7 4.6 7.7 13zM6.5 18.3h12a1.2 1.2 0 0 1 0 2.4h-12a1.2 1.2 0 0 1 0-2.4z",
);
pub const FLAG: Icon = solid("M5 3h2v18H5zM8 4h12l-3.5 4.5L20 13H8z");
pub const DOT: Icon = solid("M12 5a7 7 0 1 1-.01 0z");
pub const SQUARE: Icon = solid("M6 6h12v12H6z");
pub const TRIANGLE: Icon = solid("M12 4.5 20 19H4z");
pub const DIAMOND: Icon = solid("m12 3.5 8.5 8.5-8.5 8.5L3.5 12z");
pub const HEXAGON: Icon = solid("M7.5 5h9l4.5 7-4.5 7h-9L3 12z");
pub const PLAY: Icon = solid("M7 4.5 20 12 7 19.5z");
pub const REWIND: Icon = solid("M17 4.5 4 12l13 7.5z");
pub const PAUSE: Icon = solid("M6 5h4v14H6zM14 5h4v14h-4z");
pub const START: Icon = solid("M5 5h2.5v14H5zM19 5v14L8.5 12z");
pub const END: Icon = solid("M16.5 5H19v14h-2.5zM5 5v14l10.5-7z");
pub const THEME: Icon = solid("M12 3a9 9 0 1 0 .01 0zm0 1.8a7.2 7.2 0 0 1 0 14.4z");
pub const LEFT: Icon = line("m14.5 5.5-6.5 6.5 6.5 6.5");
pub const RIGHT: Icon = line("m9.5 5.5 6.5 6.5-6.5 6.5");
pub const DOWN: Icon = line("m7 10 5 5 5-5");
pub const UNDO: Icon = line("M9 4.5 4.5 9 9 13.5M5 9h9.5a5 5 0 0 1 0 10H10");
pub const REDO: Icon = line("M15 4.5 19.5 9 15 13.5M19 9H9.5a5 5 0 0 0 0 10H14");
pub const CROSS: Icon = line("m6 6 12 12M18 6 6 18");
pub const CHECK: Icon = line("m5 12.5 4.5 4.5L19 7.5");
pub const PLUS: Icon = line("M12 5v14M5 12h14");
pub const MINUS: Icon = line("M5 12h14");
pub const TARGET: Icon = line("M12 6a6 6 0 1 1-.01 0zM12 2v6m0 8v6M2 12h6m8 0h6");
pub const MAGNIFY: Icon = line("M10.5 4a6.5 6.5 0 1 1-.01 0zm5 11.5L21 21M10.5 8v5M8 10.5h5");
pub const SHARE: Icon = line("M12 15V3.5M8 7l4-4 4 4M8 11H5v9.5h14V11h-3");
pub const MENU: Icon = line("M4 7h16M4 12h16M4 17h16");
pub const ERASE: Icon = line("M9 5h12v14H9l-6.5-7zm3 4 6 6m0-6-6 6");
pub const HELP: Icon = line("M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.4-1.7 2.7M12 18.5v.1");

impl Icon {
    /// The side of the box that the path is drawn in.
    pub const SIDE: f64 = 24.0;

    pub fn draw(self) -> Html {
        html! {
            <svg class={if self.filled { "icon solid" } else { "icon" }} viewBox="0 0 24 24" aria-hidden="true">
                <path d={self.path} />
            </svg>
        }
    }
}
