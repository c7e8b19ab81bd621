//! The front page: what backtracking is, a search to try, and the way to every problem.

use quay_lui_core::Params;
use yew::prelude::*;

use crate::board::picture;
use crate::problems::PAGES;
use crate::puzzle::Scene;
use crate::session::Layout;
use crate::settings::use_settings;
use crate::ui::Tone;
use crate::words;
use crate::workbench::{ProblemPage, Workbench};

/// Four queens, just after the first backtrack: every kind of node but a solution is in view.
const DEMO: &str = "n=4&mode=watch&step=10";

#[component]
pub fn Home() -> Html {
    let settings = use_settings();
    let idea = |(tone, name): (Tone, &str)| {
        html! {
            <li class={<&str>::from(tone)}>
                { tone.shape() }<p><b>{ t!(&format!("idea-{name}")) }</b>{ " " }{ t!(&format!("idea-{name}.why")) }</p>
            </li>
        }
    };
    let ideas = [
        (Tone::Current, "choose"),
        (Tone::Rejected, "check"),
        (Tone::DeadEnd, "undo"),
        (Tone::Solution, "solve"),
    ];
    html! {
        <div class="home">
            <section class="hero">
                <div>
                    <h1>{ t!("home-title") }</h1>
                    <p class="lead">{ t!("home-lead") }</p>
                    <p class="doors">
                        <a class="button primary" href="#/queens?n=8">{ t!("home-queens") }</a>
                        <a class="button" href="#/sudoku">{ t!("home-sudoku") }</a>
                    </p>
                    <ol class="ideas">{ for ideas.map(idea) }</ol>
                    <ul class="onward">
                        for page in ["lessons", "exercises", "editor"] {
                            <li><a href={format!("#/{page}")}>{ t!(&format!("home-{page}")) }</a></li>
                        }
                    </ul>
                </div>
                <Workbench page={&PAGES[0]} params={Params::parse(DEMO)} {settings} layout={Layout::figure("tree")} />
            </section>
            <h2>{ t!("home-problems", count = PAGES.len()) }</h2>
            <ul class="tiles-of-problems">{ for PAGES.iter().map(tile) }</ul>
        </div>
    }
}

fn tile(page: &ProblemPage) -> Html {
    let problem = page.problem;
    let thumbnail = (problem.read)(&Params::parse(page.thumbnail))
        .map(|puzzle| picture(&puzzle.board(&Scene::default())));
    html! {
        <li>
            <a class="card" href={format!("#/{}", problem.name)}>
                { thumbnail.unwrap_or_default() }
                <span><b>{ words::title(problem.name) }</b>{ t!(&format!("{}-pitch", problem.name)) }</span>
            </a>
        </li>
    }
}
