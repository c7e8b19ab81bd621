//! Lines as a spreadsheet's rows, for the formats that give a meaning to headings and to empty cells.

/// The cells of each line, empty ones too. Without a tab, a semicolon or a comma, spaces part them.
pub fn rows(text: &str) -> Vec<Vec<&str>> {
    let delimiter = ['\t', ';', ','].into_iter().find(|&delimiter| text.contains(delimiter));
    let row = |line| match delimiter {
        Some(delimiter) => {
            str::split(line, delimiter).map(|cell| cell.trim_matches([' ', '"'])).collect()
        }
        None => str::split_whitespace(line).collect(),
    };
    text.lines().filter(|line| !line.trim_matches(' ').is_empty()).map(row).collect()
}

pub fn is_number(cell: &str) -> bool {
    cell.starts_with(|first: char| first.is_ascii_digit() || first == '-')
}
