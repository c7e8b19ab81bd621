//! Mistakes in which lines run: the base case, its `return`, a loop that never ends, a bad index.

use quay_lui_core::Fault;
use quay_lui_tracer::{FailureKind, Language, Output, Value};

use super::branches::Branches;
use super::expression::{Cell, number};
use super::run::Run;
use crate::Clue;
use crate::exercise::Task;
use crate::trial::{Tester, Trial};

/// An endless loop is looked for among this many of the last recorded steps.
const LONGEST_ROUND: usize = 500;

/// The steps at which a search prints, or changes a variable that outlives the call under a
/// condition that leads to no recursion.
pub fn records(run: &Run, output: &Output) -> Vec<usize> {
    let notes = |step: usize, call: usize| {
        // Python shows a variable of an outer function as a local that is there from the start.
        let is_outer = |name: &str, value: &Value| {
            let own = run.moments[step].call;
            let is_copy =
                run.calls[own].arguments.iter().any(|it| it == name) && value.as_list().is_none();
            !run.moments[step].is_local(name)
                || run.moments[run.start(own)].is_local(name) && !is_copy
        };
        let own_line = || run.steps_before(call, step + 1).next().map_or(0, |own| run.line(own));
        let test = || run.text.outwards(own_line()).find(|&line| run.text.is_condition(line));
        run.changes(step).any(|(name, _, new)| is_outer(name, new))
            && test().is_some_and(|test| !run.text.has_recursion(test))
    };
    let is_record = |&step: &usize| {
        run.search_call_at(step).is_some_and(|call| {
            output.first_print_from(step as u64) == Some(step as u64) || notes(step, call)
        })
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
            && gaps
                .map(|(call, parent)| value(call, name).zip(value(parent, name)))
                .all(|it| it.is_some_and(|(a, b)| a.abs_diff(b) == 1))
    };
    let names: Vec<&str> =
        run.calls[root].arguments.iter().filter(counts_depth).map(String::as_str).collect();
    let lines = run.search_steps().map(|step| run.line(step));
    let is_base = |&line: &u32| {
        let outside_brackets: String = run
            .text
            .outline
            .code(line)
            .split('[')
            .map(|part| part.rsplit(']').next().unwrap_or(part))
            .collect();
        let compared = outside_brackets.split_once(['=', '<', '>']).map_or("", |(left, _)| left);
        let mut words = compared.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let is_size = |word: &str| {
            ["len", "size", "length"].contains(&word) && run.text.outline.code(line).contains("==")
        };
        run.text.is_condition(line)
            && !run.text.has_recursion(line)
            && words.any(|word| names.contains(&word) || is_size(word))
    };
    lines.filter(is_base).min()
}

/// A call that enters its base case, and then goes on searching. If answers have no fixed length,
/// that is a mistake only where a crash or an unwanted answer follows, at one of the steps `failures`.
pub fn missing_return(branches: &Branches, failures: &[usize]) -> Option<Clue> {
    let Branches { run, records, base_line, .. } = branches;
    let tests = run.search_steps().filter(|&step| {
        run.text.is_condition(run.line(step)) && run.text.loop_around(run.line(step)).is_none()
    });
    tests.filter(|&step| !run.text.has_recursion(run.line(step))).find_map(|step| {
        let (call, test) = (run.moments[step].call, run.line(step));
        let block = run.text.block(test);
        let mut later = run.calls[call].steps.iter().copied().filter(|&own| own > step);
        let after = later.clone().find(|&own| !block.contains(&run.line(own)))?;
        let has_record = records
            .get(records.partition_point(|&record| record < step))
            .is_some_and(|&record| record < after);
        let is_taken = match *base_line == Some(test) {
            true => has_record || run.holds(step) == Some(true),
            false => has_record && run.text.outline.code(test).contains("=="),
        };
        let fails_within = failures
            .iter()
            .any(|step| (after..run.calls[call].end.unwrap_or(usize::MAX)).contains(step));
        let searches_on = later.any(|own| own >= after && run.text.has_recursion(run.line(own)));
        // With nothing left to choose, a loop after the base case is harmless, unless the call should have said that it succeeded.
        let is_single = matches!(branches.exercise.task, Task::One | Task::Exists) && !has_record;
        let goes_deeper = run.children(call).last().is_some_and(|&child| run.start(child) > after);
        let is_harmful = fails_within
            || branches.length().is_some() && (goes_deeper || is_single && searches_on);
        let message = Fault::new("missing-return").with("test", test);
        (is_taken && is_harmful)
            .then(|| Clue { line: Some(*block.end()), ..branches.clue(message, call, after) })
    })
}

