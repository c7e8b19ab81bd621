use super::*;

impl Cases for quay_lui_core::problems::word_search::WordSearch {
    fn cases() -> impl Strategy<Value = Case> {
        let letters = |count| vec(prop::sample::select(&['A', 'A', 'Ữ'][..]), count);
        (1..=3_usize, 1..=4_usize, letters(12..13), letters(1..8), player()).prop_map(
            |(rows, cols, cells, word, player)| {
                let legal = |path: &[Move]| {
                    path.iter().all(|step| word.get(step.slot()) == Some(&cells[step.value()]))
                        && is_path(path.iter().map(|step| step.value()), cols, 1)
                };
                let options = |path: &[Move]| {
                    if path.len() < word.len() {
                        steps(path, 0, rows * cols, legal)
                    } else {
                        vec![]
                    }
                };
                let all = grow(vec![], &options, &legal, &|path| path.len() == word.len());
                let moves = player.play(&all, options);
                let grid = comma_list(cells[..rows * cols].chunks(cols).map(String::from_iter));
                Case::new(
                    format!("grid={grid}&word={}", String::from_iter(&word)),
                    all,
                    moves,
                    legal,
                )
            },
        )
    }
}
