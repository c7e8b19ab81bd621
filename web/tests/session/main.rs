//! A problem's session without a browser: links, undo, and saving from several tabs.

mod backup;
mod links;
mod programs;
mod saving;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use quay_lui_core::search::Move;
use quay_lui_core::{Fault, Params};
use quay_lui_web::problems::page;
use quay_lui_web::puzzle::AnyPuzzle;
use quay_lui_web::saved::{SavedWork, Storage};
use quay_lui_web::session::{Action, Origin, Session};

/// One browser's storage and clock, which its tabs share.
#[derive(Clone, Default)]
struct Browser {
    records: Rc<RefCell<BTreeMap<String, String>>>,
    /// How many more writes succeed, if that is limited.
    writes_left: Rc<Cell<Option<usize>>>,
    time: Rc<Cell<u64>>,
}

impl Storage for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.records.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Fault> {
        if let Some(left) = self.writes_left.get() {
            self.writes_left.set(Some(left.checked_sub(1).ok_or(Fault::new("storage-full"))?));
        }
        self.records.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.records.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.records.borrow().keys().cloned().collect()
    }
}

impl Browser {
    fn tick(&self) -> u64 {
        self.time.update(|time| time + 1);
        1_800_000_000_000 + self.time.get()
    }

    fn new_tab(&self) -> Rc<SavedWork> {
        let clock = self.clone();
        Rc::new(SavedWork::new(self.clone(), format!("tab{}", self.tick()), move || clock.tick()))
    }

    /// The positions that a fresh tab finds on a page, newest first.
    fn saved(&self, page: &str) -> Vec<String> {
        self.new_tab().games(page).0.iter().map(|work| work.content.to_string()).collect()
    }
}

fn puzzle(link: &str) -> AnyPuzzle {
    let (name, query) = link.split_once('?').unwrap_or((link, ""));
    (page(name).unwrap().problem.read)(&Params::parse(query)).unwrap()
}

fn open(tab: &Rc<SavedWork>, link: &str) -> Session {
    let (name, query) = link.split_once('?').unwrap_or((link, ""));
    Session::open(page(name).unwrap().problem, &[], &Params::parse(query), Some(tab.clone()))
}

/// Makes a move, or takes it back.
fn toggle(session: &mut Session, slot: usize, value: usize) {
    let (choice, mut moves) = (Move::new(slot, value), session.puzzle().moves());
    let had = moves.len();
    moves.retain(|&made| made != choice);
    moves.extend((moves.len() == had).then_some(choice));
    session.act(Action::Move(Box::new(move |puzzle| puzzle.with_moves(&moves))));
}

fn clear(session: &mut Session) {
    session.act(Action::Load(session.puzzle().cleared(), Origin::Given));
}
