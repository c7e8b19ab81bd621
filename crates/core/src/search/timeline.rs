use serde::{Deserialize, Serialize};

use super::gallery::GalleryPager;
use super::goal::Goal;
use super::history::History;
use super::tree::TreeBuilder;
use super::{
    Counter, Gallery, GalleryQuery, Jump, Machine, Move, Node, Record, Snapshot, TreeQuery,
};

/// Steps between two looks at the caller's clock: well under a frame for the slowest strategy.
pub(super) const SLICE: u64 = 1 << 14;

/// A search that can be shown at any step.
pub trait Run {
    /// Sets out for another step; [`work`](Self::work) gets there.
    fn aim(&mut self, jump: Jump);
    /// Runs a limited number of steps towards the goal. Returns whether it has arrived.
    fn work(&mut self) -> bool;
    /// Explores a slice further without moving. Returns whether step `limit` or the end is known.
    fn scout(&mut self, limit: u64) -> bool;

    fn snapshot(&self) -> Snapshot;
    fn overview(&self) -> Overview;
    /// The search tree so far, in preorder and without its root.
    fn tree(&mut self, query: &TreeQuery) -> Vec<Node>;
    fn gallery(&mut self, query: GalleryQuery) -> Gallery;
    /// The first solution so far, or the best where the problem optimises.
    fn answer(&self) -> Option<Vec<Move>>;

    /// The searches of a [`Race`](super::Race).
    fn sides(&self) -> &[Timeline] {
        &[]
    }
}

/// What is known of the whole search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    /// The furthest step reached.
    pub reach: u64,
    /// Whether that is the last step.
    pub complete: bool,
    /// The steps in the whole tree, estimated from the share of its branches that lie behind.
    pub estimate: Option<f64>,
    /// The depth at every `spacing`-th step.
    pub depths: Vec<u16>,
    pub spacing: u64,
    /// Where the problem optimises, the records up to `reach`: all of them, unless there are hundreds.
    pub records: Vec<Record>,
}

pub struct Timeline {
    cursor: Box<dyn Machine>,
    goal: Goal,
    history: History,
    tree_builder: TreeBuilder,
    gallery_pager: GalleryPager,
}

impl Timeline {
    /// `start` is a search at step 0.
    pub fn new(start: Box<dyn Machine>) -> Self {
        Self {
            history: History::new(&*start),
            cursor: start,
            goal: Goal::step(0),
            tree_builder: TreeBuilder::default(),
            gallery_pager: GalleryPager::default(),
        }
    }

    /// The search at the step that is shown.
    pub fn cursor(&self) -> &dyn Machine {
        &*self.cursor
    }

    fn frontier(&self) -> &dyn Machine {
        let known = self.history.before(Goal::step(u64::MAX));
        if self.cursor.steps() > known.steps() { self.cursor() } else { known }
    }
}

impl Run for Timeline {
    fn aim(&mut self, jump: Jump) {
        self.goal = Goal::of(jump, self.cursor());
        let known = self.history.before(self.goal);
        if known.steps() > self.cursor.steps() || !self.goal.lies_ahead(self.cursor()) {
            self.cursor = known.fork();
        }
    }

    fn work(&mut self) -> bool {
        self.history.advance(&mut *self.cursor, self.goal, SLICE)
    }

    fn scout(&mut self, limit: u64) -> bool {
        if self.history.complete || self.history.reach >= limit {
            return true;
        }
        let mut scout = self.frontier().fork();
        self.history.advance(&mut *scout, Goal::step(limit), SLICE)
    }

    fn snapshot(&self) -> Snapshot {
        self.cursor.snapshot()
    }

    fn overview(&self) -> Overview {
        let History { reach, complete, ref depths, .. } = self.history;
        let frontier = self.frontier();
        let estimate = frontier.steps() as f64 / frontier.progress();
        Overview {
            reach,
            complete,
            estimate: (!complete && estimate.is_finite()).then(|| estimate.max(reach as f64)),
            depths: depths.values.clone(),
            spacing: depths.spacing,
            records: self.history.records.clone(),
        }
    }

    fn tree(&mut self, query: &TreeQuery) -> Vec<Node> {
        self.tree_builder.tree(&*self.cursor, &mut self.history, query)
    }

    fn gallery(&mut self, query: GalleryQuery) -> Gallery {
        self.gallery_pager.gallery(self.cursor.counters().solutions, &self.history, query)
    }

    fn answer(&self) -> Option<Vec<Move>> {
        let found = self.cursor.counters().solutions;
        let number = if self.cursor.optimises() { found } else { 1 };
        (found > 0).then(|| self.history.replay(Goal::Count(Counter::Solutions, number)).solution())
    }
}
