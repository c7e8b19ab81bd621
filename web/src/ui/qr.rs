use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::use_live;
use crate::settings::use_settings;

#[derive(Properties, PartialEq)]
pub struct QrProps {
    pub text: String,
}

/// A click makes it fill the screen, for the back of a classroom.
#[component]
pub fn Qr(QrProps { text }: &QrProps) -> Html {
    use_settings();
    let enlarged = use_live::<bool>();
    let Ok(code) = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low) else {
        return html! { <p class="aside">{ t!("share-too-long") }</p> };
    };
    let size = code.size();
    let dark =
        (0..size * size).map(|at| (at % size, at / size)).filter(|&(x, y)| code.get_module(x, y));
    html! {
        <button type="button" class="enlarge" title={t!("share-qr")} aria-pressed={enlarged.get().to_string()} onclick={enlarged.on(|on, _| *on ^= true)}>
            <svg class="qr" data-testid="qr" viewBox={format!("-4 -4 {0} {0}", size + 8)} aria-hidden="true">
                <path d={dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect::<String>()} />
            </svg>
        </button>
    }
}
