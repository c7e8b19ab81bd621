//! Shows a learner's program at any step, without storing its run.
//!
//! A program does the same in every run. So the first run, the [`Survey`], only counts its steps
//! and keeps its output. To show a step, a [`Trace`] runs the program again at full speed, and
//! records a window of steps around that one. A language takes part by being a [`Runtime`].
//!
//! A step is a line that is about to run. Step 0 comes before the first line.

mod calls;
mod diagnosis;
mod extents;
mod find;
mod language;
mod outline;
mod output;
mod runtime;
mod silence;
mod step;
mod survey;
mod trace;
mod value;
mod window;

pub use calls::{CallNode, CallOutcome};
pub use diagnosis::{Diagnosis, FailureKind};
pub use find::{Target, VariablePath};
pub use language::Language;
pub use outline::Outline;
pub use output::{LONGEST_OUTPUT, Output};
pub use runtime::{Breakpoints, Observer, Paused, Position, Runtime, Stops};
pub use step::{Call, Step, Variable};
pub use survey::{Ending, Progress, Report, Survey};
pub use trace::Trace;
pub use value::{Budget, List, ListKind, Value};
