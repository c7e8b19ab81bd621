//! CodeMirror. `web/editor/code-editor.js` sets it up, and is loaded when it is first needed.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;
use yew::{Callback, NodeRef};

type Listener = Closure<dyn Fn(String, JsValue)>;

#[wasm_bindgen]
extern "C" {
    /// In `web/static/start.js`.
    #[wasm_bindgen(js_name = importEditor)]
    fn import_editor() -> Promise;

    type Module;
    #[wasm_bindgen(method, js_name = createEditor)]
    fn create(this: &Module, parent: &Element, language: &str, text: &str, tell: &Listener)
    -> View;

    type View;
    #[wasm_bindgen(method, js_name = setText)]
    fn set_text(this: &View, text: &str);
    #[wasm_bindgen(method, js_name = setLabel)]
    fn set_label(this: &View, label: &str);
    #[wasm_bindgen(method)]
    fn mark(this: &View, marks: JsValue);
    #[wasm_bindgen(method)]
    fn destroy(this: &View);
}

pub enum EditorEvent {
    /// A person has edited the text, which is now this.
    Change(String),
    /// Ctrl+Enter.
    Run,
    /// A line's number was clicked.
    Line(u32),
}

/// The script, once it has been loaded.
pub struct EditorScript(Module);

impl EditorScript {
    pub async fn load() -> Option<Self> {
        Some(Self(JsFuture::from(import_editor()).await.ok()?.unchecked_into()))
    }

    /// `language` is `cpp` or `python`.
    pub fn create(
        &self,
        parent: &NodeRef,
        language: &str,
        text: &str,
        hear: Callback<EditorEvent>,
    ) -> Option<CodeEditor> {
        let listener = Listener::new(move |event: String, value: JsValue| {
            hear.emit(match event.as_str() {
                "change" => EditorEvent::Change(value.as_string().unwrap_or_default()),
                "line" => EditorEvent::Line(value.as_f64().unwrap_or_default() as u32),
                _ => EditorEvent::Run,
            })
        });
        Some(CodeEditor {
            view: self.0.create(&parent.cast()?, language, text, &listener),
            _listener: listener,
        })
    }
}

/// It leaves the page when this is dropped.
pub struct CodeEditor {
    view: View,
    _listener: Listener,
}

impl CodeEditor {
    pub fn set_text(&self, text: &str) {
        self.view.set_text(text);
    }

    pub fn set_label(&self, label: &str) {
        self.view.set_label(label);
    }

    /// Gives each line its class, and scrolls to the first.
    pub fn mark(&self, marks: &[(u32, &str)]) {
        self.view.mark(serde_wasm_bindgen::to_value(marks).unwrap_throw());
    }
}

impl Drop for CodeEditor {
    fn drop(&mut self) {
        self.view.destroy();
    }
}
