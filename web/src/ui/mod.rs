//! Controls that know nothing of backtracking.

mod button;
mod callout;
mod content;
mod field;
pub mod icon;
mod live;
mod popup;
mod qr;
mod shared;

pub use button::{Button, CopyButton, segments, toggle};
pub use callout::{Sentence, Tone, error, live_error};
pub use content::{trusted, use_content};
pub use field::{Draft, Field, select};
pub use live::{Live, use_live};
pub use popup::{Dialog, Menu};
pub use qr::Qr;
pub use shared::Shared;
