//! Taking a step elsewhere: a link, a QR code, an embed, pictures, a worksheet, the projector.

use yew::prelude::*;

use crate::board::ExportList;
use crate::platform::dom;
use crate::platform::link::Link;
use crate::session::{Action, Choices, Mode, SessionHandle};
use crate::settings::use_settings;
use crate::ui::{Button, CopyButton, Dialog, Qr, icon, use_live};

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub session: SessionHandle,
}

#[component]
pub fn Share(ShareProps { session }: &ShareProps) -> Html {
    use_settings();
    let (open, send) = (use_live::<bool>(), session.send.clone());
    // The run pauses, so that the link stays that of the step on screen.
    let show = open.on(move |open, ()| {
        *open = true;
        send.emit(Action::Pause);
    });
    html! {
        <>
            { Button::new(t!("share"), show).icon(icon::SHARE).class("compact share").test_id("share").draw() }
            if open.get() {
                { dialog(session, open.on(|open, ()| *open = false)) }
            }
        </>
    }
}

fn dialog(session: &SessionHandle, close: Callback<()>) -> Html {
    let name = session.puzzle.problem.name;
    let choices =
        Choices { step: session.shown_step.get().unwrap_or(0), ..session.choices.clone() };
    let params = choices.write(session.puzzle.write());
    let with_flag = |key| Link::new(name, params.clone().with_flag(key, true));
    let address = Link::new(name, params.clone()).shared();
    let snippet = format!(
        r#"<iframe src="{}" title="Quay Lui" width="100%" height="720" style="border:0" allow="clipboard-write; fullscreen"></iframe>"#,
        with_flag("embed").shared().replace('&', "&amp;")
    );
    // This one stays in this window, so it keeps the site's keys.
    let presented = Link::new(
        name,
        with_flag("present").params.merged(&Link::current().params.only(&["lang", "embed"])),
    );
    let present = close.reform(move |()| {
        dom::set_full_screen(true);
        presented.follow();
    });
    let (print, copied) =
        (session.chooser(|choices, ()| choices.mode = Mode::Print), address.clone());
    html! {
        <Dialog title={t!("share")} close={&close}>
            <div class="sharing">
                <Qr text={address.clone()} />
                <input type="text" readonly=true value={address} data-testid="share-link" aria-label={t!("share-link")} />
                <div class="actions">
                    <CopyButton label={t!("share-link")} class="primary" text={move |()| copied.clone()} />
                    <CopyButton label={t!("share-embed")} text={move |()| snippet.clone()} />
                </div>
                <div class="actions">
                    { Button::new(t!("present"), present).test_id("present").draw() }
                    { Button::new(t!("worksheet"), close.reform(move |()| print.emit(()))).test_id("worksheet").draw() }
                </div>
                <ExportList prefix={name} />
            </div>
        </Dialog>
    }
}
