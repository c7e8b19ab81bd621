//! The call tree: the calls that are under way, and those that they have made.
//!
//! A run may make millions of calls, so only the children of *watched* calls are recorded.

use serde::{Deserialize, Serialize};

use crate::output::Output;
use crate::{Budget, Paused, Position};

/// The tree shows this many of the deepest levels.
pub(crate) const LEVELS: usize = 100;
/// Of one call's children, only this many of the first and of the latest are shown.
const CHILDREN_AT_EACH_END: usize = 30;
/// A tree is drawn whole until it has more calls than this.
pub(crate) const SMALL: u64 = 60;
/// After that, a finished call is unfolded if it began within this many steps.
pub(crate) const FRESH: u64 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum CallOutcome {
    UnderWay,
    Returned,
    /// It has returned, and it or a call within it printed.
    Printed,
    /// It stands for calls that are left out.
    Omitted,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CallNode {
    pub first_step: u64,
    /// The top level of the tree has depth 0.
    pub depth: u16,
    pub label: String,
    pub outcome: CallOutcome,
    /// How many calls were made within it, once it has returned.
    pub calls: u64,
}

/// A step, and how many calls had begun before it.
#[derive(Clone, Copy)]
struct Moment {
    step: u64,
    calls: u64,
}

struct Record {
    label: String,
    depth: usize,
    begun: Moment,
    /// The first step after it.
    returned: Option<Moment>,
    /// Whether its children are being recorded.
    is_watched: bool,
    children: Vec<Record>,
}

/// The records that one run has made.
#[derive(Default)]
pub(crate) struct CallRecords {
    /// The recorded calls that are under way, the deepest last. Each is a child of the one before,
    /// unless the calls between them have no records.
    open: Vec<Record>,
    outermost: Vec<Record>,
}

/// Which calls to record.
pub(crate) struct CallPlan {
    /// The first steps of the calls to watch, in order.
    pub watched: Vec<u64>,
    /// From this step on, every call is watched.
    pub all_from: u64,
    /// Nothing before this step will be shown.
    pub shown_from: u64,
}

impl CallRecords {
    /// Takes note of what has begun or returned. It must be called at each of the plan's steps, and
    /// at each step that the depth which it returns asks for; see [`Stops`](crate::Stops).
    pub fn update(&mut self, program: &dyn Paused, at: Position, plan: &CallPlan) -> usize {
        let has_begun = at.depth > 0 && program.first_steps(1) == [at.step];
        let is_counted = has_begun && at.depth > 1;
        let now = Moment { step: at.step, calls: at.calls.saturating_sub(is_counted.into()) };
        let surviving_depth = at.depth - usize::from(has_begun);
        while let Some(record) = self.open.pop_if(|record| record.depth > surviving_depth) {
            self.close(record, now, plan);
        }

        let is_watched = at.step >= plan.all_from || at.calls <= SMALL || plan.watches(at.step);
        let is_child = self.open.last().is_some_and(|it| it.is_watched && it.depth + 1 == at.depth);
        if has_begun && (is_watched || is_child) {
            let label = program.calls(at.depth, Budget::BRIEF).pop().map(|call| call.label());
            self.open.push(Record {
                label: label.unwrap_or_default(),
                depth: at.depth,
                begun: now,
                returned: None,
                is_watched,
                children: Vec::new(),
            });
        }
        if at.step >= plan.all_from || at.calls <= SMALL {
            return usize::MAX;
        }
        self.open.last().map_or(0, |record| record.depth + usize::from(record.is_watched))
    }

    fn close(&mut self, mut record: Record, now: Moment, plan: &CallPlan) {
        record.returned = Some(now);
        let is_past = now.step + FRESH < plan.shown_from;
        if is_past && now.calls > SMALL && !plan.watches(record.begun.step) {
            record.children = Vec::new();
        }
        let Some(parent) = self.open.last_mut() else { return self.outermost.push(record) };
        if is_past && parent.depth + 1 < record.depth {
            return;
        }
        parent.children.push(record);
        if now.step < plan.all_from {
            parent.is_watched &= parent.children.len() < 2 * CHILDREN_AT_EACH_END;
        } else if is_past && parent.children.len() > 2 * CHILDREN_AT_EACH_END {
            parent.children.remove(CHILDREN_AT_EACH_END);
        }
    }

    /// Ends the recording. Calls that are still under way stay so.
    pub fn finish(&mut self) {
        while let Some(record) = self.open.pop() {
            self.open.last_mut().map_or(&mut self.outermost, |it| &mut it.children).push(record);
        }
    }

    /// The tree at a step that the plan shows, in preorder.
    pub fn tree(&self, at: Position, unfolded: &[u64], output: &Output) -> Vec<CallNode> {
        let mut nodes = Vec::new();
        let drawing = Drawing { at, unfolded, output };
        let mut top = &self.outermost[..];
        // Of a very deep stack, only the lower levels are drawn.
        while let Some(call) = drawing.under_way(top).filter(|it| it.depth + LEVELS <= at.depth) {
            top = &call.children;
        }
        let top = drawing.under_way(top).map_or(top, std::slice::from_ref);
        drawing.add(top, 0, None, &mut nodes);
        nodes
    }
}

/// Records nest as deep as calls do, which is too deep to drop them by recursion.
impl Drop for Record {
    fn drop(&mut self) {
        while let Some(mut child) = self.children.pop() {
            self.children.append(&mut child.children);
        }
    }
}

impl CallPlan {
    fn watches(&self, first_step: u64) -> bool {
        self.watched.binary_search(&first_step).is_ok()
    }

    /// The next step after this one that must be stopped at.
    pub fn next_stop(&self, step: u64) -> u64 {
        let later = &self.watched[self.watched.partition_point(|&other| other <= step)..];
        let starts = later.first().copied().into_iter().chain([self.all_from]);
        starts.filter(|&other| other > step).min().unwrap_or(u64::MAX)
    }
}

struct Drawing<'a> {
    at: Position,
    unfolded: &'a [u64],
    output: &'a Output,
}

