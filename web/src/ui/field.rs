use yew::prelude::*;

use crate::platform::dom;

#[derive(Properties, PartialEq)]
struct SelectProps {
    label: AttrValue,
    options: Vec<(String, String)>,
    chosen: AttrValue,
    choose: Callback<String>,
}

/// Each option is a value and its label.
pub fn select(
    label: String,
    options: Vec<(String, String)>,
    chosen: String,
    choose: Callback<String>,
) -> Html {
    html! { <Select {label} {options} {chosen} {choose} /> }
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once a person has picked, the browser no longer follows `selected`.
    use_effect_with(
        (node.clone(), props.chosen.clone(), props.options.len()),
        |(node, chosen, _)| {
            dom::set_value(node, chosen);
        },
    );
    let onchange = props.choose.reform({
        let node = node.clone();
        move |_| dom::value_of(&node)
    });
    html! {
        <label class="field">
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
    /// On Enter, or on leaving the field after a change.
    pub commit: Callback<String>,
    #[prop_or_default]
    pub class: &'static str,
    #[prop_or_default]
    pub numeric: bool,
    /// Commits at every key.
    #[prop_or_default]
    pub eager: bool,
    /// More than one makes a text area.
    #[prop_or(1)]
    pub rows: usize,
}

/// A text field that is never rewritten while someone types in it, and that keeps a refused
/// text for them to mend.
#[component]
pub fn Field(props: &FieldProps) -> Html {
    let node = use_node_ref();
    let typing = use_mut_ref(|| false);
    use_effect_with((node.clone(), props.value.clone()), {
        let typing = typing.clone();
        move |(node, value)| {
            if !*typing.borrow() && dom::value_of(node).trim() != value.trim() {
                dom::set_value(node, value);
            }
        }
    });
    let commit = {
        let (node, typing, commit) = (node.clone(), typing.clone(), props.commit.clone());
        Callback::from(move |()| {
            if typing.replace(false) {
                commit.emit(dom::value_of(&node));
            }
        })
    };
    let eagerly = props.eager.then(|| commit.clone());
    let oninput = Callback::from(move |_| {
        typing.replace(true);
        eagerly.iter().for_each(|commit| commit.emit(()));
    });
    let onblur = commit.reform(drop);
    let onkeydown = Callback::from(move |key: KeyboardEvent| {
        if key.key() == "Enter" && !key.is_composing() {
            commit.emit(());
        }
    });
    html! {
        <label class={classes!("field", props.class)}>
            <span>{ &props.label }</span>
            if props.rows > 1 {
                <textarea ref={node} rows={props.rows.to_string()} spellcheck="false" {oninput} {onblur} />
            } else {
                <input ref={node} type="text" inputmode={props.numeric.then_some("numeric")} autocomplete="off"
                    spellcheck="false" enterkeyhint="done" {oninput} {onblur} {onkeydown} />
            }
        </label>
    }
}
