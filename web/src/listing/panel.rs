//! The code panel: a listing in the language that is set, and a button to copy it.

use std::rc::Rc;

use quay_lui_content::listings::{Line, Programs};
use yew::prelude::*;

use super::fetch::{Fetch, use_programs};
use super::lines::{Lines, LitLine};
use super::{EditAndRun, Listing, text};
use crate::settings::{self, choose_code, use_settings};
use crate::ui::{self, CopyButton};

/// Buttons that change the site's setting.
pub fn code_switch(offered: &[settings::Code], shown: settings::Code) -> Html {
    let named = |&code: &settings::Code| (code, t!(&format!("dialect.{}", code.dialect())));
    ui::segments(t!("dialect"), offered.iter().map(named).collect(), shown, choose_code.into())
}

#[derive(Properties, PartialEq)]
pub struct CodeProps {
    pub listing: Rc<Listing>,
    pub lit: Option<LitLine>,
}

#[component]
pub fn Code(CodeProps { listing, lit }: &CodeProps) -> Html {
    let settings = use_settings();
    let fetch = use_programs(listing.name);
    let programs: Option<&Programs> = match &fetch {
        Fetch::Loaded(programs) => Some(programs),
        _ => None,
    };
    // The listing's name and the language tell which programs these are.
    let lines = use_memo((listing.clone(), settings, programs.is_some()), |_| {
        listing.lines(programs?, settings.code.dialect()).map(Rc::new)
    });

    let copy_button = |lines: Rc<Vec<Line>>| {
        let program = move |()| text(&lines);
        html! { <CopyButton label={t!("copy")} class="quiet" text={program} /> }
    };
    html! {
        <>
            <div class="panel-tools">
                { code_switch(&settings::Code::ALL, settings.code) }
                { (*lines).clone().map(copy_button).unwrap_or_default() }
            </div>
            if let Some(lines) = (*lines).clone() {
                <Lines {lines} lit={lit.clone()} />
                <EditAndRun listing={listing.clone()} label="edit-and-run" />
            } else {
                { fetch.notice() }
            }
        </>
    }
}
