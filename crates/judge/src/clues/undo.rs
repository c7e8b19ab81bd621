//! Mistakes in taking a choice back: it is not, or it is taken out of a stored answer too.

use quay_lui_core::Fault;
use quay_lui_tracer::Value;

use super::expression::Cell;
use super::run::Run;
use crate::Clue;

/// Only this many calls are examined. A missing undo shows in the first few.
const MOST_CALLS: usize = 300;

/// The cells in which two values differ. A list that has changed its length counts as one.
fn changed_cells(name: &str, old: &Value, new: &Value) -> Vec<Cell> {
    let paths =
        if old.part_count() == new.part_count() { new.differences(old) } else { vec![Vec::new()] };
    let cell = |path: Vec<usize>| Cell {
        name: name.to_owned(),
        indices: path.into_iter().map(|it| it as i64).collect(),
    };
    paths.into_iter().map(cell).collect()
}

/// The step at which a call changes this cell to make a choice: on a line that recursion follows, and
/// not by giving a whole variable a value that owes nothing to its old one, as a record gets.
fn choosing_step(run: &Run, call: usize, cell: &Cell) -> Option<usize> {
    let end = run.calls[call].end?;
    let is_own = |step: &usize| run.search_call_at(*step) == Some(call);
    let changes = |&step: &usize| {
        run.changes(step).any(|(name, old, new)| {
            name == cell.name && changed_cells(name, old, new).contains(cell)
        })
    };
    let step = (run.start(call)..end).filter(is_own).find(changes)?;
    let line = run.line(step);
    let builds_on_old = run.reads(step).any(|read| read == *cell)
        && !run.text.outline.mentions(line, &["max", "min"]);
    let own_line = run.line(run.steps_before(call, step + 1).next()?);
    let block = run.text.parent(own_line).into_iter().flat_map(|outer| run.text.block(outer));
    let leads_to_recursion =
        block.filter(|&other| other >= own_line).any(|other| run.text.calls_search(other));
    // `if (done) count++;` lies in the same block as the recursion, but does not lead to it.
    let is_aside = run.text.is_condition(own_line) && !run.text.calls_search(own_line);
    (leads_to_recursion && !is_aside && (builds_on_old || !cell.indices.is_empty())).then_some(step)
}

/// The first later step of a search that depends on the cell, unless it gets a new value first.
fn later_use(run: &Run, cell: &Cell, from: usize) -> Option<usize> {
    let left = cell.value(run.moments.get(from)?);
    let is_read = |step: usize| {
        let line = run.line(step);
        // Python asks `d in row` of a whole list.
        let is_asked = |read: &Cell| {
            cell.indices.starts_with(&read.indices)
                && run.text.is_condition(line)
                && run.text.outline.code(line).contains(&format!(" in {}", cell.name))
        };
        // `x[i]` may rightly be left as it is, and be printed later. A mark matters once it is tested.
        let matters = cell.indices.is_empty()
            || run.text.outline.mentions(line, &["if", "elif", "return", "swap"])
            || !run.text.is_loop(line) && run.changes(step).any(|(name, ..)| name == cell.name);
        matters
            && run.search_call_at(step).is_some()
            && run.reads(step).any(|read| read == *cell || is_asked(&read))
    };
    let is_assigned = |step: usize| {
        run.mentions(run.line(step)).any(|it| it.cell(&run.moments[step]).as_ref() == Some(cell))
    };
    let is_kept =
        |&step: &usize| cell.value(&run.moments[step]).is_none_or(|value| Some(value) == left);
    (from..run.moments.len())
        .take_while(is_kept)
        .find(|&step| is_read(step) || run.search_call_at(step).is_some() && is_assigned(step))
        .filter(|&step| is_read(step))
}

/// A choice that its caller can still see after a call has returned, and that the search then uses.
pub fn missing_undo(run: &Run) -> Option<Clue> {
    let mut calls: Vec<usize> =
        run.search_calls().take(MOST_CALLS).filter(|&call| run.calls[call].end.is_some()).collect();
    calls.sort_by_key(|&call| (run.calls[call].end, usize::MAX - call));
    calls.into_iter().find_map(|call| {
        let (end, before) = (run.calls[call].end?, &run.moments[run.call_step(call)?]);
        let after = run.moments.get(end)?;
        let is_shared = |name: &str| {
            after.call == before.call || !(before.is_local(name) || after.is_local(name))
        };
        let shared = before.variables().filter(|it| is_shared(&it.name));
        let mut left = shared
            .filter_map(|old| {
                Some(changed_cells(
                    &old.name,
                    &old.value,
                    after.value(&old.name).filter(|new| **new != old.value)?,
                ))
            })
            .flatten();
        left.find_map(|cell| {
            let chosen = choosing_step(run, call, &cell)?;
            // What builds up, as a list or a sum does, already spoils the call's own next choice.
            let first_return = run
                .children(call)
                .iter()
                .filter_map(|&child| run.calls[child].end)
                .find(|&it| it > chosen);
            let own_use =
                first_return.filter(|_| cell.indices.is_empty() && run.children(call).len() > 1);
            let used = later_use(run, &cell, end).or_else(|| later_use(run, &cell, own_use?))?;
            let message = Fault::new("missing-undo")
                .with("variable", &cell)
                .with("value", cell.value(after)?)
                .with("call", &run.calls[call].label)
                .with("used", run.line(used));
            Some(Clue { line: Some(run.line(chosen)), ..run.clue(message, end) })
        })
    })
}

/// A stored answer that changes along with the working list, on a line that does not mention it.
pub fn shared_list(run: &Run) -> Option<Clue> {
    (0..run.moments.len()).find_map(|step| {
        let is_mentioned =
            |step: usize, name: &str| run.text.outline.mentions(run.line(step), &[name]);
        let (working, _, now) = run
            .changes(step)
            .find(|(name, _, new)| is_mentioned(step, name) && new.as_list().is_some())?;
        let holds_it = |stored: &Value| {
            stored == now
                || stored.as_list().is_some_and(|list| list.iter().any(|item| item == now))
        };
        let (stored, ..) =
            run.changes(step).find(|(name, _, new)| !is_mentioned(step, name) && holds_it(new))?;
        // An argument is the caller's list on purpose, so a line of the search must have stored it.
        let is_store = |&other: &usize| {
            is_mentioned(other, stored)
                && is_mentioned(other, working)
                && run.search_call_at(other).is_some()
                && !run.text.calls_search(run.line(other))
        };
        let store = (0..step).rfind(is_store)?;
        let message = Fault::new("no-copy")
            .with("variable", stored)
            .with("working", working)
            .with("changed", run.line(step));
        Some(Clue { line: Some(run.line(store)), ..run.clue(message, step) })
    })
}
