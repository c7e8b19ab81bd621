//! The document and the window.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, document_element, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlDialogElement, HtmlElement, ResizeObserver};
use yew::prelude::*;

/// Where keys and pastes belong to the browser. A board's hidden field is not one of them.
pub const TEXT_FIELDS: &str = "input[type=text], textarea, select, dialog, .cm-content";

/// The element that the app fills, in place of the placeholder that `index.html` shows.
pub fn app_root() -> Element {
    document().get_element_by_id("app").unwrap_throw()
}

pub fn preferred_languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|code| code.as_string()).collect()
}

pub fn cores() -> u32 {
    (window().navigator().hardware_concurrency() as u32).max(1)
}

/// Whether the device has at most 4 GB of memory. Browsers that do not tell are judged by touch.
pub fn has_little_memory() -> bool {
    let gigabytes = js_sys::Reflect::get(&window().navigator(), &"deviceMemory".into()).ok();
    gigabytes
        .and_then(|it| it.as_f64())
        .map_or_else(|| matches_media("(pointer: coarse)"), |it| it <= 4.0)
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn root_attribute(name: &str) -> String {
    document_element().get_attribute(name).unwrap_or_default()
}

/// Sends an event to whoever listens on the window.
pub fn announce(kind: &str) {
    window().dispatch_event(&Event::new(kind).unwrap_throw()).unwrap_throw();
}

/// Asks `web/static/start.js` to put the whole edition in place of this one.
pub fn hand_over() {
    announce("handover");
}

pub fn set_root_attribute(name: &str, value: &str) {
    document_element().set_attribute(name, value).unwrap_throw();
}

/// Keeps an attribute on the root while the component is drawn, for styles that reach outside it.
#[hook]
pub fn use_root_flag(name: &'static str) {
    use_effect_with(name, |&name| {
        set_root_attribute(name, "");
        move || document_element().remove_attribute(name).unwrap_throw()
    });
}

pub fn set_title(title: &str) {
    document().set_title(&format!("{title} · Quay Lui"));
}

pub fn print() {
    window().print().unwrap_throw();
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

/// A phone may refuse, and the page is then simply presented in its window.
pub fn set_full_screen(on: bool) {
    if on {
        document_element().request_fullscreen().ok();
    } else if is_full_screen() {
        document().exit_fullscreen();
    }
}

pub fn page_scrolls() -> bool {
    document_element().scroll_height() > document_element().client_height()
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn scroll_page_to(node: &NodeRef) {
    node.cast::<web_sys::Element>().inspect(|element| element.scroll_into_view());
}

/// Milliseconds since 1970.
pub fn now() -> f64 {
    js_sys::Date::now()
}

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * 1e6) as u64
}

pub fn local_time(time: f64, language: &str) -> String {
    js_sys::Date::new(&time.into()).to_locale_string(language, &JsValue::UNDEFINED).into()
}

/// Whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    let write =
        || wasm_bindgen_futures::JsFuture::from(window().navigator().clipboard().write_text(text));
    // A page served without HTTPS, as in a school's network, has no `navigator.clipboard`, and a
    // browser inside an Android app refuses to write to it. Both still obey the older command.
    if window().is_secure_context() && write().await.is_ok() {
        return true;
    }
    let text = text.to_owned();
    let _filler = listen("copy", move |event: &web_sys::ClipboardEvent| {
        event.clipboard_data().map(|data| data.set_data("text/plain", &text));
        event.prevent_default();
    });
    document().unchecked_into::<web_sys::HtmlDocument>().exec_command("copy") == Ok(true)
}

/// The `value` of an input, a text area or a select.
pub fn value_of(node: &NodeRef) -> String {
    node.get()
        .and_then(|field| js_sys::Reflect::get(&field, &"value".into()).ok()?.as_string())
        .unwrap_or_default()
}

pub fn set_value(node: &NodeRef, value: &str) {
    if let Some(field) = node.get() {
        js_sys::Reflect::set(&field, &"value".into(), &value.into()).unwrap_throw();
    }
}

pub fn focus(node: &NodeRef) {
    node.cast().iter().for_each(focus_element);
}

fn focus_element(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

/// A pane, and its first match of the selector.
fn with_part(pane: &NodeRef, selector: &str) -> Option<(Element, Element)> {
    let pane: Element = pane.cast()?;
    let part = pane.query_selector(selector).ok()??;
    Some((pane, part))
}

/// Puts the focus back on a part of a pane that was redrawn, unless it has gone elsewhere.
pub fn refocus(pane: &NodeRef, selector: &str) {
    let Some((pane, target)) = with_part(pane, selector) else { return };
    let is_ours = |active: Element| active.tag_name() == "BODY" || pane.contains(Some(&active));
    if document().active_element().is_none_or(is_ours) {
        // SVG elements have the same method.
        focus_element(target.unchecked_ref());
    }
}

pub fn click(node: &NodeRef) {
    node.cast::<HtmlElement>().inspect(|element| element.click());
}

/// Scrolls the page, if need be.
pub fn bring_into_view(node: &NodeRef) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    node.cast::<Element>()
        .inspect(|element| element.scroll_into_view_with_scroll_into_view_options(&options));
}

