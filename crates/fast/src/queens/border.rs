//! The queens of the first and last row and column. One in a corner counts for two edges.

use super::sweep::Row;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Border {
    n: usize,
    /// Columns.
    top: usize,
    bottom: usize,
    /// Rows.
    left: usize,
    right: usize,
}

impl Border {
    /// The class of the border with this number below n⁴, if it is legal and the least in its
    /// class: the rows of the image that is quickest to search, and how many images there are.
    pub fn class(n: usize, number: usize) -> Option<(Vec<Row>, u64)> {
        let [top, bottom, left, right] = [1, n, n * n, n * n * n].map(|place| number / place % n);
        let border = Self { n, top, bottom, left, right };
        let images = border
            .is_legal()
            .then(|| border.images())
            .filter(|images| images.iter().all(|&image| image >= border))?;
        let same = images.iter().filter(|&&image| image == border).count();
        Some((
            images.into_iter().map(Self::rows).min_by_key(|rows| breadth(rows))?,
            8 / same as u64,
        ))
    }

    fn images(self) -> [Self; 8] {
        let last = self.n - 1;
        let mirrored = |it: Self| Self {
            top: last - it.top,
            bottom: last - it.bottom,
            left: it.right,
            right: it.left,
            ..it
        };
        let transposed = |it: Self| Self {
            top: it.left,
            bottom: it.right,
            left: it.top,
            right: it.bottom,
            ..it
        };
        let mut images = [self; 8];
        for index in 1..8 {
            images[index] = if index % 2 == 1 {
                mirrored(images[index - 1])
            } else {
                transposed(images[index - 1])
            };
        }
        images
    }

    fn queens(self) -> [(usize, usize); 4] {
        [(0, self.top), (self.n - 1, self.bottom), (self.left, 0), (self.right, self.n - 1)]
    }

    fn is_legal(self) -> bool {
        let attack = |(r, c): (usize, usize), (s, d): (usize, usize)| {
            r == s || c == d || r.abs_diff(s) == c.abs_diff(d)
        };
        self.queens().iter().all(|&a| self.queens().iter().all(|&b| a == b || !attack(a, b)))
    }

    /// The rows still to fill, from the top. Bit 0 is the second column.
    fn rows(self) -> Vec<Row> {
        let inside = (1 << (self.n - 2)) - 1;
        let empty = (1..self.n - 1).filter(|&row| row != self.left && row != self.right);
        let row = |number: usize| {
            let attacks = |(row, col): (usize, usize)| {
                let (queen, distance) = (1_u64 << col, row.abs_diff(number));
                queen | queen << distance | queen >> distance
            };
            let attacked = self.queens().into_iter().fold(0, |all, queen| all | attacks(queen));
            Row { number, open: (!attacked >> 1 & inside) as u32 }
        };
        empty.map(row).collect()
    }
}

/// A guess at the nodes of the search, where each queen leaves three quarters of a later row.
fn breadth(rows: &[Row]) -> u64 {
    let levels = (0..).zip(rows).scan(1.0, |nodes, (queens, row)| {
        *nodes *= f64::from(row.open.count_ones()) * 0.75_f64.powi(queens);
        Some(*nodes)
    });
    levels.sum::<f64>() as u64
}
