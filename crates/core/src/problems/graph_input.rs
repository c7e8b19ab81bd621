//! What the graph problems share: reading a pasted table as a matrix or as a list of edges.

use crate::Fault;
use crate::input::{Field, Kind, MISSHAPEN, Reading, table};

const VERTEX_NAMES: &str = "n v vertices nodes cities đỉnh phố";
pub const MATRIX_NAMES: &str = "matrix graph adj costs cost dist c a g trận thị phí";
pub const EDGE_NAMES: &str = "edges roads e cạnh đường";

/// The number of vertices, before a list of edges.
pub const VERTICES: Field = Field { role: "n", names: VERTEX_NAMES, kind: Kind::Number };
/// The same before a matrix, whose rows it counts.
pub const SIDE: Field = Field { kind: Kind::Count, ..VERTICES };
pub const EDGE_COUNT: Field = Field { role: "edge-count", names: "e m cạnh", kind: Kind::Count };

fn misshapen(edge_width: usize) -> Fault {
    Fault::new(MISSHAPEN).with("found", edge_width)
}

fn stated_size(reading: &Reading) -> Option<usize> {
    reading.params.get("n").map(|n| n.parse().unwrap_or(0))
}

/// A square table without its headings, and with `no_edge` in its empty cells.
pub fn plain_matrix(text: &str, no_edge: &str) -> Option<String> {
    let mut rows = table::rows(text);
    let count = rows.first().is_some_and(|first| first.len() == 1).then(|| rows.remove(0)[0]);
    let n = rows.len();
    if text.contains('\t') {
        // Tabs at the end of a line are often trimmed.
        rows.iter_mut().filter(|row| row.len() < n).for_each(|row| row.resize(n, ""));
    } else if rows.first()?.len() + 1 == n {
        rows[0].insert(0, "");
    }
    if n < 2 || rows.iter().any(|row| row.len() != n) {
        return None;
    }
    let (corner, labels) = rows[0].split_first()?;
    let counts_from = |first: usize| {
        labels.iter().zip(first..).all(|(label, number)| *label == number.to_string())
    };
    let are_words = labels.iter().all(|label| label.starts_with(char::is_alphabetic))
        && labels.windows(2).all(|pair| pair[0] != pair[1]);
    let has_headings = !table::is_number(corner)
        && (counts_from(0) || counts_from(1) || are_words)
        && labels.iter().zip(&rows[1..]).all(|(label, row)| *label == row[0])
        && n > 2;
    let (first, has_gaps) =
        (usize::from(has_headings), rows.iter().flatten().any(|cell| cell.is_empty()));
    let line = |row: &Vec<&str>| {
        row[first..]
            .iter()
            .map(|&cell| if cell.is_empty() { no_edge } else { cell })
            .collect::<Vec<_>>()
            .join(" ")
    };
    let lines: Vec<String> =
        count.map(String::from).into_iter().chain(rows[first..].iter().map(line)).collect();
    (has_headings || has_gaps && text.contains(['\t', ',', ';'])).then(|| lines.join("\n"))
}

/// Checks that the rows are a square matrix, and notes its size. An edge is `edge_width` numbers,
/// so that many edges are a square too. The diagonal tells them apart: in a list it has vertices.
pub fn matrix(rows: &[Vec<String>], edge_width: usize, reading: &mut Reading) -> Result<(), Fault> {
    let n = rows.len();
    let is_square = rows[0].len() == n && stated_size(reading).is_none_or(|stated| stated == n);
    let is_filler =
        |at: usize| rows[at][at] == rows[0][0] && !matches!(rows[0][0].parse(), Ok(1..=40));
    if n < 2 || !is_square || n == edge_width && !(0..n).all(is_filler) {
        return Err(misshapen(edge_width));
    }
    reading.add_key("n", n.to_string());
    Ok(())
}

pub struct ListedEdge<'a> {
    /// Counted from 0.
    pub ends: [usize; 2],
    /// What follows the ends, such as a cost.
    pub rest: Vec<&'a str>,
}

/// Reads rows of `width` numbers, whose ends may be written `1-2`, and gives the number of vertices
/// too. Vertices count from 1, unless one of them is 0.
pub fn edges<'a>(
    rows: &'a [Vec<String>],
    width: usize,
    reading: &mut Reading,
) -> Result<(usize, Vec<ListedEdge<'a>>), Fault> {
    let ends_of = |cell: &'a String| cell.split_once('-').filter(|(from, _)| !from.is_empty());
    let words = |cell| ends_of(cell).map_or(vec![cell.as_str()], |(from, to)| vec![from, to]);
    let words: Vec<&str> = rows.iter().flatten().flat_map(words).collect();
    let is_joined = ends_of(&rows[0][0]).is_some();
    let edge = |words: &[&'a str]| {
        let end = |at: usize| words.get(at)?.parse::<u16>().ok().map(usize::from);
        let ends = [end(0)?, end(1)?];
        (words.len() == width).then(|| ListedEdge { ends, rest: words[2..].to_vec() })
    };
    let edges: Option<Vec<_>> = words.chunks(width).map(edge).collect();
    let mut edges =
        edges.filter(|_| is_joined || rows[0].len() == width).ok_or(misshapen(width))?;

    let first = edges.iter().flat_map(|edge| edge.ends).fold(1, usize::min);
    edges.iter_mut().for_each(|edge| edge.ends = edge.ends.map(|end| end - first));
    let needed = edges.iter().flat_map(|edge| edge.ends).fold(0, usize::max) + 1;
    let n = Some(stated_size(reading).unwrap_or(needed)).filter(|&n| n >= needed);
    let n = n.ok_or(misshapen(width))?;
    reading.add_key("n", n.to_string());
    if first == 0 {
        reading.add_part("first-vertex", "0");
    }
    Ok((n, edges))
}
