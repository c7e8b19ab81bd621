//! The worker here serves runs that are only a name and a step.

use std::rc::Rc;

use quay_lui_core::Fault;
use quay_lui_core::search::{Counter, Jump, Overview};
use quay_lui_worker::Command::{self, Go, Halt, Stay};
use quay_lui_worker::{Travel, VisibleParts};

use super::pacing::{Direction, FLAT_OUT};
use super::source::{AnySource, AnyView};
use super::state::{Playback, PlayerState};
use crate::workers::fake::{Fake, random_below, worker_failure};

const LAST_STEP: u64 = 1000;
/// How far forwards the worker gets in one look.
const STEPS_PER_LOOK: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Request {
    Open(u32),
    Look(Command),
}
use Request::{Look, Open};

fn playback(speed: u32) -> Playback {
    Playback { pace: Counter::Steps, speed, parts: VisibleParts::default() }
}

fn by(steps: i32) -> Command {
    Go(Jump::By(Counter::Steps, steps))
}

/// The run in the worker's memory.
struct Run {
    name: u32,
    step: u64,
    goal: u64,
}

impl Run {
    fn look(&mut self, command: Command) -> AnyView {
        self.goal = match command {
            Go(Jump::To(step)) => step.min(LAST_STEP),
            Go(Jump::By(_, steps)) => self.step.saturating_add_signed(steps.into()).min(LAST_STEP),
            Halt => self.step,
            _ => self.goal,
        };
        self.step = self.goal.min(self.step + STEPS_PER_LOOK);
        AnyView {
            step: self.step,
            is_done: self.step == LAST_STEP,
            travel: if self.step == self.goal { Travel::Arrived } else { Travel::Underway },
            is_scouting: false,
            overview: Overview {
                records: Vec::new(),
                reach: LAST_STEP,
                complete: true,
                estimate: None,
                depths: Vec::new(),
                spacing: 1,
            },
            rate: None,
            whole: Rc::new(self.name),
        }
    }
}

struct Player {
    fake: Fake<PlayerState, Request>,
    /// The open run, and the number of the download that made its worker.
    run: Option<(usize, Run)>,
}

impl Player {
    /// Run 1, paused at `step`.
    fn at(step: u64, speed: u32) -> Self {
        let fake = Fake::new(|fake| PlayerState::new(fake, playback(speed)));
        let mut player = Self { fake, run: None };
        player.load(1, step, speed);
        player.work();
        player
    }

    fn load(&mut self, name: u32, step: u64, speed: u32) {
        let source = AnySource {
            open: Some(Rc::new(Open(name))),
            look: |command, _| Rc::new(Look(command)),
            view: Box::new(|reply| reply.downcast().ok().map(|view| *view)),
            can_hang: false,
        };
        self.fake.state.load(source, step, playback(speed));
    }

    fn command(&mut self, command: Command) {
        self.fake.state.command(command);
    }

    /// The worker handles its oldest request. Returns that request, if there is one.
    fn serve(&mut self) -> Option<Request> {
        self.fake.finish_downloads();
        let request = *self.fake.inbox(0).first()?;
        let download = self.fake.world().downloads;
        match request {
            Open(name) => {
                self.run = Some((download, Run { name, step: 0, goal: 0 }));
                self.fake.finish_silently(0);
            }
            Look(command) => {
                let (opened_in, run) = self.run.as_mut().unwrap();
                assert_eq!(*opened_in, download, "this worker has not opened the run");
                self.fake.reply(0, run.look(command));
            }
        }
        Some(request)
    }

    /// Lets the worker handle everything. Returns the requests, in order.
    fn work(&mut self) -> Vec<Request> {
        std::iter::from_fn(|| self.serve()).collect()
    }

    /// Plays through this many animation frames of 20 ms, with a worker that keeps up.
    fn animate(&mut self, frames: u32) {
        for _ in 0..frames {
            self.work();
            self.fake.paint_after(20);
        }
        self.work();
    }

    /// The name of the run and the step that are shown.
    fn shown(&self) -> Option<(u32, u64)> {
        let view = self.fake.state.view.as_ref()?;
        Some((*view.whole.downcast_ref().unwrap(), view.step))
    }

    fn assert_rests_at(&self, step: u64) {
        assert_eq!(self.shown().map(|(_, step)| step), Some(step));
        assert!(self.fake.state.is_settled() && self.fake.state.playing().is_none());
    }
}

#[test]
fn commands_keep_their_order_and_the_last_view_settles_them() {
    let mut player = Player::at(10, 1);
    [by(5), by(-2), by(1)].into_iter().for_each(|command| player.command(command));
    for step in [15, 13, 14] {
        assert!(!player.fake.state.is_settled());
        player.serve();
        assert_eq!(player.shown(), Some((1, step)));
    }
    player.assert_rests_at(14);
}

#[test]
fn a_drag_sends_only_its_first_and_last_steps() {
    let mut player = Player::at(0, 1);
    (1..=50).for_each(|step| player.command(Go(Jump::To(step))));
    assert_eq!(player.work(), [Look(Go(Jump::To(1))), Look(Go(Jump::To(50)))]);
    player.assert_rests_at(50);
}

#[test]
fn a_step_after_a_drag_starts_where_the_drag_ended() {
    let mut player = Player::at(0, 1);
    [Go(Jump::To(1)), Go(Jump::To(50)), by(1)].into_iter().for_each(|it| player.command(it));
    player.work();
    player.assert_rests_at(51);
}

#[test]
fn a_view_of_an_earlier_run_is_never_shown() {
    let mut player = Player::at(0, 1);
    player.command(by(1));
    player.load(2, 7, 1);
    assert_eq!((player.serve(), player.shown()), (Some(Look(by(1))), None));
    player.work();
    assert_eq!(player.shown(), Some((2, 7)));
}

