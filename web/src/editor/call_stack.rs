//! The calls that are under way, the latest on top.

use quay_lui_tracer::{Call, Step};
use yew::prelude::*;

use super::call_tree::call_name;

const LONG_LOCAL: usize = 16;

pub fn call_stack(step: &Step) -> Html {
    let row = |(place, call): (usize, &Call)| {
        // An argument that is too long for the label is listed with the other variables.
        let is_in_label = |index: usize| {
            index < call.argument_count && Call::fits_in_label(&call.locals[index].value)
        };
        let others = call.locals.iter().enumerate().filter(|&(index, _)| !is_in_label(index));
        // Short ones come first, since the row has little room.
        let mut locals: Vec<_> =
            others.map(|(_, local)| format!("{} = {}", local.name, local.value)).collect();
        locals.sort_by_key(|local| local.len() > LONG_LOCAL);
        html! {
            <li class={(place == 0).then_some("current")}>
                <span>{ call_name(&call.label()) }</span>
                <span>{ t!("call-line", line = call.line.to_string()) }</span>
                if !locals.is_empty() { <small>{ locals.join(", ") }</small> }
            </li>
        }
    };
    let hidden = step.depth.saturating_sub(step.stack.len());
    html! {
        <ol class="frames" tabindex="0" aria-label={t!("panel.stack")}>
            <>{ for step.stack.iter().rev().enumerate().map(row) }</>
            if hidden > 0 {
                <li class="more">{ t!("stack-more", calls = hidden) }</li>
            } else if step.stack.is_empty() {
                <li class="more">{ t!("stack-empty") }</li>
            }
        </ol>
    }
}
