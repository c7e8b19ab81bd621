//! The first run of a program: how long it is, what it prints, and how it ends.

use quay_lui_core::search::Overview;
use serde::{Deserialize, Serialize};

use crate::calls::LEVELS;
use crate::outline::Outline;
use crate::output::{LONGEST_OUTPUT, Output};
use crate::{
    Diagnosis, FailureKind, Language, Observer, Paused, Position, Runtime, Stops, silence,
};

/// The timeline is drawn from this many depths.
const TIMELINE_SAMPLES: usize = 256;
/// A long run gets more samples, because a seek is slow from the last sample before its step.
const MOST_SAMPLES: usize = 4096;
/// At this spacing, taking a sample costs little beside the steps between two.
const CHEAP_SPACING: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Finished,
    Failed,
    /// It was cut off at a given step.
    Stopped,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub ending: Ending,
    pub last_step: u64,
    pub output: String,
    /// The likeliest cause comes first.
    pub diagnoses: Vec<Diagnosis>,
}

/// How far a survey has got.
pub struct Progress<'a> {
    pub step: u64,
    pub output: &'a [u8],
}

struct Sample {
    depth: usize,
    first_steps: Vec<u64>,
}

pub struct Survey {
    pub(crate) last_step: u64,
    pub(crate) output: Output,
    ending: Ending,
    diagnoses: Vec<Diagnosis>,
    /// One for every `spacing`-th step.
    samples: Vec<Sample>,
    spacing: u64,
}

struct Surveyor<'a> {
    survey: Survey,
    limit: u64,
    input_ended: Option<Position>,
    on_progress: &'a mut dyn FnMut(Progress),
}

impl Observer for Surveyor<'_> {
    fn stop(&mut self, program: &dyn Paused) -> Option<Stops> {
        let (at, survey) = (program.position(), &mut self.survey);
        survey.last_step = at.step;
        if at.line.is_none() {
            return Some(Stops::NEVER);
        }
        if at.step >= self.limit {
            survey.ending = Ending::Stopped;
            return None;
        }
        (self.on_progress)(Progress { step: at.step, output: &survey.output.bytes });
        survey.samples.push(Sample { depth: at.depth, first_steps: program.first_steps(LEVELS) });
        let most = if survey.spacing < CHEAP_SPACING { TIMELINE_SAMPLES } else { MOST_SAMPLES };
        if survey.samples.len() > most {
            survey.samples = survey.samples.drain(..).step_by(2).collect();
            survey.spacing *= 2;
        }
        Some(Stops::at(self.limit.min(survey.samples.len() as u64 * survey.spacing)))
    }

    fn print(&mut self, step: u64, bytes: &[u8]) -> Result<(), Diagnosis> {
        self.survey.output.print(step, bytes, LONGEST_OUTPUT)
    }

    fn run_out_of_input(&mut self, at: Position) {
        self.input_ended.get_or_insert(at);
    }
}

fn line_at(runtime: &mut dyn Runtime, step: u64) -> Option<u32> {
    struct LineAt(u64, Option<u32>);
    impl Observer for LineAt {
        fn stop(&mut self, program: &dyn Paused) -> Option<Stops> {
            self.1 = program.position().line;
            (program.position().step < self.0).then_some(Stops::at(self.0))
        }
    }
    let mut observer = LineAt(step, None);
    runtime.run(&mut observer);
    observer.1
}

impl Survey {
    /// Runs the program to its end, or to step `limit`.
    pub fn new(
        runtime: &mut dyn Runtime,
        (language, source): (Language, &str),
        limit: Option<u64>,
        on_progress: &mut dyn FnMut(Progress),
    ) -> Self {
        let survey = Self {
            last_step: 0,
            output: Output::default(),
            ending: Ending::Finished,
            diagnoses: Vec::new(),
            samples: Vec::new(),
            spacing: 1,
        };
        let limit = limit.unwrap_or(u64::MAX);
        let mut surveyor = Surveyor { survey, limit, input_ended: None, on_progress };
        let failure = runtime.run(&mut surveyor);
        let Surveyor { mut survey, input_ended, .. } = surveyor;

        let outline = Outline::new(language, source);
        if let Some(at) = input_ended.filter(|at| !outline.tests_for_end_of_input(at.line)) {
            survey
                .diagnoses
                .push(Diagnosis::plain(FailureKind::InputEnded).at(at.line, Some(at.step)));
        }
        if let Some(mut failure) = failure {
            // Output is reported late, so only the step is known at which there was too much.
            failure.line = failure.line.or_else(|| line_at(runtime, failure.step?));
            (survey.ending, survey.last_step) = (Ending::Failed, failure.step.unwrap_or(0));
            survey.diagnoses.push(failure);
        }
        let is_silent = survey.output.bytes.trim_ascii().is_empty();
        if is_silent && survey.diagnoses.is_empty() {
            survey.diagnoses.push(silence::explain(runtime, &outline, survey.last_step));
        }
        survey
    }

    pub fn report(&self) -> Report {
        Report {
            ending: self.ending,
            last_step: self.last_step,
            output: self.output.text().into_owned(),
            diagnoses: self.diagnoses.clone(),
        }
    }

    pub fn overview(&self) -> Overview {
        let stride = self.samples.len().div_ceil(TIMELINE_SAMPLES).max(1);
        let depth =
            |sample: &Sample| sample.depth.saturating_sub(1).min(u16::MAX as usize - 1) as u16;
        Overview {
            records: Vec::new(),
            reach: self.last_step,
            complete: true,
            estimate: None,
            depths: self.samples.iter().step_by(stride).map(depth).collect(),
            spacing: self.spacing * stride as u64,
        }
    }

    /// The last sampled step up to this one, and the first steps of the calls that were under way.
    pub(crate) fn sample_before(&self, step: u64) -> (u64, &[u64]) {
        let index = ((step / self.spacing) as usize).min(self.samples.len().saturating_sub(1));
        (index as u64 * self.spacing, self.samples.get(index).map_or(&[], |it| &it.first_steps))
    }
}
