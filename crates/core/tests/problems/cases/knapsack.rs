use super::*;

impl Cases for quay_lui_core::problems::knapsack::Knapsack {
    const SKIPS: bool = true;

    fn cases() -> impl Strategy<Value = Case> {
        let items = vec((1..9_i64, 0..12_i64), 1..9);
        (items, 0..25_i64, player()).prop_map(|(items, capacity, player)| {
            let (weights, values): (Vec<i64>, Vec<i64>) = items.into_iter().unzip();
            let sum =
                |of: &[i64], picks: &[Move]| picks.iter().map(|pick| of[pick.slot()]).sum::<i64>();
            let legal = |picks: &[Move]| sum(&weights, picks) <= capacity;
            let all = subsets(weights.len()).filter(|picks| legal(picks)).collect();
            let [w, v] = [&weights, &values].map(comma_list);
            Case::optimising(
                format!("weights={w}&values={v}&capacity={capacity}"),
                all,
                (|picks: &[Move]| sum(&values, picks), i64::max),
                |solutions| player.play(solutions, |_| takes(0..weights.len())),
                legal,
            )
        })
    }
}
