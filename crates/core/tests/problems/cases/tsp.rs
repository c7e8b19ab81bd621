use super::*;

impl Cases for quay_lui_core::problems::tsp::Salesman {
    const MINIMISES: bool = true;

    fn cases() -> impl Strategy<Value = Case> {
        let costs = vec(proptest::option::weighted(0.8, 0..12_i64), 36);
        (2..=6_usize, costs, player()).prop_map(|(n, costs, player)| {
            // `None` if a road is missing, the one home included once the path is whole.
            let cost = |path: &[Move]| -> Option<i64> {
                let mut route =
                    Vec::from_iter([0].into_iter().chain(path.iter().map(|it| it.value())));
                route.extend((route.len() == n).then_some(0));
                route.windows(2).map(|leg| costs[leg[0] * n + leg[1]]).sum()
            };
            let legal = |path: &[Move]| {
                path.iter().all(|step| step.value() != 0)
                    && no_pair(path, |a, b| a.value() == b.value())
                    && cost(path).is_some()
            };
            let options = |path: &[Move]| in_slot(path.len() + 1, 0..n);
            let written =
                costs[..n * n].iter().map(|it| it.map_or("-".into(), |it| it.to_string()));
            Case::optimising(
                format!("n={n}&costs={}", comma_list(written)),
                grow(vec![], &options, &legal, &|path| path.len() == n - 1),
                (|path: &[Move]| cost(path).unwrap(), i64::min),
                |solutions| player.play(solutions, options),
                legal,
            )
        })
    }
}
