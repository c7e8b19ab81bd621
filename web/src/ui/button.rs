use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::icon::{self, Icon};
use crate::platform::dom;
use crate::settings::use_settings;

/// A button, built up and then drawn. Its label is its accessible name even when only the icon shows.
#[derive(Default)]
pub struct Button {
    label: String,
    action: Callback<()>,
    class: &'static str,
    icon: Option<Icon>,
    test_id: Option<&'static str>,
    pressed: Option<bool>,
    idle: bool,
}

impl Button {
    pub fn new(label: String, action: Callback<()>) -> Self {
        Self { label, action, ..Self::default() }
    }

    /// `primary`, `quiet`, `link`, `bare` (icon only) or `compact` (icon only on a phone).
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn test_id(self, test_id: &'static str) -> Self {
        Self { test_id: Some(test_id), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// Greys it out when it would do nothing. It stays focusable, so the keyboard keeps its place.
    pub fn idle(self, idle: bool) -> Self {
        Self { idle, ..self }
    }

    pub fn draw(self) -> Html {
        html! {
            <button type="button" class={classes!("button", self.class, self.idle.then_some("idle"))}
                data-testid={self.test_id} title={self.icon.map(|_| self.label.clone())}
                aria-pressed={self.pressed.map(|pressed| pressed.to_string())} onclick={self.action.reform(drop)}>
                { self.icon.map(Icon::draw) }<span>{ self.label }</span>
            </button>
        }
    }
}

/// A row of buttons of which one is chosen. Each option is a value and its label.
pub fn segments<T: Copy + PartialEq + 'static>(
    label: String,
    options: Vec<(T, String)>,
    chosen: T,
    choose: Callback<T>,
) -> Html {
    let segment = |(value, label)| {
        Button::new(label, choose.reform(move |()| value)).pressed(value == chosen).draw()
    };
    html! { <div class="segments" role="group" aria-label={label}>{ for options.into_iter().map(segment) }</div> }
}

pub fn toggle(label: String, on: bool, set: Callback<bool>) -> Html {
    html! {
        <label class="toggle">
            <input type="checkbox" checked={on} onchange={set.reform(move |_| !on)} /><span>{ label }</span>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct CopyProps {
    pub label: AttrValue,
    /// Makes the text to copy, when the button is pressed.
    pub text: Callback<(), String>,
    #[prop_or_default]
    pub class: &'static str,
}

#[component]
pub fn CopyButton(props: &CopyProps) -> Html {
    use_settings();
    let copied = use_state(|| None);
    let outcome = copied.setter();
    use_effect_with(*copied, {
        let outcome = outcome.clone();
        move |copied| {
            let timer = copied.map(|_| Timeout::new(2000, move || outcome.set(None)));
            move || drop(timer)
        }
    });
    let text = props.text.clone();
    let copy = Callback::from(move |()| {
        let (text, outcome) = (text.emit(()), outcome.clone());
        yew::platform::spawn_local(async move { outcome.set(Some(dom::copy(&text).await)) });
    });
    let button = match *copied {
        None => Button::new(props.label.to_string(), copy),
        Some(true) => Button::new(t!("copied"), copy).icon(icon::CHECK),
        Some(false) => Button::new(t!("copy-failed"), copy).icon(icon::CROSS),
    };
    button.class(props.class).draw()
}
