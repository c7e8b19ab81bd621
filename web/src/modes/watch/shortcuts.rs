use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::transport::{Controls, key_caps};
use crate::platform::dom;
use crate::session::Layout;
use crate::settings::use_settings;
use crate::ui::{Button, Dialog, icon, use_live};

#[derive(Properties, PartialEq)]
pub struct ShortcutsProps {
    pub controls: Controls,
}

/// Listens to the keyboard, and lists the keys on `?`.
#[component]
pub fn Shortcuts(ShortcutsProps { controls }: &ShortcutsProps) -> Html {
    use_settings();
    let listed = use_live::<bool>();
    let onkeydown = {
        let (controls, listed) = (controls.clone(), listed.clone());
        Callback::from(move |event: Event| {
            let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|key| !is_taken(key)) else {
                return;
            };
            match controls.shortcuts().find(|(_, keys, _)| keys.contains(&key.key().as_str())) {
                Some((.., effect)) => controls.perform(&effect),
                None if key.key() == "?" => listed.set(true),
                None => return,
            }
            key.prevent_default();
        })
    };
    dom::use_event(controls.context.scope.clone(), "keydown", onkeydown);
    html! {
        <>
            if controls.context.layout == Layout::Whole {
                { Button::new(t!("shortcuts"), listed.on(|listed, ()| *listed = true)).icon(icon::HELP).class("bare quiet keys").draw() }
            }
            if listed.get() {
                <Dialog title={t!("shortcuts")} close={listed.on(|listed, ()| *listed = false)}>
                    <dl class="shortcuts">
                        for (name, keys, _) in controls.shortcuts() {
                            <dt>{ t!(&format!("shortcut.{name}")) }</dt><dd>{ key_caps(keys) }</dd>
                        }
                    </dl>
                </Dialog>
            }
        </>
    }
}

/// Whether the browser or a control already has a use for this key. A clicker's keys always
/// step, except while someone types.
fn is_taken(key: &KeyboardEvent) -> bool {
    let name = key.key();
    let is_typing = dom::comes_from(key, dom::TEXT_FIELDS)
        && !(name.starts_with("Page") && dom::comes_from(key, "select"));
    let presses =
        name == " " && dom::comes_from(key, "button, summary, [type=checkbox], [role=button]");
    key.default_prevented()
        || key.ctrl_key()
        || key.meta_key()
        || key.alt_key()
        || is_typing
        || presses
}
