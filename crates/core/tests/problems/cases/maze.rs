use super::*;

impl Cases for quay_lui_core::problems::maze::Maze {
    fn cases() -> impl Strategy<Value = Case> {
        (any::<u16>(), any::<u16>(), player()).prop_map(|(a, b, player)| {
            let walls = a & b & 0x7FFE;
            let legal = |path: &[Move]| {
                path.iter().all(|step| walls << step.value() & 0x8000 == 0)
                    && is_path([0].into_iter().chain(path.iter().map(|step| step.value())), 4, 1)
            };
            let options = |path: &[Move]| steps(path, 1, 16, legal);
            let all = grow(vec![], &options, &legal, &|path| {
                path.last().is_some_and(|step| step.value() == 15)
            });
            let moves = player.play(&all, options);
            Case::new(format!("n=4&walls={walls:04x}"), all, moves, legal)
        })
    }
}
