//! Follows pieces from one position to the next, so that each keeps its element in the drawing.

use super::{Board, Face};
use crate::ui::icon::Icon;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub id: usize,
    pub icon: Icon,
    pub cell: usize,
}

/// The pieces of a board, oldest first. The order is stable too, because a browser drops the
/// transition of an element that changes places with its siblings.
#[derive(Default)]
pub struct Pieces {
    pieces: Vec<Piece>,
    ids_used: usize,
}

impl Pieces {
    pub fn iter(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter()
    }

    /// A piece that has left its cell is taken to have moved to a cell where one like it has
    /// appeared. Any other piece that has appeared is new.
    pub fn moved_to(&self, board: &Board) -> Self {
        let icon_at = |cell: usize| match board.cells.get(cell)?.face {
            Face::Piece(icon, _) => Some(icon),
            _ => None,
        };
        let mut arrivals: Vec<Option<Icon>> = (0..board.cells.len()).map(icon_at).collect();
        let stays = |piece: &Piece| icon_at(piece.cell) == Some(piece.icon);
        self.iter().filter(|piece| stays(piece)).for_each(|piece| arrivals[piece.cell] = None);
        let follow = |piece: &Piece| {
            if stays(piece) {
                return Some(*piece);
            }
            let cell = arrivals.iter().position(|&icon| icon == Some(piece.icon))?;
            arrivals[cell] = None;
            Some(Piece { cell, ..*piece })
        };
        let mut next = Self { pieces: self.iter().filter_map(follow).collect(), ..*self };
        for (cell, icon) in arrivals.into_iter().enumerate() {
            if let Some(icon) = icon {
                next.pieces.push(Piece { id: next.ids_used, icon, cell });
                next.ids_used += 1;
            }
        }
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::icon::{FLAG, QUEEN};

    /// Plays through the positions, and gives the id and the cell of each piece at the end.
    fn after(positions: &[&[(usize, Icon)]]) -> Vec<(usize, usize)> {
        let pieces = positions.iter().fold(Pieces::default(), |pieces, position| {
            let mut board = Board::chequered(4);
            for &(cell, icon) in *position {
                board.cells[cell].face = Face::Piece(icon, "");
            }
            pieces.moved_to(&board)
        });
        pieces.iter().map(|piece| (piece.id, piece.cell)).collect()
    }

    #[test]
    fn a_piece_that_moves_keeps_its_id() {
        assert_eq!(
            after(&[&[(0, QUEEN), (4, QUEEN)], &[(0, QUEEN), (6, QUEEN)]]),
            [(0, 0), (1, 6)]
        );
    }

    #[test]
    fn a_new_piece_does_not_take_the_id_of_one_that_stays() {
        assert_eq!(after(&[&[(9, QUEEN)], &[(0, QUEEN), (9, QUEEN)]]), [(0, 9), (1, 0)]);
    }

    #[test]
    fn a_piece_never_becomes_one_of_another_kind() {
        assert_eq!(after(&[&[(3, QUEEN)], &[(3, FLAG)]]), [(1, 3)]);
    }
}
