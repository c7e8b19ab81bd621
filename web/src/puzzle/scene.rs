use quay_lui_core::search::{Event, Move, Node, Outcome, Reason, Snapshot, StepMark};

use super::AnyPuzzle;
use crate::board::{Board, Mark};

/// What there is to show on a board, besides the puzzle: a verdict, or a step of a search.
#[derive(Clone, Default)]
pub struct Scene<'a> {
    /// The search's placements.
    pub path: &'a [Move],
    pub marks: Vec<(Move, Mark)>,
    /// Broken rules, whose moves a board may join with a line or a shaded unit.
    pub clashes: &'a [Reason],
    pub step: Option<&'a Snapshot>,
    /// The name of the search's strategy. A board that is played by hand has none.
    pub strategy: Option<&'a str>,
    pub solved: bool,
    /// Whether the next move is a question, which the scene must not give away.
    pub asking: bool,
    /// Whether the problem's own switch is on, such as "Shade attacked squares".
    pub switched: bool,
}

impl<'a> Scene<'a> {
    pub fn of_step(step: &'a Snapshot, strategy: &'a str) -> Self {
        let mut marks = Vec::new();
        for (mark, moves) in &step.details.marks {
            let mark = match mark {
                StepMark::Visited => Mark::Visited,
                StepMark::Leftover => Mark::Leftover,
                StepMark::Best => Mark::Best,
                StepMark::Feasible => Mark::Region,
            };
            marks.extend(moves.iter().map(|&choice| (choice, mark)));
        }
        if let Some((subject, earlier)) = step.tried.split_last() {
            let tried = |node: &Node| match node.outcome {
                _ if node.is_cut() => None,
                Outcome::Rejected => Some((node.choice, Mark::Refused)),
                _ => Some((node.choice, Mark::Abandoned)),
            };
            marks.extend(earlier.iter().filter_map(tried));
            let causes = step.refusal.iter().flat_map(|refusal| &refusal.moves);
            marks.extend(
                causes.filter(|&&cause| cause != subject.choice).map(|&cause| (cause, Mark::Cause)),
            );
            marks.push((
                subject.choice,
                match step.event {
                    Event::Rejected => Mark::Rejected,
                    Event::Placed => Mark::Placed,
                    _ => Mark::Undone,
                },
            ));
            marks.extend(step.is_cut().then_some((subject.choice, Mark::Cut)));
        }
        let solved = step.event == Event::Solution;
        Self {
            path: &step.path,
            marks,
            clashes: step.refusal.as_slice(),
            step: Some(step),
            strategy: Some(strategy),
            solved,
            ..Self::default()
        }
    }

    pub fn of_solution(path: &'a [Move]) -> Self {
        Self { path, solved: true, ..Self::default() }
    }

    pub fn uses(&self, strategy: impl Into<&'static str>) -> bool {
        self.strategy == Some(strategy.into())
    }

    /// The moves that an experiment has taken back without removing them.
    pub fn leftovers(&self) -> &[Move] {
        self.step.map_or(&[], |step| step.details.marked(StepMark::Leftover))
    }

    pub fn subject(&self) -> Option<Move> {
        self.step?.subject()
    }

    /// Moves that are shown but do not stand: one just rejected or taken back, or a hint.
    pub fn ghosts(&self) -> impl Iterator<Item = Move> {
        let ghosts = self
            .marks
            .iter()
            .filter(|(_, mark)| matches!(mark, Mark::Rejected | Mark::Undone | Mark::Hint));
        ghosts.map(|&(choice, _)| choice)
    }

    /// The puzzle's board, marked.
    pub fn board(&self, puzzle: &AnyPuzzle) -> Board {
        let (mut board, cells) = (puzzle.board(self), puzzle.cells());
        let subject = self.subject().map(|choice| cells.of(choice));
        for &(choice, mark) in &self.marks {
            let cell = cells.of(choice);
            // Where candidates share a cell, as digits do, it shows the latest alone.
            if !(matches!(mark, Mark::Refused | Mark::Abandoned) && Some(cell) == subject) {
                board.cells[cell].mark(mark);
            }
        }
        for &(choice, rank) in self.step.iter().flat_map(|step| &step.details.ranks) {
            let cell = &mut board.cells[cells.of(choice)];
            cell.badge = Some(rank as usize);
            cell.mark(Mark::Twin);
        }
        Board { solved: self.solved, ..board }
    }
}
