//! Says whether the site will work without a network. `web/static/offline.js` finds that out.

use yew::prelude::*;

use crate::platform::dom;
use crate::settings::use_settings;
use crate::ui::icon;

/// `preparing`, `ready` or `unavailable`.
#[hook]
fn use_offline_state() -> String {
    let redraw = use_force_update();
    dom::use_event(None, "offlinechange", Callback::from(move |_| redraw.force_update()));
    dom::root_attribute("data-offline")
}

/// A few words for the header, which appear only once the site is ready.
#[component]
pub fn OfflineBadge() -> Html {
    use_settings();
    let state = use_offline_state();
    html! {
        <p class="offline-badge aside" data-testid="offline" data-value={state.clone()}>
            if state == "ready" {
                { icon::CHECK.draw() }<span>{ t!("offline-badge") }</span>
            }
        </p>
    }
}

/// A whole sentence for the settings menu.
#[component]
pub fn OfflineNote() -> Html {
    use_settings();
    let sentence = match use_offline_state().as_str() {
        "ready" => t!("offline-ready"),
        "unavailable" => t!("offline-unavailable"),
        _ => t!("offline-preparing"),
    };
    html! { <p class="offline-note aside" data-testid="offline-note">{ sentence }</p> }
}
