//! A judgement in words, for a learner and for a teacher alike.

use quay_lui_core::Fault;
use quay_lui_judge::{Clue, Failure, Judgement, Outcome, STEP_LIMIT};
use yew::prelude::*;

use crate::editor::diagnosis_sentence;
use crate::ui::{Sentence, Tone};
use crate::words::{self, Facts};

pub fn tone(outcome: Outcome) -> Tone {
    match outcome {
        Outcome::Accepted => Tone::Solution,
        Outcome::TooSlow => Tone::DeadEnd,
        _ => Tone::Rejected,
    }
}

pub fn outcome_name(outcome: Outcome) -> String {
    t!(&format!("outcome-{}", <&str>::from(outcome)))
}

/// The message's own facts, and in place of its `rule` that rule in words.
fn facts(message: &Fault) -> Facts {
    let mut facts: Facts =
        message.facts.iter().map(|(name, value)| (name.clone(), value.clone())).collect();
    if let Some((_, rule)) = message.facts.iter().find(|(name, _)| name == "rule") {
        facts.set("rule", words::text(&format!("rule-{rule}"), &facts));
    }
    facts
}

pub fn difference(message: &Fault) -> String {
    words::text(&format!("difference-{}", message.code), &facts(message))
}

pub fn clue_sentence(clue: &Clue, tone: Tone) -> Sentence {
    let (key, mut facts) = (format!("clue-{}", clue.message.code), facts(&clue.message));
    facts.set("line", clue.line.unwrap_or(0).to_string());
    // Not `Sentence::new`, which would capitalise a name that begins the sentence.
    let why = words::lookup(&format!("{key}.why"), &facts).unwrap_or_default();
    Sentence { tone, lead: words::text(&key, &facts), why, formula: None }
}

/// The mistake if one is known, or else the line at which an answer was lost.
pub fn best_clue(judgement: &Judgement) -> Option<&Clue> {
    let Failure { mistake, moment, .. } = judgement.failure.as_ref()?;
    mistake.as_ref().or(moment.as_ref().filter(|moment| moment.line.is_some()))
}

/// A few words, the same for all programs with this kind of mistake.
pub fn kind_of_mistake(judgement: &Judgement) -> String {
    let first = judgement.failure.as_ref().and_then(|failure| failure.differences.first());
    match (best_clue(judgement), first) {
        (Some(clue), _) => t!(&format!("clue-{}.kind", clue.message.code)),
        (_, Some(first)) => t!(&format!("difference-{}.kind", first.code)),
        _ => outcome_name(judgement.outcome),
    }
}

pub fn text_box(label: String, text: &str, test_id: &'static str) -> Html {
    html! {
        <figure>
            <figcaption>{ label }</figcaption>
            <pre tabindex="0" data-testid={test_id} data-value={text.to_owned()}>
                if text.trim().is_empty() { <i>{ t!("output-none") }</i> } else { { text.trim_end() } }
            </pre>
        </figure>
    }
}

fn failure(
    failure: &Failure,
    outcome: Outcome,
    watch: &dyn Fn(Option<&Clue>, &'static str) -> Html,
) -> Html {
    let clue = |clue: &Clue, test_id: &'static str, offer: Html| {
        let variable = clue
            .message
            .facts
            .iter()
            .find(|(name, _)| name == "variable")
            .map(|(_, it)| it.clone());
        html! {
            <div data-testid={test_id} data-value={clue.message.code.to_string()} data-step={clue.step.to_string()}
                data-line={clue.line.map(|line| line.to_string())} data-variable={variable}>
                if clue.line.is_some() { { clue_sentence(clue, Tone::DeadEnd).draw(("clue", None), false, offer) } }
            </div>
        }
    };
    let expected = if failure.is_one_of_many { t!("one-right-output") } else { t!("right-output") };
    html! {
        <>
            <div class="texts">
                { text_box(t!("failing-input"), &failure.input, "failing-input") }
                if !failure.expected.is_empty() {
                    { text_box(expected, &failure.expected, "expected-output") }
                }
                if outcome != Outcome::TooSlow {
                    { text_box(t!("printed-output"), &failure.output, "failing-output") }
                }
            </div>
            if let Some(mistake) = &failure.mistake {
                { clue(mistake, "mistake", watch(Some(mistake), "watch-mistake")) }
            }
            if let Some(moment) = failure.moment.as_ref().filter(|&moment| Some(moment) != failure.mistake.as_ref()) {
                { clue(moment, "moment", Html::default()) }
            }
            <p>{ watch(failure.moment.as_ref(), "watch-failure") }</p>
        </>
    }
}

/// `watch` draws the way to the failing run, at a clue or else at its start. Its second argument is
/// the hook of that button, and the key of its label.
pub fn verdict(
    judgement: &Judgement,
    watch: &dyn Fn(Option<&Clue>, &'static str) -> Html,
    onward: Html,
) -> Html {
    let Judgement { outcome, passed, diagnoses, .. } = judgement;
    let facts = facts!(passed = *passed, limit = STEP_LIMIT);
    let differences = judgement.failure.iter().flat_map(|failure| &failure.differences);
    let mut headline =
        Sentence::new(tone(*outcome), &format!("outcome-{}", <&str>::from(*outcome)), &facts);
    headline.lead.push('.');
    if differences.clone().next().is_some() {
        headline.why = differences.map(difference).collect::<Vec<_>>().join(" ");
    }
    html! {
        <>
            { headline.draw(("outcome", None), true, onward) }
            for diagnosis in diagnoses {
                { diagnosis_sentence(diagnosis).draw(("explanation", None), false, Html::default()) }
            }
            { judgement.failure.as_ref().map(|it| failure(it, *outcome, watch)).unwrap_or_default() }
        </>
    }
}
