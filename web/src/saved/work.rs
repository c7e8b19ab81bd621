//! Pieces of work: a position of a game, or the answers to a quiz.

use std::collections::BinaryHeap;

use quay_lui_core::{Fault, Params};

use super::SavedWork;

const VERSION: &str = "2";

/// One record. It knows nothing of puzzles, so it can hold a program's source just as well.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work {
    /// Its key in the storage. It is empty until the work is saved.
    pub key: String,
    /// The same in all versions of one game.
    pub game: String,
    /// Milliseconds since 1970.
    pub saved: u64,
    /// Whether the person typed, pasted or drew the input, so that it counts even without moves.
    pub own_input: bool,
    /// The keys that a link to it would have.
    pub content: Params,
}

impl Work {
    /// A line of facts about the work, and then its content.
    fn encode(&self, stored_at: &str) -> String {
        let facts = Params::default()
            .with("version", VERSION)
            .with("game", &self.game)
            .with("saved", self.saved)
            .with_flag("own-input", self.own_input);
        let facts = if stored_at == self.key { facts } else { facts.with("copy-of", &self.key) };
        format!("{facts}\n{}", self.content)
    }

    /// Version 1 is migrated here, as it is read. Its records are never rewritten, so there is no
    /// moment at which an interruption could lose one.
    pub(super) fn decode(key: &str, text: &str) -> Option<Self> {
        let (facts, content) = text.split_once('\n').unzip();
        let facts = Params::parse(facts.unwrap_or(text));
        let saved = facts.get("saved")?.parse().ok()?;
        let (key, game, own_input, content) = match facts.get("version")? {
            // The key held the position.
            "1" => (key, key, false, key.split_once('?')?.1),
            VERSION => (
                facts.get("copy-of").unwrap_or(key),
                facts.get("game")?,
                facts.flag("own-input").ok()?,
                content?,
            ),
            _ => return None,
        };
        Some(Self {
            key: key.to_owned(),
            game: game.to_owned(),
            saved,
            own_input,
            content: Params::parse(content),
        })
    }

    /// Whether it was stored by version 1, which kept every puzzle that was looked at.
    pub fn is_from_version_1(&self) -> bool {
        self.key.starts_with("work:")
    }
}

/// A short name for a long text (FNV-1a). It is part of stored keys, so it must never change.
pub(super) fn digest(text: &str) -> String {
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{hash:016x}")
}

impl SavedWork {
    /// A name for a new game or record, which no tab has used.
    fn new_name(&self) -> String {
        format!("{}-{}", self.tab, self.now())
    }

    fn owns(&self, key: &str) -> bool {
        key.contains(&format!(":{}-", self.tab))
    }

    /// The works whose keys have one of these starts, newest first, and a fault if one is unreadable.
    fn works(&self, starts: &[String]) -> (Vec<Work>, Option<Fault>) {
        let keys =
            self.keys().into_iter().filter(|key| starts.iter().any(|start| key.starts_with(start)));
        let works: Vec<_> =
            keys.filter_map(|key| Some(Work::decode(&key, &self.get(&key)?))).collect();
        let fault = works.contains(&None).then(|| Fault::new("storage-damaged"));
        (newest_first(works.into_iter().flatten().collect(), |work| [work.saved, 0]), fault)
    }

    /// Every version of every game of a page, newest first, and a fault if one is unreadable.
    pub fn games(&self, page: &str) -> (Vec<Work>, Option<Fault>) {
        self.works(&[format!("game:{page}:"), format!("work:{page}?")])
    }

    /// Where the page was left, in any tab.
    pub fn latest(&self, page: &str) -> (Option<Work>, Option<Fault>) {
        let (games, fault) = self.games(page);
        let key = format!("latest:{page}");
        let latest = self.get(&key).and_then(|text| Work::decode(&key, &text));
        (games.into_iter().take(1).chain(latest).max_by_key(|work| work.saved), fault)
    }

    /// Notes where the page was left, which may be a position that is not worth listing.
    pub fn set_latest(&self, page: &str, work: &Work) {
        let key = format!("latest:{page}");
        self.set(&key, Work { saved: self.now(), ..work.clone() }.encode(&key));
    }

    /// Writes the work to its record if that is this tab's, and otherwise to a new one.
    pub fn save(&self, page: &str, work: &mut Work) {
        if !self.owns(&work.key) {
            work.key = format!("game:{page}:{}", self.new_name());
        }
        if work.game.is_empty() {
            work.game = self.new_name();
        }
        work.saved = self.now();
        self.set(&work.key, work.encode(&work.key));
    }

    /// Drops the record of a game whose every move was taken back, if that record is this tab's.
    pub fn release(&self, work: &mut Work) {
        if self.owns(&work.key) {
            self.delete(&work.key);
        }
        work.key.clear();
    }

    /// Removes a work at the person's wish. It stays among the [`removed`](Self::removed).
    pub fn remove(&self, page: &str, work: &Work) {
        if self.latest(page).0.is_some_and(|latest| latest.key == work.key) {
            self.delete(&format!("latest:{page}"));
        }
        self.delete(&work.key);
        self.removed.borrow_mut().retain(|other| other.key != work.key);
        self.removed.borrow_mut().push(work.clone());
    }

    pub fn removed(&self, page: &str) -> Vec<Work> {
        let is_of_page = |work: &&Work| work.key.split([':', '?']).nth(1) == Some(page);
        self.removed.borrow().iter().filter(is_of_page).cloned().collect()
    }

    /// Undoes a removal. The work gets a new record, since its tab may have written the old one again.
    pub fn put_back(&self, page: &str, work: &Work) {
        self.removed.borrow_mut().retain(|other| other.key != work.key);
        let key = format!("game:{page}:{}", self.new_name());
        self.set(&key, Work { key: key.clone(), ..work.clone() }.encode(&key));
    }

    /// The answers to the quiz with this link: this tab's, or else the newest.
    pub fn answers(&self, quiz: &str) -> Params {
        let (works, _) = self.works(&[format!("answers:{}:", digest(quiz))]);
        let own = works.iter().find(|work| self.owns(&work.key));
        own.or(works.first()).map(|work| work.content.clone()).unwrap_or_default()
    }

    pub fn save_answers(&self, quiz: &str, content: Params) {
        let key = format!("answers:{}:{}-0", digest(quiz), self.tab);
        let work = Work { key: key.clone(), saved: self.now(), content, ..Work::default() };
        self.set(&key, work.encode(&key));
    }
}

/// Sorts by the first time, and then by the second. A heap does it with far less code to download
/// than `sort` does.
pub fn newest_first<T>(items: Vec<T>, times: impl Fn(&T) -> [u64; 2]) -> Vec<T> {
    let mut heap: BinaryHeap<([u64; 2], usize)> = items.iter().map(times).zip(0..).collect();
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    std::iter::from_fn(|| items[heap.pop()?.1].take()).collect()
}
