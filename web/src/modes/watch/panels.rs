//! The panels beside the board. They fold away; on a phone or a projector they are tabs.

use yew::prelude::*;

use crate::platform::dom;
use crate::session::{Layout, Part};
use crate::ui::{self, Button, Live, icon, use_live};

fn name(panel: Part) -> &'static str {
    panel.into()
}

pub struct Panels {
    /// In two rows of two.
    all: [Part; 4],
    offered: Vec<Part>,
    folded: Live<Vec<Part>>,
    /// The tab that is open, where there are tabs.
    tab: Option<Live<&'static str>>,
    can_fold: bool,
}

#[hook]
pub fn use_panels(all: [Part; 4], layout: &Layout) -> Panels {
    let offered = all.into_iter().filter(|&panel| layout.shows(panel)).collect();
    let (folded, tab, narrow) = (use_live(), use_live(), dom::use_narrow());
    Panels {
        all,
        offered,
        folded,
        tab: (narrow || *layout == Layout::Presented).then_some(tab),
        can_fold: *layout == Layout::Whole && !narrow,
    }
}

impl Panels {
    fn open_tab(&self, tab: &Live<&'static str>) -> Option<Part> {
        self.offered
            .iter()
            .find(|&&panel| name(panel) == tab.get())
            .or(self.offered.first())
            .copied()
    }

    pub fn shows(&self, panel: Part) -> bool {
        match &self.tab {
            Some(tab) => self.open_tab(tab) == Some(panel),
            None => self.offered.contains(&panel) && !self.folded.get().contains(&panel),
        }
    }

    pub fn is_bare(&self) -> bool {
        !self.offered.iter().any(|&panel| self.shows(panel))
    }

    pub fn draw(&self, body: impl Fn(Part) -> Html) -> Html {
        let title = |panel: Part| t!(&format!("panel.{}", name(panel)));
        let card = |&panel: &Part| {
            let fold = Button::new(
                t!("panel-fold", title = title(panel)),
                self.folded.on(move |folded, ()| folded.push(panel)),
            );
            html! {
                <section key={name(panel)} class={classes!("card", "panel", name(panel))} data-testid={name(panel)}>
                    <h2>{ title(panel) }</h2>
                    { self.can_fold.then(|| fold.icon(icon::MINUS).class("bare quiet fold").draw()) }
                    { body(panel) }
                </section>
            }
        };
        let row = |panels: &[Part]| {
            let cards: Vec<Html> =
                panels.iter().filter(|&&panel| self.shows(panel)).map(card).collect();
            html! { if !cards.is_empty() { <div class="panel-row">{ for cards }</div> } }
        };
        let unfold = |panel: Part| {
            let unfold = self.folded.on(move |folded, ()| folded.retain(|&other| other != panel));
            Button::new(title(panel), unfold).icon(icon::PLUS).draw()
        };
        let switcher = match &self.tab {
            Some(tab) if self.offered.len() > 1 => {
                let tabs = self
                    .offered
                    .iter()
                    .map(|&panel| (name(panel), t!(&format!("panel-tab.{}", name(panel)))));
                let open = self.open_tab(tab).map_or("", name);
                ui::segments(t!("panels"), tabs.collect(), open, tab.on(|tab, name| *tab = name))
            }
            None if !self.folded.get().is_empty() => {
                html! { <div class="folded">{ for self.folded.get().into_iter().map(unfold) }</div> }
            }
            _ => Html::default(),
        };
        html! {
            if !self.offered.is_empty() {
                <div class="panels">{ switcher }{ row(&self.all[..2]) }{ row(&self.all[2..]) }</div>
            }
        }
    }
}
