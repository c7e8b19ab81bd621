//! A program's calls as a tree.

use quay_lui_core::search::Outcome;
use quay_lui_tracer::{CallNode, CallOutcome};
use quay_lui_worker::program::View;

use crate::modes::watch::{TreeContent, TreeNode, Wording};
use crate::ui::Tone;

pub const WORDING: Wording = Wording {
    legend: &[
        (Tone::Current, "call-legend.under-way"),
        (Tone::DeadEnd, "call-legend.returned"),
        (Tone::Solution, "call-legend.printed"),
    ],
    prefix: "call-tree",
    has_figures: false,
};

/// Python's top level has no name that a learner would know.
pub fn call_name(label: &str) -> String {
    if label.starts_with("<module>") { t!("top-level") } else { label.to_owned() }
}

pub fn content(View { step, tree, .. }: &View) -> TreeContent {
    // One outermost call is the root itself. Several, such as constructors before `main`, hang from a bare root.
    let root = tree.first().filter(|_| tree[1..].iter().all(|node| node.depth > 0));
    let calls = &tree[usize::from(root.is_some())..];
    let node = |call: &CallNode| TreeNode {
        step: call.first_step,
        depth: call.depth.saturating_add(root.is_none().into()),
        outcome: match call.outcome {
            CallOutcome::UnderWay => Outcome::Open,
            CallOutcome::Printed => Outcome::Fruitful,
            CallOutcome::Returned | CallOutcome::Omitted => Outcome::DeadEnd,
        },
        label: if call.outcome == CallOutcome::Omitted {
            t!("calls-omitted", calls = call.calls)
        } else {
            call.label.clone()
        },
        size: Some(call.calls).filter(|&calls| calls > 0 && call.outcome != CallOutcome::Omitted),
        prospect: None,
    };
    TreeContent {
        step: step.number,
        root_label: root.map(|root| call_name(&root.label)).unwrap_or_default(),
        nodes: calls.iter().map(node).collect(),
        current: calls.iter().rposition(|call| call.outcome == CallOutcome::UnderWay),
        is_solved: false,
    }
}
