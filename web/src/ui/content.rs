//! Text that the build has made, and that a page loads when it is wanted.

use quay_lui_core::Fault;
use yew::prelude::*;

use super::{Live, use_live};
use crate::platform::release;

/// What `load` gives for this key. What it gave for the key before stays until that has arrived.
/// It keeps trying, and meanwhile `fault` says why.
#[hook]
pub fn use_content<K, T, L>(key: K, fault: &Live<Option<Fault>>, load: L) -> Option<T>
where
    K: Clone + PartialEq + 'static,
    T: Clone + PartialEq + 'static,
    L: AsyncFn(K) -> Option<T> + 'static,
{
    let content = use_live::<Option<T>>();
    use_effect_with(key, {
        let (content, fault) = (content.clone(), fault.clone());
        move |key| {
            let key = key.clone();
            let loading = release::keep_loading(
                async move || load(key.clone()).await,
                move |result| {
                    fault.set(result.as_ref().err().cloned());
                    result.into_iter().for_each(|loaded| content.set(Some(loaded)));
                },
            );
            move || drop(loading)
        }
    });
    content.get()
}

/// The HTML comes from this project's own Markdown, never from a person using the page.
pub fn trusted(html: &str) -> Html {
    Html::from_html_unchecked(html.to_owned().into())
}
