//! Saves an SVG of the page as a file that stands alone.

use gloo::utils::{document, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, Url,
    XmlSerializer,
};
use yew::NodeRef;

use super::files;

/// The styles that a file needs as attributes, since it has no style sheet and slide programs would
/// not read one.
const PAINT: [&str; 9] = [
    "fill",
    "fill-opacity",
    "stroke",
    "stroke-width",
    "stroke-opacity",
    "stroke-linecap",
    "stroke-linejoin",
    "stroke-dasharray",
    "opacity",
];
/// Those that only text needs.
const LETTERING: [&str; 6] = [
    "font-family",
    "font-size",
    "font-style",
    "font-weight",
    "text-anchor",
    "text-decoration-line",
];
/// The longer side, in pixels.
const SIZE: f64 = 1600.0;

/// Saves the first child of `holder`. The name's extension is `svg` or `png`.
pub fn save(holder: &NodeRef, name: String) {
    let Some(drawing) = holder.cast::<Element>().and_then(|holder| holder.first_element_child())
    else {
        return;
    };
    yew::platform::spawn_local(async move {
        let file = match standalone(&drawing) {
            Ok(svg) if name.ends_with("png") => rasterised(&svg).await,
            svg => svg,
        };
        files::download(&name, &file.unwrap_throw());
    });
}

fn standalone(drawing: &Element) -> Result<Blob, JsValue> {
    let copy: Element = drawing.clone_node_with_deep(true)?.unchecked_into();
    let (originals, copies) =
        (drawing.query_selector_all(":not(g)")?, copy.query_selector_all(":not(g)")?);
    for (original, copy) in
        (0..originals.length()).filter_map(|index| originals.get(index).zip(copies.get(index)))
    {
        let Some(style) = window().get_computed_style(original.unchecked_ref())? else { continue };
        let copy: Element = copy.unchecked_into();
        let lettering: &[&str] = if copy.tag_name() == "text" { &LETTERING } else { &[] };
        for property in PAINT.iter().chain(lettering) {
            // The attribute for `text-decoration-line` is `text-decoration`.
            let attribute = property.trim_end_matches("-line");
            copy.set_attribute(attribute, &style.get_property_value(property)?.replace("px", ""))?;
        }
    }
    let view = drawing.get_attribute("viewBox").unwrap_or_default();
    let lengths: Vec<f64> =
        view.split(' ').skip(2).filter_map(|length| length.parse().ok()).collect();
    let longest = lengths.iter().copied().fold(1.0, f64::max);
    for (side, length) in ["width", "height"].into_iter().zip(lengths) {
        copy.set_attribute(side, &((SIZE * length / longest).ceil() as u32).to_string())?;
    }
    Ok(files::text_blob(&XmlSerializer::new()?.serialize_to_string(&copy)?, "image/svg+xml"))
}

async fn rasterised(svg: &Blob) -> Result<Blob, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&Url::create_object_url_with_blob(svg)?);
    JsFuture::from(image.decode()).await?;
    Url::revoke_object_url(&image.src())?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(image.natural_width());
    canvas.set_height(image.natural_height());
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into();
    context.set_fill_style_str("white");
    context.fill_rect(0.0, 0.0, SIZE, SIZE);
    context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    Ok(JsFuture::from(Promise::new(&mut |done, _| canvas.to_blob(&done).unwrap_throw()))
        .await?
        .unchecked_into())
}
