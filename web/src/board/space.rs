//! Measures the space that the page gives to a board.

use gloo::utils::{document_element, window};
use web_sys::Element;
use yew::prelude::*;

use crate::platform::dom;

/// No browser's scroll bar is wider.
const SCROLL_BAR: f64 = 20.0;

/// In pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Space {
    pub width: f64,
    pub height: f64,
    pub rem: f64,
}

/// The size of this element, which must not depend on the board. It is `None` in the first render
/// only, and known before the browser paints.
#[hook]
pub fn use_space(node: &NodeRef) -> Option<Space> {
    let space = use_state_eq(|| None::<Space>);
    let observed = dom::use_size(node);
    use_effect_with(observed, {
        let (node, space) = (node.clone(), space.clone());
        move |_| {
            let Some(mut now) = measure(&node) else { return };
            // A board that widened as the page's scroll bar went could bring it back, without end.
            if let Some(before) = space.filter(|before| now.width < before.width + SCROLL_BAR) {
                now.width = now.width.min(before.width);
            }
            space.set(Some(now));
        }
    });
    *space
}

fn measure(node: &NodeRef) -> Option<Space> {
    let size = node.cast::<Element>()?.get_bounding_client_rect();
    let root = window().get_computed_style(&document_element()).ok().flatten();
    let font_size = root.and_then(|style| style.get_property_value("font-size").ok());
    // A frame that is not displayed may have no styles.
    let rem = font_size.and_then(|size| size.trim_end_matches("px").parse().ok()).unwrap_or(16.0);
    Some(Space { width: size.width().floor(), height: size.height().floor(), rem })
}
