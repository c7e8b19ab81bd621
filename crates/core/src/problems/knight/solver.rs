//! Completes a tour by choosing its *links*, not its moves in order.
//!
//! Join the knight's square and the tour's last square to an imaginary one, and a tour is a
//! loop on which every square has two links. A square with only two links left must use both,
//! wherever on the board it is, so trouble shows long before the knight would get there.

use super::Knight;
use crate::random::Random;

const FIRST_BUDGET: u64 = 256;

/// The remaining squares in order.
pub fn complete(puzzle: &Knight) -> Option<Vec<usize>> {
    let tour: Vec<usize> = puzzle.tour().iter().map(|step| step.value()).collect();
    let (&head, behind) = tour.split_last()?;
    let imaginary = puzzle.n * puzzle.n;
    let free: Vec<usize> = (0..imaginary).filter(|cell| !tour.contains(cell)).collect();
    if free.is_empty() {
        return Some(Vec::new());
    }
    // Every move changes colour, which fixes how many squares of each are left, and the last one's.
    let is_like_head = |cell: usize| {
        (cell / puzzle.n + cell % puzzle.n + head / puzzle.n + head % puzzle.n).is_multiple_of(2)
    };
    if free.iter().filter(|&&cell| is_like_head(cell)).count() != free.len() / 2 {
        return None;
    }

    let mut links = Links::new(imaginary + 1, free.len() + 2);
    let exits = puzzle.exits();
    for &cell in free.iter().chain([&head]) {
        exits[cell]
            .iter()
            .filter(|next| !behind.contains(next))
            .for_each(|next| links.offer(cell, next));
        if cell == head || is_like_head(cell) == free.len().is_multiple_of(2) {
            links.offer(cell, imaginary);
        }
    }
    links.squares = free.iter().copied().chain([head, imaginary]).fold(Set::default(), Set::with);
    links.link(head, imaginary)?;

    let mut attempt = Attempt { random: Random::new(0), guesses_left: 0, solution: None };
    let mut budget = FIRST_BUDGET;
    loop {
        attempt.guesses_left = budget;
        if links.clone().exhaust(&mut attempt) {
            return None;
        }
        if let Some(solution) = attempt.solution {
            let walk = std::iter::successors(Some((imaginary, head)), |&(from, at)| {
                Some((at, solution.linked[at].without(from).iter().next()?))
            });
            return Some(walk.skip(1).take(free.len()).map(|(_, at)| at).collect());
        }
        budget += budget / 2;
    }
}

/// A set of up to 192 squares.
#[derive(Clone, Copy, Default, PartialEq)]
struct Set([u64; 3]);

impl Set {
    fn with(mut self, square: usize) -> Self {
        self.0[square / 64] |= 1 << (square % 64);
        self
    }

    fn without(mut self, square: usize) -> Self {
        self.0[square / 64] &= !(1 << (square % 64));
        self
    }

    fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let square = 64 * word + self.0[word].trailing_zeros() as usize;
            self = self.without(square);
            Some(square)
        })
    }
}

/// One search for a tour. It gives up when its guesses run out, and the next has more.
struct Attempt {
    random: Random,
    guesses_left: u64,
    solution: Option<Links>,
}

#[derive(Clone)]
struct Links {
    squares: Set,
    linked: Vec<Set>,
    undecided: Vec<Set>,
    /// For the end of a chain of links, its other end.
    far_end: Vec<u8>,
    links_wanted: usize,
}

impl Links {
    fn new(size: usize, links_wanted: usize) -> Self {
        let none = vec![Set::default(); size];
        let far_end = (0..size as u8).collect();
        Self {
            squares: Set::default(),
            linked: none.clone(),
            undecided: none,
            far_end,
            links_wanted,
        }
    }

    fn offer(&mut self, a: usize, b: usize) {
        self.undecided[a] = self.undecided[a].with(b);
        self.undecided[b] = self.undecided[b].with(a);
    }

    fn cut(&mut self, a: usize, b: usize) {
        self.undecided[a] = self.undecided[a].without(b);
        self.undecided[b] = self.undecided[b].without(a);
    }

    /// Fails if the link is no longer on offer.
    fn link(&mut self, a: usize, b: usize) -> Option<()> {
        (self.undecided[a].without(b) != self.undecided[a]).then_some(())?;
        self.cut(a, b);
        self.links_wanted -= 1;
        for (square, other) in [(a, b), (b, a)] {
            self.linked[square] = self.linked[square].with(other);
            if self.linked[square].len() == 2 {
                self.undecided[square].iter().for_each(|unused| self.cut(square, unused));
            }
        }
        let (first, last) = (self.far_end[a], self.far_end[b]);
        (self.far_end[usize::from(first)], self.far_end[usize::from(last)]) = (last, first);
        // Only the very last link may close a loop.
        if self.links_wanted > 1 {
            self.cut(first.into(), last.into());
        }
        Some(())
    }

    /// Makes every forced link. Fails if some square cannot get two.
    fn settle(&mut self) -> Option<()> {
        let mut wanted_before = usize::MAX;
        while self.links_wanted < wanted_before {
            wanted_before = self.links_wanted;
            for square in self.squares.iter() {
                match self.linked[square].len() + self.undecided[square].len() {
                    0 | 1 => return None,
                    2 => self.undecided[square]
                        .iter()
                        .try_for_each(|other| self.link(square, other))?,
                    _ => {}
                }
            }
        }
        Some(())
    }

    /// Whether there is surely no tour here. Otherwise it found one, or ran out of guesses.
    fn exhaust(mut self, attempt: &mut Attempt) -> bool {
        while self.settle().is_some() {
            let mut scarcity =
                |square: usize| 8 * self.undecided[square].len() as usize + attempt.random.below(8);
            let open = self.squares.iter().filter(|&square| self.undecided[square].len() > 0);
            let guess = open.min_by_key(|&square| scarcity(square)).and_then(|square| {
                Some((square, self.undecided[square].iter().min_by_key(|&other| scarcity(other))?))
            });
            let Some((square, other)) = guess else {
                attempt.solution = Some(self);
                return false;
            };
            if attempt.guesses_left == 0 {
                return false;
            }
            attempt.guesses_left -= 1;
            let mut trial = self.clone();
            if trial.link(square, other).is_some() && !trial.exhaust(attempt) {
                return false;
            }
            self.cut(square, other);
        }
        true
    }
}
