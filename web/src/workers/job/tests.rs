//! Requests and replies are numbers here, and the right reply to a request is the same number.

use std::rc::Rc;

use quay_lui_core::Fault;

use super::state::{GRACE_MS, JobState, Progress, SLOW_MS};
use crate::workers::apply_report;
use crate::workers::fake::{Fake, random_below, worker_failure};

type Job = Fake<JobState, u32>;

impl Job {
    /// A job whose worker has started and has this request.
    fn working_on(request: u32) -> Self {
        let mut job = Self::new(JobState::new);
        job.ask(request);
        job.finish_downloads();
        job
    }

    fn ask(&mut self, request: u32) {
        self.state.ask(Some(Rc::new(request)));
    }

    fn answer(&mut self) {
        self.reply(0, self.inbox(0)[0]);
    }

    fn shown(&self) -> (Option<u32>, Progress) {
        let reply = self.state.reply.as_ref().map(|reply| *reply.downcast_ref().unwrap());
        (reply, self.state.progress())
    }
}

#[test]
fn a_late_reply_is_never_shown() {
    let mut job = Job::working_on(1);
    job.ask(2);
    job.answer();
    assert_eq!(job.shown(), (None, Progress::Quick));
    job.answer();
    assert_eq!(job.shown(), (Some(2), Progress::Finished));
    job.wait(SLOW_MS);
    assert_eq!((job.shown(), job.world().downloads), ((Some(2), Progress::Finished), 1));
}

#[test]
fn a_first_reply_is_shown_while_the_rest_is_worked_out() {
    let mut job = Job::working_on(1);
    job.reply_in_part(0, 7_u32);
    job.wait(SLOW_MS);
    assert_eq!(job.shown(), (Some(7), Progress::Slow));
    job.answer();
    assert_eq!(job.shown(), (Some(1), Progress::Finished));
}

#[test]
fn an_outdated_request_that_holds_up_the_latest_loses_its_worker() {
    for (is_warm, patience) in [(true, GRACE_MS), (false, SLOW_MS)] {
        let mut job = Job::working_on(1);
        if is_warm {
            job.reply_in_part(0, 1_u32);
        }
        job.ask(2);
        job.wait(patience - 1);
        assert_eq!(job.inbox(0), [1, 2]);
        job.wait(1);
        job.finish_downloads();
        assert_eq!(job.inbox(0), [2]);
        job.answer();
        assert_eq!(job.shown(), (Some(2), Progress::Finished));
    }
}

#[test]
fn a_download_is_not_called_slow_work() {
    let mut job = Job::new(JobState::new);
    job.ask(1);
    job.wait(SLOW_MS);
    assert_eq!(job.state.progress(), Progress::Loading);
    job.finish_downloads();
    job.wait(SLOW_MS - 1);
    assert_eq!(job.state.progress(), Progress::Quick);
    job.wait(1);
    assert_eq!(job.state.progress(), Progress::Slow);
}

#[test]
fn newer_requests_do_not_restart_a_download_and_only_the_latest_is_posted() {
    let mut job = Job::new(JobState::new);
    for request in 1..=3 {
        job.state.ask(None);
        job.ask(request);
        job.wait(10 * SLOW_MS);
    }
    job.finish_downloads();
    assert_eq!(job.inbox(0), [3]);
    assert_eq!(job.world().downloads, 1);
}

#[test]
fn each_request_survives_one_death() {
    let mut job = Job::working_on(0);
    for request in 1..=3 {
        job.ask(request);
        job.kill(0);
        job.finish_downloads();
        job.answer();
        assert_eq!(job.shown(), (Some(request), Progress::Finished));
    }
    assert_eq!(job.world().reports, []);
}

#[test]
fn an_idle_worker_that_dies_costs_nothing() {
    let mut job = Job::working_on(1);
    job.answer();
    job.kill(0);
    assert_eq!((job.shown(), job.is_alive(0)), ((Some(1), Progress::Finished), false));
}

