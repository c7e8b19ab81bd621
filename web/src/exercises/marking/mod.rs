//! A teacher drops a class's source files here, and they are judged again on this machine.

mod class;
mod marker;
mod names;
mod results;

use std::cell::RefCell;
use std::rc::Rc;

use class::{Class, Entry};
use marker::{Marker, Task};
use quay_lui_content::exercises::Summary;
use quay_lui_core::Fault;
use quay_lui_tracer::Language;
use yew::prelude::*;

use super::STYLE;
use super::content::use_exercises;
use crate::editor::source_file::{read_source, refusal};
use crate::platform::dom;
use crate::platform::files::{self, Blob};
use crate::platform::folders::{self, FileAtPath};
use crate::ui::{self, Button, use_live};

const MOST_FILES: usize = 5000;

thread_local! {
    /// The table stays while the teacher looks at another page.
    static KEPT_CLASS: RefCell<Class> = RefCell::default();
}

async fn read_program(path: &str, file: Option<Blob>) -> Result<(Language, Rc<str>), Fault> {
    let extension =
        path.rsplit_once('.').map(|(_, extension)| extension.to_lowercase()).unwrap_or_default();
    let language = match extension.as_str() {
        "cpp" | "cc" | "cxx" | "c++" | "c" => Some(Language::Cpp),
        "py" => Some(Language::Python),
        "txt" | "" => None,
        "zip" | "rar" | "7z" | "gz" | "tar" => return Err(Fault::new("archive")),
        _ => return Err(Fault::new("no-program")),
    };
    let source = read_source(&file.ok_or(Fault::new("file-unreadable"))?).await?;
    let language = language.or(Language::of(&source)).ok_or(Fault::new("no-program"))?;
    refusal(&source, "").map_or(Ok((language, source.into())), Err)
}

async fn entries(mut files: Vec<FileAtPath>, index: &[Summary]) -> Vec<Entry> {
    // Hidden files, and the copies that macOS puts in a zip, are nobody's work.
    files.retain(|(path, _)| {
        !path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX")
    });
    let paths: Vec<String> = files.iter().map(|(path, _)| path.clone()).collect();
    let mut entries = Vec::new();
    for ((path, file), own_part) in
        files.into_iter().zip(names::without_shared_folders(&paths, index))
    {
        let (student, named_exercise) = names::identify(&own_part, index);
        entries.push(Entry {
            program: read_program(&path, file).await,
            path,
            student,
            named_exercise,
            result: None,
        });
    }
    entries
}

