//! Exercises that are judged: their list, the page of one, and a teacher's marking of a class.
//! `crates/judge` gives the verdicts, in the editor's sandbox.

mod content;
mod homework;
mod judging;
mod line_puzzle;
mod list;
mod marking;
mod page;
mod progress;
mod statement;
mod submission;
mod verdict;

pub use list::ExerciseList;
pub use marking::Marking;
pub use page::ExercisePage;
pub use progress::is_accepted;

/// It is not in index.html, where every page would have to load it.
const STYLE: &str = include_str!("../../styles/exercises.css");
