use super::*;

impl Cases for quay_lui_core::problems::subset_sum::SubsetSum {
    const SKIPS: bool = true;

    fn cases() -> impl Strategy<Value = Case> {
        (vec(0..10_i64, 1..9), 0..25_i64, player()).prop_map(|(items, target, player)| {
            let sum = |picks: &[Move]| picks.iter().map(|pick| items[pick.slot()]).sum::<i64>();
            let all: Vec<Moves> =
                subsets(items.len()).filter(|picks| sum(picks) == target).collect();
            let moves = player.play(&all, |_| takes(0..items.len()));
            Case::new(
                format!("items={}&target={target}", comma_list(&items)),
                all,
                moves,
                |picks| sum(picks) <= target,
            )
        })
    }
}
