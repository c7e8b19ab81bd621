//! Which lessons are finished.

use quay_lui_content::lessons::Summary;
use quay_lui_core::Fault;

use crate::exercises::is_accepted;
use crate::saved::SavedWork;

/// The record with a key for each lesson whose question has finished it.
const PROGRESS: &str = "progress";

/// Earlier releases let the question finish any lesson, and those records still count.
pub fn is_done(lesson: &Summary) -> bool {
    SavedWork::of_page().record(PROGRESS).get(&lesson.name).is_some()
        || lesson.required_exercise.as_deref().is_some_and(is_accepted)
}

pub fn question_answered(lesson: &Summary) -> Result<(), Fault> {
    match lesson.required_exercise {
        Some(_) => Ok(()),
        None => SavedWork::of_page().amend(PROGRESS, &lesson.name, "1"),
    }
}
