//! The source in its editor, and the input below it.

use std::rc::Rc;

use quay_lui_core::Fault;
use yew::prelude::*;

use super::draft::Draft;
use crate::platform::code_editor::{CodeEditor, EditorEvent, EditorScript};
use crate::platform::{dom, release};
use crate::settings::use_settings;
use crate::ui::{Live, Shared, use_live};
use crate::words;

#[derive(Properties, PartialEq)]
pub struct SourcePaneProps {
    pub draft: Live<Draft>,
    /// The lines to light, and their classes. With `None` they stay on the text that they are on.
    pub marks: Option<Vec<(u32, &'static str)>>,
    pub hear: Callback<EditorEvent>,
}

#[component]
pub fn SourcePane(SourcePaneProps { draft, marks, hear }: &SourcePaneProps) -> Html {
    let settings = use_settings();
    let (pane, input) = (use_node_ref(), use_node_ref());
    let editor = use_live::<Option<Result<Shared<CodeEditor>, Fault>>>();
    // What the editor holds, so that its own changes are not written back to it.
    let shown = use_mut_ref(|| draft.get().source);
    let latest_hear = use_mut_ref(Callback::noop);
    latest_hear.replace(hear.clone());

    use_effect_with((), {
        let (editor, pane, shown, language) =
            (editor.clone(), pane.clone(), shown.clone(), draft.get().language);
        move |()| {
            let typed = shown.clone();
            let hear = Callback::from(move |event| {
                if let EditorEvent::Change(source) = &event {
                    typed.replace(Rc::from(source.as_str()));
                }
                let hear = latest_hear.borrow().clone();
                hear.emit(event);
            });
            let created = editor.clone();
            let loading = release::keep_loading(EditorScript::load, move |script| {
                let create = |script: EditorScript| {
                    script.create(&pane, language.into(), &shown.borrow(), hear.clone())
                };
                created.set(
                    script.map(|script| create(script).map(|it| Shared(it.into()))).transpose(),
                );
            });
            move || drop((loading, editor.take()))
        }
    });
    let ready = editor.get().and_then(Result::ok);
    use_effect_with((ready.clone(), draft.get().source), move |(editor, source)| {
        if let Some(editor) = editor.as_ref().filter(|_| *shown.borrow() != *source) {
            shown.replace(source.clone());
            editor.set_text(source);
        }
    });
    use_effect_with((ready.clone(), settings), |(editor, _)| {
        editor.iter().for_each(|it| it.set_label(&t!("source")))
    });
    use_effect_with((ready, marks.clone()), |(editor, marks)| {
        editor.iter().zip(marks).for_each(|(editor, marks)| editor.mark(marks));
    });
    use_effect_with((input.clone(), draft.get().input), |(input, text)| {
        if dom::value_of(input) != **text {
            dom::set_value(input, text);
        }
    });

    let field = input.clone();
    let oninput = draft.on(move |draft, _| draft.set_input(&dom::value_of(&field)));
    let run = hear.clone();
    let onkeydown = move |key: KeyboardEvent| {
        if key.key() == "Enter" && (key.ctrl_key() || key.meta_key()) {
            run.emit(EditorEvent::Run);
        }
    };
    html! {
        <section class="card source">
            <div class="code-editor" ref={pane} data-testid="source" />
            if let Some(Err(fault)) = editor.get() {
                <p class="error" role="alert">{ words::fault(&fault) }</p>
            }
            <label class="field stacked">
                <span>{ t!("program-input") }</span>
                <textarea ref={input} data-testid="input" rows="2" spellcheck="false" autocapitalize="off" {oninput} {onkeydown} />
            </label>
        </section>
    }
}
