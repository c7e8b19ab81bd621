//! Runs Python and C++ listings, with a line added at each label that prints the step.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use quay_lui_content::listings::Line;
use quay_lui_site::listings::MoveInProgram;

use crate::cases::Case;
use crate::{CUT_SHORT, MOST_STEPS, NO_SOLUTION, expected};

/// A check is no step if it passes, so a program prints up to two lines for each step. It is
/// stopped a little later than that.
const MOST_PRINTS: usize = 2 * MOST_STEPS + 4;

/// The steps that each case's program takes, in the form of [`crate::expected::steps`].
pub fn steps(
    name: &str,
    dialect: &str,
    cases: &[Case],
    listings: &[Vec<Line>],
    moves: &MoveInProgram,
) -> Vec<Vec<String>> {
    let programs: Vec<Program> = (cases.iter().zip(listings).enumerate())
        .map(|(number, (case, lines))| {
            let (text, listing) = (traced(lines, moves, dialect), expected::listing(case));
            let input = if case.has_input { listing.input(&text) } else { "" }.to_owned();
            Program { number, base: u8::from(!case.zero_based), text, input }
        })
        .collect();
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).with_extension(dialect);
    let printed = if dialect == "py" { python(&programs, &file) } else { cpp(&programs, &file) };
    let mut steps = vec![Vec::new(); cases.len()];
    for run in printed.split("@@ ").skip(1) {
        let (number, printed) = run.split_once('\n').unwrap();
        let number: usize = number.parse().unwrap();
        steps[number] = read_steps(printed, cases[number].in_english);
    }
    steps
}

struct Program {
    number: usize,
    base: u8,
    text: String,
    input: String,
}

/// An undo is printed after its line, since that line may be the call that has to return first.
/// Any other step is printed before its line.
fn traced(lines: &[Line], moves: &MoveInProgram, dialect: &str) -> String {
    let mut program = String::new();
    for line in lines {
        let text = line.text();
        let indent = &text[..text.len() - text.trim_start().len()];
        let (mut before, mut after) = (String::new(), String::new());
        for label in &line.labels {
            let (event, branch) = label.split_once(' ').unwrap_or((label, ""));
            let choice = match (event, moves) {
                ("start" | "changed", _) => continue,
                ("solution", _) => "-1, -1",
                (_, MoveInProgram::Always(choice)) => choice,
                (_, MoveInProgram::ByBranch(choices)) => &choices[branch],
            };
            let end = if dialect == "cpp" { ";" } else { "" };
            let place = if event == "undone" { &mut after } else { &mut before };
            *place += &format!("{indent}print_step(\"{label}\", {choice}){end}\n");
        }
        program += &format!("{before}{text}\n{after}");
    }
    program
}

/// A `rejected` line is the check, so it was a rejection unless that same move is placed next.
fn read_steps(printed: &str, in_english: bool) -> Vec<String> {
    let no_solution = if in_english { "No solution" } else { "Không có lời giải" };
    let mut steps: Vec<String> = Vec::new();
    for line in printed.lines() {
        if let Some(step) = line.strip_prefix("@ ") {
            if let Some(rest) = step.strip_prefix("placed") {
                steps.pop_if(|check| check.strip_prefix("rejected") == Some(rest));
            }
            steps.push(step.replace("solution: -1 -1", "solution:"));
        } else if line == no_solution {
            steps.push(NO_SOLUTION.to_owned());
        }
    }
    if steps.iter().filter(|step| *step != NO_SOLUTION).count() > MOST_STEPS {
        steps.truncate(MOST_STEPS);
        steps.push(CUT_SHORT.to_owned());
    }
    steps
}

pub fn output(command: &mut Command, input: &str) -> String {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// One process runs all the programs, each with globals of its own.
fn python(programs: &[Program], file: &Path) -> String {
    let list: Vec<_> = programs.iter().map(|it| (it.number, it.base, &it.text)).collect();
    let list = serde_json::to_string(&list).unwrap();
    let script = format!("MOST_PRINTS = {MOST_PRINTS}\nPROGRAMS = {list}\n");
    fs::write(file, script + include_str!("run.py")).unwrap();
    output(Command::new("python3").args(["-X", "utf8"]).arg(file), "")
}

pub fn compile(file: &Path) -> PathBuf {
    let binary = file.with_extension("bin");
    let flags = ["-std=c++11", "-Wall", "-Wextra", "-Werror", "-o"];
    output(Command::new("g++").args(flags).args([&binary, file]), "");
    binary
}

/// Programs that include the same headers are compiled together, each in a namespace of its own.
/// A header that a program lacks is therefore still an error. An argument picks the one to run.
fn cpp(programs: &[Program], file: &Path) -> String {
    let mut batches = BTreeMap::<&str, Vec<(&Program, &str)>>::new();
    for program in programs {
        let (headers, code) = program.text.split_once("\n\n").unwrap();
        batches.entry(headers).or_default().push((program, code));
    }
    let mut printed = String::new();
    for (headers, batch) in batches {
        let support = include_str!("run.cpp");
        let mut source = format!("{headers}\nconst int MOST_PRINTS = {MOST_PRINTS};\n{support}");
        let mut calls = String::new();
        for &(Program { number, base, .. }, code) in &batch {
            // Only the real `main`, which comes last in a listing, may end without a `return`.
            let code = code.trim_end().strip_suffix('}').unwrap();
            source += &format!(
                "namespace case{number} {{\nconst int BASE = {base};\n{code}return 0;\n}}\n}}\n"
            );
            calls += &format!("if (number == {number}) return run(number, case{number}::main);\n");
        }
        source += "int main(int, char** arguments) {\nint number = 0;\n";
        source += &format!("std::sscanf(arguments[1], \"%d\", &number);\n{calls}}}\n");
        fs::write(file, source).unwrap();
        let binary = compile(file);
        for (Program { number, input, .. }, _) in batch {
            printed += &output(Command::new(&binary).arg(number.to_string()), input);
        }
    }
    printed
}
