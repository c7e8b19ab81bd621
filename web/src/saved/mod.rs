//! Everything that is kept on the device: games, Predict's answers, settings and progress.
//! docs/saved-work.md describes the format.
//!
//! One rule keeps tabs from losing each other's work: a tab writes only to records that it has
//! created. When it plays on from another tab's record, it saves a new version of that game.

mod backup;
mod list;
mod notice;
mod work;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

pub use list::{SavedList, Summary};
pub use notice::SavingNotice;
use quay_lui_core::{Fault, Params};
pub use work::{Work, newest_first};
use yew::Callback;

use crate::platform::dom;
pub use crate::platform::storage::Storage;
use crate::platform::storage::{BrowserStorage, tab_name};

/// The version of the plain records, which are settings and progress.
const RECORD_VERSION: &str = "1";

pub struct SavedWork {
    storage: Box<dyn Storage>,
    /// The name of this tab, which starts the name of each record that it creates.
    tab: String,
    clock: Box<dyn Fn() -> u64>,
    last_time: Cell<u64>,
    /// What the storage has refused. It is read as if it were stored, and tried again at each write.
    unsaved: RefCell<HashMap<String, String>>,
    failure: RefCell<Option<Fault>>,
    on_failure_change: RefCell<Callback<()>>,
    /// What was removed since the page was loaded, so that it can be put back.
    removed: RefCell<Vec<Work>>,
}

thread_local! {
    static OF_PAGE: Rc<SavedWork> =
        Rc::new(SavedWork::new(BrowserStorage::shared(), tab_name(), || dom::now() as u64));
}

impl PartialEq for SavedWork {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl SavedWork {
    /// `clock` gives milliseconds since 1970.
    pub fn new(
        storage: impl Storage + 'static,
        tab: String,
        clock: impl Fn() -> u64 + 'static,
    ) -> Self {
        Self {
            storage: Box::new(storage),
            tab,
            clock: Box::new(clock),
            last_time: Cell::default(),
            unsaved: RefCell::default(),
            failure: RefCell::default(),
            on_failure_change: RefCell::default(),
            removed: RefCell::default(),
        }
    }

    /// The one that the running page uses.
    pub fn of_page() -> Rc<Self> {
        OF_PAGE.with(Rc::clone)
    }

    /// Why something is still not saved.
    pub fn failure(&self) -> Option<Fault> {
        self.failure.borrow().clone()
    }

    /// A plain record, such as `settings`. It is empty if it is missing or cannot be read.
    pub fn record(&self, key: &str) -> Params {
        self.read_record(key).unwrap_or_default()
    }

    /// Sets one value of a plain record and keeps the rest, which another tab may have written.
    /// A record that cannot be read is left as it is.
    pub fn amend(&self, key: &str, name: &str, value: &str) -> Result<(), Fault> {
        self.set(key, self.read_record(key)?.with(name, value).to_string());
        Ok(())
    }

    fn read_record(&self, key: &str) -> Result<Params, Fault> {
        let Some(text) = self.get(key) else {
            return Ok(Params::default().with("version", RECORD_VERSION));
        };
        Some(Params::parse(&text))
            .filter(|record| record.get("version") == Some(RECORD_VERSION))
            .ok_or_else(|| Fault::new("storage-damaged"))
    }

    /// The time, made to rise at every call, so that it orders records and can name them.
    fn now(&self) -> u64 {
        self.last_time.set((self.clock)().max(self.last_time.get() + 1));
        self.last_time.get()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.unsaved.borrow().get(key).cloned().or_else(|| self.storage.get(key))
    }

    fn keys(&self) -> Vec<String> {
        let (mut keys, unsaved) = (self.storage.keys(), self.unsaved.borrow());
        keys.retain(|key| !unsaved.contains_key(key));
        keys.extend(unsaved.keys().cloned());
        keys
    }

    fn set(&self, key: &str, value: String) {
        self.unsaved.borrow_mut().insert(key.to_owned(), value);
        self.flush();
    }

    fn delete(&self, key: &str) {
        self.unsaved.borrow_mut().remove(key);
        self.storage.remove(key);
        self.flush();
    }

    fn flush(&self) {
        let mut failure = None;
        self.unsaved.borrow_mut().retain(|key, value| {
            self.storage.set(key, value).map_err(|fault| failure = Some(fault)).is_err()
        });
        if self.failure.replace(failure.clone()) != failure {
            let listener = self.on_failure_change.borrow().clone();
            listener.emit(());
        }
    }
}
