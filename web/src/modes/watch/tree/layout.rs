//! Places a tree tidily: each subtree as far left as its outline lets it, each parent above the
//! middle of its children. Lengths are in pixels at full size.

use super::{TreeNode, figures};

pub const LEVEL: i32 = 44;
const NODE_WIDTH: i32 = 28;
pub const TRIANGLE_WIDTH: i32 = 76;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub x: i32,
    pub y: i32,
    /// An index into the places.
    pub parent: usize,
    pub folded: bool,
}

/// For each level of a subtree, its left and right edge, measured from its root.
type Outline = Vec<(i32, i32)>;

pub fn label_width(label: &str) -> i32 {
    7 * label.chars().count() as i32 + 8
}

/// How far a node with this label reaches to either side.
pub fn half_width(label: &str) -> i32 {
    NODE_WIDTH.max(label_width(label) + 6) / 2
}

/// The root's place, and then one for each node.
pub fn layout(nodes: &[TreeNode]) -> Vec<Place> {
    let root_depth = nodes.first().map_or(0, |node| node.depth.saturating_sub(1));
    let mut places = vec![Place { y: i32::from(root_depth) * LEVEL, ..Place::default() }];
    let mut children = vec![Vec::new(); nodes.len() + 1];
    let mut ancestors = vec![0];
    for (index, node) in nodes.iter().enumerate() {
        ancestors.truncate(node.depth.saturating_sub(root_depth).max(1).into());
        let parent = ancestors[ancestors.len() - 1];
        let folded =
            node.size.is_some() && nodes.get(index + 1).is_none_or(|next| next.depth <= node.depth);
        places.push(Place { x: 0, y: i32::from(node.depth) * LEVEL, parent, folded });
        children[parent].push(index + 1);
        ancestors.push(index + 1);
    }

    // Children come after their parent, so a backward pass meets them first.
    let mut outlines = vec![Outline::new(); places.len()];
    for parent in (0..places.len()).rev() {
        let mut row = Outline::new();
        for &child in &children[parent] {
            places[child].x = append(&mut row, std::mem::take(&mut outlines[child]));
        }
        let middle = children[parent].last().map_or(0, |&last| places[last].x / 2);
        children[parent].iter().for_each(|&child| places[child].x -= middle);
        let node = parent.checked_sub(1).map(|index| &nodes[index]);
        let half = half_width(node.map_or("", |node| &node.label));
        let beside = figures::width(node.and_then(|node| node.prospect));
        let triangle =
            places[parent].folded.then_some((-TRIANGLE_WIDTH / 2 - 2, TRIANGLE_WIDTH / 2 + 2));
        let below = row.into_iter().map(|(left, right)| (left - middle, right - middle));
        outlines[parent] =
            [(-half, half + beside)].into_iter().chain(triangle).chain(below).collect();
    }
    for index in 1..places.len() {
        places[index].x += places[places[index].parent].x;
    }
    places
}

/// Pushes a subtree against the right of its elder siblings, and returns where its root lands.
fn append(row: &mut Outline, subtree: Outline) -> i32 {
    let shift =
        row.iter().zip(&subtree).map(|(elders, level)| elders.1 - level.0).max().unwrap_or(0);
    for (depth, (left, right)) in subtree.into_iter().enumerate() {
        match row.get_mut(depth) {
            Some(level) => level.1 = right + shift,
            None => row.push((left + shift, right + shift)),
        }
    }
    shift
}

#[cfg(test)]
mod tests {
    use quay_lui_core::Params;
    use quay_lui_core::problems::open;
    use quay_lui_core::search::{Find, Jump, Run, Timeline, TreeQuery};

    use super::*;

    #[test]
    fn nodes_of_one_level_keep_their_order_and_never_overlap() {
        let mut run = Timeline::new(
            open("sudoku", &Params::default())
                .unwrap()
                .search("in-order", Find::First, None)
                .unwrap(),
        );
        for step in (0..41_810).step_by(997) {
            run.aim(Jump::To(step));
            while !run.work() {}
            let nodes = run.tree(&TreeQuery::default()).into_iter();
            let places =
                layout(&nodes.map(|node| TreeNode::new(&node, String::new())).collect::<Vec<_>>());
            for (index, place) in places.iter().enumerate() {
                let neighbour = places[..index].iter().rfind(|other| other.y == place.y);
                assert!(neighbour.is_none_or(|neighbour| place.x - neighbour.x >= NODE_WIDTH));
            }
        }
    }
}
