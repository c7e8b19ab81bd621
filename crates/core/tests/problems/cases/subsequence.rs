use super::*;

fn subsequence(key: &'static str, obeys: fn(&[i64], bool) -> bool) -> impl Strategy<Value = Case> {
    (vec(-5..9_i64, 1..9), any::<bool>(), player()).prop_map(move |(items, variant, player)| {
        let legal = |picks: &[Move]| {
            let picked = (0..items.len()).filter(|&item| picks.contains(&Move::new(item, 1)));
            obeys(&picked.map(|item| items[item]).collect::<Vec<_>>(), variant)
        };
        let all: Vec<Moves> = subsets(items.len()).filter(|picks| legal(picks)).collect();
        let query = format!("items={}&{key}={}", comma_list(&items), u8::from(variant));
        let play = |solutions: &[Moves]| player.play(solutions, |_| takes(0..items.len()));
        Case::optimising(query, all, (|picks: &[Move]| picks.len() as i64, i64::max), play, legal)
    })
}

impl Cases for quay_lui_core::problems::subsequence::Increasing {
    const SKIPS: bool = true;

    fn cases() -> impl Strategy<Value = Case> {
        subsequence("strict", |x, strict| {
            x.windows(2).all(|x| x[0] < x[1] || !strict && x[0] == x[1])
        })
    }
}

impl Cases for quay_lui_core::problems::subsequence::Accelerating {
    const SKIPS: bool = true;

    fn cases() -> impl Strategy<Value = Case> {
        subsequence("convex", |x, convex| {
            x.windows(3)
                .all(|x| if convex { x[2] - x[1] > x[1] - x[0] } else { x[2] - x[1] < x[1] - x[0] })
        })
    }
}
