//! The search tree as seen from one step: the stack, with its finished siblings folded.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::goal::Goal;
use super::history::History;
use super::stack::Returned;
use super::{Machine, Move, Prospect};

/// A tree is drawn whole up to this step. All of 4-Queens takes 78.
const SMALL: u64 = 100;
/// After that, only subtrees begun within this many steps are drawn open. Older ones would push the
/// current path out of view.
const FRESH: u64 = 36;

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
    /// Where the problem optimises, and the candidate breaks no rule.
    pub prospect: Option<Prospect>,
}

impl Node {
    /// Whether it was rejected by its bound, and not for breaking a rule.
    pub fn is_cut(&self) -> bool {
        self.outcome == Outcome::Rejected && self.prospect.is_some()
    }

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

/// The nodes for the candidates that one call has `tried`. Their steps follow from when it was
/// `entered` and when each of its own calls `returned`, since a rejection takes exactly one.
pub(super) fn siblings(
    tried: &[Move],
    returned: &[Returned],
    entered: u64,
    depth: usize,
    last_is_open: bool,
) -> Vec<Node> {
    let (mut returned, mut clock) = (returned.iter().peekable(), entered);
    let node = |(index, &choice): (usize, &Move)| {
        let step = clock + 1;
        let (outcome, end) = match returned.next_if(|call| usize::from(call.candidate) == index) {
            Some(call) if call.held_solution => (Outcome::Fruitful, call.undone),
            Some(call) => (Outcome::DeadEnd, call.undone),
            None if last_is_open && index + 1 == tried.len() => (Outcome::Open, step),
            None => (Outcome::Rejected, step),
        };
        clock = end;
        Node {
            step,
            choice,
            depth: depth as u16 + 1,
            outcome,
            size: (end - step).saturating_sub(1),
            prospect: None,
        }
    };
    tried.iter().enumerate().map(node).collect()
}

/// Grows the visible tree, and keeps the children of unfolded nodes so that each costs one seek.
#[derive(Default)]
pub(super) struct TreeBuilder {
    children: BTreeMap<u64, Vec<Node>>,
}

impl TreeBuilder {
    pub fn tree(
        &mut self,
        search: &dyn Machine,
        history: &mut History,
        query: &TreeQuery,
    ) -> Vec<Node> {
        let fresh_from = if search.steps() <= SMALL { 0 } else { search.steps() - FRESH };
        let is_unfolded = |step: u64| step > fresh_from || query.unfolded.contains(&step);
        self.children.retain(|&step, _| is_unfolded(step));
        // Every fresh subtree is a short replay from here.
        history.remember(&*history.replay(Goal::step(fresh_from)));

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
