//! The files of this release that are loaded after the page: workers, listings and lessons.

use std::rc::Rc;

use gloo::utils::{document, window};
use js_sys::Promise;
use quay_lui_core::Fault;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Response};
use yew::platform::spawn_local;

// These are in `web/static/boot.js`, which needs them before the app has loaded.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = isOutdated)]
    fn is_outdated() -> Promise;
    #[wasm_bindgen(js_name = pauseBeforeRetry)]
    fn pause_before_retry(failures: u32) -> Promise;
}

pub fn address(file: &str) -> String {
    let tag = document().query_selector("meta[name=release]").ok().flatten();
    format!("{}/{file}", tag.and_then(|tag| tag.get_attribute("content")).unwrap_or_default())
}

pub async fn json<T: DeserializeOwned>(file: &str) -> Option<T> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(&address(file))).await.ok()?.unchecked_into();
    serde_wasm_bindgen::from_value(JsFuture::from(response.json().ok()?).await.ok()?).ok()
}

pub async fn blob(file: &str) -> Option<Blob> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(&address(file))).await.ok()?.unchecked_into();
    Some(
        JsFuture::from(response.blob().ok().filter(|_| response.ok())?)
            .await
            .ok()?
            .unchecked_into(),
    )
}

/// Tells `report` if the host has replaced this release, so that only a reload can help.
pub fn report_if_outdated(report: impl FnOnce(Fault) + 'static) {
    spawn_local(async {
        if let Some(fault) = outdated().await {
            report(fault);
        }
    });
}

/// Repeats `load` until it gives something, or the returned value is dropped. `report` hears the
/// result of each attempt.
pub fn keep_loading<T>(
    load: impl AsyncFn() -> Option<T> + 'static,
    report: impl Fn(Result<T, Fault>) + 'static,
) -> Rc<()> {
    let wanted = Rc::new(());
    let is_wanted = {
        let wanted = Rc::downgrade(&wanted);
        move || wanted.strong_count() > 0
    };
    spawn_local(async move {
        for attempt in 1.. {
            let result = match load().await {
                Some(loaded) => Ok(loaded),
                None => Err(outdated().await.unwrap_or(Fault::new("not-loaded"))),
            };
            let is_loaded = result.is_ok();
            if !is_wanted() {
                return;
            }
            report(result);
            if is_loaded {
                return;
            }
            JsFuture::from(pause_before_retry(attempt)).await.ok();
        }
    });
    wanted
}

async fn outdated() -> Option<Fault> {
    let answer = JsFuture::from(is_outdated()).await.ok()?;
    answer.is_truthy().then(|| Fault::new("outdated"))
}
