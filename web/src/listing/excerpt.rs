//! Picks functions out of a program, for a lesson's prose.

use quay_lui_content::listings::Line;

/// Whether the line begins this function. `start` names the search's own.
fn begins(line: &Line, name: &str) -> bool {
    let text = line.text();
    line.has(name) || !text.starts_with(' ') && text.contains(&format!(" {name}("))
}

/// Those of the named functions that the program has, or the whole program if none is named.
pub fn functions(program: Vec<Line>, names: &[String]) -> Vec<Line> {
    if names.is_empty() {
        return program;
    }
    let function = |name: &String| {
        let start = program.iter().position(|line| begins(line, name))?;
        let body = program[start + 1..].iter().take_while(|it| it.text().starts_with([' ', '}']));
        Some(program[start..=start + body.count()].to_vec())
    };
    names.iter().filter_map(function).collect::<Vec<_>>().join(&Line::default())
}
