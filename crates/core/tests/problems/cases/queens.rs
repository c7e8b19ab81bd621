use super::*;

impl Cases for quay_lui_core::problems::queens::Queens {
    fn cases() -> impl Strategy<Value = Case> {
        (1..=6_usize, player()).prop_map(|(n, player)| {
            let legal = |queens: &[Move]| {
                no_pair(queens, |a, b| {
                    let (down, across) =
                        (a.slot().abs_diff(b.slot()), a.value().abs_diff(b.value()));
                    down == 0 || across == 0 || down == across
                })
            };
            let all = grow(vec![], &|queens| in_slot(queens.len(), 0..n), &legal, &|queens| {
                queens.len() == n
            });
            let moves = player.play(&all, |_| (0..n).flat_map(|row| in_slot(row, 0..n)).collect());
            Case::new(format!("n={n}"), all, moves, legal)
        })
    }
}