/// The step after the line that starts the search, where -1 should be printed.
pub fn no_minus_one(run: &Run) -> Option<Clue> {
    let starts_search = |&line: &u32| {
        run.text.calls_search(line)
            && !run.text.is_in_search(line)
            && run.text.outline.function(line).is_none()
    };
    let start = run.text.numbers().filter(starts_search).last()?;
    let is_after = |&step: &usize| {
        run.search_call_at(step).is_none()
            && run.line(step) > start
            && run.text.function_around(run.line(step)) == run.text.function_around(start)
    };
    let step = (0..run.moments.len()).find(is_after).filter(|_| run.is_whole)?;
    Some(run.clue(Fault::new("no-minus-one"), step))
}

/// A call that comes back to a line with all its variables as they were.
pub fn endless_loop(run: &Run) -> Option<Clue> {
    let (last, earlier) = run.moments.split_last()?;
    let is_repeat = |step: &usize| {
        let moment = &earlier[*step];
        (moment.call, moment.line) == (last.call, last.line)
            && moment.variables().eq(last.variables())
    };
    let first = (0..earlier.len()).rev().take(LONGEST_ROUND).find(is_repeat)?;
    let top = (first..earlier.len())
        .filter(|&step| earlier[step].call == last.call)
        .min_by_key(|&step| run.line(step))?;
    // A `for` loop, an iterator and the input keep their places where no variable shows it.
    let moves_unseen = |step: usize| {
        run.text.outline.mentions(
            run.line(step),
            &["next", "input", "readline", "cin", "scanf", "rand", "random"],
        )
    };
    (run.text.outline.mentions(run.line(top), &["while"])
        && !(first..earlier.len()).any(moves_unseen))
    .then(|| run.clue(Fault::new("endless-loop"), top))
}

/// Names the array whose index is out of range: the one on that line with the size that the crash gives.
pub fn bad_index(tester: &mut Tester, trial: &Trial, source: (Language, &str)) -> Option<Clue> {
    let crash = trial.crash.as_ref().filter(|crash| crash.kind == FailureKind::OutOfRange)?;
    let fact = |wanted: &str| {
        crash.message.facts.iter().find(|(name, _)| name == wanted)?.1.parse::<i64>().ok()
    };
    let (index, size) = (fact("index")?, fact("size")?);
    let run = Run::record(tester, &trial.cases, source, trial.last_step..trial.last_step + 1);
    let moment = run.moments.first()?;
    let has_size = |array: &Cell| {
        array
            .value(moment)
            .is_some_and(|it| it.as_list().is_some_and(|list| list.length as i64 == size))
    };
    let mut arrays = Vec::new();
    for Cell { name, indices } in run
        .mentions(moment.line)
        .map(|mention| mention.cell(moment).unwrap_or(mention.first_cell()))
    {
        let parts = (0..indices.len()).map(|count| {
            (Cell { name: name.clone(), indices: indices[..count].to_vec() }, indices[count])
        });
        arrays.extend(parts.filter(|(array, _)| has_size(array)));
    }
    // A loop on this very line may have moved the index since the step began.
    let is_only =
        |(array, _): &&(Cell, i64)| arrays.iter().all(|(other, _)| other.name == array.name);
    let (array, _) =
        arrays.iter().find(|(_, own)| *own == index).or(arrays.iter().find(is_only))?;
    let message = if index < 0 { Fault::new("negative-index") } else { Fault::new("small-array") };
    Some(run.clue(message.with("variable", array).with("index", index).with("size", size), 0))
}
