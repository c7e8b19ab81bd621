use super::*;

impl Cases for quay_lui_core::problems::colouring::Colouring {
    fn cases() -> impl Strategy<Value = Case> {
        let pairs = vec((0..7_usize, 0..7_usize), 0..22);
        ((1..=7_usize, 1..=4_usize), pairs, player()).prop_map(|((n, colours), pairs, player)| {
            // Brute force lists every colouring, so the largest graphs get fewer colours.
            let colours = if n > 5 { colours.min(3) } else { colours };
            let edges = Vec::from_iter(pairs.into_iter().filter(|&(a, b)| a != b && a.max(b) < n));
            let joined = |a, b| edges.contains(&(a, b)) || edges.contains(&(b, a));
            let legal = |paints: &[Move]| {
                no_pair(paints, |a, b| a.value() == b.value() && joined(a.slot(), b.slot()))
            };
            let next = |paints: &[Move]| in_slot(paints.len(), 1..=colours);
            let all = grow(vec![], &next, &legal, &|paints| paints.len() == n);
            let moves = player.play(&all, |paints| {
                let blank = (0..n).filter(|&at| paints.iter().all(|paint| paint.slot() != at));
                blank.flat_map(|at| in_slot(at, 1..=colours)).collect()
            });
            let edges = comma_list(edges.iter().map(|(a, b)| format!("{}-{}", a + 1, b + 1)));
            Case::new(format!("n={n}&edges={edges}&colours={colours}"), all, moves, legal)
        })
    }
}
