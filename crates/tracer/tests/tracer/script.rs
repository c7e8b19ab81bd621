//! A program whose whole run is written out. It is both the runtime and the naive checker.

use std::collections::BTreeSet;
use std::rc::Rc;

use proptest::prelude::*;
use quay_lui_tracer::*;

#[derive(Clone, Debug)]
pub enum Statement {
    Assign {
        cell: usize,
        value: i32,
    },
    Print(&'static str),
    /// Makes this many calls, each of which carries out the statements.
    Call(usize, Vec<Statement>),
}

pub fn programs() -> impl Strategy<Value = Vec<Statement>> {
    let simple = prop_oneof![
        4 => (0..4_usize, 0..3).prop_map(|(cell, value)| Statement::Assign { cell, value }),
        1 => prop::sample::select(&["1 ", "\n", "a\nb"]).prop_map(Statement::Print),
    ];
    let nested = simple.prop_recursive(5, 40, 4, |inner| {
        let count = prop_oneof![30 => 1..4_usize, 1 => 60..90_usize];
        (count, prop::collection::vec(inner, 1..4))
            .prop_map(|(count, body)| Statement::Call(count, body))
    });
    fn steps(body: &[Statement]) -> usize {
        let of = |it: &Statement| {
            if let Statement::Call(count, body) = it { count * (1 + steps(body)) } else { 1 }
        };
        body.iter().map(of).sum()
    }
    prop::collection::vec(nested, 1..5).prop_filter("too long", |body| steps(body) < 30_000)
}

#[derive(Clone, Default)]
pub struct State {
    pub at: Position,
    /// Each call's first step, argument and line.
    pub stack: Vec<(u64, i32, u32)>,
    pub cells: [i32; 4],
    pub prints: &'static str,
}

#[derive(Clone)]
pub struct Script(pub Rc<Vec<State>>);

impl Script {
    pub fn new(main: &[Statement]) -> Self {
        let (mut states, mut now) = (Vec::new(), State::default());
        call(main, 0, &mut now, &mut states);
        states.push(State { at: Position { line: None, depth: 0, ..now.at }, ..now });
        Self(states.into())
    }

    pub fn trace(&self) -> Trace {
        let survey = Survey::new(&mut self.clone(), (Language::Python, ""), None, &mut |_| {});
        Trace::new(Box::new(self.clone()), survey)
    }
}

fn call(body: &[Statement], argument: i32, now: &mut State, states: &mut Vec<State>) {
    now.at.calls += u64::from(!now.stack.is_empty());
    now.stack.push((now.at.step, argument, 0));
    for (index, statement) in body.iter().enumerate() {
        let step = |now: &mut State, states: &mut Vec<State>, prints| {
            let (depth, line) = (now.stack.len(), (4 * now.stack.len() + index) as u32);
            (now.at.depth, now.at.line, now.stack[depth - 1].2) = (depth, Some(line), line);
            states.push(State { prints, ..now.clone() });
            now.at.step += 1;
        };
        match statement {
            Statement::Assign { cell, value } => {
                step(now, states, "");
                now.cells[*cell] = *value;
            }
            Statement::Print(text) => step(now, states, text),
            Statement::Call(count, body) => {
                for argument in 0..*count {
                    // Some calls follow each other on one line, as in `f(1) + f(2)`.
                    if argument % 3 != 1 {
                        step(now, states, "");
                    }
                    call(body, argument as i32, now, states);
                }
            }
        }
    }
    now.stack.pop();
}

impl Paused for State {
    fn position(&self) -> Position {
        self.at
    }

    fn first_steps(&self, count: usize) -> Vec<u64> {
        self.stack[self.stack.len().saturating_sub(count)..].iter().map(|call| call.0).collect()
    }

    fn calls(&self, from: usize, _: Budget) -> Vec<Call> {
        let call = |&(first_step, argument, line)| {
            let locals = vec![Variable::new("i", Value::Int(argument))];
            Call { name: "f".into(), first_step, line, locals, argument_count: 1 }
        };
        self.stack.iter().skip(from.saturating_sub(1)).map(call).collect()
    }

    fn globals(&self, _: Option<&str>) -> Vec<Variable> {
        vec![Variable::new("a", Value::list(ListKind::Array, self.cells.map(Value::Int).into(), 4))]
    }
}

impl Runtime for Script {
    fn run(&mut self, observer: &mut dyn Observer) -> Option<Diagnosis> {
        let (mut stops, mut breakpoints) = (Stops::EVERY_STEP, BTreeSet::new());
        let mut before = &State::default();
        for state in self.0.iter() {
            let watched = |state: &State| {
                state.stack.iter().take(stops.depth).map(|it| it.0).collect::<Vec<_>>()
            };
            let is_breakpoint = state.at.line.is_none_or(|line| breakpoints.remove(&line));
            if state.at.step >= stops.step || is_breakpoint || watched(state) != watched(before) {
                stops = observer.stop(state)?;
                match stops.breakpoints {
                    Breakpoints::None => {}
                    Breakpoints::Line(line) => breakpoints.extend([line]),
                    Breakpoints::EveryLine => breakpoints.extend(1..100),
                }
            }
            if !state.prints.is_empty() {
                observer.print(state.at.step, state.prints.as_bytes()).unwrap();
            }
            before = state;
        }
        None
    }
}
