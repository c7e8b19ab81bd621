use super::timeline::SLICE;
use super::{
    Gallery, GalleryQuery, Jump, Move, Node, Overview, Run, Snapshot, Timeline, TreeQuery,
};

/// Two searches on one clock. Each shows the same step, until it has none left.
pub struct Race {
    sides: [Timeline; 2],
    target: u64,
}

impl Race {
    pub fn new(sides: [Timeline; 2]) -> Self {
        Self { sides, target: 0 }
    }

    /// The side that has got furthest or, on a tie, that has steps left. Its step is the clock's.
    fn leader(&self) -> usize {
        let [first, second] = &self.sides;
        let lead = |side: &Timeline| (side.cursor().steps(), !side.cursor().is_done());
        usize::from(lead(second) > lead(first))
    }
}

impl Run for Race {
    /// The two sides share only their step number, so a jump by backtracks or solutions goes by
    /// steps.
    fn aim(&mut self, jump: Jump) {
        let now = self.sides[self.leader()].cursor().steps();
        self.target = match jump {
            Jump::To(step) => step,
            Jump::By(_, steps) => now.saturating_add_signed(steps.into()),
            Jump::Over | Jump::Out | Jump::Change(_) => now,
        };
        self.sides.iter_mut().for_each(|side| side.aim(Jump::To(self.target)));
    }

    fn work(&mut self) -> bool {
        let next = self.target.min(self.sides[self.leader()].cursor().steps() + SLICE);
        for side in &mut self.sides {
            side.aim(Jump::To(next));
            while !side.work() {}
        }
        next == self.target || self.sides[self.leader()].cursor().is_done()
    }

    fn scout(&mut self, limit: u64) -> bool {
        let [first, second] = &mut self.sides;
        first.scout(limit) & second.scout(limit)
    }

    fn snapshot(&self) -> Snapshot {
        self.sides[self.leader()].snapshot()
    }

    fn overview(&self) -> Overview {
        let [first, second] = self.sides.each_ref().map(Timeline::overview);
        let is_longer = (!second.complete, second.reach) > (!first.complete, first.reach);
        // The records of one side would be taken for those of both.
        Overview { records: Vec::new(), ..if is_longer { second } else { first } }
    }

    fn tree(&mut self, query: &TreeQuery) -> Vec<Node> {
        self.sides[self.leader()].tree(query)
    }

    fn gallery(&mut self, query: GalleryQuery) -> Gallery {
        self.sides[self.leader()].gallery(query)
    }

    fn answer(&self) -> Option<Vec<Move>> {
        self.sides[self.leader()].answer()
    }

    fn sides(&self) -> &[Timeline] {
        &self.sides
    }
}
