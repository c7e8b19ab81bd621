//! A part's request is its number here, and so is its reply.

use std::rc::Rc;

use quay_lui_core::Fault;

use super::state::{PARTS_PER_WORKER, PoolState, REDRAW_MS, RETRIES, State, WARM_UPS};
use crate::workers::fake::{Fake, random_below, worker_failure};

const WARM_UP: usize = usize::MAX;

type Pool = Fake<PoolState, usize>;

impl Pool {
    fn loading(workers: usize) -> Self {
        let mut pool = Self::new(|fake| PoolState::new(fake, workers, Rc::new(WARM_UP)));
        pool.state.reset();
        pool
    }

    /// Two workers that have warmed up, and have just been given a job.
    fn running(parts: usize) -> Self {
        let mut pool = Self::loading(2);
        pool.work();
        pool.start(parts);
        pool
    }

    fn start(&mut self, parts: usize) {
        self.state.start(parts, Box::new(|part| Rc::new(part)));
    }

    /// The worker finishes its oldest request, if it has one. Returns it, unless it is a warm-up.
    fn answer(&mut self, worker: usize) -> Option<usize> {
        let part = *self.inbox(worker).first()?;
        self.reply(worker, part);
        (part != WARM_UP).then_some(part)
    }

    /// Lets the workers finish everything. Returns the parts that they did.
    fn work(&mut self) -> Vec<usize> {
        let mut done = Vec::new();
        loop {
            self.finish_downloads();
            let workers: Vec<usize> = self.world().workers.keys().copied().collect();
            let Some(&busy) = workers.iter().find(|&&worker| !self.inbox(worker).is_empty()) else {
                return done;
            };
            done.extend(self.answer(busy));
        }
    }

    fn results(&self) -> Vec<usize> {
        self.state.replies.iter().flatten().map(|reply| *reply.downcast_ref().unwrap()).collect()
    }

    fn assert_done(&self, parts: usize) {
        assert_eq!((self.state.state, self.results()), (State::Done, (0..parts).collect()));
    }
}

#[test]
fn a_new_worker_warms_up_before_its_first_part() {
    let mut pool = Pool::loading(1);
    pool.start(1);
    pool.finish_downloads();
    assert_eq!(pool.inbox(0), [&[WARM_UP; WARM_UPS][..], &[0]].concat());
    pool.work();
    pool.assert_done(1);
}

#[test]
fn parts_are_spread_evenly_and_topped_up() {
    let mut pool = Pool::running(20);
    assert_eq!([pool.inbox(0), pool.inbox(1)], [[0, 2, 4, 6], [1, 3, 5, 7]]);
    pool.answer(1);
    assert_eq!(pool.inbox(1), [3, 5, 7, 8]);
}

#[test]
fn a_running_job_is_drawn_only_now_and_then_and_its_end_at_once() {
    let mut pool = Pool::running(20);
    (0..5).for_each(|_| _ = pool.answer(0));
    assert_eq!(pool.world().redraws, 0);
    pool.wait(REDRAW_MS);
    assert_eq!(pool.world().redraws, 1);
    pool.work();
    assert_eq!(pool.world().redraws, 2);
    assert_eq!(pool.state.seconds(), f64::from(REDRAW_MS) / 1000.0);
}

#[test]
fn too_many_deaths_are_reported_until_a_job_works_again() {
    let mut pool = Pool::running(20);
    (0..=RETRIES).for_each(|_| pool.kill(0));
    assert_eq!(pool.state.state, State::Stopped);
    assert!(!pool.is_alive(0) && !pool.is_alive(1));
    assert_eq!(pool.world().reports, [worker_failure()]);
    pool.start(20);
    pool.work();
    pool.assert_done(20);
    assert_eq!(pool.world().reports, [worker_failure(), None]);
}

#[test]
fn a_refused_part_stops_the_job() {
    let mut pool = Pool::running(20);
    pool.refuse(1, Fault::new("range"));
    assert_eq!((pool.state.state, pool.work()), (State::Stopped, vec![]));
    assert_eq!(pool.world().reports, [Some(Fault::new("range"))]);
}

#[test]
fn workers_that_cannot_load_are_not_retried_without_a_job() {
    let mut pool = Pool::loading(4);
    (0..4).for_each(|worker| pool.kill(worker));
    assert_eq!(pool.world().downloads, 4);
    assert_eq!(pool.world().reports, []);
}

#[test]
fn stop_keeps_the_results_so_far_and_gets_new_workers_ready() {
    let mut pool = Pool::running(20);
    pool.answer(1);
    pool.state.stop();
    assert!(pool.work().is_empty());
    assert_eq!((pool.state.state, pool.results()), (State::Stopped, vec![1]));
    assert!(pool.is_alive(0) && pool.is_alive(1));
}

#[test]
fn another_job_gets_no_part_of_the_old_one_and_restarts_no_download() {
    let mut pool = Pool::loading(2);
    pool.start(20);
    pool.state.reset();
    pool.start(2);
    assert_eq!(pool.work(), [0, 1]);
    assert_eq!(pool.world().downloads, 2);
}

#[test]
fn every_part_is_done_exactly_once_across_deaths_and_restarts() {
    for seed in 0..300 {
        let mut below = random_below(seed);
        let (workers, parts) = (1 + below(4), below(40) as usize);
        let mut pool = Pool::loading(workers as usize);
        let (mut done, mut deaths) = (Vec::new(), 0);
        pool.start(parts);
        for _ in 0..below(200) {
            let worker = below(workers) as usize;
            match below(60) {
                0 => {
                    (done, deaths) = (Vec::new(), 0);
                    pool.start(parts);
                }
                1..4 if deaths < RETRIES && pool.is_alive(worker) => {
                    deaths += 1;
                    pool.kill(worker);
                }
                4..10 => pool.finish_downloads(),
                _ => done.extend(pool.answer(worker)),
            }
            let held = pool.inbox(worker).into_iter().filter(|&part| part != WARM_UP).count();
            assert!(held <= PARTS_PER_WORKER, "seed {seed}");
        }
        done.extend(pool.work());
        done.sort_unstable();
        assert_eq!(done, Vec::from_iter(0..parts), "seed {seed}");
        pool.assert_done(parts);
    }
}
