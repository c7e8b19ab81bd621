use quay_lui_core::problems::picks::{TAKE, take, taken};
use quay_lui_core::problems::subsequence::{Accelerating, Increasing, Rule, Subsequence};
use quay_lui_core::search::{Event, Move, Snapshot};
use quay_lui_core::{Params, Puzzle, comma_list};
use yew::prelude::*;

use super::{picks, spaced};
use crate::board::{Board, Entry, Face, Layout, Mark, Scene, Strip};
use crate::puzzle::{Call, ProblemEntry, PuzzleView};
use crate::session::SessionHandle;
use crate::ui;
use crate::words::{Facts, number, shown};

pub const INCREASING: ProblemEntry = ProblemEntry::of::<Increasing>(
    "items=3,1,4,2,6,5&picks=2,4,6",
    &[
        ("digits", "items=3,1,4,1,5,9,2,6,5,3,5"),
        ("trap", "items=5,6,2,3,4"),
        ("equal", "items=2,2,2,2&strict=1"),
        ("long", "items=12,-4,7,19,-8,3,25,9,14,-1,30,11,17,5,22,28,8,33,20,26,2,35,24,31"),
    ],
);

pub const ACCELERATING: ProblemEntry = ProblemEntry::of::<Accelerating>(
    "items=1,5,3,8,4,9&picks=1,2,4,6",
    &[
        ("shrinking", "items=1,6,4,10,9,12,15,13"),
        ("growing", "items=1,7,2,4,9,8,12,15&convex=1"),
        ("digits", "items=3,1,4,1,5,9,2,6,5,3,5"),
    ],
);

fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::NonDecreasing => "non-decreasing",
        Rule::Strict => "strict",
        Rule::Concave => "concave",
        Rule::Convex => "convex",
    }
}

/// The items and what is taken by hand: all that a view needs, whichever the rule.
struct Sequence<'a> {
    items: &'a [i64],
    by_hand: Vec<Move>,
}

impl Sequence<'_> {
    fn of<const A: bool>(puzzle: &Subsequence<A>) -> Sequence<'_> {
        Sequence { items: puzzle.items(), by_hand: puzzle.moves() }
    }

    /// The items taken before this place.
    fn chosen(&self, path: &[Move], before: usize) -> Vec<i64> {
        let places = taken(&[&self.by_hand, path].concat()).into_iter();
        places.filter(|&place| place < before).map(|place| self.items[place]).collect()
    }

    fn board(&self, scene: &Scene) -> Board {
        let (low, high) =
            self.items.iter().fold((0, 0), |(low, high), &item| (item.min(low), item.max(high)));
        let percent = |value: i64| ((value - low) * 100 / (high - low).max(1)) as u8;
        let mut board = Board::new(Layout::Bars, self.items.len());
        for (cell, &item) in board.cells.iter_mut().zip(self.items) {
            cell.face = Face::Bar(number(item), [percent(item.min(0)), percent(item.max(0))]);
        }
        picks::mark(&mut board, &self.by_hand, scene);
        for &best in scene.step.iter().flat_map(|step| &step.memory) {
            board.cells[usize::from(best)].mark(Mark::Best);
        }
        Board { value: comma_list(self.chosen(scene.path, usize::MAX)), ..board }
    }

    fn strips(&self, scene: &Scene) -> Vec<Strip> {
        let strip = |name, items: Vec<i64>, class: &'static str| {
            Strip::new(
                t!(name, length = items.len()),
                items.into_iter().map(|item| Entry::new(number(item), class)),
            )
        };
        let best = scene
            .step
            .map(|step| step.memory.iter().map(|&place| self.items[usize::from(place)]).collect());
        let best = best.map(|best| strip("subsequence-best", best, "solution"));
        [strip("subsequence-current", self.chosen(scene.path, usize::MAX), "on")]
            .into_iter()
            .chain(best)
            .collect()
    }

    /// The length so far with this candidate, and how many items follow it.
    fn prospects(&self, step: &Snapshot, subject: Move) -> (usize, usize) {
        let length =
            self.chosen(&step.path, subject.slot()).len() + usize::from(subject.value() == TAKE);
        (length, self.items.len() - subject.slot() - 1)
    }

    fn formula(&self, rule: Rule, step: &Snapshot) -> Option<String> {
        let subject = step.subject().filter(|_| step.event != Event::Undone)?;
        if step.refusal.as_ref().is_some_and(|refusal| refusal.rule == "bound") {
            let (length, left) = self.prospects(step, subject);
            return Some(format!("{length} + {left} ≤ {}", step.memory.len()));
        }
        let (next, holds) = (self.items[subject.slot()], step.refusal.is_none());
        let sign = |yes: &'static str, no: &'static str| if holds { yes } else { no };
        match (rule, &self.chosen(&step.path, subject.slot())[..]) {
            _ if subject.value() != TAKE => None,
            (Rule::NonDecreasing, [.., last]) => Some(format!("{last} {} {next}", sign("≤", ">"))),
            (Rule::Strict, [.., last]) => Some(format!("{last} {} {next}", sign("<", "≥"))),
            (Rule::Concave, [.., before, last]) => {
                Some(format!("2·{last} {} {before} + {next}", sign(">", "≤")))
            }
            (Rule::Convex, [.., before, last]) => {
                Some(format!("2·{last} {} {before} + {next}", sign("<", "≥")))
            }
            _ => None,
        }
    }
}

