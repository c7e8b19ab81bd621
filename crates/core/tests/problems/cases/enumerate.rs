use super::*;

impl Cases for quay_lui_core::problems::enumerate::Enumeration {
    const IN_ORDER: bool = true;

    fn cases() -> impl Strategy<Value = Case> {
        let kinds = prop::sample::select(&["binary", "permutations", "combinations"][..]);
        (kinds, 1..=5_usize, any::<Index>(), any::<Index>(), player()).prop_map(
            |(kind, n, k, listed, player)| {
                let k = 1 + k.index(n);
                let length = if kind == "combinations" { k } else { n };
                let legal = |picks: &[Move]| {
                    no_pair(picks, |a, b| match kind {
                        "binary" => false,
                        "permutations" => a.value() == b.value(),
                        _ => a.value() >= b.value(),
                    })
                };
                let values = if kind == "binary" { 0..2 } else { 1..n + 1 };
                let options = |picks: &[Move]| {
                    if picks.len() < length { in_slot(picks.len(), values.clone()) } else { vec![] }
                };
                let all = grow(vec![], &options, &legal, &|picks| picks.len() == length);
                let listed = listed.index(all.len());
                let solutions = vec![all[listed].clone()];
                let moves = player.play(&solutions, options);
                Case {
                    solutions,
                    ..Case::new(
                        format!("kind={kind}&n={n}&k={k}&listed={listed}"),
                        all,
                        moves,
                        legal,
                    )
                }
            },
        )
    }
}
