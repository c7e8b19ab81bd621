//! A class's files and their results, as a table and as CSV. It touches no browser.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use quay_lui_content::exercises::Summary;
use quay_lui_core::Fault;
use quay_lui_judge::{Judgement, Outcome};
use quay_lui_tracer::Language;

use crate::exercises::verdict::{kind_of_mistake, outcome_name};
use crate::ui::Shared;

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub path: String,
    pub student: String,
    /// The place in the index of the exercise that its path names.
    pub named_exercise: Option<usize>,
    pub program: Result<(Language, Rc<str>), Fault>,
    /// With the exercise that it was judged as.
    pub result: Option<(usize, Result<Shared<Judgement>, Fault>)>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Class {
    pub entries: Vec<Entry>,
    /// The exercise of the files whose paths name none.
    pub usual_exercise: Option<usize>,
}

/// One file in the table.
pub struct Mark<'a> {
    /// Its place among the entries.
    pub entry: usize,
    pub result: Option<&'a Result<Shared<Judgement>, Fault>>,
}

impl Mark<'_> {
    pub fn judgement(&self) -> Option<&Judgement> {
        self.result?.as_deref().ok()
    }

    pub fn name(&self) -> String {
        match self.result {
            Some(Ok(judgement)) => outcome_name(judgement.outcome),
            Some(Err(_)) => t!("not-judged"),
            None => t!("waiting"),
        }
    }
}

/// For each student, the files for each exercise.
pub type Table<'a> = BTreeMap<&'a str, BTreeMap<usize, Vec<Mark<'a>>>>;

pub fn accepted_count(row: &BTreeMap<usize, Vec<Mark>>) -> usize {
    let is_accepted =
        |mark: &Mark| mark.judgement().is_some_and(|it| it.outcome == Outcome::Accepted);
    row.values().filter(|marks| marks.iter().any(is_accepted)).count()
}

/// A spreadsheet would take a name that begins with anything but a letter for a formula, a number or a date.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) || name.is_empty() {
        name.to_owned()
    } else {
        format!("'{name}")
    }
}

impl Class {
    /// A file replaces an earlier one with the same path.
    pub fn add(&mut self, entries: Vec<Entry>) {
        self.entries.retain(|old| entries.iter().all(|new| new.path != old.path));
        self.entries.extend(entries);
    }

    pub fn exercise(&self, entry: &Entry) -> Option<usize> {
        entry.named_exercise.or(self.usual_exercise)
    }

    /// Each file that can be judged, and its exercise.
    pub fn marks(&self) -> impl Iterator<Item = (&Entry, usize, Mark<'_>)> {
        self.entries.iter().enumerate().filter(|(_, entry)| entry.program.is_ok()).filter_map(
            |(place, entry)| {
                let exercise = self.exercise(entry)?;
                let result = entry
                    .result
                    .as_ref()
                    .filter(|(judged_as, _)| *judged_as == exercise)
                    .map(|(_, result)| result);
                Some((entry, exercise, Mark { entry: place, result }))
            },
        )
    }

    pub fn exercises(&self) -> BTreeSet<usize> {
        self.marks().map(|(_, exercise, _)| exercise).collect()
    }

    pub fn table(&self) -> Table<'_> {
        let mut table = Table::new();
        for (entry, exercise, mark) in self.marks() {
            table.entry(&entry.student).or_default().entry(exercise).or_default().push(mark);
        }
        table
    }

    /// Each kind of mistake and the number of files with it, the commonest first.
    pub fn common_mistakes(&self) -> Vec<(String, usize)> {
        let mut counts = BTreeMap::new();
        for (.., mark) in self.marks() {
            let failed =
                mark.judgement().filter(|judgement| judgement.outcome != Outcome::Accepted);
            failed
                .into_iter()
                .for_each(|judgement| *counts.entry(kind_of_mistake(judgement)).or_insert(0) += 1);
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| usize::MAX - count);
        counts
    }

    /// A row for each student. Each exercise has three columns: the verdict, the mistake and the failing input.
    pub fn csv(&self, index: &[Summary]) -> String {
        let exercises = self.exercises();
        let mut heading = vec![t!("student"), t!("accepted-count")];
        for Summary { name, .. } in exercises.iter().map(|&exercise| &index[exercise]) {
            heading.extend([
                name.clone(),
                format!("{name}: {}", t!("mistake-column")),
                format!("{name}: {}", t!("failing-input")),
            ]);
        }
        let mut rows = vec![heading];
        for (student, row) in self.table() {
            let mut cells = vec![as_text(student), accepted_count(&row).to_string()];
            for marks in
                exercises.iter().map(|exercise| row.get(exercise).map_or(&[][..], Vec::as_slice))
            {
                let failed = || {
                    marks
                        .iter()
                        .filter_map(Mark::judgement)
                        .filter(|it| it.outcome != Outcome::Accepted)
                };
                let inputs = failed()
                    .filter_map(|it| Some(it.failure.as_ref()?.input.trim_end().to_owned()));
                let columns: [Vec<String>; 3] = [
                    marks.iter().map(Mark::name).collect(),
                    failed().map(kind_of_mistake).collect(),
                    inputs.collect(),
                ];
                cells.extend(columns.map(|texts| texts.join("; ")));
            }
            rows.push(cells);
        }
        let line = |row: Vec<String>| {
            row.iter()
                .map(|cell| format!("\"{}\"", cell.replace('"', "\"\"")))
                .collect::<Vec<_>>()
                .join(",")
                + "\r\n"
        };
        // Without the mark at the start, Excel misreads Vietnamese.
        ["\u{feff}".to_owned()].into_iter().chain(rows.into_iter().map(line)).collect()
    }
}
