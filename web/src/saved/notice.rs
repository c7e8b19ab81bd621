use yew::prelude::*;

use super::SavedWork;
use crate::platform::files;
use crate::settings::use_settings;
use crate::ui::Button;
use crate::words;

impl SavedWork {
    pub fn backup_button() -> Button {
        let download = |()| {
            files::download(
                "quay-lui-backup.txt",
                &files::text_blob(&Self::of_page().back_up(), "text/plain"),
            )
        };
        Button::new(t!("backup"), download.into()).test_id("backup")
    }
}

/// Says that saving fails, for as long as it does. It cannot be dismissed.
#[component]
pub fn SavingNotice() -> Html {
    use_settings();
    let redraw = use_force_update();
    use_memo((), |()| {
        SavedWork::of_page()
            .on_failure_change
            .replace(Callback::from(move |()| redraw.force_update()))
    });
    html! {
        if let Some(fault) = SavedWork::of_page().failure() {
            <div class="error" role="alert" data-testid="error">
                <p>{ words::fault(&fault) }{ " " }{ SavedWork::backup_button().class("link").draw() }</p>
            </div>
        }
    }
}
