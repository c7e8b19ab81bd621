//! The panels beside the board. They fold away; on a phone or a projector they are tabs.

use strum::{IntoStaticStr, VariantArray};
use yew::prelude::*;

use crate::platform::dom;
use crate::session::SessionHandle;
use crate::ui::{self, Button, Live, icon, use_live};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Panel {
    Tree,
    Gallery,
    Code,
    Stack,
}

impl Panel {
    fn name(self) -> &'static str {
        self.into()
    }
}

pub struct Panels {
    offered: Vec<Panel>,
    folded: Live<Vec<Panel>>,
    /// The tab that is open, where there are tabs.
    tab: Option<Live<&'static str>>,
    can_fold: bool,
}

#[hook]
pub fn use_panels(session: &SessionHandle) -> Panels {
    let offered =
        Panel::VARIANTS.iter().copied().filter(|panel| session.shows(panel.name())).collect();
    let (folded, tab, narrow) = (use_live(), use_live(), dom::use_narrow());
    Panels {
        offered,
        folded,
        tab: (narrow || session.parts.is_some() && session.shows("tabs")).then_some(tab),
        can_fold: session.parts.is_none() && !narrow,
    }
}

impl Panels {
    fn open_tab(&self, tab: &Live<&'static str>) -> Option<Panel> {
        self.offered
            .iter()
            .find(|panel| panel.name() == tab.get())
            .or(self.offered.first())
            .copied()
    }

    pub fn shows(&self, panel: Panel) -> bool {
        match &self.tab {
            Some(tab) => self.open_tab(tab) == Some(panel),
            None => self.offered.contains(&panel) && !self.folded.get().contains(&panel),
        }
    }

    pub fn is_bare(&self) -> bool {
        !self.offered.iter().any(|&panel| self.shows(panel))
    }

    pub fn draw(&self, body: impl Fn(Panel) -> Html) -> Html {
        let title = |panel: Panel| t!(&format!("panel.{}", panel.name()));
        let card = |&panel: &Panel| {
            let fold = Button::new(
                t!("panel-fold", title = title(panel)),
                self.folded.on(move |folded, ()| folded.push(panel)),
            );
            html! {
                <section key={panel.name()} class={classes!("card", "panel", panel.name())} data-testid={panel.name()}>
                    <h2>{ title(panel) }</h2>
                    { self.can_fold.then(|| fold.icon(icon::MINUS).class("bare quiet fold").draw()) }
                    { body(panel) }
                </section>
            }
        };
        let row = |panels: &[Panel]| {
            let cards: Vec<Html> =
                panels.iter().filter(|&&panel| self.shows(panel)).map(card).collect();
            html! { if !cards.is_empty() { <div class="panel-row">{ for cards }</div> } }
        };
        let unfold = |panel: Panel| {
            let unfold = self.folded.on(move |folded, ()| folded.retain(|&other| other != panel));
            Button::new(title(panel), unfold).icon(icon::PLUS).draw()
        };
        let switcher = match &self.tab {
            Some(tab) if self.offered.len() > 1 => {
                let tabs = self
                    .offered
                    .iter()
                    .map(|panel| (panel.name(), t!(&format!("panel-tab.{}", panel.name()))));
                let open = self.open_tab(tab).map_or("", Panel::name);
                ui::segments(t!("panels"), tabs.collect(), open, tab.on(|tab, name| *tab = name))
            }
            None if !self.folded.get().is_empty() => {
                html! { <div class="folded">{ for self.folded.get().into_iter().map(unfold) }</div> }
            }
            _ => Html::default(),
        };
        html! {
            if !self.offered.is_empty() {
                <div class="panels">{ switcher }{ row(&Panel::VARIANTS[..2]) }{ row(&Panel::VARIANTS[2..]) }</div>
            }
        }
    }
}
