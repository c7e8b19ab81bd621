//! What a tree shows, whether it is of a search or of a program's calls.

use quay_lui_core::search::{Event, Node, Outcome, Prospect};
use quay_lui_worker::View;

use crate::modes::watch::SharedSource;
use crate::ui::Tone;

#[derive(Clone, Debug, PartialEq)]
pub struct TreeNode {
    /// The step at which it begins, which also names it.
    pub step: u64,
    /// The root's children have depth 1.
    pub depth: u16,
    pub outcome: Outcome,
    pub label: String,
    /// If it is finished and has children, how much is in it. That shows while it is folded.
    pub size: Option<u64>,
    /// The numbers beside it. A rejected node that has them was cut by its bound.
    pub prospect: Option<Prospect>,
}

impl TreeNode {
    pub fn new(node: &Node, label: String) -> Self {
        let Node { step, depth, outcome, size, prospect, .. } = *node;
        Self { step, depth, outcome, label, size: node.has_subtree().then_some(size), prospect }
    }
}

/// The messages that differ between the two kinds of tree.
#[derive(Clone, Copy, PartialEq)]
pub struct Wording {
    /// Each tone, and its message.
    pub legend: &'static [(Tone, &'static str)],
    /// How the keys start: `-help`, `-unfold` and `-size` follow.
    pub prefix: &'static str,
    /// Whether nodes have a cost, a bound and a record.
    pub has_figures: bool,
}

impl Wording {
    pub const SEARCH: Self = Self {
        legend: &[
            (Tone::Current, "legend.current"),
            (Tone::Rejected, "legend.rejected"),
            (Tone::DeadEnd, "legend.dead-end"),
            (Tone::Solution, "legend.solution"),
        ],
        prefix: "tree",
        has_figures: false,
    };

    pub const BOUNDS: Self = Self {
        legend: &[
            (Tone::Current, "legend.current"),
            (Tone::Rejected, "bounds.illegal"),
            (Tone::Cut, "bounds.cut"),
            (Tone::DeadEnd, "legend.dead-end"),
            (Tone::Solution, "legend.solution"),
        ],
        has_figures: true,
        ..Self::SEARCH
    };
}

#[derive(Default)]
pub struct TreeContent {
    pub step: u64,
    pub root_label: String,
    /// In preorder, without the root.
    pub nodes: Vec<TreeNode>,
    /// The index of the node that the step is about, unless that is the root.
    pub current: Option<usize>,
    /// Whether that node is a solution.
    pub is_solved: bool,
}

impl TreeContent {
    pub fn of_search(View { snapshot, tree, .. }: &View, source: &SharedSource) -> Self {
        let current = tree.iter().rposition(|node| match snapshot.tried.last() {
            Some(subject) => subject.step == node.step,
            None => node.outcome == Outcome::Open,
        });
        let nodes = tree.iter().map(|node| TreeNode::new(node, source.node_label(node.choice)));
        Self {
            step: snapshot.counters.steps,
            root_label: String::new(),
            nodes: nodes.collect(),
            current,
            is_solved: snapshot.event == Event::Solution,
        }
    }
}
