//! A problem's page. It holds the session, keeps the address bar in step with it, and draws the
//! toolbar and the chosen mode.

pub mod input;
mod page;
mod saved_list;
mod share;
mod toolbar;

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
pub use page::{ProblemPage, PuzzlePage};
use quay_lui_core::Params;
use yew::prelude::*;

use crate::board::Exports;
use crate::modes::play::Play;
use crate::modes::predict::Predict;
use crate::modes::search::{WatchSearch, broken_notice};
use crate::platform::link::Link;
use crate::saved::SavedWork;
use crate::session::{Action, Layout, Mode, Part, Session, SessionHandle};
use crate::settings::Settings;
use crate::{ui, words};

/// Keys that belong to the site and stay in the link whatever happens on the page.
pub const SITE_KEYS: [&str; 4] = ["lang", "code", "embed", "present"];
pub const RETRY_LINK_MS: u32 = 500;

#[derive(Properties, PartialEq)]
pub struct WorkbenchProps {
    pub page: &'static ProblemPage,
    pub params: Params,
    pub settings: Settings,
    /// Changes each time a link is followed, even to the same address.
    #[prop_or_default]
    pub visit: u32,
    pub layout: Layout,
}

impl WorkbenchProps {
    fn saved(&self) -> Option<Rc<SavedWork>> {
        (!self.layout.is_figure() && self.params.get("embed") != Some("1")).then(SavedWork::of_page)
    }
}

pub enum Message {
    Act(Action),
    RetryLink,
}

pub struct Workbench {
    session: Session,
    send: Callback<Action>,
    node: NodeRef,
    exports: Exports,
    shown_step: Rc<Cell<Option<u64>>>,
    /// Browsers refuse to change the address too often, and it is then tried again.
    retry: Option<Timeout>,
}

impl Workbench {
    fn show_link(&mut self, context: &Context<Self>) {
        let (props, current) = (context.props(), Link::current());
        if props.layout.is_figure() || current.page != props.page.problem.name {
            return;
        }
        let link =
            Link::new(&current.page, self.session.link().merged(&current.params.only(&SITE_KEYS)));
        let scope = context.link().clone();
        self.retry = (!link.show())
            .then(|| Timeout::new(RETRY_LINK_MS, move || scope.send_message(Message::RetryLink)));
    }

    fn handle(&self, props: &WorkbenchProps) -> SessionHandle {
        let session = &self.session;
        SessionHandle {
            send: self.send.clone(),
            puzzle: session.puzzle().clone(),
            searched: session.searched(),
            choices: session.choices(),
            options: session.options(),
            can_undo: session.can_undo(),
            can_redo: session.can_redo(),
            followed: props.params.clone(),
            visit: props.visit,
            pauses: session.pauses,
            revision: session.revision.clone(),
            shown_step: self.shown_step.clone(),
            layout: props.layout.clone(),
            saved: props.saved(),
            scope: props.layout.is_figure().then(|| self.node.clone()),
        }
    }
}

impl Component for Workbench {
    type Message = Message;
    type Properties = WorkbenchProps;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        let mut workbench = Self {
            session: Session::open(
                props.page.problem,
                props.page.own_keys,
                &props.params,
                props.saved(),
            ),
            send: context.link().callback(Message::Act),
            node: NodeRef::default(),
            exports: Exports::default(),
            shown_step: Rc::default(),
            retry: None,
        };
        workbench.show_link(context);
        workbench
    }

    fn changed(&mut self, context: &Context<Self>, old: &WorkbenchProps) -> bool {
        let props = context.props();
        if props.visit != old.visit {
            self.session.saved = props.saved();
            self.session.follow(&props.params);
            self.show_link(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        if let Message::Act(action) = message {
            self.session.act(action);
        }
        self.show_link(context);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (page, session) = (context.props().page, self.handle(context.props()));
        let (mode, name, is_figure) =
            (session.options.mode, page.problem.name, session.layout.is_figure());
        // Watch has a banner of its own, and Play runs no search.
        let experiment =
            session.options.experiment.filter(|_| !matches!(mode, Mode::Play | Mode::Watch));
        let dismiss = self.send.reform(|()| Action::Report(None));
        html! {
            <ContextProvider<Exports> context={self.exports.clone()}>
                <div class={classes!("workbench", if is_figure { "figure" } else { "whole" }, name)} ref={self.node.clone()}
                    data-mode={<&str>::from(mode)} data-strategy={session.options.strategy}>
                    if !is_figure && matches!(mode, Mode::Watch | Mode::Compare) {
                        <h1 class="unseen">{ words::title(name) }</h1>
                    }
                    if session.shows(Part::Toolbar) {
                        { toolbar::toolbar(page, &session) }
                    }
                    if let Some(fault) = &self.session.fault {
                        { ui::error(fault, dismiss) }
                    } else if let Some(reading) = &self.session.reading {
                        { input::reading_notice(reading, dismiss) }
                    }
                    { (page.background)(&session) }
                    if let Some(bug) = experiment {
                        { broken_notice(&session.puzzle, bug, String::new(), None) }
                    }
                    { match mode {
                        Mode::Play => html! { <Play {session} page={|play| (page.play)(play).unwrap_or_default()} /> },
                        Mode::Watch => html! { <WatchSearch {session} /> },
                        Mode::Predict => html! { <Predict {session} /> },
                        Mode::Compare => (page.compare)(session),
                        Mode::Print => (page.print)(session),
                    } }
                </div>
            </ContextProvider<Exports>>
        }
    }
}
