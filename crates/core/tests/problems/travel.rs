//! The timeline, against a trace recorded one step at a time.

use std::fmt::Debug;

use proptest::prelude::*;
use quay_lui_core::search::*;

/// Long enough to pass several checkpoints.
const TRACED: usize = 13_000;

pub fn jumps() -> impl Strategy<Value = Vec<Jump>> {
    let counters = [Counter::Steps, Counter::Moves, Counter::Backtracks, Counter::Solutions];
    let part = || prop::option::of(0..6_usize);
    let jump = prop_oneof![
        (0..80_u64).prop_map(Jump::To),
        (0..TRACED as u64).prop_map(Jump::To),
        (prop::sample::select(counters.to_vec()), prop_oneof![-3..0, 1..4])
            .prop_map(|(counter, by)| Jump::By(counter, by)),
        Just(Jump::Over),
        Just(Jump::Out),
        (part(), part()).prop_map(|(slot, value)| Jump::Change(Spot { slot, value })),
    ];
    prop::collection::vec(jump, 12)
}

/// Where a jump should land, by reading through the trace. `None` is past its end.
fn landing(trace: &[Snapshot], now: usize, jump: Jump) -> Option<usize> {
    let next = |from: usize, wanted: &dyn Fn(&Snapshot) -> bool| {
        (from + 1..trace.len()).find(|&step| wanted(&trace[step]))
    };
    let leave = |from: usize, depth: usize| next(from, &|step| step.path.len() < depth);
    let placed = |step: usize| trace[step].event == Event::Placed;
    match jump {
        Jump::To(step) => Some(step as usize).filter(|&step| step < trace.len()),
        Jump::By(counter, by) => {
            let counts = |&step: &usize| match (counter, trace[step].event) {
                (Counter::Moves, event) => event != Event::Rejected,
                (Counter::Backtracks, event) => event == Event::Undone,
                (Counter::Solutions, event) => event == Event::Solution,
                (Counter::Steps, _) => true,
            };
            let skipped = by.unsigned_abs() as usize - 1;
            let fallback = if matches!(counter, Counter::Steps | Counter::Moves) { 0 } else { now };
            if by > 0 {
                (now + 1..trace.len()).filter(counts).nth(skipped)
            } else {
                (0..now).rev().filter(counts).nth(skipped).or(Some(fallback))
            }
        }
        Jump::Over if placed(now) => leave(now, trace[now].path.len()),
        Jump::Over => next(now, &|step| step.path.len() <= trace[now].path.len()),
        Jump::Out => leave(now, trace[now].path.len() - usize::from(placed(now))),
        Jump::Change(spot) => next(now, &|step| {
            let touched = |choice: Move| {
                spot.slot.unwrap_or(choice.slot()) == choice.slot()
                    && spot.value.unwrap_or(choice.value()) == choice.value()
            };
            matches!(step.event, Event::Placed | Event::Undone) && touched(step.subject().unwrap())
        }),
    }
}

/// The whole tree at the end of the trace.
fn tree_of(trace: &[Snapshot]) -> Vec<Node> {
    let (mut nodes, mut open) = (Vec::<Node>::new(), Vec::new());
    for (step, now) in (0..).zip(trace) {
        let node = |outcome| Node {
            step,
            choice: now.subject().unwrap(),
            depth: open.len() as u16 + 1,
            outcome,
            size: 0,
            prospect: now.details.prospect,
        };
        match now.event {
            Event::Rejected => nodes.push(node(Outcome::Rejected)),
            Event::Placed => {
                nodes.push(node(Outcome::Open));
                open.push(nodes.len() - 1);
            }
            Event::Undone => {
                let node = &mut nodes[open.pop().unwrap()];
                let fruitful =
                    now.counters.solutions > trace[node.step as usize].counters.solutions;
                node.outcome = if fruitful { Outcome::Fruitful } else { Outcome::DeadEnd };
                node.size = step - node.step - 1;
            }
            Event::Start | Event::Solution => {}
        }
    }
    nodes
}

