//! Run, the language, and the ways in and out: files, Saved and Share.

use quay_lui_core::Fault;
use quay_lui_tracer::Language;
use yew::prelude::*;

use super::draft::Draft;
use super::source_file::read_source;
use crate::platform::dom;
use crate::platform::files::{self, Blob};
use crate::platform::link::Link;
use crate::saved::{SavedList, Summary, Work};
use crate::settings::{Code, choose_code, use_settings};
use crate::ui::{self, Button, CopyButton, Dialog, Live, Menu, Qr, icon, use_live};

#[derive(Properties, PartialEq)]
pub struct ToolbarProps {
    pub draft: Draft,
    pub step: Option<u64>,
    pub start: Callback<()>,
    /// Where there is a judge.
    pub submit: Option<Callback<()>>,
    /// Puts another program in the editor.
    pub replace: Callback<Draft>,
    pub fault: Live<Option<Fault>>,
}

pub fn language_name(language: Language) -> &'static str {
    if language == Language::Cpp { "C++" } else { "Python" }
}

fn saved_programs(draft: &Draft, replace: &Callback<Draft>) -> Html {
    let Some(saved) = draft.saved.clone() else { return Html::default() };
    let (listed, opened) = (draft.clone(), draft.clone());
    let summarise = move |work: Work| {
        let program = listed.of_work(&work);
        let size = t!(
            "saved-lines",
            language = language_name(program.language),
            lines = program.source.lines().count()
        );
        Some(Summary {
            title: program.title().chars().take(40).collect(),
            size,
            ..Summary::default()
        })
    };
    html! { <SavedList page={draft.home.page.clone()} {saved} is_listed={|_| true} {summarise} open={replace.reform(move |work| opened.of_work(&work))} /> }
}

fn share(draft: &Draft, step: Option<u64>, close: Callback<()>) -> Html {
    let (source, name) = (
        draft.source.clone(),
        if draft.language == Language::Cpp { "main.cpp" } else { "main.py" },
    );
    let download =
        Callback::from(move |()| files::download(name, &files::text_blob(&source, "text/plain")));
    html! {
        <Dialog title={t!("share")} {close}>
            <div class="sharing">
                if let Some(address) = draft.link(step).map(|params| Link::new(&draft.home.page, params).shared()) {
                    <Qr text={address.clone()} />
                    <input type="text" readonly=true value={address.clone()} data-testid="share-link" aria-label={t!("share-program")} />
                    <CopyButton label={t!("share-program")} class="primary" text={move |()| address.clone()} />
                } else {
                    <p>{ t!("share-program-too-long") }</p>
                }
                { Button::new(t!("download-source", name = name), download).test_id("download-source").draw() }
            </div>
        </Dialog>
    }
}

#[component]
pub fn Toolbar(ToolbarProps { draft, step, start, submit, replace, fault }: &ToolbarProps) -> Html {
    use_settings();
    let (picker, is_sharing) = (use_node_ref(), use_live::<bool>());
    let changed = |change: fn(&mut Draft)| {
        let draft = draft.clone();
        replace.reform(move |()| {
            let mut draft = draft.clone();
            change(&mut draft);
            draft
        })
    };
    let open = {
        let (draft, replace, fault) = (draft.clone(), replace.clone(), fault.clone());
        Callback::from(move |file: Blob| {
            let (mut draft, replace, fault) = (draft.clone(), replace.clone(), fault.clone());
            yew::platform::spawn_local(async move {
                let source = read_source(&file).await;
                fault.set(source.clone().err());
                if let Ok(source) = source {
                    draft.import(&source);
                    replace.emit(draft);
                }
            });
        })
    };
    files::use_offered(None, open.clone());
    let onchange = {
        let picker = picker.clone();
        move |_| files::take_chosen(&picker).into_iter().for_each(|file| open.emit(file))
    };

    let languages = [Language::Cpp, Language::Python].map(|it| (it, language_name(it).to_owned()));
    let (current, to_cpp, to_python) = (
        draft.language,
        changed(|it| it.choose_language(Language::Cpp)),
        changed(|it| it.choose_language(Language::Python)),
    );
    let choose_language = Callback::from(move |language| {
        choose_code(if language == Language::Cpp { Code::Cpp } else { Code::Python });
        match language {
            _ if language == current => {}
            Language::Cpp => to_cpp.emit(()),
            Language::Python => to_python.emit(()),
        }
    });
    let chooser = picker.clone();
    let items = [
        ("program-new", changed(|draft| *draft = draft.blank())),
        ("open-file", Callback::from(move |()| dom::click(&chooser))),
        ("program-example", changed(|draft| *draft = draft.example(draft.language))),
    ];
    // An exercise has no other example than the start of a new program.
    let items = items[..items.len() - usize::from(submit.is_some())].to_vec();
    let item = |(name, action): &(&str, Callback<()>)| {
        html! { <button type="button" class="item" onclick={action.reform(drop)}><span>{ t!(name) }</span></button> }
    };
    let (listed, replace) = (draft.clone(), replace.clone());
    html! {
        <div class="program-tools">
            { ui::segments(t!("program-language"), languages.into(), draft.language, choose_language) }
            <div class="run-buttons">
                { Button::new(t!("run-program"), start.clone()).icon(icon::PLAY).class(if submit.is_some() { "" } else { "primary" }).test_id("run-program").draw() }
                if let Some(submit) = submit {
                    { Button::new(t!("submit"), submit.clone()).icon(icon::CHECK).class("primary").test_id("submit").draw() }
                }
            </div>
            <Menu label={t!("program-file")} content={move |()| items.iter().map(item).collect::<Html>()} />
            if draft.saved.is_some() {
                <Menu label={t!("saved")} test_id="saved-open" content={move |()| saved_programs(&listed, &replace)} />
            }
            { Button::new(t!("share"), is_sharing.on(|open, ()| *open = true)).icon(icon::SHARE).class("compact").test_id("share").draw() }
            <input type="file" class="unseen" ref={picker} data-testid="open-file" tabindex="-1" aria-label={t!("open-file")} {onchange} />
            if is_sharing.get() {
                { share(draft, *step, is_sharing.on(|open, ()| *open = false)) }
            }
        </div>
    }
}
