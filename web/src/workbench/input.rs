//! Input that is typed, pasted, dropped or opened as a file.

use quay_lui_core::input::{self, Reading};
use quay_lui_core::{Fault, Puzzle};
use yew::prelude::*;

use super::PuzzlePage;
use crate::platform::dom;
use crate::platform::files::{self, Blob};
use crate::puzzle::AnyPuzzle;
use crate::session::{Action, Mode, Origin, SessionHandle};
use crate::settings::use_settings;
use crate::ui::{Button, Draft, Menu, icon, use_live};
use crate::words;

/// Reads a text as a judge or a statement gives it. What it does not name stays as it is.
fn load<P: Puzzle>(session: &SessionHandle, text: &str) -> Result<(), Fault> {
    let reading = input::read::<P>(text, words::thousands())?;
    let puzzle =
        (session.puzzle.problem.read)(&reading.laid_over(session.puzzle.cleared().write()))?;
    session.load(puzzle, Origin::Typed);
    session.send.emit(Action::Explain(reading));
    Ok(())
}

/// The `commit` of a field in the toolbar: it loads the puzzle that `read` makes of the text.
/// Several lines pasted into the field are read as a whole input instead.
pub fn field_reader<P: PuzzlePage>(
    session: &SessionHandle,
    read: impl Fn(&str) -> Result<P, Fault> + 'static,
) -> Callback<String, Result<(), Fault>> {
    let session = session.clone();
    Callback::from(move |text: String| {
        let is_statement = text.contains('\n') || text.contains('=') && P::INPUT.cells.is_none();
        if is_statement {
            return load::<P>(&session, &text);
        }
        read(&text).map(|puzzle| session.load(AnyPuzzle::new(puzzle), Origin::Typed))
    })
}

/// "Paste or open", for a problem that describes its [`INPUT`](Puzzle::INPUT).
pub fn paste_or_open<P: Puzzle>(session: &SessionHandle) -> Html {
    let help = session.puzzle.text("paste-help");
    let (handle, has_menu) = (session.clone(), session.options.mode == Mode::Play);
    let read = move |file: Blob| {
        let (session, ticket) = (handle.clone(), handle.ticket());
        yew::platform::spawn_local(async move {
            let text = async {
                input::check_size(file.size() as usize)?;
                files::read_text(&file).await
            };
            let text = text.await;
            if ticket.is_valid()
                && let Err(fault) = text.and_then(|text| load::<P>(&session, &text))
            {
                session.report(fault);
            }
        });
    };
    html! { <PasteOrOpen scope={session.scope.clone()} {help} {has_menu} {read} /> }
}

#[derive(Properties, PartialEq)]
pub struct PasteOrOpenProps {
    pub scope: Option<NodeRef>,
    pub help: AttrValue,
    /// Without it, text can still be pasted or dropped onto the page.
    pub has_menu: bool,
    pub read: Callback<Blob>,
}

/// Every way for a text to arrive: pasted or dropped onto the page, put in a box, or chosen as a file.
#[component]
pub fn PasteOrOpen(PasteOrOpenProps { scope, help, has_menu, read }: &PasteOrOpenProps) -> Html {
    use_settings();
    let (picker, draft) = (use_node_ref(), use_live::<String>());
    files::use_offered(scope.clone(), read.clone());
    let onchange = {
        let (picker, read) = (picker.clone(), read.clone());
        move |_| files::take_chosen(&picker).into_iter().for_each(|file| read.emit(file))
    };
    let (chooser, text) = (picker.clone(), draft.clone());
    let content = html! {
        <>
            <Draft label={help} rows=9 text={draft} />
            <div class="actions">
                { Button::new(t!("open-file"), Callback::from(move |()| dom::click(&chooser))).class("item").draw() }
                { Button::new(t!("read-text"), read.reform(move |()| files::text_blob(&text.get(), "text/plain"))).class("item primary").test_id("read-text").draw() }
            </div>
        </>
    };
    html! {
        <>
            if *has_menu {
                <Menu label={t!("paste-or-open")} content={move |()| content.clone()} />
            }
            <input type="file" class="unseen" ref={picker} data-testid="open-file" tabindex="-1" aria-label={t!("open-file")} {onchange} />
        </>
    }
}

/// Says what each part of a text was taken for.
pub(super) fn reading_notice(reading: &Reading, dismiss: Callback<()>) -> Html {
    let part = |part: &input::Part| {
        t!("input-part", text = part.text.clone(), role = t!(&format!("input-role-{}", part.role)))
    };
    let parts = words::list(reading.parts.iter().map(part).collect(), usize::MAX);
    html! {
        <div class="notice" role="status" data-testid="reading">
            <p>{ t!("input-read", parts = parts) }{ " " }{ reading.is_doubtful.then(|| t!("input-doubtful")) }</p>
            { Button::new(t!("close"), dismiss).icon(icon::CROSS).class("bare quiet").draw() }
        </div>
    }
}
