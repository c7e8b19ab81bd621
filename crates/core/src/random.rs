use rand_core::Rng;
use rand_pcg::Pcg32;

/// Seeded chance. A seed must mean the same puzzle on every device and in every release, so
/// this uses PCG's raw output alone: libraries do not promise to keep their ranges and shuffles.
#[derive(Clone)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
