use quay_lui_core::Fault;
use strum::IntoStaticStr;
use yew::prelude::*;

use super::{Button, Live, icon};
use crate::words::{self, Facts};

/// Each meaning keeps one colour and one shape everywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tone {
    #[default]
    Neutral,
    Current,
    Rejected,
    /// Rejected by a bound, with no rule broken.
    Cut,
    DeadEnd,
    Solution,
}

impl Tone {
    pub fn shape(self) -> Html {
        match self {
            Self::Neutral => Html::default(),
            Self::Current => icon::DOT.draw(),
            Self::Rejected => icon::SQUARE.draw(),
            Self::Cut => icon::HEXAGON.draw(),
            Self::DeadEnd => icon::TRIANGLE.draw(),
            Self::Solution => icon::DIAMOND.draw(),
        }
    }
}

/// What happened, in bold, and why.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sentence {
    pub tone: Tone,
    pub lead: String,
    pub why: String,
    pub formula: Option<String>,
}

impl Sentence {
    /// From a message and its `.why`.
    pub fn new(tone: Tone, key: &str, facts: &Facts) -> Self {
        let why = words::lookup(&format!("{key}.why"), facts).unwrap_or_default();
        Self {
            tone,
            lead: words::capitalised(&words::text(key, facts)),
            why: words::capitalised(&why),
            formula: None,
        }
    }

    pub fn and(self, more: &str) -> Self {
        Self { why: format!("{} {more}", self.why).trim().to_owned(), ..self }
    }

    /// `test_id` comes with its `data-value`; `offer` follows the text.
    pub fn draw(
        &self,
        test_id: (&'static str, Option<&'static str>),
        live: bool,
        offer: Html,
    ) -> Html {
        html! {
            <div class={classes!("callout", <&str>::from(self.tone))} data-testid={test_id.0} data-value={test_id.1}>
                <p aria-live={if live { "polite" } else { "off" }} aria-atomic="true">
                    <strong>{ self.tone.shape() }{ &self.lead }</strong>{ " " }{ &self.why }
                </p>
                { " " }{ offer }
                if let Some(formula) = &self.formula {
                    <code>{ formula }</code>
                }
            </div>
        }
    }
}

pub fn error(fault: &Fault, dismiss: Callback<()>) -> Html {
    let part = |name: &str| words::lookup(&format!("fault-{}.{name}", fault.code), &Facts::new());
    let offer =
        part("offer").zip(part("link")).map(|(label, href)| html! { <a {href}>{ label }</a> });
    html! {
        <div class="error" role="alert" data-testid="error">
            <p>{ words::fault(fault) }{ " " }{ offer }</p>
            { Button::new(t!("close"), dismiss).icon(icon::CROSS).class("bare quiet").draw() }
        </div>
    }
}

/// A fault that stays until it is dismissed.
pub fn live_error(fault: &Live<Option<Fault>>) -> Html {
    let dismiss = fault.on(|fault, ()| *fault = None);
    fault.get().map(|shown| error(&shown, dismiss)).unwrap_or_default()
}