impl<const A: bool> PuzzleView for Subsequence<A> {
    fn texts(&self) -> &'static str {
        "subsequence"
    }

    fn setup(&self, session: &SessionHandle) -> Html {
        let rules =
            if A { [Rule::Concave, Rule::Convex] } else { [Rule::NonDecreasing, Rule::Strict] };
        let options = [0, 1].map(|variant| {
            (variant.to_string(), t!(&format!("subsequence-rule.{}", rule_name(rules[variant]))))
        });
        let chosen = u8::from(self.rule() == rules[1]).to_string();
        html! { <>{ picks::field(self.items(), session) }{ ui::select(t!("subsequence-rule"), options.into(), chosen, session.setter(Self::VARIANT, &[])) }</> }
    }

    fn has_own_input(&self) -> bool {
        true
    }

    fn board(&self, scene: &Scene) -> Board {
        Sequence::of(self).board(scene)
    }

    fn strips(&self, scene: &Scene) -> Vec<Strip> {
        Sequence::of(self).strips(scene)
    }

    fn tap(&self, cell: usize, _: bool) -> Params {
        self.with_moves(&picks::toggled(self.moves(), take(cell))).write()
    }

    fn facts(&self, path: &[Move]) -> Facts {
        let length = Sequence::of(self).chosen(path, usize::MAX).len();
        facts!(n = self.items().len(), kind = rule_name(self.rule()), length = length)
    }

    fn move_facts(&self, choice: Move) -> Facts {
        picks::move_facts(self.items(), choice)
    }

    fn step_facts(&self, step: &Snapshot) -> Facts {
        let (length, left) = step
            .subject()
            .map(|subject| Sequence::of(self).prospects(step, subject))
            .unwrap_or_default();
        facts!(so_far = length, most = length + left, left = left, best = step.memory.len())
    }

    fn formula(&self, step: &Snapshot, _: &str) -> Option<String> {
        Sequence::of(self).formula(self.rule(), step)
    }

    fn answer(&self, path: &[Move]) -> String {
        comma_list(Sequence::of(self).chosen(path, usize::MAX))
    }

    fn caption(&self, path: &[Move]) -> Option<String> {
        Some(spaced(Sequence::of(self).chosen(path, usize::MAX)))
    }

    fn node_label(&self, choice: Move) -> String {
        picks::node_label(self.items(), choice)
    }

    fn call(&self, path: &[Move], trying: Option<Move>, _: &str) -> Call {
        let (by_hand, after) = (self.moves(), path.last().map_or(0, |choice| choice.slot() + 1));
        let next = (after..self.items().len())
            .find(|&item| !by_hand.contains(&take(item)))
            .unwrap_or(self.items().len());
        Call {
            name: format!("search({})", shown(next)),
            locals: picks::locals(self.items(), trying),
        }
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        [
            picks::listing_values(self.items(), &self.moves()),
            vec![(rule_name(self.rule()), "yes".to_owned())],
        ]
        .concat()
    }

    fn branch(&self, step: &Snapshot) -> &'static str {
        picks::branch(step)
    }
}
