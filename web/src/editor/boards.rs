//! Shows a learner's array as one of our boards, where it looks like one.

use quay_lui_tracer::{Value, Variable};
use strum::IntoStaticStr;

use super::variables::grid_rows;
use crate::board::{Board, Face, LineKind, Look, Mark};
use crate::ui::icon;

const SIDES: std::ops::RangeInclusive<usize> = 4..=20;
const MOST_BARS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Drawing {
    Queens,
    Sudoku,
    Path,
    Bars,
}

/// How the program uses its arrays.
#[derive(Clone, Copy, PartialEq)]
pub struct Counting {
    /// 0 or 1.
    pub first: usize,
    /// The value of its `n`.
    pub size: Option<usize>,
}

impl Counting {
    /// Guessed from how its loops are written.
    pub fn first_index(source: &str) -> usize {
        let code = source.replace(' ', "").to_lowercase();
        let count =
            |patterns: [&str; 4]| patterns.map(|it| code.matches(it).count()).iter().sum::<usize>();
        usize::from(
            count(["<=n", "<=9", "range(1,n+1", "(n+1)"])
                > count(["<n", "<9", "range(n", "range(9"]),
        )
    }

    /// The first index and the count of the items in use, of a list with this many.
    fn span(self, length: usize, size: Option<usize>) -> (usize, usize) {
        match size.filter(|&size| size <= length) {
            Some(size) => (self.first.min(length - size), size),
            None => (0, length),
        }
    }
}

/// A cell as a number. The blanks and the queens of a grid of characters count too.
fn number(value: &Value) -> Option<i32> {
    let letter = match value {
        Value::Int(number) => return Some(*number),
        Value::Bool(truth) => return Some((*truth).into()),
        Value::Char(letter) => *letter,
        Value::Text(text) => text.parse().ok()?,
        _ => return None,
    };
    match letter {
        '.' | '\0' => Some(0),
        'Q' => Some(1),
        _ => letter.to_digit(10).map(|digit| digit as i32),
    }
}

fn numbers(list: &Value, (first, count): (usize, usize)) -> Option<Vec<i32>> {
    (first..first + count).map(|index| number(&list.part(index)?)).collect()
}

/// The square of this side that the grid holds, in reading order.
fn square(rows: &[Value], counting: Counting, side: usize) -> Option<Vec<i32>> {
    let (first, count) = counting.span(rows.len(), Some(side));
    let row = |row: &Value| numbers(row, (counting.span(row.part_count()?, Some(side)).0, side));
    let rows: Vec<_> = rows[first..first + count].iter().map(row).collect::<Option<_>>()?;
    (count == side).then(|| rows.concat())
}

fn queens(n: usize, cells: impl Iterator<Item = usize>) -> Board {
    let mut board = Board::chequered(n);
    cells.for_each(|cell| board.cells[cell].face = Face::Piece(icon::QUEEN, "queen"));
    board
}

/// `x[row] = column`. A row without a queen holds the number before the first column.
fn queens_of_columns(columns: &[i32], first: usize) -> Option<Board> {
    let n = Some(columns.len()).filter(|n| SIDES.contains(n))?;
    let placed = columns
        .iter()
        .enumerate()
        .filter_map(|(row, &it)| Some(row * n + usize::try_from(it).ok()?.checked_sub(first)?));
    columns
        .iter()
        .all(|column| (-1..(n + first) as i32).contains(column))
        .then(|| queens(n, placed))
}

fn queens_of_grid(cells: &[i32], n: usize) -> Option<Board> {
    let placed = || (0..cells.len()).filter(|&cell| cells[cell] == 1);
    (cells.iter().all(|cell| (0..=1).contains(cell)) && placed().count() <= n)
        .then(|| queens(n, placed()))
}

fn sudoku(cells: &[i32]) -> Option<Board> {
    let mut board = Board::boxed(9, 3, 3);
    for (cell, digit) in board.cells.iter_mut().zip(cells).filter(|(_, digit)| **digit != 0) {
        cell.face = Face::Text(digit.to_string());
    }
    cells.iter().all(|digit| (0..=9).contains(digit)).then_some(board)
}

/// The numbers of a tour are joined in their order. Flags only shade their squares.
fn path(cells: &[i32], side: usize) -> Option<Board> {
    let mut board = Board::grid(Look::Tiles, side, side);
    let mut walk: Vec<usize> = (0..cells.len()).filter(|&cell| cells[cell] > 0).collect();
    walk.sort_by_key(|&cell| cells[cell]);
    walk.iter().for_each(|&cell| board.cells[cell].mark(Mark::Taken));
    if walk.iter().all(|&cell| cells[cell] == 1) {
        return Some(board);
    }
    walk.iter().for_each(|&cell| board.cells[cell].badge = Some(cells[cell] as usize));
    let is_tour = walk.windows(2).all(|pair| cells[pair[1]] - 1 == cells[pair[0]]);
    board.join(LineKind::Trail, walk);
    is_tour.then_some(board)
}