impl Drawing<'_> {
    fn returned(&self, record: &Record) -> Option<Moment> {
        record.returned.filter(|moment| moment.step <= self.at.step)
    }

    fn begun<'a>(&self, records: &'a [Record]) -> &'a [Record] {
        &records[..records.partition_point(|record| record.begun.step <= self.at.step)]
    }

    fn under_way<'a>(&self, records: &'a [Record]) -> Option<&'a Record> {
        self.begun(records).last().filter(|record| self.returned(record).is_none())
    }

    /// `span` is the count of calls when their parent had begun, and when it returned if it has.
    fn add(
        &self,
        siblings: &[Record],
        depth: u16,
        span: Option<(u64, Option<Moment>)>,
        nodes: &mut Vec<CallNode>,
    ) {
        let siblings = self.begun(siblings);
        let is_shown = |&(index, _): &(usize, &Record)| {
            index < CHILDREN_AT_EACH_END || index + CHILDREN_AT_EACH_END >= siblings.len()
        };
        // Where one call has not begun right after the last, some are missing between them.
        let mut counted = span.map(|(begun, _)| begun);
        let mut last_step = siblings.first().map_or(0, |first| first.begun.step);
        let omitted = |counted: Option<u64>, calls: u64, first_step: u64| {
            let calls = calls.checked_sub(counted?).filter(|&calls| calls > 0)?;
            Some(CallNode {
                first_step,
                depth,
                label: String::new(),
                outcome: CallOutcome::Omitted,
                calls,
            })
        };
        for (_, record) in siblings.iter().enumerate().filter(is_shown) {
            nodes.extend(omitted(counted, record.begun.calls, last_step));
            self.add_call(record, depth, nodes);
            counted = record.returned.map(|moment| moment.calls);
            last_step = record.returned.map_or(0, |moment| moment.step);
        }
        if let Some((_, Some(end))) = span.filter(|_| !siblings.is_empty()) {
            nodes.extend(omitted(counted, end.calls, last_step));
        }
    }

    fn add_call(&self, record: &Record, depth: u16, nodes: &mut Vec<CallNode>) {
        let (first_step, returned) = (record.begun.step, self.returned(record));
        let own_count = record.begun.calls + u64::from(record.depth > 1);
        let first_print = self.output.first_print_from(first_step);
        let outcome = match returned {
            None => CallOutcome::UnderWay,
            Some(end) if first_print.is_some_and(|step| step < end.step) => CallOutcome::Printed,
            Some(_) => CallOutcome::Returned,
        };
        let calls = returned.map_or(0, |end| end.calls.saturating_sub(own_count));
        nodes.push(CallNode { first_step, depth, label: record.label.clone(), outcome, calls });

        // A call that took most of the run so far would hide most of the tree.
        let is_large = |end: Moment| (end.step - first_step) / 3 > self.at.step / 4;
        let is_unfolded = returned.is_none_or(is_large)
            || self.at.calls <= SMALL
            || first_step + FRESH > self.at.step
            || self.unfolded.contains(&first_step);
        if is_unfolded && usize::from(depth) <= LEVELS {
            self.add(&record.children, depth + 1, Some((own_count, returned)), nodes);
        }
    }
}
