use super::{Machine, Snapshot};

/// The right run at the first step that the broken one takes differently, or cannot take.
/// `None` if they agree to the end, or for `limit` steps.
pub fn first_difference(right: &dyn Machine, broken: &dyn Machine, limit: u64) -> Option<Snapshot> {
    let (mut right, mut broken) = (right.fork(), broken.fork());
    let step_of = |search: &dyn Machine| (search.steps(), search.event(), search.subject());
    while step_of(&*right) == step_of(&*broken) {
        if right.is_done() && broken.is_done() || right.steps() == limit {
            return None;
        }
        right.step();
        broken.step();
    }
    Some(right.snapshot())
}
