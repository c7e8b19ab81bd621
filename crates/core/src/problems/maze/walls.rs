//! Walls from a seed, and walls as text: hexadecimal, four cells a digit, in reading order with
//! the first cell in the highest bit. Cells past the end of the text are open.

use crate::problems::trail::SIDES;
use crate::random::Random;
use crate::{Fault, Square};

/// Rooms lie on even rows and columns. Passages grow from the newest room, or now and then from
/// an older one, which gives the maze its side branches. Exactly one path joins any two rooms.
pub fn generate(n: usize, seed: u64) -> Vec<bool> {
    let mut random = Random::new(seed);
    let mut walls = vec![true; n * n];
    walls[0] = false;
    let mut growing = vec![Square::default()];
    while !growing.is_empty() {
        let from =
            if random.below(4) == 0 { random.below(growing.len()) } else { growing.len() - 1 };
        let room = growing[from];
        let around =
            SIDES.iter().filter_map(|&(down, right)| room.shifted((2 * down, 2 * right), n, n));
        let closed: Vec<Square> = around.filter(|next| walls[next.index(n)]).collect();
        match closed.get(random.below(closed.len())) {
            Some(&next) => {
                walls[next.index(n)] = false;
                walls[(room.index(n) + next.index(n)) / 2] = false;
                growing.push(next);
            }
            None => drop(growing.remove(from)),
        }
    }
    // On an even board the exit is no room, and needs a way to the nearest.
    if n.is_multiple_of(2) {
        walls[n * n - 2..].fill(false);
    }
    walls
}

pub fn read(text: &str, n: usize) -> Result<Vec<bool>, Fault> {
    let most = (n * n).div_ceil(4);
    let digits: Option<Vec<u32>> = text.chars().map(|c| c.to_digit(16)).collect();
    let digits = digits.filter(|digits| digits.len() <= most);
    let digits = digits.ok_or_else(|| Fault::in_key("walls", "walls", text).with("max", most))?;
    let is_wall =
        |cell: usize| digits.get(cell / 4).is_some_and(|digit| digit >> (3 - cell % 4) & 1 == 1);
    Ok((0..n * n).map(|cell| (1..n * n - 1).contains(&cell) && is_wall(cell)).collect())
}

pub fn write(walls: &[bool]) -> String {
    let digit = |cells: &[bool]| {
        cells.iter().zip([8, 4, 2, 1]).map(|(&wall, bit)| u32::from(wall) * bit).sum()
    };
    let text: String =
        walls.chunks(4).filter_map(|cells| char::from_digit(digit(cells), 16)).collect();
    text.trim_end_matches('0').to_owned()
}
