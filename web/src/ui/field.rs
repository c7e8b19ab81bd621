//! Selects and text fields.

use quay_lui_core::Fault;
use yew::prelude::*;

use super::{Live, error, use_live};
use crate::platform::{dom, files};
use crate::settings::use_settings;

#[derive(Properties, PartialEq)]
struct SelectProps {
    label: AttrValue,
    options: Vec<(String, String)>,
    chosen: AttrValue,
    choose: Callback<String>,
}

/// Each option is a value and its label.
pub fn select<T: Copy + ToString + 'static>(
    label: String,
    options: impl IntoIterator<Item = (T, String)>,
    chosen: T,
    choose: Callback<T>,
) -> Html {
    let (values, options): (Vec<T>, Vec<_>) =
        options.into_iter().map(|(value, label)| (value, (value.to_string(), label))).unzip();
    let choose = Callback::from(move |name: String| {
        values
            .iter()
            .filter(|value| value.to_string() == name)
            .for_each(|&value| choose.emit(value));
    });
    html! { <Select {label} {options} chosen={chosen.to_string()} {choose} /> }
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once a person has picked, the browser no longer follows `selected`.
    use_effect_with(
        (node.clone(), props.chosen.clone(), props.options.len()),
        |(node, chosen, _)| dom::set_value(node, chosen),
    );
    let onchange = props.choose.reform({
        let node = node.clone();
        move |_| dom::value_of(&node)
    });
    html! {
        <label class="field select">
            <span>{ &props.label }</span>
            <select ref={node} {onchange}>
                for (value, label) in &props.options {
                    <option value={value.clone()} selected={*value == props.chosen}>{ label }</option>
                }
            </select>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    /// Called on Enter, or on leaving the field after a change. It may refuse the text.
    pub commit: Callback<String, Result<(), Fault>>,
    #[prop_or_default]
    pub class: &'static str,
    #[prop_or_default]
    pub numeric: bool,
}

/// A one-line field that shows its `value`, or else says why it does not.
///
/// It is never rewritten while someone types. A refused text stays for them to mend, together with
/// the reason, until it is mended or dismissed or the value changes.
#[component]
pub fn Field(props: &FieldProps) -> Html {
    use_settings();
    let (node, is_typing) = (use_node_ref(), use_mut_ref(|| false));
    // `settled` counts the times that the text was accepted or given up.
    let (refusal, settled) = (use_live::<Option<Fault>>(), use_live::<u32>());
    use_effect_with((props.value.clone(), settled.get()), {
        let (node, is_typing, refusal) = (node.clone(), is_typing.clone(), refusal.clone());
        move |(value, _)| {
            if !*is_typing.borrow() {
                dom::set_value(&node, value);
                refusal.set(None);
            }
        }
    });
    let settle = settled.on(|settled, ()| *settled += 1);
    let commit = {
        let (is_typing, refusal, settle) = (is_typing.clone(), refusal.clone(), settle.clone());
        let (commit, label) = (props.commit.clone(), props.label.clone());
        Callback::from(move |text| {
            is_typing.replace(false);
            match commit.emit(text) {
                Ok(()) => settle.emit(()),
                Err(fault) => refusal.set(Some(fault.about(&label))),
            }
        })
    };
    // The browser would join several lines into one, and a count on the first would become an item.
    let read_whole = commit.clone();
    let onpaste = move |paste: Event| {
        if let Some(text) = files::pasted_text(&paste).filter(|text| text.trim().contains('\n')) {
            paste.prevent_default();
            read_whole.emit(text);
        }
    };
    let commit = {
        let (node, is_typing) = (node.clone(), is_typing.clone());
        Callback::from(move |()| {
            if is_typing.replace(false) {
                commit.emit(dom::value_of(&node));
            }
        })
    };
    let oninput = Callback::from(move |_| *is_typing.borrow_mut() = true);
    let onblur = commit.reform(drop);
    let onkeydown = Callback::from(move |key: KeyboardEvent| {
        if key.key() == "Enter" && !key.is_composing() {
            commit.emit(());
        }
    });
    html! {
        <>
            <label class={classes!("field", props.class)}>
                <span>{ &props.label }</span>
                <input ref={node} type="text" inputmode={props.numeric.then_some("numeric")} autocomplete="off" spellcheck="false"
                    enterkeyhint="done" aria-invalid={refusal.get().map(|_| "true")} {oninput} {onblur} {onkeydown} {onpaste} />
            </label>
            if let Some(fault) = refusal.get() {
                { error(&fault, settle) }
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct DraftProps {
    pub label: AttrValue,
    /// The text follows every key that is typed.
    pub text: Live<String>,
    /// More than one makes a text area; one is a field for a number.
    pub rows: usize,
}

/// A text that is only used when a button beside it is pressed.
#[component]
pub fn Draft(DraftProps { label, text, rows }: &DraftProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), text.get()), |(node, text)| {
        if dom::value_of(node) != *text {
            dom::set_value(node, text);
        }
    });
    let field = node.clone();
    let oninput = text.on(move |text, _| *text = dom::value_of(&field));
    html! {
        <label class={classes!("field", (*rows > 1).then_some("stacked"))}>
            <span>{ label }</span>
            if *rows > 1 {
                <textarea ref={node} rows={rows.to_string()} spellcheck="false" {oninput} />
            } else {
                <input ref={node} type="text" inputmode="numeric" autocomplete="off" {oninput} />
            }
        </label>
    }
}