#[test]
fn a_long_jump_keeps_two_looks_in_flight_and_is_seldom_drawn() {
    let mut player = Player::at(0, 1);
    player.command(Go(Jump::END));
    player.fake.paint_after(1000);
    player.fake.world().redraws = 0;
    for _ in 0..9 {
        player.serve();
        assert_eq!(player.fake.inbox(0), [Look(Stay); 2]);
        player.fake.paint_after(20);
    }
    assert_eq!(player.fake.world().redraws, 1);
    player.serve();
    player.fake.paint_after(1);
    assert_eq!(player.fake.world().redraws, 2);
    player.assert_rests_at(LAST_STEP);
}

#[test]
fn a_new_worker_goes_on_to_the_destination_or_back_to_the_step_shown() {
    let mut player = Player::at(0, 1);
    player.command(Go(Jump::To(550)));
    player.serve();
    player.fake.kill(0);
    player.work();
    player.assert_rests_at(550);
    player.command(by(3));
    player.work();
    player.fake.kill(0);
    assert_eq!(player.work()[..2], [Open(1), Look(Go(Jump::To(553)))]);
    assert_eq!(player.fake.world().reports, []);
}

#[test]
fn a_stopped_jump_stays_stopped_when_the_worker_dies() {
    // The jump is stopped before or after its first view, and dies after or before the stop's view.
    for is_stopped_early in [true, false] {
        let mut player = Player::at(0, 1);
        player.command(Go(Jump::END));
        if is_stopped_early {
            player.command(Halt);
            player.work();
        } else {
            player.serve();
            player.command(Halt);
        }
        player.fake.kill(0);
        player.work();
        player.assert_rests_at(STEPS_PER_LOOK);
    }
}

#[test]
fn two_deaths_are_reported_until_a_command_succeeds() {
    for (command, step) in [(Go(Jump::To(5)), 5), (Halt, 0)] {
        let mut player = Player::at(0, 1);
        player.fake.state.toggle(Direction::Forwards);
        player.fake.kill(0);
        player.fake.kill(0);
        assert_eq!((player.shown(), player.fake.state.playing()), (None, None));
        assert_eq!(player.fake.world().reports, [worker_failure()]);
        player.command(command);
        player.work();
        player.assert_rests_at(step);
        assert_eq!(player.fake.world().reports, [worker_failure(), None]);
    }
}

#[test]
fn a_run_that_is_refused_reports_why() {
    let mut player = Player::at(0, 1);
    player.load(2, 0, 1);
    player.fake.refuse(0, Fault::new("range"));
    assert_eq!(player.fake.world().reports, [Some(Fault::new("range"))]);
    assert_eq!((player.work(), player.shown()), (vec![], None));
}

#[test]
fn playing_keeps_its_speed_and_does_not_catch_up_after_a_hidden_tab() {
    let mut player = Player::at(0, 100);
    player.fake.state.toggle(Direction::Forwards);
    player.animate(51);
    assert_eq!(player.shown(), Some((1, 101)), "one step at once, and then 100 in a second");
    player.fake.paint_after(60_000);
    player.fake.state.toggle(Direction::Forwards);
    player.animate(5);
    player.assert_rests_at(111);
}

#[test]
fn playing_stops_at_either_end_and_starts_over_from_the_last_step() {
    let mut player = Player::at(3, 100);
    player.fake.state.toggle(Direction::Backwards);
    player.animate(5);
    player.assert_rests_at(0);
    player.fake.state.set_playback(playback(FLAT_OUT));
    player.fake.state.toggle(Direction::Forwards);
    player.animate(2);
    player.assert_rests_at(LAST_STEP);
    player.fake.state.toggle(Direction::Forwards);
    assert_eq!(player.work(), [Look(Go(Jump::To(0)))]);
}

#[test]
fn slowing_down_halts_the_steps_under_way() {
    let mut player = Player::at(0, FLAT_OUT);
    player.fake.state.toggle(Direction::Forwards);
    player.work();
    player.fake.paint_after(20);
    player.fake.state.set_playback(playback(1));
    player.animate(5);
    assert_eq!(player.shown(), Some((1, STEPS_PER_LOOK)));
    assert_eq!(player.fake.state.playing(), Some(Direction::Forwards));
}

#[test]
fn whatever_happens_only_the_latest_run_shows_and_the_last_jump_arrives() {
    for seed in 0..300 {
        let mut below = random_below(seed);
        let (mut player, mut name) = (Player::at(0, 100), 1);
        for _ in 0..100 {
            match below(16) {
                0 => {
                    name += 1;
                    player.load(name, below(500).into(), 100);
                }
                1 => player.command(Go(Jump::To(below(1200).into()))),
                2 => player.command(by(below(21) as i32 - 10)),
                3 => player.command(Halt),
                4 => player.fake.state.toggle(Direction::Forwards),
                5 => player.fake.state.toggle(Direction::Backwards),
                6 if player.fake.is_alive(0) => player.fake.kill(0),
                7..10 => player.fake.paint_after(below(40)),
                _ => _ = player.serve(),
            }
            assert!(player.shown().is_none_or(|(shown, _)| shown == name), "seed {seed}");
        }
        let step = below(1000).into();
        player.command(Go(Jump::To(step)));
        player.work();
        assert_eq!(player.shown(), Some((name, step)), "seed {seed}");
        player.assert_rests_at(step);
        assert!(player.fake.world().reports.last().is_none_or(Option::is_none), "seed {seed}");
    }
}
