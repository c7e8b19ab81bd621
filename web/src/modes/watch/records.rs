//! The history of the record, drawn over the timeline as a staircase.

use quay_lui_core::comma_list;
use quay_lui_core::search::{Overview, Record};
use yew::prelude::*;

use crate::words::number;

/// The share of the timeline, in percent, that a digit of a label needs on a phone.
const DIGIT_WIDTH: f64 = 2.5;

/// Records that lie after step `now` are faint.
pub fn records(Overview { records, reach, .. }: &Overview, now: u64) -> Html {
    let (Some(first), Some(last)) = (records.first(), records.last()) else {
        return Html::default();
    };
    let (high, span) = (first.score.max(last.score), first.score.abs_diff(last.score).max(1));
    // In percent, from the left and from the top.
    let across = |record: &Record| 100.0 * record.step as f64 / *reach as f64;
    let down = |record: &Record| 100.0 * (high - record.score) as f64 / span as f64;
    let stair = |record: &Record| format!("H{}V{}", across(record), down(record));
    let stairs: String = records.iter().map(stair).collect();
    let mark = |(index, record): (usize, &Record)| {
        let label = number(record.score);
        let room = records.get(index + 1).map_or(100.0, |next| across(next) - across(record));
        let class = classes!(
            (record.step > now).then_some("later"),
            (across(record) > 85.0).then_some("at-end")
        );
        html! {
            <li {class} style={format!("left:{}%;top:{}%", across(record), down(record))}>
                <span class={(room < DIGIT_WIDTH * (label.len() + 1) as f64).then_some("unseen")}>{ label }</span>
            </li>
        }
    };
    let value =
        comma_list(records.iter().map(|record| format!("{}:{}", record.step, record.score)));
    html! {
        <div class="records" data-testid="records" data-value={value}>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <path d={format!("M{} {}{stairs}H100", across(first), down(first))} />
            </svg>
            <ol aria-label={t!("bounds.history")}>{ for records.iter().enumerate().map(mark) }</ol>
        </div>
    }
}
