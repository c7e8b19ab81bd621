use super::*;

impl Cases for quay_lui_core::problems::sudoku::Sudoku {
    fn cases() -> impl Strategy<Value = Case> {
        let small = ("1234341221434321", 2, 0.25);
        let medium = ("123456456123231564564231312645645312", 3, 0.45);
        let grids =
            prop_oneof![Just(small), Just(medium)].prop_flat_map(|(full, box_cols, given)| {
                (Just((full, box_cols)), vec(prop::bool::weighted(given), full.len()))
            });
        (grids, player()).prop_map(|(((full, box_cols), given), player)| {
            let side = 2 * box_cols;
            let grid: String = full
                .chars()
                .zip(&given)
                .map(|(digit, &given)| if given { digit } else { '.' })
                .collect();
            let digits = grid.chars().enumerate();
            let givens: Moves = digits
                .filter_map(|(cell, c)| Some(Move::new(cell, c.to_digit(10)? as usize)))
                .collect();
            let blanks: Vec<usize> = (0..grid.len()).filter(|&cell| !given[cell]).collect();
            let legal = |entries: &[Move]| {
                no_pair(&[&givens, entries].concat(), |a, b| {
                    let [(ra, ca), (rb, cb)] =
                        [a, b].map(|entry| (entry.slot() / side, entry.slot() % side));
                    a.value() == b.value()
                        && (ra == rb
                            || ca == cb
                            || (ra / 2, ca / box_cols) == (rb / 2, cb / box_cols))
                })
            };
            let next = |entries: &[Move]| in_slot(blanks[entries.len()], 1..=side);
            let all = grow(vec![], &next, &legal, &|entries| entries.len() == blanks.len());
            let moves = player.play(&all, |entries| {
                let empty =
                    blanks.iter().filter(|&&cell| entries.iter().all(|entry| entry.slot() != cell));
                empty.flat_map(|&cell| in_slot(cell, 1..=side)).collect()
            });
            Case::new(format!("grid={grid}"), all, moves, legal)
        })
    }
}
