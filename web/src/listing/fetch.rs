//! Fetches a listing's programs, and keeps them for as long as the page is open.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use quay_lui_content::listings::Programs;
use yew::prelude::*;

use crate::platform::release;
use crate::settings::use_settings;
use crate::ui::use_live;

const RETRY_MILLISECONDS: u32 = 3000;

thread_local! {
    /// Each with the name of its file.
    static LOADED: RefCell<Vec<(String, Rc<Programs>)>> = const { RefCell::new(Vec::new()) };
}

pub enum Fetch {
    Loading,
    /// The hook keeps trying.
    Failed,
    Loaded(Rc<Programs>),
}

fn loaded(file: &str) -> Option<Rc<Programs>> {
    LOADED.with_borrow(|all| all.iter().find(|(name, _)| name == file).map(|(_, it)| it.clone()))
}

/// The programs of the listing with this name, in the page's language.
#[hook]
pub fn use_programs(name: &'static str) -> Fetch {
    let language: &str = use_settings().language.into();
    let file = format!("listings/{language}/{name}.json");
    // The file that failed last, and how often. Each failure runs the effect again.
    let (failed, redraw) = (use_live::<(String, u32)>(), use_force_update());
    let failures = Some(failed.get()).filter(|(name, _)| *name == file).map_or(0, |(_, n)| n);
    use_effect_with((file.clone(), failures), move |(file, _)| {
        let (file, is_missing) = (file.clone(), loaded(file).is_none());
        let attempt = async move {
            match release::json(&file).await {
                Some(programs) => {
                    LOADED.with_borrow_mut(|all| all.push((file, Rc::new(programs))));
                    redraw.force_update();
                }
                None => failed.set((file, failures + 1)),
            }
        };
        let wait = if failures == 0 { 0 } else { RETRY_MILLISECONDS };
        let timer = is_missing.then(|| Timeout::new(wait, || yew::platform::spawn_local(attempt)));
        move || drop(timer)
    });
    match loaded(&file) {
        Some(programs) => Fetch::Loaded(programs),
        None if failures == 0 => Fetch::Loading,
        None => Fetch::Failed,
    }
}
