//! Mistakes in which lines run: the base case, its `return`, a loop that never ends, a bad index.

use quay_lui_core::Fault;
use quay_lui_tracer::{FailureKind, Language, Output};

use super::expression::{Cell, number};
use super::run::Run;
use crate::Clue;
use crate::trial::{Tester, Trial};

/// An endless loop is looked for among this many of the last recorded steps.
const LONGEST_ROUND: usize = 500;

/// The steps at which a search prints, or changes a variable that outlives it in a block with no recursion.
pub fn records(run: &Run, output: &Output) -> Vec<usize> {
    let notes = |step: usize, call: usize| {
        let own_line = run.steps_before(call, step + 1).next().map_or(0, |own| run.line(own));
        let block = [own_line].into_iter().chain(run.lines_around(own_line)).find(|&line| run.is_condition(line));
        let is_inside = |line: u32| Some(line) == block || run.lines_around(line).any(|outer| Some(outer) == block);
        let is_recursive = || (block.unwrap_or(0)..).take(30).any(|line| is_inside(line) && run.calls_search(line));
        run.changes(step).any(|(name, ..)| !run.moments[step].is_local(name)) && block.is_some() && !is_recursive()
    };
    let is_record = |&step: &usize| {
        run.search_call_at(step).is_some_and(|call| output.first_print_from(step as u64) == Some(step as u64) || notes(step, call))
    };
    (0..run.moments.len()).filter(is_record).collect()
}

/// The first condition of the search that looks at how deep it is: at an argument that moves by one
/// with each call, or at the size of a list.
pub fn base_line(run: &Run) -> Option<u32> {
    let root = run.search_calls().next()?;
    let value = |call: usize, name: &str| number(run.moments[run.start(call)].value(name)?);
    let counts_depth = |name: &&String| {
        let gaps = run.search_calls().filter_map(|call| Some((call, run.search_parent(call)?)));
        value(root, name).is_some()
            && gaps.map(|(call, parent)| value(call, name).zip(value(parent, name))).all(|it| it.is_some_and(|(a, b)| a.abs_diff(b) == 1))
    };
    let names: Vec<&str> = run.calls[root].arguments.iter().filter(counts_depth).map(String::as_str).collect();
    let lines = run.search_calls().flat_map(|call| &run.calls[call].steps).map(|&step| run.line(step));
    let is_base = |&line: &u32| {
        let outside_brackets: String = run.outline.code(line).split('[').map(|part| part.rsplit(']').next().unwrap_or(part)).collect();
        let compared = outside_brackets.split_once(['=', '<', '>']).map_or("", |(left, _)| left);
        let mut words = compared.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        run.is_condition(line) && words.any(|word| names.contains(&word) || ["len", "size", "length"].contains(&word))
    };
    lines.filter(is_base).min()
}

/// Whether the condition at this step holds, as the step after it shows. `None` if that cannot be told.
pub fn enters_block(run: &Run, step: usize, records: &[usize]) -> Option<bool> {
    let (call, line) = (run.moments[step].call, run.line(step));
    let steps = &run.calls[call].steps;
    let next = steps.get(steps.partition_point(|&own| own <= step)).copied();
    let end = next.or(run.calls[call].end)?;
    let is_inside = |other: u32| run.lines_around(other).any(|outer| outer == line);
    let has_block = run.outline.numbers().skip(line as usize).take(3).any(is_inside);
    let block_recurses = (line..line + 30).any(|other| (other == line || is_inside(other)) && run.calls_search(other));
    let has_record = records.get(records.partition_point(|&record| record < step)).is_some_and(|&record| record < end);
    match next {
        _ if block_recurses => None,
        Some(next) if has_block => Some(is_inside(run.line(next))),
        _ => Some(has_record),
    }
}

/// A call that has taken an answer, and then goes on searching. `failed_at` is the step of a crash or of
/// an illegal print. If answers have no fixed length, going on is a mistake only when that lies within.
pub fn missing_return(run: &Run, output: &Output, failed_at: Option<usize>, has_fixed_length: bool) -> Option<Clue> {
    let records = records(run, output);
    records.iter().find_map(|&record| {
        let call = run.search_call_at(record)?;
        let own = run.steps_before(call, record + 1).next()?;
        let test = run.steps_before(call, own + 1).filter(|&step| {
            run.is_condition(run.line(step)) && (step == own || run.lines_around(run.line(own)).any(|outer| outer == run.line(step)))
        });
        let test = run.line(test.last()?);
        let is_inside = |line: u32| line == test || run.lines_around(line).any(|outer| outer == test);
        let is_base = run.outline.code(test).contains("==") || base_line(run) == Some(test);
        let after = run.calls[call].steps.iter().copied().find(|&step| step > own && !is_inside(run.line(step)))?;
        let end = run.calls[call].end.unwrap_or(usize::MAX);
        let goes_deeper = run.children(call).last().is_some_and(|&child| run.start(child) > after);
        let fails_within = failed_at.is_some_and(|step| (after..end).contains(&step));
        let is_harmful = fails_within || goes_deeper && has_fixed_length;
        let last_inside = run.steps_before(call, after).map(|step| run.line(step)).filter(|&line| is_inside(line)).max();
        let message = Fault::new("missing-return").with("call", &run.calls[call].label).with("test", test);
        (is_base && is_harmful && run.loop_around(test).is_none()).then(|| Clue { line: last_inside, ..run.clue(message, after) })
    })
}

/// The step after the search, where -1 should have been printed.
pub fn no_minus_one(run: &Run) -> Option<Clue> {
    let root = run.search_calls().filter(|&call| run.search_parent(call).is_none()).last()?;
    let call_line = run.line(run.call_step(root)?);
    let after = (run.calls[root].end?..run.moments.len()).find(|&step| run.line(step) > call_line);
    Some(run.clue(Fault::new("no-minus-one"), after.or(run.call_step(root))?))
}

/// A call that comes back to a line with all its variables as they were.
pub fn endless_loop(run: &Run) -> Option<Clue> {
    let (last, earlier) = run.moments.split_last()?;
    let is_repeat = |step: &usize| {
        let moment = &earlier[*step];
        (moment.call, moment.line) == (last.call, last.line) && moment.variables().eq(last.variables())
    };
    let first = (0..earlier.len()).rev().take(LONGEST_ROUND).find(is_repeat)?;
    let top = (first..earlier.len()).filter(|&step| earlier[step].call == last.call).min_by_key(|&step| run.line(step))?;
    // A `for` loop may keep its place where no variable shows it.
    run.outline.mentions(run.line(top), &["while"]).then(|| run.clue(Fault::new("endless-loop"), top))
}

/// Names the array whose index is out of range.
pub fn bad_index(tester: &mut Tester, trial: &Trial, source: (Language, &str)) -> Option<Clue> {
    trial.crash.as_ref().filter(|crash| crash.kind == FailureKind::OutOfRange)?;
    let run = Run::record(tester, &trial.cases, source, trial.last_step);
    let moment = run.moments.first()?;
    let cells = run.mentions(moment.line).filter_map(|mention| mention.cell(moment));
    cells.into_iter().find_map(|Cell { name, indices }| {
        (0..indices.len()).find_map(|count| {
            let (array, index) = (Cell { name: name.clone(), indices: indices[..count].to_vec() }, indices[count]);
            let size = array.value(moment)?.as_list()?.length as i64;
            let message = match index {
                _ if index >= size => Fault::new("small-array"),
                ..0 if source.0 == Language::Cpp => Fault::new("negative-index"),
                _ => return None,
            };
            Some(run.clue(message.with("variable", array).with("index", index).with("size", size), 0))
        })
    })
}
