//! Sorting for the workers that every visitor downloads. Each use of the standard `sort` adds
//! several kilobytes of code.

/// A stable insertion sort, for lists of a few dozen items.
pub fn sort_short_by_key<T, K: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let own = key(&items[next]);
        let place = items[..next].partition_point(|item| key(item) <= own);
        (place..next).rev().for_each(|at| items.swap(at, at + 1));
    }
}

#[test]
fn equal_keys_keep_their_order() {
    let mut items = [(2, 'a'), (1, 'b'), (2, 'c'), (0, 'd'), (1, 'e')];
    sort_short_by_key(&mut items, |item| item.0);
    assert_eq!(String::from_iter(items.map(|item| item.1)), "dbeac");
}