#[component]
pub fn Marking() -> Html {
    let (fault, class, opened) =
        (use_live::<Option<Fault>>(), use_live::<Class>(), use_live::<Option<String>>());
    let (is_stopped, attempt, pickers) =
        (use_live::<bool>(), use_live::<u32>(), [use_node_ref(), use_node_ref()]);
    use_memo((), |()| class.set(KEPT_CLASS.take()));
    use_effect_with((), {
        let class = class.clone();
        |()| move || KEPT_CLASS.set(class.get())
    });
    let content = use_exercises(AttrValue::default(), &fault);
    let resume = {
        let (fault, attempt) = (fault.clone(), attempt.clone());
        is_stopped.on(move |is_stopped, ()| {
            *is_stopped = false;
            fault.set(None);
            attempt.change(|attempt| *attempt += 1);
        })
    };
    let take = {
        let (content, class, fault, resume) =
            (content.clone(), class.clone(), fault.clone(), resume.clone());
        Callback::from(move |files: Vec<FileAtPath>| {
            let (Some(content), class, resume) = (content.clone(), class.clone(), resume.clone())
            else {
                return;
            };
            if files.len() + class.get().entries.len() > MOST_FILES {
                return fault.set(Some(Fault::new("too-many-files").with("max", MOST_FILES)));
            }
            yew::platform::spawn_local(async move {
                let entries = entries(files, &content.index).await;
                class.change(|class| class.add(entries));
                resume.emit(());
            });
        })
    };
    folders::use_dropped(MOST_FILES, take.clone());
    let Some(content) = content else { return ui::live_error(&fault) };

    let (shown, index) = (class.get(), &content.index);
    let waiting = || shown.marks().filter(|(.., mark)| mark.result.is_none());
    let (total, left) = (shown.marks().count(), waiting().count());
    let finished = class.on(|class, (task, result): (Task, _)| {
        let is_it = |entry: &&mut Entry| {
            entry.path == task.path
                && entry.program.as_ref().is_ok_and(|(_, source)| *source == task.source)
        };
        if let Some(entry) = class.entries.iter_mut().find(is_it) {
            entry.result = Some((task.exercise.0, result));
        }
    });
    let failed = {
        let is_stopped = is_stopped.clone();
        fault.on(move |fault, failure: Fault| {
            *fault = Some(if failure.code == "download" {
                Fault::new("marking-download")
            } else {
                failure
            });
            is_stopped.set(true);
        })
    };
    let marker = |language: Language| {
        let task = waiting().filter(|_| !is_stopped.get()).find_map(|(entry, exercise, _)| {
            let (_, source) = entry.program.clone().ok().filter(|(own, _)| *own == language)?;
            Some(Task {
                path: entry.path.clone(),
                exercise: (exercise, index[exercise].name.clone().into()),
                source,
            })
        });
        html! { <Marker {language} {task} attempt={attempt.get()} finished={&finished} failed={&failed} /> }
    };

    let [choose_files, choose_folder] =
        pickers.clone().map(|picker| Callback::from(move |()| dom::click(&picker)));
    let [on_files, on_folder] = pickers
        .clone()
        .map(|picker| take.reform(move |_: Event| folders::take_all_chosen(&picker)));
    // The select's values are one more than places in the index, so that 0 can stand for none.
    let exercises = [t!("no-usual-exercise")]
        .into_iter()
        .chain(index.iter().map(|it| it.title.clone()))
        .enumerate();
    let choose_usual = class.on(|class, value: usize| class.usual_exercise = value.checked_sub(1));
    let download = {
        let (class, content) = (class.clone(), content.clone());
        Callback::from(move |()| {
            files::download(
                "marks.csv",
                &files::text_blob(&class.get().csv(&content.index), "text/csv"),
            )
        })
    };
    let state = match left {
        0 if total == 0 => "idle",
        0 => "done",
        _ if is_stopped.get() => "stopped",
        _ => "running",
    };
    html! {
        <div class="lesson marking" data-testid="marking" data-value={state}>
            <style>{ STYLE }</style>
            <header><h1>{ t!("marking-name") }</h1><p>{ t!("marking-lead") }</p></header>
            { ui::live_error(&fault) }
            <section class="drop-zone">
                <p><b>{ t!("marking-drop") }</b>{ " " }{ t!("marking-drop.why") }</p>
                <div>
                    { Button::new(t!("choose-files"), choose_files).class(if total == 0 { "primary" } else { "" }).draw() }
                    { Button::new(t!("choose-folder"), choose_folder).draw() }
                    { ui::select(t!("usual-exercise"), exercises, shown.usual_exercise.map_or(0, |place| place + 1), choose_usual) }
                </div>
                <input type="file" multiple=true class="unseen" ref={&pickers[0]} data-testid="open-file" tabindex="-1" aria-label={t!("choose-files")} onchange={on_files} />
                <input type="file" webkitdirectory=true class="unseen" ref={&pickers[1]} data-testid="open-folder" tabindex="-1" aria-label={t!("choose-folder")} onchange={on_folder} />
            </section>
            <div class="marking-progress" hidden={total == 0}>
                <b role="status">{ t!("marked-count", done = total - left, count = total) }</b>
                <progress max={total.to_string()} value={(total - left).to_string()} aria-label={t!("marking-name")} />
                if state == "running" {
                    { Button::new(t!("stop"), is_stopped.on(|is_stopped, ()| *is_stopped = true)).test_id("stop").draw() }
                } else if state == "stopped" {
                    { Button::new(t!("resume"), resume).test_id("resume").draw() }
                }
                { Button::new(t!("download-csv-of-marks"), download).class("primary").test_id("download-csv").draw() }
                { Button::new(t!("marking-clear"), class.on(|class, ()| *class = Class::default())).test_id("clear").draw() }
                { marker(Language::Cpp) }{ marker(Language::Python) }
            </div>
            if total > 0 { { results::table(&shown, index, &opened) } }
            { results::common_mistakes(&shown) }
            { results::left_out(&shown) }
            { results::details(&shown, &opened) }
        </div>
    }
}
