use super::*;

impl Cases for quay_lui_core::problems::enumerate::Enumeration {
    const IN_ORDER: bool = true;

    fn cases() -> impl Strategy<Value = Case> {
        let kinds = prop::sample::select(&["binary", "permutations", "combinations", "word"][..]);
        (kinds, 1..=5_usize, any::<Index>(), "[ABCD]{1,6}", any::<Index>(), player()).prop_map(
            |(kind, n, k, word, listed, player)| {
                let k = 1 + k.index(n);
                // How often the word has each of its letters, in alphabetical order.
                let copies = ['A', 'B', 'C', 'D'].map(|letter| word.matches(letter).count());
                let copies: Vec<usize> = copies.into_iter().filter(|&count| count > 0).collect();
                let (query, length, values) = match kind {
                    "word" => {
                        (format!("kind=permutations&word={word}"), word.len(), 1..=copies.len())
                    }
                    "binary" => (format!("kind={kind}&n={n}"), n, 0..=1),
                    "permutations" => (format!("kind={kind}&n={n}"), n, 1..=n),
                    _ => (format!("kind={kind}&n={n}&k={k}"), k, 1..=n),
                };
                let legal = |picks: &[Move]| match kind {
                    "binary" => true,
                    "permutations" => no_pair(picks, |a, b| a.value() == b.value()),
                    "combinations" => no_pair(picks, |a, b| a.value() >= b.value()),
                    _ => (1..).zip(&copies).all(|(value, &most)| {
                        picks.iter().filter(|pick| pick.value() == value).count() <= most
                    }),
                };
                let options = |picks: &[Move]| {
                    if picks.len() < length { in_slot(picks.len(), values.clone()) } else { vec![] }
                };
                let all = grow(vec![], &options, &legal, &|picks| picks.len() == length);
                let listed = listed.index(all.len());
                let solutions = vec![all[listed].clone()];
                let moves = player.play(&solutions, options);
                Case {
                    solutions,
                    ..Case::new(format!("{query}&listed={listed}"), all, moves, legal)
                }
            },
        )
    }
}
