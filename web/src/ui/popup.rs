use yew::prelude::*;

use super::icon::{self, Icon};
use super::{Button, use_live};
use crate::platform::dom;
use crate::settings::use_settings;

#[derive(Properties, PartialEq)]
pub struct MenuProps {
    pub label: AttrValue,
    #[prop_or(icon::DOWN)]
    pub icon: Icon,
    /// The classes of the menu's button.
    #[prop_or_default]
    pub class: &'static str,
    #[prop_or_default]
    pub test_id: Option<&'static str>,
    /// Drawn only while it is open.
    pub content: Callback<(), Html>,
}

/// A button that opens a small panel. A link or an `.item` in it, Escape or a click elsewhere closes it.
#[component]
pub fn Menu(props: &MenuProps) -> Html {
    use_settings();
    let (open, node, button) = (use_live::<bool>(), use_node_ref(), use_node_ref());
    let within = node.clone();
    dom::use_event(
        None,
        "click",
        open.on(move |open, event: Event| {
            *open &= dom::comes_from_within(&event, &within)
                && !dom::comes_from(&event, ".popup :is(a, .item)");
        }),
    );
    let opener = button.clone();
    let onkeydown = open.on(move |open, key: KeyboardEvent| {
        if key.key() == "Escape" && std::mem::take(open) {
            dom::focus(&opener);
        }
    });
    html! {
        <div class="menu" ref={node} {onkeydown}>
            <button type="button" ref={button} class={classes!("button", props.class)}
                data-testid={props.test_id} aria-expanded={open.get().to_string()} onclick={open.on(|open, _| *open ^= true)}>
                <span>{ &props.label }</span>{ props.icon.draw() }
            </button>
            if open.get() {
                <div class="popup">{ props.content.emit(()) }</div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: AttrValue,
    pub close: Callback<()>,
    pub children: Html,
}

/// Open for as long as it is drawn.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    use_settings();
    let node = use_node_ref();
    use_effect_with(node.clone(), dom::show_modal);
    dom::use_event(Some(node.clone()), "close", props.close.reform(drop));
    // Closing it the browser's way gives the focus back to what opened it.
    let close = Callback::from({
        let node = node.clone();
        move |()| dom::close_modal(&node)
    });
    html! {
        <dialog ref={node} aria-label={&props.title}>
            <header>
                <h2>{ &props.title }</h2>
                { Button::new(t!("close"), close).icon(icon::CROSS).class("bare quiet").draw() }
            </header>
            { props.children.clone() }
        </dialog>
    }
}
