//! Counts every bad line, and keeps the faults of the first few.

use crate::Fault;

const MOST_NAMED: usize = 20;

#[derive(Default)]
pub struct BadLines {
    pub count: usize,
    /// In order of line, which is not the order in which they prove bad.
    named: Vec<(usize, Fault)>,
}

impl BadLines {
    pub fn add(&mut self, line: usize, fault: Fault) {
        self.count += 1;
        self.name(line, fault);
    }

    pub fn merge(&mut self, other: Self) {
        self.count += other.count;
        other.named.into_iter().for_each(|(line, fault)| self.name(line, fault));
    }

    pub fn into_faults(self) -> Vec<Fault> {
        self.named.into_iter().map(|(_, fault)| fault).collect()
    }

    fn name(&mut self, line: usize, fault: Fault) {
        let place = self.named.partition_point(|&(earlier, _)| earlier <= line);
        self.named.insert(place, (line, fault));
        self.named.truncate(MOST_NAMED);
    }
}

/// The fault of a line about which there is nothing more to say.
pub fn not_a_puzzle(line: usize) -> Fault {
    Fault::new("text-stray").with("line", line)
}
