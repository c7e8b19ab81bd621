//! The functions of `web/editor/sandbox`, where their arguments are described.

use js_sys::WebAssembly::Module;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = sandbox)]
extern "C" {
    /// In milliseconds. `Date` will not do, since Python's clock is put in its place.
    pub fn now() -> f64;

    #[wasm_bindgen(js_name = buildCpp)]
    pub fn build_cpp(
        source: &str,
        with_precompiled_header: bool,
        with_rare_headers: bool,
    ) -> JsValue;

    #[wasm_bindgen(js_name = runWasm)]
    pub fn run_wasm(
        module: &Module,
        host: &mut dyn FnMut(usize, u32, u32, u32, u32) -> Option<u32>,
    ) -> Option<String>;
    #[wasm_bindgen(js_name = readMemory)]
    pub fn read_memory(address: u32, bytes: &mut [u8]) -> bool;
    #[wasm_bindgen(js_name = writeMemory)]
    pub fn write_memory(address: u32, bytes: &[u8]);

    #[wasm_bindgen(js_name = runPython)]
    pub fn run_python(host: &mut dyn FnMut(String) -> String) -> Option<String>;
    #[wasm_bindgen(js_name = askPython)]
    pub fn ask_python(question: &str, first: JsValue, second: usize) -> String;
}
