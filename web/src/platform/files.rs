//! Files and the clipboard's text, in and out.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Promise, Uint8Array};
use quay_lui_core::Fault;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
pub use web_sys::Blob;
use web_sys::{
    BlobPropertyBag, ClipboardEvent, DataTransfer, FileReader, HtmlAnchorElement, HtmlInputElement,
    Url,
};
use yew::prelude::*;

use super::dom;

/// Long enough for any browser to have started the download.
const LINK_LIFE_MS: u32 = 60_000;
/// The event that follows a download which the browser may have dropped without a word.
pub const DOUBTFUL_DOWNLOAD: &str = "doubtfuldownload";

pub fn text_blob(text: &str, media_type: &str) -> Blob {
    joined_blob(text, &[], media_type)
}

pub fn joined_blob(head: &str, parts: &[Uint8Array], media_type: &str) -> Blob {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts: Array =
        [JsValue::from(head)].into_iter().chain(parts.iter().map(JsValue::from)).collect();
    Blob::new_with_u8_array_sequence_and_options(&parts, &options).unwrap_throw()
}

pub fn download(name: &str, file: &Blob) {
    let address = Url::create_object_url_with_blob(file).unwrap_throw();
    let link: HtmlAnchorElement = document().create_element("a").unwrap_throw().unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Timeout::new(LINK_LIFE_MS, move || drop(Url::revoke_object_url(&address))).forget();
    if is_inside_android_app() {
        dom::announce(DOUBTFUL_DOWNLOAD);
    }
}

/// Android's WebView saves a file only if the app around it helps, and never tells the page. It
/// calls itself `wv`, or `Version/4.0` where the app has removed that.
fn is_inside_android_app() -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    agent.contains("Android") && (agent.contains("; wv)") || agent.contains("Version/4.0"))
}

/// The file of an `<input type="file">`, which is emptied so that the same one can be chosen again.
pub fn take_chosen(picker: &NodeRef) -> Option<Blob> {
    let picker: HtmlInputElement = picker.cast()?;
    let file = picker.files()?.get(0)?;
    picker.set_value("");
    Some(file.into())
}

/// UTF-8, or UTF-16 with a byte-order mark.
pub async fn read_text(file: &Blob) -> Result<String, Fault> {
    let reader = FileReader::new().unwrap_throw();
    reader.read_as_text(file).unwrap_throw();
    JsFuture::from(Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)))).await.ok();
    reader
        .result()
        .ok()
        .and_then(|text| text.as_string())
        .ok_or_else(|| Fault::new("file-unreadable"))
}

pub fn pasted_text(paste: &Event) -> Option<String> {
    paste.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text/plain").ok()
}

/// Text is preferred: a spreadsheet puts a picture of its cells on the clipboard too.
fn content(transfer: &DataTransfer) -> Blob {
    let file = transfer.files().and_then(|files| files.get(0));
    let text = transfer.get_data("text/plain").ok().filter(|text| !text.is_empty());
    match (file, text) {
        (Some(file), None) => file.into(),
        (Some(file), Some(_)) if !file.type_().starts_with("image/") => file.into(),
        (_, text) => text_blob(&text.unwrap_or_default(), "text/plain"),
    }
}

/// Hears what is pasted outside a text field, or dropped anywhere. Text that is dragged within the
/// code editor is left to it.
#[hook]
pub fn use_offered(scope: Option<NodeRef>, take: Callback<Blob>) {
    let accept = Callback::from(move |(event, transfer): (Event, Option<DataTransfer>)| {
        event.prevent_default();
        transfer.as_ref().map(content).into_iter().for_each(|content| take.emit(content));
    });
    let paste = accept.clone();
    dom::use_event(
        scope.clone(),
        "paste",
        Callback::from(move |event: Event| {
            if !dom::comes_from(&event, "input[type=text], textarea, .cm-content") {
                paste.emit((
                    event.clone(),
                    event.unchecked_ref::<ClipboardEvent>().clipboard_data(),
                ));
            }
        }),
    );
    dom::use_event(
        scope.clone(),
        "dragover",
        Callback::from(|event: Event| event.prevent_default()),
    );
    dom::use_event(
        scope,
        "drop",
        Callback::from(move |event: Event| {
            let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
            let has_file = transfer.as_ref().and_then(|it| it.files()?.get(0)).is_some();
            if has_file || !dom::comes_from(&event, ".cm-content") {
                accept.emit((event, transfer));
            }
        }),
    );
}
