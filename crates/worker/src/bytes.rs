use js_sys::{Object, Uint8Array};
use serde::{Deserialize, Serialize};

/// Bytes in a JavaScript array, which can go to a worker without being copied through Wasm's
/// memory. Two are equal only when they are the same array.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bytes(#[serde(with = "serde_wasm_bindgen::preserve")] pub Uint8Array);

impl Bytes {
    pub fn new(bytes: &[u8]) -> Self {
        Self(bytes.into())
    }
}

impl PartialEq for Bytes {
    fn eq(&self, other: &Self) -> bool {
        Object::is(&self.0, &other.0)
    }
}
