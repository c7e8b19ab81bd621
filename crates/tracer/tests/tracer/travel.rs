//! Every way to reach a step shows what the program really had there.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use quay_lui_tracer::*;

use crate::script::{Script, State, programs};

fn without_marks(variables: &[Variable]) -> Vec<Variable> {
    variables.iter().map(|variable| Variable::new(&variable.name, variable.value.clone())).collect()
}

fn assert_shows(step: &Step, states: &[State]) {
    let state = &states[step.number as usize];
    assert_eq!(
        (step.line, step.depth, step.calls),
        (state.at.line, state.at.depth, state.at.calls)
    );
    assert_eq!(without_marks(&step.globals), state.globals(None));
    let stack =
        step.stack.iter().map(|call| Call { locals: without_marks(&call.locals), ..call.clone() });
    assert_eq!(stack.collect::<Vec<_>>(), state.calls(1, Budget::FULL));
    let output: String = states[..step.number as usize].iter().map(|state| state.prints).collect();
    let lines: Vec<_> = output.split_inclusive('\n').collect();
    assert_eq!(
        (step.printed_lines, step.printed_bytes),
        (lines.len(), lines.last().map_or(0, |line| line.len()))
    );
}

/// Each node is a real call with its true parent, label and outcome, and no call is unaccounted for.
fn assert_tree(tree: &[CallNode], number: usize, states: &[State]) {
    let under_way = tree.iter().filter(|node| node.outcome == CallOutcome::UnderWay);
    assert_eq!(
        under_way.map(|node| node.first_step).collect::<Vec<_>>(),
        states[number].first_steps(usize::MAX)
    );
    let (mut path, mut accounted) = (Vec::new(), 0);
    for (index, node) in tree.iter().enumerate() {
        let is_folded = tree.get(index + 1).is_none_or(|next| next.depth <= node.depth);
        accounted += u64::from(node.outcome != CallOutcome::Omitted)
            + if is_folded { node.calls } else { 0 };
        if node.outcome == CallOutcome::Omitted {
            continue;
        }
        path.truncate(node.depth.into());
        path.push(node.first_step);
        let first = &states[node.first_step as usize];
        assert_eq!(path, first.first_steps(usize::MAX));
        assert_eq!(node.label, format!("f({})", first.stack.last().unwrap().1));
        let mut within = states[node.first_step as usize..]
            .iter()
            .take_while(|it| it.first_steps(usize::MAX).starts_with(&path));
        if node.outcome != CallOutcome::UnderWay {
            assert_eq!(
                node.outcome == CallOutcome::Printed,
                within.any(|state| !state.prints.is_empty())
            );
        }
    }
    assert_eq!(accounted, 1 + states[number].at.calls);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn seeking_to_a_step_equals_stepping_there(program in programs(), pick: Index) {
        let script = Script::new(&program);
        let goal = pick.index(script.0.len()) as u64;
        let (mut seeking, mut stepping) = (script.trace(), script.trace());
        for number in goal.saturating_sub(60)..=goal {
            stepping.go_to(number);
            assert_shows(&stepping.show().0, &script.0);
        }
        seeking.go_to(goal);
        prop_assert_eq!(seeking.show().0, stepping.show().0);
    }

    #[test]
    fn the_tree_is_true_however_it_is_unfolded(program in programs(), pick: Index, clicks: [Index; 3]) {
        let script = Script::new(&program);
        let (number, mut trace, mut unfolded) = (pick.index(script.0.len()), script.trace(), Vec::new());
        trace.go_to(number as u64);
        for click in clicks {
            let (_, tree) = trace.show();
            assert_tree(&tree, number, &script.0);
            let shown = |step| tree.iter().position(|it| it.first_step == step && it.outcome != CallOutcome::Omitted);
            for index in unfolded.iter().filter_map(|&step| shown(step)).filter(|&index| tree[index].calls > 0) {
                prop_assert!(tree[index + 1].depth > tree[index].depth);
            }
            unfolded.push(click.get(&tree).first_step);
            trace.unfold(&unfolded);
        }
    }

    #[test]
    fn each_target_is_where_a_walk_would_find_it(program in programs(), pick: Index, other: Index, cell in 0..4_usize) {
        let script = Script::new(&program);
        let (states, from) = (&script.0, pick.index(script.0.len() - 1));
        let here = &states[from];
        let ahead = |test: &dyn Fn(usize) -> bool| (from + 1..states.len()).find(|&step| test(step));
        let around = |test: &dyn Fn(usize) -> bool| ahead(test).or((0..=from).find(|&step| test(step)));
        let line = other.get(states).at.line.unwrap_or(99);
        let line_starts: Vec<usize> = {
            let letters = states.iter().enumerate().flat_map(|(step, it)| it.prints.chars().map(move |letter| (step, letter)));
            letters.scan('\n', |last, (step, letter)| Some((std::mem::replace(last, letter) == '\n').then_some(step))).flatten().collect()
        };
        let expected = [
            (Target::Over, ahead(&|step| states[step].at.depth <= here.at.depth)),
            (Target::Out, ahead(&|step| !states[step].first_steps(usize::MAX).contains(&here.first_steps(1)[0]))),
            (Target::Line(line), around(&|step| states[step].at.line == Some(line))),
            (Target::OutputLine(cell), line_starts.get(cell).copied()),
            (Target::PreviousOutput, line_starts.iter().copied().rfind(|&step| step < from)),
            (Target::NextOutput, ahead(&|step| line_starts.contains(&step)).or(ahead(&|step| !states[step].prints.is_empty()))),
            (
                Target::Change(VariablePath { call: None, name: "a".into(), indices: vec![cell] }),
                around(&|step| step > 0 && states[step].cells[cell] != states[step - 1].cells[cell]),
            ),
        ];
        let mut trace = script.trace();
        for (target, step) in expected {
            trace.go_to(from as u64);
            let found = trace.find(&target, &|| false);
            prop_assert_eq!((found, trace.step_number()), (step.is_some(), step.unwrap_or(from) as u64), "{:?}", target);
        }
    }
}
