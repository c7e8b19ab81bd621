use super::*;

impl Cases for quay_lui_core::problems::knight::Knight {
    fn cases() -> impl Strategy<Value = Case> {
        // A whole 5×5 tree is too large to list, so those cases start a third of the way along a tour.
        let opening = [0, 7, 4, 13, 24, 17, 20, 11];
        (3..=5_usize, any::<Index>(), player()).prop_map(move |(n, start, player)| {
            let start = if n == 5 { 0 } else { start.index(n * n) };
            let legal = |path: &[Move]| {
                is_path([start].into_iter().chain(path.iter().map(|step| step.value())), n, 5)
            };
            let options = |path: &[Move]| steps(path, 1, n * n, legal);
            let given: Moves = (1..if n == 5 { opening.len() } else { 0 })
                .map(|place| Move::new(place, opening[place]))
                .collect();
            let all = grow(given.clone(), &options, &legal, &|path| path.len() == n * n - 1);
            let endings: Vec<Moves> = all.iter().map(|tour| tour[given.len()..].to_vec()).collect();
            assert_eq!(endings.is_empty(), n < 5);
            let more = player.play(&endings, |more| options(&[&given, more].concat()));
            Case::new(
                format!("n={n}&start=r{}c{}", start / n + 1, start % n + 1),
                all,
                [given, more].concat(),
                legal,
            )
        })
    }
}
