//! Which parts of a problem's page are shown.

use std::rc::Rc;

use strum::{EnumString, IntoStaticStr};

/// A lesson's figure names its parts by these words.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    Toolbar,
    /// The switch between the modes, and the offers that lead to another mode.
    Modes,
    Goal,
    Tree,
    Gallery,
    Code,
    Stack,
    Variables,
    Printed,
    Jumps,
    Plot,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Layout {
    #[default]
    Whole,
    /// On a projector.
    Presented,
    /// Inside a lesson or the front page, with these parts. It leaves the address bar and the
    /// saved work alone.
    Figure(Rc<[Part]>),
}

impl Layout {
    /// From the names of its parts, with commas between.
    pub fn figure(parts: &str) -> Self {
        Self::Figure(parts.split(',').filter_map(|part| part.parse().ok()).collect())
    }

    pub fn is_figure(&self) -> bool {
        matches!(self, Self::Figure(_))
    }

    pub fn shows(&self, part: Part) -> bool {
        match self {
            Self::Whole => true,
            Self::Presented => matches!(part, Part::Tree | Part::Code | Part::Stack | Part::Plot),
            Self::Figure(parts) => parts.contains(&part),
        }
    }
}
