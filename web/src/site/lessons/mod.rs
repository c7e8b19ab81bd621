//! The course, and one lesson of it. Their text is loaded when it is wanted.

mod blocks;
mod code;
mod course;
mod prediction;
mod progress;
mod question;

use std::rc::Rc;

use quay_lui_content::lessons::{Block, Summary, Unit};
use quay_lui_core::{Fault, Params};
use yew::prelude::*;

use crate::platform::link::Link;
use crate::platform::{dom, release};
use crate::settings::use_settings;
use crate::ui::{self, use_live};
use crate::ui::{trusted, use_content};

/// The units, and the lesson that was asked for.
type Loaded = Rc<(Vec<Unit>, Vec<Block>)>;

fn lessons(units: &[Unit]) -> impl Iterator<Item = &Summary> {
    units.iter().flat_map(|unit| &unit.lessons)
}

fn address(lesson: &Summary) -> String {
    format!("#/lessons/{}", lesson.name)
}

async fn load((language, name): (&str, AttrValue)) -> Option<Loaded> {
    let units: Vec<Unit> = release::json(&format!("lessons/{language}/index.json")).await?;
    let blocks = if lessons(&units).any(|lesson| lesson.name == *name) {
        release::json(&format!("lessons/{language}/{name}.json")).await?
    } else {
        Vec::new()
    };
    Some(Rc::new((units, blocks)))
}

#[derive(Properties, PartialEq)]
pub struct LessonsProps {
    /// Empty for the list.
    pub name: AttrValue,
}

#[component]
pub fn Lessons(LessonsProps { name }: &LessonsProps) -> Html {
    let settings = use_settings();
    let language: &'static str = settings.language.into();
    let fault = use_live::<Option<Fault>>();
    let loaded = use_content((language, name.clone()), &fault, load);
    let content = loaded.map(|loaded| {
        let (units, blocks) = &*loaded;
        lesson(units, name, blocks, fault.on(|fault, new| *fault = new))
            .unwrap_or_else(|| html! { <>{ unknown(units, name) }{ course::course(units) }</> })
    });
    html! {
        <article class="lesson" data-code={<&str>::from(settings.code.runnable())}>
            // Not in index.html, where every page would have to load it.
            <style>{ include_str!("../../../styles/lessons.css") }</style>
            { content.unwrap_or_default() }
            { ui::live_error(&fault) }
        </article>
    }
}

fn unknown(units: &[Unit], name: &str) -> Html {
    if name.is_empty() {
        return Html::default();
    }
    let names: Vec<String> = lessons(units).map(|it| format!("lessons/{}", it.name)).collect();
    let fault = Fault::new("page").with("value", name).with_whole("allowed", names.join(", "));
    ui::error(&fault, Callback::from(|()| Link::new("lessons", Params::default()).follow()))
}

/// `None` if no lesson has this name. `report` hears whether the progress could be saved.
fn lesson(
    units: &[Unit],
    name: &str,
    blocks: &[Block],
    report: Callback<Option<Fault>>,
) -> Option<Html> {
    let all: Vec<&Summary> = lessons(units).collect();
    let place = all.iter().position(|lesson| lesson.name == name)?;
    let (number, unit) = (1..).zip(units).find(|(_, unit)| unit.lessons.contains(all[place]))?;
    dom::set_title(&all[place].title);
    let summary = all[place].clone();
    let answered = report.reform(move |()| progress::question_answered(&summary).err());
    let neighbour = |place: usize, class: &'static str, label: &str| {
        all.get(place).map(|lesson| html! { <a {class} href={address(lesson)}>{ t!(label, title = lesson.title.clone()) }</a> })
    };
    Some(html! {
        <>
            <header class="prose">
                <a href="#/lessons">{ t!("lesson-place", unit = number as usize, title = unit.title.clone(), number = place + 1, count = all.len()) }</a>
                <h1>{ &all[place].title }</h1>
            </header>
            { blocks::draw(blocks, &answered) }
            <footer class="prose">
                { neighbour(place.wrapping_sub(1), "button", "lesson-previous") }
                { neighbour(place + 1, "button primary", "lesson-next") }
                if place + 1 == all.len() {
                    <a class="button primary" href="#/lessons">{ t!("lesson-all") }</a>
                }
            </footer>
        </>
    })
}
