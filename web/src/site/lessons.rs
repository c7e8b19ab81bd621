//! The list of lessons, and one lesson. Their text is loaded when it is wanted.

use std::rc::Rc;

use crate::listing::{EditAndRun, Listing};
use quay_lui_content::lessons::{Block, Choice, EDIT_LABEL, FRAGMENT, Summary};
use quay_lui_core::{Fault, Params};
use yew::prelude::*;

use crate::platform::link::Link;
use crate::platform::{dom, release};
use crate::problems::page;
use crate::saved::SavedWork;
use crate::session::{Layout, Part, Session};
use crate::settings::use_settings;
use crate::ui::{self, Button, Live, icon, use_live};
use crate::workbench::Workbench;

/// The record with a key for each lesson whose question was answered rightly.
const PROGRESS: &str = "progress";

/// The index, and the lesson that was asked for.
type Course = Rc<(Vec<Summary>, Vec<Block>)>;

async fn load(language: &str, name: &str) -> Option<Course> {
    let index: Vec<Summary> = release::json(&format!("lessons/{language}/index.json")).await?;
    let is_known = index.iter().any(|lesson| lesson.name == name);
    let blocks = if is_known {
        release::json(&format!("lessons/{language}/{name}.json")).await?
    } else {
        Vec::new()
    };
    Some(Rc::new((index, blocks)))
}

/// The HTML comes from this project's own Markdown, never from a person using the page.
fn trusted(html: &str) -> Html {
    Html::from_html_unchecked(html.replace(EDIT_LABEL, &t!("edit-and-run")).into())
}

#[derive(Properties, PartialEq)]
pub struct LessonsProps {
    /// Empty for the list.
    pub name: AttrValue,
}

#[component]
pub fn Lessons(LessonsProps { name }: &LessonsProps) -> Html {
    let language: &'static str = use_settings().language.into();
    let (course, fault, answers) =
        (use_live::<Option<Course>>(), use_live::<Option<Fault>>(), use_live::<Vec<usize>>());
    use_effect_with((language, name.clone()), {
        let (course, fault) = (course.clone(), fault.clone());
        move |(language, name)| {
            let (language, name) = (*language, name.clone());
            let loading = release::keep_loading(
                async move || load(language, &name).await,
                move |result| {
                    fault.set(result.as_ref().err().cloned());
                    if let Ok(loaded) = result {
                        course.set(Some(loaded));
                    }
                },
            );
            move || drop(loading)
        }
    });
    let error = ui::live_error(&fault);
    let Some(course) = course.get() else { return html! { <div class="lesson">{ error }</div> } };
    let (index, blocks) = &*course;
    let progress = SavedWork::of_page().record(PROGRESS);
    let Some(place) = index.iter().position(|lesson| lesson.name == *name) else {
        let names = || {
            index
                .iter()
                .map(|lesson| format!("lessons/{}", lesson.name))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let lost = (!name.is_empty())
            .then(|| Fault::new("page").with("value", name).with_whole("allowed", names()));
        let leave = Callback::from(|()| Link::new("lessons", Params::default()).follow());
        return html! { <div class="lesson">{ lost.map(|lost| ui::error(&lost, leave)) }{ list(index, &progress) }</div> };
    };
    dom::set_title(&index[place].title);
    let block = |(place, block): (usize, &Block)| match block {
        Block::Prose(text) => {
            let piece = |piece: &str| {
                let listing =
                    piece.ends_with(FRAGMENT).then(|| blocks[place..].iter().find_map(listing_of));
                html! {
                    <>
                        { trusted(piece) }
                        if let Some(listing) = listing.flatten() {
                            <p><EditAndRun listing={Rc::new(listing)} label="edit-whole-program" /></p>
                        }
                    </>
                }
            };
            html! { <div class="prose">{ for text.split_inclusive(FRAGMENT).map(piece) }</div> }
        }
        Block::Figure(link, parts) => figure(link, parts),
        Block::Hints(hints) => html! { <Hints hints={hints.clone()} /> },
        Block::Question(text, choices) => question(name, text, choices, &answers, &fault),
    };
    let neighbour = |lesson: Option<&Summary>, class: &'static str, label: &str| {
        lesson.map(|lesson| html! { <a {class} href={format!("#/lessons/{}", lesson.name)}>{ t!(label, title = lesson.title.clone()) }</a> })
    };
    html! {
        <article class="lesson">
            <header class="prose">
                <a href="#/lessons">{ t!("lesson-place", number = place + 1, count = index.len()) }</a>
                <h1>{ &index[place].title }</h1>
            </header>
            { for blocks.iter().enumerate().map(block) }
            <footer class="prose">
                { error }
                { neighbour(index.get(place.wrapping_sub(1)), "button", "lesson-previous") }
                { neighbour(index.get(place + 1), "button primary", "lesson-next") }
                if place + 1 == index.len() {
                    <a class="button primary" href="#/lessons">{ t!("lesson-all") }</a>
                }
            </footer>
        </article>
    }
}