pub fn check<P: Problem>(mut search: Search<P>, jumps: &[Jump]) {
    let mut timeline = Timeline::new(search.fork());
    let mut trace = vec![search.snapshot()];
    while !search.is_done() && trace.len() < TRACED {
        search.step();
        trace.push(search.snapshot());
        assert_eq!(search.steps() as usize, trace.len() - 1, "a search that is not done can step");
    }

    let mut now = 0;
    for &jump in jumps {
        let last = search.is_done().then_some(trace.len() - 1);
        let Some(step) = landing(&trace, now, jump).or(last) else { continue };
        timeline.aim(jump);
        while !timeline.work() {}
        assert_eq!(timeline.snapshot(), trace[step], "{jump:?} from step {now}");
        now = step;

        let so_far = &trace[..=now];
        if now < 600 {
            let unfolded = (0..now as u64).collect();
            assert_eq!(timeline.tree(&TreeQuery { unfolded, levels: None }), tree_of(so_far));
        }
        let solutions: Vec<_> =
            so_far.iter().filter(|step| step.event == Event::Solution).collect();
        let gallery = timeline.gallery(GalleryQuery { page: 1, page_size: 3, grouped: false });
        let shown = gallery.solutions.iter().map(|found| (found.step, &found.path));
        let page = solutions.iter().skip(if solutions.len() > 3 { 3 } else { 0 }).take(3);
        assert!(shown.eq(page.map(|step| (step.counters.steps, &step.path))));
        let answer = if P::OPTIMISES { solutions.last() } else { solutions.first() };
        assert_eq!(timeline.answer(), answer.map(|step| step.path.clone()));

        let overview = timeline.overview();
        let depths =
            trace.iter().step_by(overview.spacing as usize).map(|step| step.path.len() as u16);
        assert!(depths.take(overview.depths.len()).eq(overview.depths.iter().copied()));
        let records = trace.iter().filter(|step| P::OPTIMISES && step.event == Event::Solution);
        let records = records
            .map(|step| Record { step: step.counters.steps, score: step.details.score.unwrap() })
            .take_while(|record| record.step <= overview.reach);
        assert_eq!(overview.records, Vec::from_iter(records));
    }
}

/// What is meant to survive an undo aside, the position is exactly that before the placement.
pub fn check_undo<P: Problem + PartialEq + Debug>(mut search: Search<P>) {
    let first_candidate = |problem: &P| problem.candidate(problem.decide().0, 0);
    let moment = Moment { event: Event::Start, decision: None, subject: None, path: &[] };
    let marks = |problem: &P| problem.explain(&moment).marks;
    let mut earlier = Vec::new();
    while !search.is_done() && search.steps() < TRACED as u64 {
        let (before, depth) = (search.problem().clone(), search.depth());
        search.step();
        if search.depth() > depth {
            earlier.push(before);
        } else if search.depth() < depth {
            let (then, now) = (earlier.pop().unwrap(), search.problem());
            assert_eq!(first_candidate(&then), first_candidate(now));
            if marks(&then) == marks(now) {
                assert_eq!(&then, now);
            }
        }
    }
}

#[test]
fn seeks_stay_exact_after_checkpoints_are_thinned() {
    use quay_lui_core::Puzzle;
    use quay_lui_core::problems::queens::{Queens, Strategy};

    let start = crate::read::<Queens>("n=13").search(Strategy::Scan, Find::All);
    let mut timeline = Timeline::new(start.fork());
    let mut straight = start;
    let expected = [1, 4095, 4096, 8_388_608, 8_388_609, 30_000_001].map(|step| {
        straight.run_to(step);
        straight.snapshot()
    });
    for snapshot in expected.iter().rev() {
        timeline.aim(Jump::To(snapshot.counters.steps));
        while !timeline.work() {}
        assert_eq!(&timeline.snapshot(), snapshot);
    }
}
