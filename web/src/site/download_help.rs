//! Says what to do when a download is started in a browser that may drop it silently.

use yew::prelude::*;

use crate::platform::link::Link;
use crate::platform::{dom, files};
use crate::settings::use_settings;
use crate::ui::{CopyButton, Dialog, use_live};

#[component]
pub fn DownloadHelp() -> Html {
    use_settings();
    let open = use_live::<bool>();
    dom::use_event(None, files::DOUBTFUL_DOWNLOAD, open.on(|open, _| *open = true));
    html! {
        if open.get() {
            <Dialog title={t!("download-help-title")} close={open.on(|open, ()| *open = false)}>
                <div class="sharing" data-testid="download-help">
                    <p>{ t!("download-help") }</p>
                    <CopyButton label={t!("download-help-copy")} class="primary" text={|()| Link::current().shared()} />
                </div>
            </Dialog>
        }
    }
}