/// A list of rows and columns.
fn path_of_pairs(list: &Value, Counting { first, size }: Counting) -> Option<Board> {
    let side = size.filter(|size| (2..=*SIDES.end()).contains(size))?;
    let index = |pair: &Value, part| {
        usize::try_from(number(&pair.part(part)?)?).ok()?.checked_sub(first).filter(|&it| it < side)
    };
    let cell = |pair: &Value| {
        Some(index(pair, 0)? * side + index(pair, 1)?).filter(|_| pair.part_count() == Some(2))
    };
    let walk: Vec<usize> = list.as_list()?.iter().map(cell).collect::<Option<_>>()?;
    let mut board = Board::grid(Look::Tiles, side, side);
    walk.iter().for_each(|&cell| board.cells[cell].mark(Mark::Taken));
    board.join(LineKind::Trail, walk.iter().copied());
    (!walk.is_empty()).then_some(board)
}

fn bars(items: &[i32]) -> Option<Board> {
    let items: Vec<i64> = items.iter().map(|&item| item.into()).collect();
    (2..=MOST_BARS).contains(&items.len()).then(|| Board::bars(&items, |item| item.to_string()))
}

impl Drawing {
    /// Each board that the variable looks like.
    pub fn boards(variable: &Variable, counting: Counting) -> Vec<(Self, Board)> {
        let Some(list) = variable.value.as_list() else { return Vec::new() };
        let boards = if let Some(rows) = grid_rows(variable) {
            let side = Some(counting.span(rows.len(), counting.size).1)
                .filter(|side| SIDES.contains(side));
            let cells = side.and_then(|side| Some((square(&rows, counting, side)?, side)));
            let could_be_sudoku = (9..=11).contains(&rows.len())
                && counting.size.is_none_or(|size| size == 9 || size == 3);
            vec![
                (
                    Self::Queens,
                    cells.as_ref().and_then(|(cells, side)| queens_of_grid(cells, *side)),
                ),
                (
                    Self::Sudoku,
                    square(&rows, counting, 9)
                        .filter(|_| could_be_sudoku)
                        .and_then(|cells| sudoku(&cells)),
                ),
                (Self::Path, cells.as_ref().and_then(|(cells, side)| path(cells, *side))),
            ]
        } else if let Some(Value::Int(_)) = list.get(0) {
            let used = variable.extent[0].min(list.known);
            let span = counting.span(
                used,
                counting.size.filter(|size| used <= size + 1 || list.length <= 2 * size),
            );
            let items = numbers(&variable.value, span).unwrap_or_default();
            vec![
                (Self::Queens, queens_of_columns(&items, counting.first)),
                (Self::Bars, bars(&items)),
            ]
        } else {
            vec![(Self::Path, path_of_pairs(&variable.value, counting))]
        };
        boards.into_iter().filter_map(|(drawing, board)| Some((drawing, board?))).collect()
    }
}

#[cfg(test)]
mod tests {
    use quay_lui_tracer::ListKind;

    use super::*;

    fn list(items: impl IntoIterator<Item = Value>) -> Value {
        let items: Vec<_> = items.into_iter().collect();
        let length = items.len();
        Value::list(ListKind::Array, items, length)
    }

    fn ints(items: &[i32]) -> Value {
        list(items.iter().map(|&item| Value::Int(item)))
    }

    fn boards(value: Value, first: usize, size: Option<usize>) -> Vec<(Drawing, Board)> {
        let extent = [value.part_count().unwrap(); 2];
        Drawing::boards(&Variable { extent, ..Variable::new("a", value) }, Counting { first, size })
    }

    fn filled(board: &Board) -> Vec<usize> {
        (0..board.cells.len()).filter(|&cell| board.cells[cell].face != Face::Empty).collect()
    }

    #[test]
    fn columns_make_the_same_queens_counted_from_0_or_1() {
        assert_eq!(filled(&boards(ints(&[0, 2, 4, 1, 0]), 1, Some(4))[0].1), [1, 7, 8]);
        assert_eq!(filled(&boards(ints(&[1, 3, 0, -1]), 0, Some(4))[0].1), [1, 7, 8]);
    }

    #[test]
    fn numbers_beyond_the_board_are_only_bars() {
        let offered: Vec<_> =
            boards(ints(&[5, 90, 1, 7]), 0, Some(4)).into_iter().map(|it| it.0).collect();
        assert_eq!(offered, [Drawing::Bars]);
    }

    #[test]
    fn a_sudoku_skips_the_unused_row_and_column() {
        let grid =
            list((0..10).map(|row| ints(&[0, i32::from(row == 2) * 7, 0, 0, 0, 0, 0, 0, 0, 0])));
        let boards = boards(grid, 1, None);
        assert_eq!(filled(&boards.iter().find(|it| it.0 == Drawing::Sudoku).unwrap().1), [9]);
    }

    #[test]
    fn a_tour_is_joined_in_its_order() {
        let grid = list([[1, 0, 0, 0], [0, 0, 2, 0], [3, 0, 0, 0], [0; 4]].map(|row| ints(&row)));
        assert_eq!(boards(grid, 0, Some(4))[0].1.lines[0].cells, [0, 6, 8]);
    }
}