pub fn show_modal(node: &NodeRef) {
    node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
}

pub fn close_modal(node: &NodeRef) {
    node.cast::<HtmlDialogElement>().inspect(|dialog| dialog.close());
}

/// The event's target, or its nearest ancestor, that matches the selector.
fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn is_composing(event: &Event) -> bool {
    event.dyn_ref::<InputEvent>().is_some_and(InputEvent::is_composing)
}

pub fn comes_from(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

pub fn comes_from_within(event: &Event, node: &NodeRef) -> bool {
    node.get().is_some_and(|node| event.composed_path().includes(&node, 0))
}

/// The number in an attribute at or above the event's target: one handler serves a whole board.
pub fn number_at(event: &Event, attribute: &str) -> Option<u64> {
    closest(event, &format!("[{attribute}]"))?.get_attribute(attribute)?.parse().ok()
}

/// Where the mouse is, in pixels from the element's corner, and the element's size.
pub fn position_in(node: &NodeRef, event: &MouseEvent) -> Option<([f64; 2], [f64; 2])> {
    let frame = node.cast::<Element>()?.get_bounding_client_rect();
    let at =
        [f64::from(event.client_x()) - frame.left(), f64::from(event.client_y()) - frame.top()];
    Some((at, [frame.width(), frame.height()]))
}

/// Scrolls this pane, and not the page, to bring its first match of the selector into view.
pub fn reveal(pane: &NodeRef, selector: &str) {
    let Some((pane, target)) = with_part(pane, selector) else { return };
    let (outer, inner) = (pane.get_bounding_client_rect(), target.get_bounding_client_rect());
    // Just far enough, but never past the start of something larger than the pane.
    let gap = |start: f64, end: f64| if start < 0.0 { start } else { end.clamp(0.0, start) };
    let down = gap(inner.top() - outer.top(), inner.bottom() - outer.bottom());
    let right = gap(inner.left() - outer.left(), inner.right() - outer.right());
    pane.scroll_by_with_x_and_y(right, down);
}

/// Scrolls this pane so that its first match of the selector is at the top.
pub fn scroll_to(pane: &NodeRef, selector: &str) {
    let Some((pane, target)) = with_part(pane, selector) else { return };
    pane.scroll_by_with_x_and_y(
        0.0,
        target.get_bounding_client_rect().top() - pane.get_bounding_client_rect().top(),
    );
}

fn listen_on<E: JsCast>(
    target: &web_sys::EventTarget,
    kind: &'static str,
    handle: impl Fn(&E) + 'static,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, kind, options, move |event| {
        handle(event.unchecked_ref())
    })
}

fn listen<E: JsCast>(kind: &'static str, handle: impl Fn(&E) + 'static) -> EventListener {
    listen_on(&window(), kind, handle)
}

/// Hears an event from anywhere in the page or, with a `scope`, from within that element.
#[hook]
pub fn use_event(scope: Option<NodeRef>, kind: &'static str, handle: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    *latest.borrow_mut() = handle;
    use_effect_with(scope, move |scope| {
        let relay = move |event: &Event| {
            let handle = latest.borrow().clone();
            handle.emit(event.clone());
        };
        let listener = match scope {
            Some(node) => node.get().map(|node| listen_on(&node, kind, relay)),
            None => Some(listen(kind, relay)),
        };
        move || drop(listener)
    });
}

/// Whether the screen is as narrow as a phone's. The width is that of `web/styles`.
#[hook]
pub fn use_narrow() -> bool {
    use_media("(max-width: 860px)")
}

/// Whether the window's size matches this media query.
#[hook]
pub fn use_media(query: &'static str) -> bool {
    let measure = move || matches_media(query);
    let matches = use_state_eq(measure);
    let setter = matches.setter();
    use_event(None, "resize", Callback::from(move |_| setter.set(measure())));
    *matches
}

/// The element's width and height, kept up to date.
#[hook]
pub fn use_size(node: &NodeRef) -> [f64; 2] {
    let size = use_state_eq(|| [0.0; 2]);
    let setter = size.setter();
    use_effect_with(node.clone(), move |node| {
        let watch = node.cast::<Element>().and_then(|element| {
            let measured = element.clone();
            let measure = Closure::<dyn Fn()>::new(move || {
                setter.set([measured.client_width(), measured.client_height()].map(f64::from));
            });
            let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).ok()?;
            observer.observe(&element);
            Some((observer, measure))
        });
        move || watch.iter().for_each(|(observer, _)| observer.disconnect())
    });
    *size
}
