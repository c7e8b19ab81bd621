//! The code panel: a listing in the dialect that the reader chooses, and a button to copy it.

use std::rc::Rc;

use quay_lui_content::listings::{DIALECTS, Line, Programs};
use yew::prelude::*;

use super::fetch::{Fetch, use_programs};
use super::lines::{Lines, LitLine};
use super::{EditAndRun, Listing, text};
use crate::settings::use_settings;
use crate::ui::{self, CopyButton, use_live};
use crate::words;

#[derive(Properties, PartialEq)]
pub struct CodeProps {
    pub listing: Rc<Listing>,
    pub lit: Option<LitLine>,
}

#[component]
pub fn Code(CodeProps { listing, lit }: &CodeProps) -> Html {
    let (settings, chosen) = (use_settings(), use_live::<Option<&'static str>>());
    let dialect = chosen.get().unwrap_or("py");
    let fetch = use_programs(listing.name);
    let programs: Option<&Programs> = match &fetch {
        Fetch::Loaded(programs) => Some(programs),
        _ => None,
    };
    // The listing's name and the language tell which programs these are.
    let lines = use_memo((listing.clone(), dialect, settings, programs.is_some()), |_| {
        listing.lines(programs?, dialect).map(Rc::new)
    });

    let dialects = DIALECTS.map(|dialect| (dialect, t!(&format!("dialect.{dialect}"))));
    let copy_button = |lines: Rc<Vec<Line>>| {
        let program = move |()| text(&lines);
        html! { <CopyButton label={t!("copy")} class="quiet" text={program} /> }
    };
    html! {
        <>
            <div class="panel-tools">
                { ui::segments(t!("dialect"), dialects.into(), dialect, chosen.on(|chosen, dialect| *chosen = Some(dialect))) }
                { (*lines).clone().map(copy_button).unwrap_or_default() }
            </div>
            if let Some(lines) = (*lines).clone() {
                <Lines {lines} lit={lit.clone()} />
                <EditAndRun listing={listing.clone()} is_cpp={dialect == "cpp"} label="edit-and-run" />
            } else {
                <p class="listing-notice" role="status">
                    { if let Fetch::Failed(fault) = &fetch { words::fault(fault) } else { t!("listing-loading") } }
                </p>
            }
        </>
    }
}