fn list(index: &[Summary], progress: &Params) -> Html {
    let is_done = |lesson: &Summary| progress.get(&lesson.name).is_some();
    html! {
        <div class="prose">
            <h1>{ t!("lessons-name") }</h1>
            <p>{ t!("lessons-lead", done = index.iter().filter(|lesson| is_done(lesson)).count(), count = index.len()) }</p>
            <ol class="course">
                for (number, lesson) in (1..).zip(index) {
                    <li>
                        <a class="card" href={format!("#/lessons/{}", lesson.name)} data-testid="lesson-link" data-value={is_done(lesson).then_some("done")}>
                            if is_done(lesson) {
                                <span class="badge solution" role="img" aria-label={t!("lesson-done")}>{ icon::CHECK.draw() }</span>
                            } else {
                                <span class="badge current">{ format!("{number}") }</span>
                            }
                            <span><b>{ &lesson.title }</b><span>{ trusted(&lesson.summary) }</span></span>
                        </a>
                    </li>
                }
            </ol>
        </div>
    }
}

/// The program that a figure's search follows, without any experiment.
fn listing_of(block: &Block) -> Option<Listing> {
    let Block::Figure(link, _) = block else { return None };
    let link = Link::parse(&format!("#/{link}"));
    let page = page(&link.page)?;
    let session = Session::open(page.problem, &[], &link.params.without(&["bug"]), None);
    Some(session.options().listing(&session.searched()))
}

fn figure(link: &str, parts: &str) -> Html {
    let Link { page: name, params } = Link::parse(&format!("#/{link}"));
    let Some(page) = page(&name) else { return Html::default() };
    // A link that names no puzzle would resume the saved one, so this names the figure's.
    let puzzle = (page.problem.read)(&params).map(|puzzle| puzzle.write()).unwrap_or_default();
    let whole_page = Link::new(&name, puzzle.merged(&params));
    let layout = Layout::figure(parts);
    let panels = [Part::Tree, Part::Gallery, Part::Code, Part::Stack];
    let is_board_only =
        params.get("mode") == Some("watch") && !panels.into_iter().any(|part| layout.shows(part));
    html! {
        <figure class={is_board_only.then_some("board-only")}>
            <Workbench {page} {params} settings={crate::settings::Settings::current()} {layout} />
            <figcaption><a href={whole_page.to_string()}>{ t!("lesson-open") }</a></figcaption>
        </figure>
    }
}

#[derive(Properties, PartialEq)]
struct HintsProps {
    hints: Vec<(String, String)>,
}

#[component]
fn Hints(HintsProps { hints }: &HintsProps) -> Html {
    let opened = use_live::<usize>();
    html! {
        <div class="prose hints">
            for (label, text) in hints.iter().take(opened.get()) {
                <section class="card" data-testid="stage"><b>{ label }</b><div>{ trusted(text) }</div></section>
            }
            { hints.get(opened.get()).map(|(label, _)| Button::new(label.clone(), opened.on(|opened, ()| *opened += 1)).icon(icon::DOWN).test_id("reveal").draw()).unwrap_or_default() }
        </div>
    }
}

fn question(
    lesson: &AttrValue,
    text: &str,
    choices: &[Choice],
    answers: &Live<Vec<usize>>,
    fault: &Live<Option<Fault>>,
) -> Html {
    let option = |(index, choice): (usize, &Choice)| {
        let (lesson, fault, is_right) = (lesson.clone(), fault.clone(), choice.is_right);
        let answer = answers.on(move |answers, _| {
            answers.push(index);
            if is_right {
                fault.set(SavedWork::of_page().amend(PROGRESS, &lesson, "1").err());
            }
        });
        let is_marked = answers.get().contains(&index);
        let (tone, mark, verdict) = if is_right {
            ("solution", icon::CHECK, "predict-right")
        } else {
            ("rejected", icon::CROSS, "lesson-wrong")
        };
        html! {
            <li class={is_marked.then_some(tone)}>
                <button type="button" class="button" data-testid="option" onclick={answer}><span>{ trusted(&choice.text) }</span></button>
                <div aria-live="polite">
                    if is_marked {
                        <p data-testid="mark" data-value={if is_right { "right" } else { "wrong" }}><b>{ mark.draw() }{ t!(verdict) }</b>{ " " }<span>{ trusted(&choice.why) }</span></p>
                    }
                </div>
            </li>
        }
    };
    html! {
        <section class="prose card question">
            <h2>{ t!("lesson-question") }</h2>
            <div>{ trusted(text) }</div>
            <ul>{ for choices.iter().enumerate().map(option) }</ul>
        </section>
    }
}
