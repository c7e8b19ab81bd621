//! The search tree as seen from one step: the stack, with its finished siblings folded.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::goal::Goal;
use super::history::History;
use super::{Move, Problem, Search};

/// Subtrees begun within this many steps are drawn whole. All of 4-Queens takes 78.
const FRESH: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Rejected,
    /// On the current path.
    Open,
    DeadEnd,
    /// Finished, and a solution is in it.
    Fruitful,
}

/// A candidate that was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    /// The step that placed or rejected it, which also names it.
    pub step: u64,
    pub choice: Move,
    /// The root's children have depth 1.
    pub depth: u16,
    pub outcome: Outcome,
    /// Of a finished subtree, the steps between its placement and its undo.
    pub size: u64,
}

impl Node {
    /// Whether it is finished and has children to fold. A solution step alone is not a child.
    pub fn has_subtree(&self) -> bool {
        self.size > u64::from(self.outcome == Outcome::Fruitful)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TreeQuery {
    /// Finished nodes, by step, that a person has unfolded.
    pub unfolded: Vec<u64>,
    /// Draw only this many of the deepest levels of the path.
    pub levels: Option<usize>,
}

impl<P: Problem> Search<P> {
    /// The candidates that the call at `depth` has tried. Their steps follow from when each
    /// earlier call returned, since a rejection takes exactly one.
    pub(super) fn children(&self, depth: usize) -> Vec<Node> {
        let frame = &self.frames[depth];
        let callee = self.frames.get(depth + 1);
        let returned_to =
            callee.map_or(self.returned.len(), |callee| callee.returned_from as usize);
        let mut returned =
            self.returned[frame.returned_from as usize..returned_to].iter().peekable();
        let mut clock = frame.entered;
        let child = |index: u16| {
            let step = clock + 1;
            let (outcome, end) = match returned.next_if(|call| call.candidate == index) {
                Some(call) if call.held_solution => (Outcome::Fruitful, call.undone),
                Some(call) => (Outcome::DeadEnd, call.undone),
                None if callee.is_some() && index + 1 == frame.next => (Outcome::Open, step),
                None => (Outcome::Rejected, step),
            };
            clock = end;
            let choice = self.problem.candidate(frame.decision, index.into());
            Node {
                step,
                choice,
                depth: depth as u16 + 1,
                outcome,
                size: (end - step).saturating_sub(1),
            }
        };
        (0..frame.next).map(child).collect()
    }
}

/// Grows the visible tree, and keeps the children of unfolded nodes so that each costs one seek.
#[derive(Default)]
pub(super) struct Forester {
    children: BTreeMap<u64, Vec<Node>>,
}

impl Forester {
    pub fn tree<P: Problem>(
        &mut self,
        search: &Search<P>,
        history: &mut History<P>,
        query: &TreeQuery,
    ) -> Vec<Node> {
        let fresh_from = search.steps().saturating_sub(FRESH);
        let is_unfolded = |step: u64| step > fresh_from || query.unfolded.contains(&step);
        self.children.retain(|&step, _| is_unfolded(step));
        // Every fresh subtree is a short replay from here.
        history.remember(&history.replay(Goal::step(fresh_from)));

        let top = query.levels.map_or(0, |levels| search.depth().saturating_sub(levels));
        let mut tree = Vec::new();
        let mut pending = search.children(top);
        pending.reverse();
        while let Some(node) = pending.pop() {
            tree.push(node);
            let depth = usize::from(node.depth);
            if node.outcome == Outcome::Open {
                pending.extend(search.children(depth).iter().rev());
            } else if node.has_subtree() && is_unfolded(node.step) {
                let just_before_undo = Goal::step(node.step + node.size);
                let children = self.children.entry(node.step);
                let children =
                    children.or_insert_with(|| history.replay(just_before_undo).children(depth));
                pending.extend(children.iter().rev());
            }
        }
        tree
    }
}