#[test]
fn two_deaths_are_reported_until_try_again_succeeds() {
    let mut job = Job::working_on(1);
    for _ in 0..2 {
        job.kill(0);
        job.kill(0);
        assert_eq!((job.shown(), job.is_alive(0)), ((None, Progress::Failed), false));
        job.state.try_again();
    }
    job.finish_downloads();
    assert_eq!(job.world().reports, [worker_failure(), worker_failure()]);
    job.answer();
    assert_eq!(job.shown(), (Some(1), Progress::Finished));
    assert_eq!(job.world().reports[2..], [None]);
}

#[test]
fn withdrawing_a_failure_leaves_other_faults() {
    for (mut shown, expected) in
        [(worker_failure(), None), (Some(Fault::new("step")), Some(Fault::new("step")))]
    {
        apply_report(&mut shown, None);
        assert_eq!(shown, expected);
        apply_report(&mut shown, worker_failure());
        assert_eq!(shown, worker_failure());
    }
}

#[test]
fn a_refusal_is_reported_unless_it_is_outdated() {
    let mut job = Job::working_on(1);
    job.ask(2);
    job.refuse(0, Fault::new("range"));
    job.refuse(0, Fault::new("step"));
    assert_eq!(job.world().reports, [Some(Fault::new("step"))]);
    assert_eq!((job.shown(), job.is_alive(0)), ((None, Progress::Failed), true));
}

#[test]
fn stop_ends_the_worker_and_try_again_starts_another() {
    let mut job = Job::working_on(1);
    job.reply_in_part(0, 7_u32);
    job.state.stop();
    job.wait(SLOW_MS);
    assert_eq!((job.shown(), job.is_alive(0)), ((Some(7), Progress::Stopped), false));
    job.state.try_again();
    job.finish_downloads();
    job.answer();
    job.state.stop();
    assert_eq!(job.shown(), (Some(1), Progress::Finished));
}

#[test]
fn dropping_the_request_ends_the_work_on_it() {
    let mut job = Job::working_on(1);
    job.state.ask(None);
    assert!(!job.is_alive(0));
}

#[test]
fn whatever_happens_only_the_latest_reply_shows_and_every_change_is_drawn() {
    for seed in 0..300 {
        let mut below = random_below(seed);
        let (mut job, mut latest) = (Job::working_on(0), 0);
        for _ in 0..100 {
            let (before, redraws) = (job.shown(), job.world().redraws);
            let is_busy = !job.inbox(0).is_empty();
            match below(10) {
                0 | 1 => {
                    // A new request comes from a drawing, so it needs no other.
                    latest += 1;
                    job.ask(latest);
                    assert_eq!(job.shown(), (None, Progress::Quick), "seed {seed}");
                    continue;
                }
                2 if is_busy => job.answer(),
                3 if is_busy => job.reply_in_part(0, job.inbox(0)[0]),
                4 if job.is_alive(0) => job.kill(0),
                5 => job.state.stop(),
                6 => job.state.try_again(),
                7 => job.wait(below(2 * SLOW_MS)),
                _ => job.finish_downloads(),
            }
            assert!(job.shown().0.is_none_or(|reply| reply == latest), "seed {seed}");
            assert!(job.shown() == before || job.world().redraws > redraws, "seed {seed}");
        }

        // No outdated request ever has to finish for the latest to be answered.
        if matches!(job.state.progress(), Progress::Stopped | Progress::Failed) {
            job.state.try_again();
        }
        job.wait(SLOW_MS);
        job.finish_downloads();
        if job.state.progress() != Progress::Finished {
            job.answer();
        }
        assert_eq!(job.shown(), (Some(latest), Progress::Finished), "seed {seed}");
        assert!(job.world().reports.last().is_none_or(Option::is_none), "seed {seed}");
    }
}
