//! Holds one program's trace, and gives it the clock that the tracer lacks.

use quay_lui_core::Fault;
use quay_lui_core::search::Jump;
use quay_lui_tracer::{Progress, Survey, Target, Trace};
use quay_lui_worker::program::{Program, Reply, View};
use quay_lui_worker::{Command, VisibleParts};

use crate::sandbox::now;

const PROGRESS_MS: f64 = 100.0;
/// A change is looked for this long.
const SEARCH_MS: f64 = 3000.0;

pub struct Server {
    trace: Trace,
    wants_tree: bool,
    missed: Option<Target>,
}

impl Server {
    pub fn open(program: Program, send: &dyn Fn(Reply)) -> Result<Self, Fault> {
        let mut runtime = crate::load(&program)?;
        let Program { language, source, mut input, limit, .. } = program;
        // A judge's input ends with a new line, and without one a program seems to read past the end.
        if !input.is_empty() && !input.ends_with('\n') {
            input.push('\n');
        }
        runtime.set_input(input);
        let (mut reported_at, mut reported_bytes) = (now(), 0);
        let mut on_progress = |Progress { step, output }: Progress| {
            // If the program hangs inside a library, the page can open it as far as it has heard.
            if step.is_power_of_two() || step < 32 || now() > reported_at + PROGRESS_MS {
                let new =
                    output[reported_bytes..].utf8_chunks().next().map_or("", |chunk| chunk.valid());
                (reported_at, reported_bytes) = (now(), reported_bytes + new.len());
                send(Reply::Progress { step, output: new.to_owned() });
            }
        };
        let survey = Survey::new(&mut *runtime, (language, &source), limit, &mut on_progress);
        send(Reply::Ended(survey.report()));
        Ok(Self { trace: Trace::new(runtime, survey), wants_tree: true, missed: None })
    }

    pub fn look(&mut self, command: Command, parts: &VisibleParts) -> View {
        self.wants_tree = parts.tree.is_some();
        self.trace.unfold(parts.tree.as_ref().map_or(&[], |tree| &tree.unfolded));
        let step = match command {
            Command::Go(Jump::To(step)) => step,
            Command::Go(Jump::By(_, count)) => {
                self.trace.step_number().saturating_add_signed(count.into())
            }
            Command::Stay if self.trace.is_near_edge() => {
                self.trace.record();
                return self.view();
            }
            _ => return self.view(),
        };
        self.trace.go_to(step);
        self.missed = None;
        self.view()
    }

    pub fn find(&mut self, target: Target) -> View {
        // The clock starts when it is first read, which is once the run has come to the first step to look at.
        let deadline = std::cell::OnceCell::new();
        let was_found =
            self.trace.find(&target, &|| now() > *deadline.get_or_init(|| now() + SEARCH_MS));
        self.missed = (!was_found).then_some(target);
        self.view()
    }

    fn view(&mut self) -> View {
        let (step, tree) = self.trace.show();
        View {
            step,
            tree: if self.wants_tree { tree } else { Vec::new() },
            overview: self.trace.survey.overview(),
            is_near_edge: self.trace.is_near_edge(),
            missed: self.missed.clone(),
        }
    }
}
