//! Large files that come in parts and are kept on the device. A part is named by its hash, so it
//! is fetched once, whatever the release.

use gloo::utils::window;
use js_sys::{Array, Promise};
use serde::Deserialize;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, Blob, Cache, Request, RequestCache, RequestInit, Response};

const FOLDER: &str = "toolchains/";

#[derive(Clone, Deserialize, PartialEq)]
pub struct Part {
    pub name: String,
    pub size: u64,
    integrity: String,
}

async fn settled<T: JsCast>(promise: Promise) -> Option<T> {
    JsFuture::from(promise).await.ok()?.dyn_into().ok()
}

impl Part {
    fn address(&self) -> String {
        format!("{FOLDER}{}", self.name)
    }

    async fn bytes_of(&self, response: Response) -> Option<Blob> {
        settled::<Blob>(response.blob().ok()?)
            .await
            .filter(|bytes| bytes.size() as u64 == self.size)
    }
}

pub fn join(parts: &[Blob]) -> Blob {
    Blob::new_with_blob_sequence(&parts.iter().collect::<Array>()).unwrap_throw()
}

#[derive(Clone)]
pub struct Store {
    /// Without HTTPS, or with storage denied, there is none, and parts last as long as the page.
    cache: Option<Cache>,
    requests: AbortController,
}

impl Store {
    pub async fn open() -> Self {
        // Several copies of the site may share a host.
        let path = window().location().pathname().unwrap_or_default();
        let name = format!("quay-lui-toolchains {}", path.rsplit_once('/').unwrap_or_default().0);
        let cache = match window().caches().ok().filter(|caches| !caches.is_undefined()) {
            Some(caches) => settled(caches.open(&name)).await,
            None => None,
        };
        Self { cache, requests: AbortController::new().unwrap_throw() }
    }

    pub async fn kept(&self, part: &Part) -> Option<Blob> {
        part.bytes_of(settled(self.cache.as_ref()?.match_with_str(&part.address())).await?).await
    }

    /// The browser refuses a part that does not match its hash.
    pub async fn download(&self, part: &Part) -> Option<Blob> {
        let options = RequestInit::new();
        options.set_integrity(&part.integrity);
        options.set_cache(if self.cache.is_some() {
            RequestCache::NoStore
        } else {
            RequestCache::Default
        });
        options.set_signal(Some(&self.requests.signal()));
        let bytes = part
            .bytes_of(settled(window().fetch_with_str_and_init(&part.address(), &options)).await?)
            .await?;
        if let (Some(cache), Ok(response)) =
            (&self.cache, Response::new_with_opt_blob(Some(&bytes)))
        {
            // A full device can still run programs until the page is closed.
            JsFuture::from(cache.put_with_str(&part.address(), &response)).await.ok();
        }
        Some(bytes)
    }

    /// Ends its downloads for good.
    pub fn cancel(&self) {
        self.requests.abort();
    }

    pub fn is_cancelled(&self) -> bool {
        self.requests.signal().aborted()
    }

    /// Deletes the parts whose names fail the test.
    pub async fn retain(&self, is_wanted: impl Fn(&str) -> bool) {
        let Some(cache) = &self.cache else { return };
        for request in settled::<Array>(cache.keys()).await.unwrap_or_default() {
            let request: Request = request.unchecked_into();
            if !is_wanted(request.url().rsplit('/').next().unwrap_or_default()) {
                JsFuture::from(cache.delete_with_request(&request)).await.ok();
            }
        }
    }
}
