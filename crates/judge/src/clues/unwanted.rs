//! Finds the line behind an answer that is illegal, repeated or out of order.

use quay_lui_core::Fault;

use super::branches::{Branches, Node};
use crate::Clue;
use crate::checker::Symptom;
use crate::exercise::Rule;

/// A search keeps these by where its loop starts and ends, and not by a check.
const RULES_OF_THE_LOOP: [Rule; 3] = ["no-choice", "not-ascending", "not-descending"];

impl Branches<'_> {
    fn nodes_of(&self, answer: &[i64]) -> impl Iterator<Item = Node> {
        let is_known =
            self.reading.form.is_none() || self.answers.iter().any(|right| right == answer);
        let goal = is_known.then(|| self.in_own_form(answer));
        self.nodes().into_iter().filter(move |node| Some(&node.chosen) == goal.as_ref())
    }

    pub fn cause(&self, symptom: &Symptom) -> Option<Clue> {
        let recorded = || self.records.iter().filter_map(|&step| self.node_at(step));
        match symptom {
            Symptom::Illegal(answer) => recorded()
                .filter(|node| node.chosen == *answer)
                .chain(self.nodes_of(answer))
                .find_map(|it| self.let_through(&it)),
            Symptom::TooMany | Symptom::NoMinusOne => {
                recorded().find_map(|node| self.let_through(&node))
            }
            Symptom::Repeated(answer) => {
                let mut nodes = self.nodes_of(answer);
                let (call, first, second) = fork(&nodes.next()?, &nodes.next()?)?;
                let [candidate, other] =
                    [first, second].map(|step| self.reading.candidate_at(&self.run.moments[step]));
                let check = self
                    .check_before(call, second)
                    .filter(|_| candidate.is_some() && candidate == other);
                let step = check.or(self.shared_loop(call, first, second)).unwrap_or(second);
                Some(self.clue(
                    Fault::new("two-branches").with("answer", self.brief(answer)),
                    call,
                    step,
                ))
            }
            Symptom::OutOfOrder(earlier, later) => {
                let (call, first, second) =
                    fork(&self.nodes_of(earlier).next()?, &self.nodes_of(later).next()?)
                        .filter(|it| it.1 < it.2)?;
                let message = Fault::new("branch-order")
                    .with("first", self.brief(earlier))
                    .with("second", self.brief(later));
                self.unsorted(first, second).or(Some(self.clue(
                    message,
                    call,
                    self.shared_loop(call, first, second).unwrap_or(first),
                )))
            }
            _ => None,
        }
    }

    fn shared_loop(&self, call: usize, first: usize, second: usize) -> Option<usize> {
        let [first, second] = [first, second].map(|step| self.run.round_start(call, step));
        second.filter(|&second| {
            first.is_some_and(|first| {
                first != second && self.run.line(first) == self.run.line(second)
            })
        })
    }

    /// The last condition of this round of the loop, but for the base case.
    fn check_before(&self, call: usize, step: usize) -> Option<usize> {
        let (run, round) = (self.run, self.run.round_start(call, step).unwrap_or(0));
        let is_check = |&step: &usize| {
            run.text.is_condition(run.line(step)) && Some(run.line(step)) != self.base_line
        };
        // `if (Try(i + 1))` is no check, unless there is no other.
        let checks =
            run.steps_before(call, step + 1).take_while(|&step| step >= round).filter(is_check);
        checks
            .min_by_key(|&step| run.text.calls_search(run.line(step)))
            .map(|step| run.deciding_step(step))
    }

    /// The candidates at these two steps come from one list, and the later place holds the lower value.
    fn unsorted(&self, first: usize, second: usize) -> Option<Clue> {
        let (mention, _) = self.reading.candidate.filter(|_| self.reading.form.is_none())?;
        let [first_moment, second_moment] = [first, second].map(|step| &self.run.moments[step]);
        let (cell, later) = (mention.cell(first_moment)?, mention.cell(second_moment)?);
        let is_unsorted = cell.indices < later.indices
            && mention.number(first_moment)? > mention.number(second_moment)?;
        let message = Fault::new("unsorted")
            .with("variable", &cell.name)
            .with("value", first_moment.value(&cell.name)?);
        is_unsorted.then(|| self.run.clue(message, first))
    }

    /// The choice that first breaks a rule, and the line that lets it through.
    fn let_through(&self, node: &Node) -> Option<Clue> {
        let run = self.run;
        let breach = self
            .exercise
            .breach(self.case, &node.chosen)
            .filter(|_| self.reading.form.is_none())?;
        let (rule, place) = (breach.rule, breach.place);
        if place == node.chosen.len() && place > 0 {
            let call =
                run.search_call_at(node.step).filter(|_| self.records.contains(&node.step))?;
            let test = run
                .steps_before(call, node.step + 1)
                .find(|&step| run.text.is_condition(run.line(step)))?;
            return Some(self.clue(
                self.exercise.with_breach(
                    Fault::new("taken-unfinished"),
                    self.case,
                    &node.chosen,
                    breach,
                ),
                call,
                test,
            ));
        }
        // The last call on the way that has chosen less makes this choice.
        let maker = |place: usize| {
            node.way
                .iter()
                .copied()
                .rfind(|&(call, _)| self.chosen(call).is_some_and(|it| it.len() <= place))
        };
        let (call, step) = maker(place).filter(|_| place < node.chosen.len())?;
        let unsorted = || {
            self.unsorted(maker(place.checked_sub(1)?)?.1, step).filter(|_| rule == "not-ascending")
        };
        let (check, round) = (self.check_before(call, step), run.round_start(call, step));
        let culprit =
            if RULES_OF_THE_LOOP.contains(&rule) { round.or(check) } else { check.or(round) };
        let message = self.exercise.with_breach(
            Fault::new("let-through"),
            self.case,
            &node.chosen[..=place],
            breach,
        );
        unsorted().or(Some(self.clue(message, call, culprit.unwrap_or(step))))
    }

    /// A call that goes two levels deeper, although its choices already break a rule.
    pub fn no_pruning(&self) -> Option<Clue> {
        let run = self.run;
        let goes_on =
            |&call: &usize| run.children(call).iter().any(|&child| !run.children(child).is_empty());
        run.search_calls().filter(|_| self.reading.form.is_none()).filter(goes_on).find_map(
            |call| {
                let chosen = self.chosen(call)?;
                let breach = self.exercise.illegal_choice(self.case, chosen)?;
                let message =
                    self.exercise.with_breach(Fault::new("no-pruning"), self.case, chosen, breach);
                Some(self.clue(message, call, run.call_step(call)?))
            },
        )
    }
}

/// The call in which the ways to two nodes part, and its step towards each.
fn fork(first: &Node, second: &Node) -> Option<(usize, usize, usize)> {
    let (&(call, one), &(other_call, other)) =
        first.way.iter().zip(&second.way).find(|(one, other)| one != other)?;
    (call == other_call).then_some((call, one, other))
}
