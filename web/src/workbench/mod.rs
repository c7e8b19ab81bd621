//! What every problem shares: the link, undo and saving, the board, and the modes.

mod saved;
pub mod share;
mod toolbar;

use gloo::timers::callback::Timeout;
use quay_lui_core::Params;
use saved::SavedWork;
use share::Screen;
use yew::prelude::*;

use crate::board::Exports;
use crate::modes::compare::Compare;
use crate::modes::play::Play;
use crate::modes::predict::Predict;
use crate::modes::print::Worksheet;
use crate::modes::watch::{self, Watch};
use crate::platform::link::Link;
use crate::puzzle::ProblemEntry;
use crate::session::{Action, Session, SessionHandle};
use crate::settings::Settings;
use crate::ui;
use crate::words;

/// Keys that belong to the site and stay in the link whatever happens on the page.
const SITE_KEYS: [&str; 3] = ["lang", "embed", "present"];
/// The parts that a projector shows.
const PRESENTED: &str = "tree,code,stack,tabs,plot";
const RETRY_LINK_MS: u32 = 500;

#[derive(Properties, PartialEq)]
pub struct WorkbenchProps {
    pub problem: &'static ProblemEntry,
    pub params: Params,
    pub settings: Settings,
    /// Changes each time a link is followed, even to the same address.
    #[prop_or_default]
    pub visit: u32,
    /// See [`SessionHandle::parts`]. A figure leaves the address bar and saved work alone.
    #[prop_or_default]
    pub figure: Option<AttrValue>,
}

pub enum Message {
    Act(Action),
    /// The search has come to rest on a step.
    Rest(u64),
    RetryLink,
}

pub struct Workbench {
    session: Session,
    node: NodeRef,
    screen: Screen,
    exports: Exports,
    send: Callback<Action>,
    rest: Callback<u64>,
    /// That storage fails is said once, not at every move.
    warned: bool,
    retry: Option<Timeout>,
}

impl WorkbenchProps {
    fn keeps_work(&self) -> bool {
        self.figure.is_none() && self.params.get("embed") != Some("1")
    }

    fn saved(&self) -> SavedWork {
        if self.keeps_work() {
            SavedWork::of(self.problem)
        } else {
            SavedWork { works: Vec::new(), fault: None }
        }
    }
}

impl Workbench {
    fn show_link(&mut self, context: &Context<Self>) {
        let current = Link::current();
        if context.props().figure.is_some() || current.page != self.session.problem.name {
            return;
        }
        let keep = |params: Params, key: &str| {
            params.with_any(key, current.params.get(key).unwrap_or("").to_owned())
        };
        let link = Link::new(&current.page, SITE_KEYS.into_iter().fold(self.session.link(), keep));
        let scope = context.link().clone();
        self.retry = (!link.show())
            .then(|| Timeout::new(RETRY_LINK_MS, move || scope.send_message(Message::RetryLink)));
    }
}

impl Component for Workbench {
    type Message = Message;
    type Properties = WorkbenchProps;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        let saved = props.saved();
        let mut session = Session::open(
            props.problem,
            &props.params,
            saved.works.into_iter().next().map(|work| work.0),
        );
        session.fault = session.fault.or(saved.fault);
        let (send, rest) =
            (context.link().callback(Message::Act), context.link().callback(Message::Rest));
        let mut workbench = Self {
            session,
            node: NodeRef::default(),
            screen: Screen::default(),
            exports: Exports::default(),
            send,
            rest,
            warned: false,
            retry: None,
        };
        workbench.show_link(context);
        workbench
    }

    fn changed(&mut self, context: &Context<Self>, old: &WorkbenchProps) -> bool {
        let props = context.props();
        if props.visit != old.visit {
            self.session
                .follow(&props.params, props.saved().works.into_iter().next().map(|work| work.0));
            self.show_link(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let before = self.session.puzzle.clone();
        let change = match message {
            Message::Act(action) => self.session.act(action),
            Message::Rest(step) => {
                self.session.show_step(step);
                None
            }
            Message::RetryLink => None,
        };
        if let Some(change) = change.filter(|_| context.props().keeps_work()) {
            let fault =
                SavedWork::save(self.session.problem, change, &before, &self.session.puzzle).err();
            if !std::mem::replace(&mut self.warned, fault.is_some()) {
                self.session.fault = fault;
            }
        }
        self.show_link(context);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, Session { problem, puzzle, searched, options, fault, .. }) =
            (context.props(), &self.session);
        let is_presented = props.params.get("present") == Some("1");
        self.screen.0.borrow_mut().step.take_if(|_| !matches!(options.mode, "watch" | "compare"));
        let session = SessionHandle {
            problem,
            send: self.send.clone(),
            can_undo: self.session.can_undo(),
            can_redo: self.session.can_redo(),
            followed: (props.visit, props.params.clone()),
            choices: self.session.problem_choices(),
            parts: props.figure.clone().or(is_presented.then_some(PRESENTED.into())),
            scope: props.figure.is_some().then(|| self.node.clone()),
        };
        // Watch announces its own experiment, and Play runs no search.
        let unannounced = (options.mode != "play")
            .then(|| puzzle.experiment())
            .flatten()
            .filter(|bug| bug != options.bug);
        let dismiss = self.send.reform(|()| Action::Report(None));
        let size = if props.figure.is_some() { "figure" } else { "whole" };
        html! {
            <ContextProvider<Screen> context={self.screen.clone()}><ContextProvider<Exports> context={self.exports.clone()}>
                <div class={classes!("workbench", size, problem.name)} ref={self.node.clone()}>
                    if props.figure.is_none() && matches!(options.mode, "watch" | "compare") {
                        <h1 class="unseen">{ words::title(problem.name) }</h1>
                    }
                    if session.shows("toolbar") {
                        { toolbar::toolbar(&session, puzzle, options, self.session.link(), props.keeps_work()) }
                    }
                    { fault.as_ref().map(|fault| ui::error(fault, dismiss)).unwrap_or_default() }
                    { puzzle.companion(&session) }
                    if let Some(bug) = unannounced {
                        { watch::broken_notice(puzzle, &bug, String::new(), None) }
                    }
                    { match (options.mode, searched.clone(), *options) {
                        ("play", ..) => html! { <Play {session} puzzle={puzzle.clone()} /> },
                        ("predict", puzzle, options) => html! { <Predict {session} {puzzle} {options} /> },
                        ("compare", puzzle, options) => html! { <Compare {session} {puzzle} {options} rest={&self.rest} /> },
                        ("print", puzzle, options) => html! { <Worksheet {session} {puzzle} {options} /> },
                        (_, puzzle, options) => html! { <Watch {session} {puzzle} {options} rest={&self.rest} /> },
                    } }
                </div>
            </ContextProvider<Exports>></ContextProvider<Screen>>
        }
    }
}
