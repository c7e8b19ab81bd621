//! All that is saved, as one text file: a heading, and then a line for each record.

use quay_lui_core::{Fault, Params};

use super::work::digest;
use super::{SavedWork, Work};

const HEADING: &str = "quay-lui-backup";
const VERSION: &str = "1";

fn read(file: &str) -> Result<Vec<(String, String)>, Fault> {
    let mut lines = file.lines().map(str::trim).filter(|line| !line.is_empty()).map(Params::parse);
    let heading = lines.next().unwrap_or_default();
    match heading.get(HEADING) {
        Some(VERSION) => {}
        Some(_) => return Err(Fault::new("backup-newer")),
        None => return Err(Fault::new("backup-foreign")),
    }
    // The check catches a line that was cut short or changed, and the count catches a missing one.
    let record = |line: Params| {
        let (key, value) = (line.get_untrimmed("key")?, line.get_untrimmed("value")?);
        (line.get("check")? == digest(&format!("{key}{value}")))
            .then(|| (key.to_owned(), value.to_owned()))
    };
    let records: Option<Vec<_>> = lines.map(record).collect();
    records
        .filter(|records| heading.get("records") == Some(&records.len().to_string()))
        .ok_or_else(|| Fault::new("backup-damaged"))
}

impl SavedWork {
    /// Five times what any browser lets a site store.
    pub const LARGEST_BACKUP: usize = 50 << 20;

    /// It includes what the storage has refused, and records that cannot be read.
    pub fn back_up(&self) -> String {
        let line = |key: String| {
            let value = self.get(&key)?;
            let check = digest(&format!("{key}{value}"));
            Some(format!(
                "{}\n",
                Params::default().with("key", key).with("value", value).with("check", check)
            ))
        };
        let lines: Vec<String> = self.keys().into_iter().filter_map(line).collect();
        format!("{HEADING}={VERSION}&records={}\n{}", lines.len(), lines.concat())
    }

    /// Adds what a backup holds, and replaces nothing. A damaged file adds nothing at all.
    /// Returns how many games were new.
    pub fn restore(&self, file: &str) -> Result<usize, Fault> {
        let mut games = 0;
        for (key, value) in read(file)? {
            let (key, value) = match (self.get(&key), Work::decode(&key, &value)) {
                (None, _) => (key, value),
                (Some(here), _) if here == value => continue,
                // The game has gone on since the backup, which therefore becomes an earlier version.
                (_, Some(_)) if key.starts_with("game:") => {
                    let folder = key.rsplit_once(':').unwrap_or_default().0;
                    (format!("{folder}:{}", digest(&value)), value)
                }
                (Some(here), None) if self.read_record(&key).is_ok() => {
                    let merged = Params::parse(&value).merged(&Params::parse(&here));
                    (key, merged.to_string())
                }
                _ => continue,
            };
            let is_game = key.starts_with("game:") || key.starts_with("work:");
            games += usize::from(is_game && self.get(&key).is_none());
            self.unsaved.borrow_mut().insert(key, value);
        }
        self.flush();
        Ok(games)
    }
}
