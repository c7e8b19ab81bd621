//! The browser's key-value stores. Every key of this site starts with `quay-lui:`.

use gloo::events::EventListener;
use gloo::utils::window;
use quay_lui_core::Fault;

use super::dom;

const PREFIX: &str = "quay-lui:";

/// Text that outlives the page. Tests put a map in the browser's place.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Fault>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// `None` where the browser denies it.
pub struct BrowserStorage(Option<web_sys::Storage>);

impl BrowserStorage {
    /// `localStorage`, which all tabs share.
    pub fn shared() -> Self {
        Self(window().local_storage().ok().flatten())
    }

    /// `sessionStorage`, which survives a reload and ends with the tab.
    pub fn of_tab() -> Self {
        Self(window().session_storage().ok().flatten())
    }
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Fault> {
        let storage = self.0.as_ref().ok_or_else(|| Fault::new("storage-denied"))?;
        storage.set_item(&format!("{PREFIX}{key}"), value).map_err(|_| Fault::new("storage-full"))
    }

    fn remove(&self, key: &str) {
        self.0.as_ref().map(|storage| storage.remove_item(&format!("{PREFIX}{key}")));
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        let keys = js_sys::Object::keys(storage);
        keys.iter()
            .filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned()))
            .collect()
    }
}

/// A name that no other tab has, and that this tab keeps over a reload.
///
/// Duplicating a tab copies its `sessionStorage`, so the name is there only between one page's
/// leaving and the next one's start. While the page runs it is in the document, where the next
/// edition finds it.
pub fn tab_name() -> String {
    const KEY: &str = "tab";
    let running = Some(dom::root_attribute("data-tab")).filter(|name| !name.is_empty());
    let name = running
        .or_else(|| BrowserStorage::of_tab().get(KEY))
        .unwrap_or_else(|| format!("{:013x}", (js_sys::Math::random() * 2e15) as u64));
    dom::set_root_attribute("data-tab", &name);
    BrowserStorage::of_tab().remove(KEY);
    let kept = name.clone();
    EventListener::new(&window(), "pagehide", move |_| {
        drop(BrowserStorage::of_tab().set(KEY, &kept))
    })
    .forget();
    EventListener::new(&window(), "pageshow", |_| BrowserStorage::of_tab().remove(KEY)).forget();
    name
}
