//! The output. What is still to be printed is faint, and a click on a line goes to its step.

use std::rc::Rc;

use yew::prelude::*;

use crate::platform::dom;
use crate::settings::use_settings;
use crate::ui::{Button, CopyButton, use_live};

/// Only the page of lines that has been reached is drawn, since there may be millions.
const PAGE_LINES: usize = 200;
const LONGEST_LINE: usize = 2000;

#[derive(Properties, PartialEq)]
pub struct PrintedProps {
    pub output: Rc<str>,
    /// How many lines have been begun, and how many bytes of the last. `None` for all.
    pub extent: Option<(usize, usize)>,
    pub go_to_line: Callback<usize>,
}

#[derive(Properties, PartialEq)]
struct LineProps {
    number: usize,
    text: AttrValue,
    /// In bytes.
    printed: usize,
    is_latest: bool,
}

#[component]
fn Line(&LineProps { number, ref text, printed, is_latest }: &LineProps) -> Html {
    let (done, ahead) = text.split_at_checked(printed).unwrap_or((text, ""));
    html! {
        <li class={is_latest.then_some("latest")} data-index={number.to_string()}>{ done }<span>{ ahead }</span></li>
    }
}

fn shortened(line: &str) -> AttrValue {
    match line.char_indices().nth(LONGEST_LINE) {
        Some((cut, _)) => format!("{}…", &line[..cut]).into(),
        None => line.to_owned().into(),
    }
}

#[component]
pub fn Printed(PrintedProps { output, extent, go_to_line }: &PrintedProps) -> Html {
    use_settings();
    let (pane, turned_to) = (use_node_ref(), use_live::<Option<usize>>());
    // Where each page starts, and how many lines there are.
    let index = use_memo(output.clone(), |output| {
        let starts = output
            .split_inclusive('\n')
            .scan(0, |end, line| Some(std::mem::replace(end, *end + line.len())));
        (starts.step_by(PAGE_LINES).collect::<Vec<_>>(), output.lines().count())
    });
    let (page_starts, line_count) = (&index.0, index.1);
    let (begun, last_bytes) = extent.unwrap_or((line_count, usize::MAX));
    use_memo((output.clone(), begun), |_| turned_to.set(None));
    let page = turned_to.get().unwrap_or(begun.saturating_sub(1) / PAGE_LINES);
    let lines = use_memo((output.clone(), page), |(output, page)| {
        let rest = page_starts.get(*page).map_or("", |&start| &output[start..]);
        rest.lines().take(PAGE_LINES).map(shortened).collect::<Vec<_>>()
    });
    use_effect_with((pane.clone(), output.clone(), begun), |(pane, .., begun)| {
        dom::reveal(pane, if *begun == 0 { "li" } else { ".latest" })
    });

    let first = page * PAGE_LINES;
    let line = |(number, text): (usize, &AttrValue)| {
        let is_latest = number + 1 == begun;
        let printed = if is_latest {
            last_bytes
        } else if number < begun {
            usize::MAX
        } else {
            0
        };
        html! { <Line {number} {text} {printed} {is_latest} /> }
    };
    let turn = |label: String, page: usize| {
        html! { <li class="turn">{ Button::new(label, turned_to.on(move |turned_to, ()| *turned_to = Some(page))).class("link").draw() }</li> }
    };
    let later = line_count.saturating_sub(first + PAGE_LINES);
    let (go_to_line, copied) = (go_to_line.clone(), output.clone());
    let onclick = move |click: MouseEvent| {
        dom::number_at(&click, "data-index")
            .into_iter()
            .for_each(|line| go_to_line.emit(line as usize));
    };
    html! {
        <>
            <div class="panel-tools"><CopyButton label={t!("copy")} class="quiet" text={move |()| copied.to_string()} /></div>
            <ol class="output" ref={pane} tabindex="0" aria-label={t!("panel.printed")} {onclick}
                data-testid="output" data-value={AttrValue::Rc(output.clone())}>
                if first > 0 { { turn(t!("output-earlier", lines = first), page - 1) } }
                <>{ for (first..).zip(lines.iter()).map(line) }</>
                if later > 0 { { turn(t!("output-later", lines = later), page + 1) } }
                if line_count == 0 { <li class="turn">{ t!("output-none") }</li> }
            </ol>
        </>
    }
}
