//! How a problem describes its input.

use super::Reading;
use crate::Fault;

/// The forms that a problem's input takes.
#[derive(Clone, Copy)]
pub struct Format {
    /// The orders in which unnamed fields may come. The first that fits is taken, so put those
    /// with a count first. Any of those may follow a number of test cases.
    pub layouts: &'static [&'static [Field]],
    /// The link keys that belong to the old input, such as the moves made on it.
    pub stale: &'static [&'static str],
    /// Splits a run of characters into the cells of a grid. `None` if the input is all numbers.
    pub cells: Option<fn(&str) -> Vec<String>>,
    /// Rewrites a table with headings or empty cells into one of the layouts. It gives `None` for any other text.
    pub table: Option<fn(&str) -> Option<String>>,
}

impl Format {
    /// For a problem that takes no typed input.
    pub const NONE: Self = Self { layouts: &[], stale: &[], cells: None, table: None };

    pub(super) fn fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.layouts.iter().copied().flatten()
    }

    pub(super) fn is_numeric(&self) -> bool {
        self.cells.is_none()
    }

    pub(super) fn cells_of(&self, text: &str) -> Vec<String> {
        self.cells.map_or_else(|| vec![text.to_owned()], |cells| cells(text))
    }
}

/// One thing that an input gives.
#[derive(Clone, Copy)]
pub struct Field {
    /// Names its message, `input-role-<role>`. For a number, a list or a word it is also the
    /// link key.
    pub role: &'static str,
    /// The words that may stand before its `=`, in lower case with spaces between.
    pub names: &'static str,
    pub kind: Kind,
}

impl Field {
    pub const COUNT: Self = Self {
        role: "count",
        names: "n count size length len lượng luong tử dài",
        kind: Kind::Count,
    };
    /// Statements disagree on whether `n` or `m` is the number of rows, so the first one is.
    pub const ROWS: Self =
        Self {
            role: "rows", names: "n m r h rows size hàng dòng cỡ thước", kind: Kind::Count
        };
    pub const COLUMNS: Self =
        Self { role: "columns", names: "n m c w cols columns cột", kind: Kind::Width };
    pub const ITEMS: Self = Self {
        role: "items",
        names: "items nums numbers arr array list set a x s dãy day mảng mang tập tử",
        kind: Kind::List,
    };
    pub const TARGET: Self = Self {
        role: "target",
        names: "target sum total amount t s k x m b tổng tong đích tiêu",
        kind: Kind::Number,
    };
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// The length of every list, or the rows of the grid. It is checked, and gives no link key.
    Count,
    /// The columns of the grid. It is checked, and gives no link key.
    Width,
    Number,
    List,
    Word,
    /// Rows of equal length. The function turns them into link keys.
    Grid(fn(&[Vec<String>], &mut Reading) -> Result<(), Fault>),
}

impl Kind {
    pub(super) fn is_one_number(self) -> bool {
        matches!(self, Self::Count | Self::Width | Self::Number)
    }
}
