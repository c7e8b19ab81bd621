//! A named row of values under the board: an array, a mask, a running total.

use yew::prelude::*;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub text: String,
    /// Shown small, underneath.
    pub index: Option<String>,
    /// `on`, `off`, a tone, or the kind of the board's line that it stands for.
    pub class: Classes,
}

impl Entry {
    pub fn new(text: impl ToString, class: impl Into<Classes>) -> Self {
        Self { text: text.to_string(), index: None, class: class.into() }
    }

    pub fn bit(on: bool) -> Self {
        Self::new(u8::from(on), if on { "on" } else { "off" })
    }

    pub fn at(self, index: impl ToString) -> Self {
        Self { index: Some(index.to_string()), ..self }
    }

    pub fn and(mut self, class: Option<&'static str>) -> Self {
        self.class.push(class);
        self
    }
}

#[derive(Clone, Debug, PartialEq, Properties)]
pub struct Strip {
    pub name: String,
    pub entries: Vec<Entry>,
}

impl Strip {
    pub fn new(name: impl ToString, entries: impl IntoIterator<Item = Entry>) -> Self {
        Self { name: name.to_string(), entries: entries.into_iter().collect() }
    }
}

pub fn strips(strips: Vec<Strip>) -> Html {
    html! {
        if !strips.is_empty() {
            <dl class="strips" data-testid="data">
                for strip in strips {
                    <StripRow ..strip />
                }
            </dl>
        }
    }
}

#[component]
fn StripRow(strip: &Strip) -> Html {
    html! {
        <>
            <dt>{ &strip.name }</dt>
            <dd>
                for entry in &strip.entries {
                    <span class={entry.class.clone()}>
                        { &entry.text }
                        if let Some(index) = &entry.index {
                            <small>{ index }</small>
                        }
                    </span>
                }
            </dd>
        </>
    }
}
