//! A surveyed program, shown at one step.

use crate::extents::Extents;
use crate::find::{Condition, Found, find};
use crate::window::Window;
use crate::{CallNode, Runtime, Step, Survey, Target};

/// To record a step costs about as much as reading this many values, besides those that it has.
const STEP_WEIGHT: u64 = 200;
/// Reading a value takes about as long as running several steps. With one value for this many
/// steps, a window adds about a tenth to the run that leads to it.
const STEPS_FOR_A_VALUE: u64 = 100;
/// The values that a window may cost however short the run is.
const LEAST_WINDOW_WEIGHT: u64 = 4000;
const RADII: (u64, u64) = (4, 1000);

pub struct Trace {
    runtime: Box<dyn Runtime>,
    pub survey: Survey,
    window: Window,
    extents: Extents,
    step: u64,
    unfolded: Vec<u64>,
}

impl Trace {
    pub fn new(runtime: Box<dyn Runtime>, survey: Survey) -> Self {
        let (window, extents) = Default::default();
        Self { runtime, survey, window, extents, step: 0, unfolded: Vec::new() }
    }

    pub fn step_number(&self) -> u64 {
        self.step
    }

    pub fn is_at_end(&self) -> bool {
        self.step == self.survey.last_step
    }

    /// To this step, or to the last if there are fewer.
    pub fn go_to(&mut self, step: u64) {
        self.step = step.min(self.survey.last_step);
    }

    /// The finished calls to show with their children, by their first steps.
    pub fn unfold(&mut self, calls: &[u64]) {
        self.unfolded = calls.to_vec();
    }

    /// Goes to the target, and says whether there is one. A change is looked for step by step. If
    /// the time is up before one is found, the trace goes as far as it has looked.
    pub fn find(&mut self, target: &Target, is_time_up: &dyn Fn() -> bool) -> bool {
        self.record_if_needed();
        let (output, now) = (&self.survey.output, self.window.step(self.step));
        let (depth, first_step) = (now.depth, now.stack.last().map_or(0, |call| call.first_step));
        let known = |step: Option<u64>| step.map_or(Found::Nowhere, Found::At);
        let found = match target {
            Target::NextOutput => known(output.step_of_neighbouring_line(self.step, true)),
            Target::PreviousOutput => known(output.step_of_neighbouring_line(self.step, false)),
            Target::OutputLine(line) => known(output.step_of_line(*line)),
            // A call that never returns leads to where the run ends.
            Target::Over | Target::Out => {
                let condition = match target {
                    Target::Over => Condition::BackIn { depth },
                    _ => Condition::Returned { depth, first_step },
                };
                match self.find_ahead(condition, is_time_up) {
                    Found::Nowhere => Found::At(self.survey.last_step),
                    found => found,
                }
            }
            Target::Line(line) => self.find_around(|| Condition::Line(*line), 0, is_time_up),
            Target::Change(path) => self.find_around(
                || Condition::Change(path, depth, None),
                path.call.unwrap_or(0),
                is_time_up,
            ),
        };
        if let Found::At(step) | Found::NotBefore(step) = found {
            self.go_to(step);
        }
        matches!(found, Found::At(_))
    }

    fn find_ahead(&mut self, mut condition: Condition, is_time_up: &dyn Fn() -> bool) -> Found {
        let recorded = self.window.from(self.step);
        if let Some(step) = condition.find_among(recorded) {
            return Found::At(step);
        }
        let next = recorded.last().map_or(self.step, |last| last.number) + 1;
        find(&mut *self.runtime, &mut condition, (next, self.survey.last_step), is_time_up)
    }

    /// Looks ahead, and then from `start` on, because a run opens at its end.
    fn find_around<'a>(
        &mut self,
        condition: impl Fn() -> Condition<'a>,
        start: u64,
        is_time_up: &dyn Fn() -> bool,
    ) -> Found {
        match self.find_ahead(condition(), is_time_up) {
            Found::Nowhere => {
                find(&mut *self.runtime, &mut condition(), (start, self.step), is_time_up)
            }
            found => found,
        }
    }

    /// The step that it stands at, and the call tree there in preorder.
    pub fn show(&mut self) -> (Step, Vec<CallNode>) {
        self.record_if_needed();
        let (mut step, output) = (self.window.step(self.step), &self.survey.output);
        // A line that fails may have printed first.
        let printed_before = if self.is_at_end() { u64::MAX } else { self.step };
        (step.printed_lines, step.printed_bytes) = output.extent_before(printed_before);
        self.extents.apply(&mut step);
        let at = step.position();
        (step, self.window.calls.tree(at, &self.unfolded, output))
    }

    /// Whether a few more steps would leave the window, so that it is worth moving while a person
    /// looks at this one.
    pub fn is_near_edge(&self) -> bool {
        let margin = self.radius() / 4;
        let neighbours =
            [self.step.saturating_sub(margin), (self.step + margin).min(self.survey.last_step)];
        !neighbours.into_iter().all(|step| self.window.shows(step))
    }

    /// Records a window around the step that it stands at.
    pub fn record(&mut self) {
        let radius = self.radius();
        let shown =
            self.step.saturating_sub(radius)..=(self.step + radius).min(self.survey.last_step);
        self.window = Window::default();
        self.window = Window::record(&mut *self.runtime, &self.survey, shown, &self.unfolded);
        self.window.steps.iter_mut().for_each(|step| self.extents.widen(step));
    }

    fn record_if_needed(&mut self) {
        let has_calls = self.unfolded.iter().all(|call| self.window.unfolded.contains(call));
        if !(self.window.shows(self.step) && has_calls) {
            self.record();
        }
    }

    /// How far a window reaches to each side. The longer the run up to it, the more it is worth.
    fn radius(&self) -> u64 {
        let step_weight = STEP_WEIGHT + self.window.weight().unwrap_or(10 * STEP_WEIGHT);
        ((LEAST_WINDOW_WEIGHT + self.step / STEPS_FOR_A_VALUE) / step_weight)
            .clamp(RADII.0, RADII.1)
    }
}
