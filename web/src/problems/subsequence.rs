use quay_lui_core::problems::picks::{TAKE, taken};
use quay_lui_core::problems::subsequence::{Rule, Subsequence};
use quay_lui_core::search::{Event, Move, StepMark};
use quay_lui_core::{Puzzle, comma_list};
use yew::prelude::*;

use super::{as_input, bounding, picks, spaced};
use crate::board::{Board, Entry, Strip};
use crate::modes::play::PlayContext;
use crate::puzzle::{Cells, PuzzleView, Scene};
use crate::session::SessionHandle;
use crate::ui;
use crate::words::{Facts, number};
use crate::workbench::PuzzlePage;
use crate::workbench::input::paste_or_open;

fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::NonDecreasing => "non-decreasing",
        Rule::Strict => "strict",
        Rule::Concave => "concave",
        Rule::Convex => "convex",
    }
}

/// The items that these moves take.
fn chosen(items: &[i64], moves: &[&[Move]]) -> Vec<i64> {
    taken(&moves.concat()).into_iter().map(|place| items[place]).collect()
}

// These two take no puzzle, so that they are compiled once for both problems.

fn board(items: &[i64], by_hand: &[Move], scene: &Scene) -> Board {
    let mut board = Board::bars(items, number);
    picks::mark(&mut board, by_hand, scene);

    let strip = |name, items: &[i64], class: &'static str| {
        Strip::new(
            t!(name, length = items.len()),
            items.iter().map(|&item| Entry::new(number(item), class)),
        )
    };
    let current = chosen(items, &[by_hand, scene.path]);
    let best = scene.step.map(|step| chosen(items, &[step.details.marked(StepMark::Best)]));
    board.strips.push(strip("subsequence-current", &current, "on"));
    board.strips.extend(best.map(|best| strip("subsequence-best", &best, "solution")));
    Board { value: comma_list(current), ..board }
}

fn formula(items: &[i64], rule: Rule, scene: &Scene) -> Option<String> {
    let (step, subject) =
        (scene.step.filter(|step| step.event != Event::Undone)?, scene.subject()?);
    let number = |name| step.details.number(name);
    if step.is_cut() {
        return bounding::formula(scene);
    }
    let (last, next) = (number("last").filter(|_| subject.value() == TAKE)?, items[subject.slot()]);
    let sign = |holds: &'static str, fails: &'static str| {
        if step.refusal.is_none() { holds } else { fails }
    };
    Some(match rule {
        Rule::NonDecreasing => format!("{last} {} {next}", sign("≤", ">")),
        Rule::Strict => format!("{last} {} {next}", sign("<", "≥")),
        Rule::Concave => format!("2·{last} {} {} + {next}", sign(">", "≤"), number("before_last")?),
        Rule::Convex => format!("2·{last} {} {} + {next}", sign("<", "≥"), number("before_last")?),
    })
}

impl<const ACCELERATING: bool> PuzzleView for Subsequence<ACCELERATING> {
    fn cells(&self) -> Cells {
        Cells::BySlot
    }

    fn board(&self, scene: &Scene) -> Board {
        board(self.items(), &self.moves(), scene)
    }

    fn facts(&self, path: &[Move]) -> Facts {
        let length = self.moves().len() + taken(path).len();
        facts!(n = self.items().len(), kind = rule_name(self.rule()), length = length)
    }

    fn move_facts(&self, choice: Move) -> Facts {
        picks::move_facts(self.items(), choice)
    }

    fn node_label(&self, choice: Move) -> String {
        picks::node_label(self.items(), choice)
    }

    fn answer(&self, path: &[Move]) -> String {
        spaced(chosen(self.items(), &[&self.moves(), path]))
    }

    fn listing_values(&self) -> Vec<(&'static str, String)> {
        let rule = (rule_name(self.rule()), "yes".to_owned());
        let items = as_input(self.items());
        let input = ("input", format!("{}\n{items}", self.items().len()));
        [picks::listing_values(self.items(), &self.moves()), vec![rule, input]].concat()
    }

    fn formula(&self, scene: &Scene) -> Option<String> {
        formula(self.items(), self.rule(), scene)
    }
}

impl<const ACCELERATING: bool> PuzzlePage for Subsequence<ACCELERATING> {
    const THUMBNAIL: &'static str = if ACCELERATING {
        "items=1,5,3,8,4,9&picks=1,2,4,6"
    } else {
        "items=3,1,4,2,6,5&picks=2,4,6"
    };
    const PRESETS: &'static [(&'static str, &'static str)] = if ACCELERATING {
        &[
            ("shrinking", "items=1,6,4,10,9,12,15,13"),
            ("growing", "items=1,7,2,4,9,8,12,15&convex=1"),
            ("digits", "items=3,1,4,1,5,9,2,6,5,3,5"),
        ]
    } else {
        &[
            ("digits", "items=3,1,4,1,5,9,2,6,5,3,5"),
            ("trap", "items=5,6,2,3,4"),
            ("equal", "items=2,2,2,2&strict=1"),
            ("long", "items=12,-4,7,19,-8,3,25,9,14,-1,30,11,17,5,22,28,8,33,20,26,2,35,24,31"),
        ]
    };

    fn setup(&self, session: &SessionHandle) -> Html {
        let rules = if ACCELERATING {
            [Rule::Concave, Rule::Convex]
        } else {
            [Rule::NonDecreasing, Rule::Strict]
        };
        let labels = rules.map(|rule| t!(&format!("subsequence-rule.{}", rule_name(rule))));
        let (puzzle, is_variant) = (self.clone(), self.is_variant());
        let set_rule = session.loader(move |rule: u8| puzzle.with_variant(rule == 1));
        html! {
            <>
                { picks::field(self.items(), session, move |items| Self::new(items, is_variant)) }
                { ui::select(t!("subsequence-rule"), (0..).zip(labels), is_variant.into(), set_rule) }
                { paste_or_open::<Self>(session) }
            </>
        }
    }

    fn play(&self, play: PlayContext) -> Html {
        play.page(play.taps(picks::tap::<Self>), Html::default())
    }
}
