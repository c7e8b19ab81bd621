//! The variables, drawn: a list as a strip, and a list of lists as a grid. A click on a name or a
//! cell goes to its next change.

use std::rc::Rc;

use quay_lui_tracer::{ListKind, Value, Variable, VariablePath};
use quay_lui_worker::program::View;
use yew::prelude::*;

use super::boards::{Counting, Drawing};
use super::call_tree::call_name;
use crate::board::picture;
use crate::platform::dom;
use crate::settings::use_settings;
use crate::ui::{self, Shared, use_live};

const LONGEST_STRIP: usize = 200;
const LARGEST_GRID: usize = 40;

#[derive(Properties, PartialEq)]
pub struct VariablesProps {
    pub view: Option<Shared<View>>,
    pub source: Rc<str>,
    pub next_change: Callback<VariablePath>,
}

/// The drawing that a person has chosen for each variable, by its name.
type Chosen = Vec<(String, Option<Drawing>)>;

#[component]
pub fn Variables(VariablesProps { view, source, next_change }: &VariablesProps) -> Html {
    use_settings();
    let chosen = use_live::<Chosen>();
    let first = *use_memo(source.clone(), |source| Counting::first_index(source));
    // Handlers that never change let the variables that have not changed skip their drawing.
    let latest = use_mut_ref(Callback::noop);
    latest.replace(next_change.clone());
    let handlers = use_memo((), |()| {
        let choose = chosen.on(|chosen, choice: (String, _)| {
            chosen.retain(|(name, _)| *name != choice.0);
            chosen.push(choice);
        });
        (Callback::from(move |path| latest.borrow().clone().emit(path)), choose)
    });
    let Some(step) = view.as_ref().map(|view| &view.step) else { return Html::default() };

    let top = step.stack.last();
    let locals = top.map_or(&[][..], |call| &call.locals);
    let size = locals.iter().chain(&step.globals).find_map(|variable| match variable.value {
        Value::Int(size @ 1..) if variable.name.eq_ignore_ascii_case("n") => Some(size as usize),
        _ => None,
    });
    let group = |title: String, call: Option<u64>, variables: &[Variable]| {
        let is_hidden =
            |it: &Variable| call.is_none() && locals.iter().any(|local| local.name == it.name);
        let (plain, compound): (Vec<_>, Vec<_>) = variables
            .iter()
            .filter(|it| !is_hidden(it))
            .partition(|it| it.value.part_count().is_none());
        let draw = |variable: &Variable| {
            let drawing = chosen
                .get()
                .iter()
                .find(|(name, _)| *name == variable.name)
                .and_then(|(_, drawing)| *drawing);
            let (next_change, choose) = (*handlers).clone();
            html! { <VariableView key={&*variable.name} variable={variable.clone()} {call} counting={Counting { first, size }} {drawing} {next_change} {choose} /> }
        };
        html! {
            if !variables.is_empty() {
                <section><h3>{ title }</h3><>{ for plain.into_iter().chain(compound).map(draw) }</></section>
            }
        }
    };
    html! {
        <div class="variable-list" tabindex="0" role="group" aria-label={t!("panel.variables")}>
            { top.map(|call| group(call_name(&call.label()), Some(call.first_step), locals)).unwrap_or_default() }
            { group(t!("globals"), None, &step.globals) }
            if locals.is_empty() && step.globals.is_empty() { <p class="aside">{ t!("variables-none") }</p> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct VariableProps {
    variable: Variable,
    /// For a local, the first step of its call.
    call: Option<u64>,
    counting: Counting,
    drawing: Option<Drawing>,
    next_change: Callback<VariablePath>,
    choose: Callback<(String, Option<Drawing>)>,
}

/// In a cell, where quotes and long words would only take room.
fn cell_text(value: &Value) -> String {
    match value {
        Value::Char('\0') => "·".to_owned(),
        Value::Char(letter) if !letter.is_control() => letter.to_string(),
        Value::Bool(truth) => u8::from(*truth).to_string(),
        _ => value.to_string(),
    }
}

fn cell_class(variable: &Variable, indices: &[usize], value: &Value) -> Classes {
    let is_zero = matches!(value, Value::Int(0) | Value::Bool(false) | Value::Char('\0'));
    let has_changed = variable.changes.iter().any(|change| change.starts_with(indices));
    classes!(is_zero.then_some("zero"), has_changed.then_some("changed"))
}

fn strip(variable: &Variable) -> Html {
    let value = &variable.value;
    let (list, known) = (value.as_list(), value.part_count().unwrap_or(0));
    let shown =
        if list.is_some() { variable.extent[0].min(known) } else { known }.min(LONGEST_STRIP);
    let length = list.map_or(known, |list| list.length);
    let cell = |index: usize| {
        let part = value.part(index)?;
        let (text, caption) = match (value, list.map(|list| list.kind)) {
            (Value::Record(fields), _) => (part.to_string(), fields[index].0.clone()),
            (_, Some(ListKind::Map)) => (part.part(1)?.to_string(), part.part(0)?.to_string()),
            (_, Some(ListKind::Set)) => (cell_text(&part), String::new()),
            _ => (cell_text(&part), index.to_string()),
        };
        Some(
            html! { <li class={cell_class(variable, &[index], &part)} data-row={index.to_string()}>{ text }<small>{ caption }</small></li> },
        )
    };
    html! {
        <ol class="cells">
            <>{ for (0..shown).filter_map(cell) }</>
            if length == 0 {
                <li class="rest">{ t!("variable-empty") }</li>
            } else if shown < length {
                <li class="rest">{ t!("variable-length", length = length) }</li>
            }
        </ol>
    }
}

/// The rows of a list that is best drawn as a grid: each is a list of plain values, or a text.
pub fn grid_rows(variable: &Variable) -> Option<Vec<Value>> {
    let is_ordered = |kind| matches!(kind, ListKind::Array | ListKind::Sequence);
    let list = variable.value.as_list().filter(|list| is_ordered(list.kind))?;
    let rows: Vec<Value> =
        list.iter().take(variable.extent[0].min(LARGEST_GRID)).cloned().collect();
    let is_row = |row: &Value| match row {
        Value::List(row) => {
            is_ordered(row.kind) && row.get(0).is_none_or(|cell| cell.part_count().is_none())
        }
        // Words are better as a strip. The rows of a maze or a board have one length.
        Value::Text(text) => {
            rows.len() > 1 && text.len() > 1 && row.part_count() == rows[0].part_count()
        }
        _ => false,
    };
    (!rows.is_empty() && rows.iter().all(is_row)).then_some(rows)
}

fn grid(variable: &Variable, rows: &[Value]) -> Html {
    let width = |row: &Value| {
        let known = row.part_count().unwrap_or(0).min(LARGEST_GRID);
        if row.as_list().is_some() { known.min(variable.extent[1]) } else { known }
    };
    let row = |(index, row): (usize, &Value)| {
        let cell = |column: usize| {
            let value = row.part(column)?;
            Some(
                html! { <td class={cell_class(variable, &[index, column], &value)} data-column={column.to_string()}>{ cell_text(&value) }</td> },
            )
        };
        html! { <tr data-row={index.to_string()}><th scope="row">{ index }</th>{ for (0..width(row)).filter_map(cell) }</tr> }
    };
    let length = variable.value.as_list().map_or(0, |list| list.length);
    html! {
        <div class="cell-grid">
            <table>
                <tr><td /><>{ for (0..rows.iter().map(width).max().unwrap_or(0)).map(|column| html! { <th scope="col">{ column }</th> }) }</></tr>
                <>{ for rows.iter().enumerate().map(row) }</>
            </table>
            if rows.len() < length { <small>{ t!("variable-rows", length = length) }</small> }
        </div>
    }
}

#[component]
fn VariableView(
    VariableProps { variable, call, counting, drawing, next_change, choose }: &VariableProps,
) -> Html {
    use_settings();
    let boards = Drawing::boards(variable, *counting);
    let board = boards.iter().find(|(other, _)| Some(*other) == *drawing).map(|(_, board)| board);
    let is_plain = variable.value.part_count().is_none();
    let body = match (board, grid_rows(variable)) {
        (Some(board), _) => {
            html! { <div class="as-board" role="img" aria-label={variable.name.clone()}>{ picture(board) }</div> }
        }
        (_, Some(rows)) => grid(variable, &rows),
        _ if is_plain => html! { <span class="plain">{ variable.value.to_string() }</span> },
        _ => strip(variable),
    };
    let offered = boards.iter().map(|(drawing, _)| Some(*drawing));
    let options: Vec<_> = [None]
        .into_iter()
        .chain(offered)
        .map(|it| (it, t!(&format!("drawing.{}", it.map_or("cells", <&str>::from)))))
        .collect();
    let name = variable.name.clone();
    let choose = choose.reform(move |drawing| (name.clone(), drawing));

    let (call, name, next_change) = (*call, variable.name.clone(), next_change.clone());
    let onclick = move |click: MouseEvent| {
        if dom::comes_from(&click, ".name, .plain, [data-row]") {
            let indices = ["data-row", "data-column"]
                .iter()
                .map_while(|it| dom::number_at(&click, it))
                .map(|it| it as usize);
            next_change.emit(VariablePath { call, name: name.clone(), indices: indices.collect() });
        }
    };
    let is_changed = variable.changes.iter().any(Vec::is_empty);
    html! {
        <div class={classes!("variable", (!is_plain).then_some("compound"), is_changed.then_some("changed"))} {onclick}
            data-testid={format!("variable-{}", variable.name)} data-value={variable.value.json()}>
            <button type="button" class="name" title={t!("next-change-of", name = variable.name.clone())}>{ &variable.name }</button>
            { body }
            if options.len() > 1 {
                { ui::segments(t!("drawing-of", name = variable.name.clone()), options, board.and(*drawing), choose) }
            }
        </div>
    }
}
