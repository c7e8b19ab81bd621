//! Verdicts and shrinking, on programs that are plain functions. Real programs, and so the clues,
//! need a browser: see tests/browser/judge.spec.js.

use quay_lui_judge::{Case, Exercise, Outcome, Program, STEP_LIMIT, judge};
use quay_lui_tracer::{
    Budget, Call, Diagnosis, Language, Observer, Paused, Position, Runtime, Variable,
};

/// From the numbers of an input to its output, and the steps that it takes.
struct Function<F>(F, String);
struct At(Position);

impl Paused for At {
    fn position(&self) -> Position {
        self.0
    }

    fn first_steps(&self, _: usize) -> Vec<u64> {
        Vec::new()
    }

    fn calls(&self, _: usize, _: Budget) -> Vec<Call> {
        Vec::new()
    }

    fn globals(&self, _: Option<&str>) -> Vec<Variable> {
        Vec::new()
    }
}

impl<F: Fn(&[i64]) -> (String, u64)> Runtime for Function<F> {
    fn run(&mut self, observer: &mut dyn Observer) -> Option<Diagnosis> {
        let numbers: Vec<i64> = self.1.split_whitespace().map(|it| it.parse().unwrap()).collect();
        let (output, steps) = (self.0)(&numbers);
        let mut step = 0;
        while step < steps {
            step = observer
                .stop(&At(Position { step, line: Some(1), ..Position::default() }))?
                .step
                .max(step + 1);
        }
        observer.print(0, output.as_bytes()).unwrap();
        observer.stop(&At(Position { step: steps, ..Position::default() }));
        None
    }
}

impl<F: Fn(&[i64]) -> (String, u64)> Program for Function<F> {
    fn set_input(&mut self, input: String) {
        self.1 = input;
    }
}

fn judged(name: &str, function: impl Fn(&[i64]) -> (String, u64)) -> (Outcome, String) {
    let judgement = judge(
        Exercise::named(name).unwrap(),
        &mut Function(function, String::new()),
        (Language::Cpp, ""),
        &drop,
    );
    (judgement.outcome, judgement.failure.unwrap_or_default().input)
}

const QUEENS: [i64; 11] = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724];

fn counts(numbers: &[i64]) -> String {
    numbers[1..].iter().map(|&n| format!("{}\n", QUEENS[n as usize])).collect()
}

#[test]
fn the_limit_counts_steps() {
    assert_eq!(
        judged("queens-count", |numbers| (counts(numbers), STEP_LIMIT)).0,
        Outcome::Accepted
    );
    let slow_from_nine =
        |numbers: &[i64]| (counts(numbers), if numbers[1] >= 9 { STEP_LIMIT + 1 } else { 1 });
    assert_eq!(judged("queens-count", slow_from_nine), (Outcome::TooSlow, "1\n9\n".into()));
}

#[test]
fn a_count_that_is_not_reset_fails_on_the_two_smallest_cases() {
    let running_total = |numbers: &[i64]| {
        let totals = (1..numbers.len())
            .map(|last| numbers[1..=last].iter().map(|&n| QUEENS[n as usize]).sum::<i64>());
        (totals.map(|total| format!("{total}\n")).collect(), 1)
    };
    assert_eq!(judged("queens-count", running_total), (Outcome::Wrong, "2\n1\n1\n".into()));
}

#[test]
fn a_failing_case_is_made_smaller_than_any_test() {
    // It is wrong as soon as a case has a number of at least 17.
    let program = |mut numbers: &[i64]| {
        let mut output = String::new();
        for _ in 0..*numbers.split_off_first().unwrap() {
            let [head, items] =
                [2, numbers[0] as usize].map(|count| numbers.split_off(..count).unwrap().to_vec());
            let is_right = items.iter().all(|&item| item < 17);
            let case = Case { head, rows: vec![items], words: Vec::new() };
            output += &if is_right {
                Exercise::named("subsets-with-sum").unwrap().output(&[case])
            } else {
                "?\n".into()
            };
        }
        (output, 1)
    };
    assert_eq!(judged("subsets-with-sum", program), (Outcome::Wrong, "1\n1 1\n17\n".into()));
}
