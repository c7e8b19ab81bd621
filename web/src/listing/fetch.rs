//! Fetches a listing's programs, and keeps them for as long as the page is open.

use std::cell::RefCell;
use std::rc::Rc;

use quay_lui_content::listings::Programs;
use quay_lui_core::Fault;
use yew::prelude::*;

use crate::platform::release;
use crate::settings::use_settings;
use crate::ui::use_live;
use crate::words;

thread_local! {
    /// Each with the name of its file.
    static LOADED: RefCell<Vec<(String, Rc<Programs>)>> = const { RefCell::new(Vec::new()) };
}

pub enum Fetch {
    Loading,
    /// The hook keeps trying.
    Failed(Fault),
    Loaded(Rc<Programs>),
}

impl Fetch {
    /// What stands in for the code until it is there.
    pub fn notice(&self) -> Html {
        html! {
            <p class="listing-notice" role="status">
                { if let Self::Failed(fault) = self { words::fault(fault) } else { t!("listing-loading") } }
            </p>
        }
    }
}

fn loaded(file: &str) -> Option<Rc<Programs>> {
    LOADED.with_borrow(|all| all.iter().find(|(name, _)| name == file).map(|(_, it)| it.clone()))
}

/// The programs of the listing with this name, in the page's language.
#[hook]
pub fn use_programs(name: &'static str) -> Fetch {
    let language: &str = use_settings().language.into();
    let file = format!("listings/{language}/{name}.json");
    // The file that failed last, and why.
    let failed = use_live::<Option<(String, Fault)>>();
    let (failure, redraw) = (failed.get().filter(|(name, _)| *name == file), use_force_update());
    use_effect_with(file.clone(), move |file| {
        let (file, address) = (file.clone(), file.clone());
        let loading = loaded(&file).is_none().then(|| {
            release::keep_loading(
                async move || release::json(&address).await,
                move |result| match result {
                    Ok(programs) => {
                        LOADED.with_borrow_mut(|all| all.push((file.clone(), Rc::new(programs))));
                        redraw.force_update();
                    }
                    Err(fault) => failed.set(Some((file.clone(), fault))),
                },
            )
        });
        move || drop(loading)
    });
    match (loaded(&file), failure) {
        (Some(programs), _) => Fetch::Loaded(programs),
        (None, Some((_, fault))) => Fetch::Failed(fault),
        (None, None) => Fetch::Loading,
    }
}
