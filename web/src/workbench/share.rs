//! Taking a step elsewhere: a link, a QR code, an embed, pictures, a worksheet, the projector.

use std::cell::RefCell;
use std::rc::Rc;

use quay_lui_core::Params;
use yew::prelude::*;

use crate::board::ExportList;
use crate::platform::dom;
use crate::platform::link::Link;
use crate::session::SessionHandle;
use crate::settings::use_settings;
use crate::ui::{Button, CopyButton, Dialog, Qr, icon, use_live};

/// What is on screen now, noted by whoever draws it. The link lags behind a running search.
#[derive(Default)]
pub struct Showing {
    pub step: Option<u64>,
}

#[derive(Clone, Default)]
pub struct Screen(pub Rc<RefCell<Showing>>);

impl PartialEq for Screen {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[hook]
pub fn use_screen() -> Screen {
    use_context().unwrap_or_default()
}

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub session: SessionHandle,
    pub link: Params,
}

#[component]
pub fn Share(ShareProps { session, link }: &ShareProps) -> Html {
    use_settings();
    let (open, screen) = (use_live::<bool>(), use_screen());
    let button = Button::new(t!("share"), open.on(|open, ()| *open = true))
        .icon(icon::SHARE)
        .class("compact share")
        .test_id("share")
        .draw();
    if !open.get() {
        return html! { <>{ button }</> };
    }
    let showing = screen.0.borrow();
    let step = showing.step.filter(|&step| step > 0).map(|step| step.to_string());
    let params = link.clone().with_any("step", step.unwrap_or_default());
    let variant = |key: &str, value: &str| {
        Link::new(session.problem.name, params.clone().with_any(key, value.to_owned()))
    };
    let (address, embedded) = (variant("embed", "").address(), variant("embed", "1").address());
    // This one stays in this window, so it keeps the site's keys.
    let presented = Link::new(
        session.problem.name,
        Link::current().params.without(&["step"]).merged(&params).with("present", 1),
    );
    let snippet = format!(
        r#"<iframe src="{}" title="Quay Lui" width="100%" height="720" style="border:0"></iframe>"#,
        embedded.replace('&', "&amp;")
    );
    let close = open.on(|open, ()| *open = false);
    let present = close.reform(move |()| {
        dom::set_full_screen(true);
        presented.follow();
    });
    let (print, copied) = (session.chooser("mode"), address.clone());
    html! {
        <>
            { button }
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
                        { Button::new(t!("worksheet"), close.reform(move |()| print.emit("print".to_owned()))).test_id("worksheet").draw() }
                    </div>
                    <ExportList prefix={session.problem.name} />
                </div>
            </Dialog>
        </>
    }
}
