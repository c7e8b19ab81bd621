use super::*;

impl Cases for quay_lui_core::problems::sums::Sums {
    const IN_ORDER: bool = true;

    fn cases() -> impl Strategy<Value = Case> {
        let items = proptest::collection::btree_set(1..10_i64, 1..6);
        (items, 0..16_i64, player()).prop_map(|(items, target, player)| {
            let items = Vec::from_iter(items);
            let sum = |parts: &[Move]| parts.iter().map(|part| items[part.value()]).sum::<i64>();
            let legal = |parts: &[Move]| {
                sum(parts) <= target && no_pair(parts, |a, b| a.value() > b.value())
            };
            let options = |parts: &[Move]| in_slot(parts.len(), 0..items.len());
            let all = grow(vec![], &options, &legal, &|parts| sum(parts) == target);
            let moves = player.play(&all, options);
            Case::new(format!("items={}&target={target}", comma_list(&items)), all, moves, legal)
        })
    }
}
