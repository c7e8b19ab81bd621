//! Revision: a paper of tracing questions, each marked and then worked through.

mod card;
mod wording;

use card::Card;
use quay_lui_core::Params;
use quay_lui_core::revision::Question;
use quay_lui_worker::revision::SetPaper;
use yew::prelude::*;

use crate::platform::dom;
use crate::platform::link::Link;
use crate::saved::SavedWork;
use crate::session::Options;
use crate::settings::use_settings;
use crate::ui::{self, Button, CopyButton, use_live};
use crate::workers::job::use_job;

#[derive(Properties, PartialEq)]
pub struct RevisionProps {
    pub params: Params,
}

fn link(seed: u64) -> Link {
    Link::new("revision", Params::default().with("seed", seed))
}

/// What the answers are saved under. It names the questions, since another release may set others.
fn record_name(questions: &[Question]) -> String {
    let name = |it: &Question| format!("{}?{}&step={} ", it.page, it.query, it.step.counters.steps);
    questions.iter().map(name).collect()
}

#[component]
pub fn Revision(RevisionProps { params }: &RevisionProps) -> Html {
    use_settings();
    let seed = params.seed().ok().flatten().unwrap_or(Options::USUAL_SEED);
    let (fault, answers, shows_key) = (use_live(), use_live::<Params>(), use_live::<bool>());
    let job = use_job(Some(SetPaper { seed }), fault.on(|fault, new| *fault = new));
    let questions = job.reply.as_ref().map_or(&[][..], |paper| &paper.0);
    // An embed is a guest on someone else's page, and saves nothing.
    let record = (params.get("embed") != Some("1")).then(|| record_name(questions));
    use_memo((seed, questions.len()), |_| {
        answers.set(
            record.as_ref().map(|name| SavedWork::of_page().answers(name)).unwrap_or_default(),
        );
        shows_key.set(false);
    });
    let keep = answers.on(move |answers, change: Option<(usize, u64)>| {
        *answers = change.map_or_else(Params::default, |(number, answer)| {
            answers.clone().with(&number.to_string(), answer)
        });
        record.iter().for_each(|name| SavedWork::of_page().save_answers(name, answers.clone()));
    });

    let given = |number: usize| answers.get().get(&number.to_string())?.parse::<u64>().ok();
    let numbered = || (1..).zip(questions);
    let answered = numbered().filter(|&(number, _)| given(number).is_some()).count();
    let right = numbered().filter(|(number, it)| given(*number) == Some(it.answer())).count();
    let card = |(number, question): (usize, &Question)| {
        let answer = keep.reform(move |answer| Some((number, answer)));
        html! { <Card key={format!("{seed} {number}")} {number} question={question.clone()} given={given(number)} shows_key={shows_key.get()} {answer} /> }
    };
    let another = || {
        Button::new(t!("revision-another"), Callback::from(|()| link(dom::random_seed()).follow()))
    };
    html! {
        <div class="lesson revision">
            // Not in index.html, where every page would have to load it.
            <style>{ include_str!("../../../styles/revision.css") }</style>
            { params.seed().err().map(|bad| ui::error(&bad, Callback::from(move |()| link(seed).follow()))).unwrap_or_default() }
            { ui::live_error(&fault) }
            <header>
                <h1>{ t!("revision-title", seed = seed.to_string()) }</h1>
                <p>{ t!("revision-lead") }</p>
                <div class="actions">
                    { another().test_id("another-paper").draw() }
                    <CopyButton label={t!("revision-share")} text={move |()| link(seed).shared()} />
                    { Button::new(t!("print"), Callback::from(|()| dom::print())).draw() }
                    { ui::toggle(t!("revision-key"), shows_key.get(), shows_key.on(|shows, on| *shows = on)) }
                </div>
            </header>
            if job.reply.is_none() {
                { job.placeholder() }
            } else {
                <ol>{ for numbered().map(card) }</ol>
                <footer class="actions">
                    <b data-testid="score" data-value={format!("{right}/{answered}")}>
                        { t!("revision-score", right = right, answered = answered, count = questions.len()) }
                    </b>
                    { Button::new(t!("predict-again"), keep.reform(|()| None)).idle(answered == 0).test_id("start-again").draw() }
                    { another().class("primary").draw() }
                </footer>
            }
        </div>
    }
}
